//! A full redraw of a 200x60 screen into pixels, beside soft_ratatui: `cargo bench`.
//!
//! Every cell gets another character and other colours in each frame. Both fonts are 8x13, and both
//! times include ratatui's own work.

use std::hint::black_box;
use std::time::Instant;

use font_ratatui::GridBackend;
use font_runtime::{Canvas, Fit, Grid, load::Options};
use ratatui::{Frame, Terminal, style::Color};
use soft_ratatui::{EmbeddedGraphics, SoftBackend, embedded_graphics_unicodefonts::mono_8x13_atlas};

/// In Debian's xfonts-base.
const FONT: &str = "/usr/share/fonts/X11/misc/8x13.pcf.gz";

fn scribble(frame: &mut Frame, tick: usize) {
    for (index, cell) in frame.buffer_mut().content.iter_mut().enumerate() {
        let number = index * 31 + tick;
        cell.set_char((b' ' + (number % 95) as u8).into());
        cell.set_fg(Color::Rgb(255, number as u8, 160)).set_bg(Color::Rgb(0, 20, (number % 64) as u8));
    }
}

fn main() -> Result<(), font_runtime::load::Error> {
    let grid = Grid::new(Options::new().load(FONT)?.font(), [200, 60]);
    let (Ok(mut ours), mut pixels) = (Terminal::new(GridBackend::new(grid)), vec![0; 1600 * 780]);
    let Ok(mut theirs) = Terminal::new(SoftBackend::<EmbeddedGraphics>::new(200, 60, mono_8x13_atlas(), None, None));
    let time_frame = |tick| {
        let start = Instant::now();
        let Ok(_) = ours.draw(|frame| scribble(frame, tick));
        Canvas::xrgb(black_box(&mut pixels), 1600).draw_grid(ours.backend().grid(), Fit::new([0, 0], 1));
        let middle = Instant::now();
        let Ok(_) = theirs.draw(|frame| scribble(frame, tick));
        black_box(theirs.backend().get_pixmap_data());
        [middle - start, middle.elapsed()]
    };
    let mut frames: Vec<_> = (0..200).map(time_frame).collect();
    let [ours, theirs] = [0, 1].map(|index| {
        frames.sort_by_key(|times| times[index]);
        frames[frames.len() / 2][index]
    });
    println!("ours {ours:.2?}, soft_ratatui {theirs:.2?}: {:.1}x", theirs.div_duration_f64(ours));
    Ok(())
}
