//! Saves a screen of stock widgets: `cargo run --example picture -- FILE.png`.

#[path = "../tests/widgets/mod.rs"]
mod widgets;

use font_ratatui::GridBackend;
use font_runtime::{Canvas, Fit, Grid, fonts::MONO};

fn main() -> image::ImageResult<()> {
    let Ok(mut terminal) = ratatui::Terminal::new(GridBackend::new(Grid::new(MONO, [90, 15])));
    let Ok(_) = terminal.draw(|frame| widgets::draw(frame, 0));
    let mut picture = image::RgbaImage::new(720, 240);
    Canvas::rgba(&mut picture, 720).draw_grid(terminal.backend().grid(), Fit::new([0, 0], 1));
    picture.save(std::env::args().nth(1).unwrap_or("ratatui.png".into()))
}
