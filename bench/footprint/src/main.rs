//! A bare wgpu program, to which each feature adds one text library. It prints the microseconds
//! from a working renderer to a finished frame with text. The peers take a font's path.

mod text;
mod triangle;

use anyhow::{Result, ensure};
use headless::Gpu;
use std::time::Instant;

fn main() -> Result<()> {
    let gpu = Gpu::new([256, 64])?;
    triangle::draw(&gpu)?;
    let font_path = std::env::args().nth(1).unwrap_or_default();

    let start = Instant::now();
    for draw in text::LIBRARIES {
        draw(&gpu, &font_path, "Hello, world")?;
    }
    let elapsed = start.elapsed();

    // Each frame starts black, so the ink is that of the last one drawn.
    ensure!(gpu.read_pixels()?.chunks(4).any(|pixel| pixel[0] > 0), "nothing was drawn");
    println!("{}", elapsed.as_micros());
    Ok(())
}
