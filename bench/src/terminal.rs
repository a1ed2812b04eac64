//! A full redraw of a ratatui screen into pixels, beside soft_ratatui. Both times include ratatui's own.

use crate::fonts::FIXED_8X13;
use crate::race::{Pace, median, time};
use crate::report::{Table, microseconds, ratio};
use anyhow::{Result, ensure};
use font_ratatui::GridBackend;
use font_runtime::{Canvas, Fit, Grid, load::Options};
use ratatui::{Frame, Terminal, style::Color};
use soft_ratatui::embedded_graphics_unicodefonts::mono_8x13_atlas;
use soft_ratatui::{EmbeddedGraphics, SoftBackend};

/// Gives every cell another character and other colours.
fn scribble(frame: &mut Frame) {
    let tick = frame.count();
    for (index, cell) in frame.buffer_mut().content.iter_mut().enumerate() {
        let number = index * 31 + tick;
        cell.set_char((b' ' + (number % 95) as u8).into());
        cell.set_fg(Color::Rgb(255, number as u8, 160)).set_bg(Color::Rgb(
            0,
            20,
            (number % 64) as u8,
        ));
    }
}

pub fn run(pace: &Pace) -> Result<()> {
    let grid = Grid::new(FIXED_8X13.pack(Options::new())?, [200, 60]);
    let (mut ours, mut pixels) = (Terminal::new(GridBackend::new(grid))?, vec![0; 1600 * 780]);
    let mut theirs = Terminal::new(SoftBackend::<EmbeddedGraphics>::new(
        200,
        60,
        mono_8x13_atlas(),
        None,
        None,
    ))?;
    let samples = pace.race(&mut [true, false], |&mut is_ours| {
        Ok(time(|| {
            if is_ours {
                let Ok(_) = ours.draw(scribble);
                Canvas::xrgb(&mut pixels, 1600)
                    .draw_grid(ours.backend().grid(), Fit::new([0, 0], 1));
            } else {
                let Ok(_) = theirs.draw(scribble);
            }
        }))
    })?;
    let bytes = pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
    ensure!(bytes.eq(theirs.backend().get_pixmap_data().iter().copied()), "the pictures differ");

    let [ours, theirs] = [0, 1].map(|index| *median(&samples[index]));
    let mut table = Table::new(
        "200x60 cells of 8x13, all new, µs",
        ["ours", "soft_ratatui", "soft_ratatui / ours"],
    );
    table.row([microseconds(ours), microseconds(theirs), ratio(theirs, ours)]);
    table.print();
    Ok(())
}
