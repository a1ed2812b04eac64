//! Checks that a contestant drew its text, by comparing its frame with the CPU rasteriser's.

use crate::scene::{Look, SCREEN, Scene};
use anyhow::{Result, ensure};
use font_runtime::Canvas;

/// Ink is summed over cells of this size, which hides how another font shapes a letter.
const CELL: [usize; 2] = [8, 16];

/// Opaque black RGBA pixels, as a frame starts.
pub fn black([width, height]: [u32; 2]) -> Vec<u8> {
    [0, 0, 0, 255].repeat((width * height) as usize)
}

fn rasterize(scene: &Scene) -> Vec<u8> {
    let mut pixels = black(SCREEN);
    let mut canvas = Canvas::rgba(&mut pixels, SCREEN[0]);
    scene.for_each_text(|position, text| canvas.draw(position, text));
    pixels
}

/// Fails unless the pictures are equal, but for rounding where antialiased ink is blended.
pub fn check_equal(drawn: &[u8], expected: &[u8]) -> Result<()> {
    check_within(2, drawn, expected)
}

fn check_within(tolerance: u8, drawn: &[u8], expected: &[u8]) -> Result<()> {
    ensure!(expected.chunks(4).any(|pixel| pixel[..3] != [0; 3]), "the CPU drew nothing");
    let wrong = drawn.iter().zip(expected).filter(|(a, b)| a.abs_diff(**b) > tolerance).count();
    ensure!(wrong == 0, "{wrong} bytes differ from the CPU rasteriser's");
    Ok(())
}

/// For those who draw our font: every pixel is the CPU's.
pub fn check_exact(drawn: &[u8], scene: &Scene) -> Result<()> {
    // A device filters with eight-bit weights.
    check_within(if scene.look == Look::Scaled { 4 } else { 2 }, drawn, &rasterize(scene))
}

/// For those who draw outlines: about as much ink as ours, in the places where ours has it.
pub fn check_alike(drawn: &[u8], scene: &Scene) -> Result<()> {
    let (drawn, expected) = (ink_by_cell(drawn), ink_by_cell(&rasterize(scene)));
    let amount = mean(&drawn) / mean(&expected);
    ensure!((0.5..2.0).contains(&amount), "it drew {amount:.2} times our ink");
    let likeness = correlation(&drawn, &expected);
    ensure!(likeness > 0.5, "its ink correlates only {likeness:.2} with ours");
    // A screen that is all but solid ink looks the same whatever the strings.
    if mean(&expected) < 0.9 {
        let decoy = correlation(&drawn, &ink_by_cell(&rasterize(&scene.decoy())));
        ensure!(
            likeness > decoy,
            "it is as like other strings ({decoy:.2}) as its own ({likeness:.2})"
        );
    }
    Ok(())
}

/// The mean brightness of each cell, from 0 to 1.
fn ink_by_cell(pixels: &[u8]) -> Vec<f64> {
    let [width, height] = SCREEN.map(|side| side as usize);
    let columns = width.div_ceil(CELL[0]);
    let mut cells = vec![0.0; columns * height.div_ceil(CELL[1])];
    for (index, pixel) in pixels.chunks(4).enumerate() {
        let (x, y) = (index % width, index / width);
        let brightness = f64::from(pixel[0].max(pixel[1]).max(pixel[2])) / 255.0;
        cells[y / CELL[1] * columns + x / CELL[0]] += brightness / (CELL[0] * CELL[1]) as f64;
    }
    cells
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let covariance = |a: &[f64], b: &[f64]| {
        let (mean_a, mean_b) = (mean(a), mean(b));
        a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)).sum::<f64>()
    };
    covariance(a, b) / (covariance(a, a) * covariance(b, b)).sqrt()
}
