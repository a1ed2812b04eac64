//! Benchmarks of `font-runtime` beside its peers. README.md gives the method.

mod cargo;
mod compile;
mod contestants;
mod cpu;
mod entrant;
mod extremes;
mod fonts;
mod footprint;
mod frames;
mod grid;
mod log;
mod picture;
mod race;
mod report;
mod retained;
mod scene;
mod strings;
mod styles;
mod terminal;
mod wrap;
mod zoom;

use clap::Parser;

/// Benchmarks of font-runtime beside its peers, as Markdown tables.
#[derive(Parser)]
enum Benchmark {
    /// Text on wgpu, beside glyphon, wgpu_text, egui and the bare floor loop
    Frames(frames::Args),
    /// Styled labels, beside plain ones
    Styles(styles::Args),
    /// A page that zooms from 8 to 200 pixels, beside glyphon and wgpu_text
    Zoom,
    /// Changing a few of 10,000 retained labels, beside rebuilding them all
    Retained(retained::Args),
    /// Rewriting a console grid, beside a bare upload of its bytes
    Grid(race::Pace),
    /// Drawing part of a long kept log, and adding to it
    Log(race::Pace),
    /// A full redraw of a ratatui screen, beside soft_ratatui
    Terminal(race::Pace),
    /// The CPU rasteriser, beside embedded-graphics and u8g2-fonts
    Cpu(cpu::Args),
    /// Clipped, thickly outlined and turned text, beside text that shows as much
    Extremes(race::Pace),
    /// Wrapping ten times the text
    Wrap(wrap::Args),
    /// What a font adds to `cargo check` and to a rebuild
    Compile(compile::Args),
    /// What each library adds to a bare wgpu program: bytes, build time, time to first text
    Footprint(footprint::Args),
}

fn main() -> anyhow::Result<()> {
    match Benchmark::parse() {
        Benchmark::Frames(args) => frames::run(&args),
        Benchmark::Styles(args) => styles::run(&args),
        Benchmark::Zoom => zoom::run(),
        Benchmark::Retained(args) => retained::run(&args),
        Benchmark::Grid(pace) => grid::run(&pace),
        Benchmark::Log(pace) => log::run(&pace),
        Benchmark::Terminal(pace) => terminal::run(&pace),
        Benchmark::Cpu(args) => cpu::run(&args),
        Benchmark::Extremes(pace) => extremes::run(&pace),
        Benchmark::Wrap(args) => wrap::run(&args),
        Benchmark::Compile(args) => compile::run(&args),
        Benchmark::Footprint(args) => footprint::run(&args),
    }
}

/// The cases named on the command line, or all of them if none is.
fn chosen<T: clap::ValueEnum + PartialEq>(named: &[T]) -> impl Iterator<Item = T> {
    T::value_variants().iter().filter(|case| named.is_empty() || named.contains(case)).cloned()
}

/// A case's name on the command line.
fn name_of(case: &impl clap::ValueEnum) -> String {
    case.to_possible_value().expect("no case is hidden").get_name().to_owned()
}
