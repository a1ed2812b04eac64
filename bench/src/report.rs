//! Markdown tables, and the figures in them.

use std::time::Duration;

/// Stands in a cell that has no figure.
pub const NO_FIGURE: &str = "-";

/// A Markdown table under a heading.
pub struct Table {
    title: String,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(title: &str, columns: impl IntoIterator<Item = impl ToString>) -> Self {
        let mut table = Self { title: title.to_owned(), rows: Vec::new() };
        table.row(columns);
        table
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl ToString>) {
        self.rows.push(cells.into_iter().map(|cell| cell.to_string()).collect());
    }

    pub fn print(&self) {
        let widths: Vec<usize> = (0..self.rows[0].len())
            .map(|column| self.rows.iter().map(|row| row[column].chars().count()).fold(3, Ord::max))
            .collect();
        let rule = widths.iter().map(|&width| "-".repeat(width)).collect();
        println!("### {}\n", self.title);
        for row in [&self.rows[0], &rule].into_iter().chain(&self.rows[1..]) {
            for (cell, &width) in row.iter().zip(&widths) {
                print!("| {cell:width$} ");
            }
            println!("|");
        }
        println!();
    }
}

/// Such as `14.2x`.
pub fn ratio(numerator: Duration, denominator: Duration) -> String {
    figure(numerator.div_duration_f64(denominator)) + "x"
}

/// A number, with decimals only where they tell something.
pub fn figure(value: f64) -> String {
    let decimals = match value.abs() {
        0.0 | 100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{value:.decimals$}")
}

pub fn microseconds(time: Duration) -> String {
    figure(time.as_secs_f64() * 1e6)
}

pub fn milliseconds(time: Duration) -> String {
    figure(time.as_secs_f64() * 1e3)
}

/// Prints what the tables that follow were measured on.
pub fn print_setting(gpu: &headless::Gpu) {
    let profile = if cfg!(debug_assertions) { "Debug" } else { "Release" };
    let ([width, height], frames) = (gpu.size, gpu.frames_in_flight);
    println!("{profile} build, {width}x{height}, {frames} in flight, on {}.\n", gpu.describe());
}
