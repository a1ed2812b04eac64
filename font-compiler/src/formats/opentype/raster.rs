//! Turns an outline into pixels.

use font_format::Glyph;
use zeno::{Bounds, Mask, Point, Transform};

use super::path::Path;
use crate::{Error, formats::bitmap, limits::Budget};

/// The picture of a path that is moved by `nudge`, placed from the pen on the baseline.
pub(super) fn fill(
    path: &Path,
    nudge: Point,
    is_one_bit: bool,
    budget: &mut Budget,
) -> Result<Glyph, Error> {
    let points: Vec<Point> = path.points().map(|(point, _)| point + nudge).collect();
    let bounds = if points.is_empty() { Bounds::default() } else { Bounds::from_points(&points) };
    let corner = bounds.min.floor();
    let size = bounds.max.ceil() - corner;
    let (width, height) = (size.x as usize, size.y as usize);
    budget.glyph(width, height)?;

    let mut coverage = vec![0; width * height];
    if !coverage.is_empty() {
        Mask::new(&path.0)
            .transform(Some(Transform::translation(nudge.x - corner.x, nudge.y - corner.y)))
            .size(width as u32, height as u32)
            .render_into(&mut coverage, None);
    }
    if is_one_bit {
        coverage = threshold(&coverage, width, height);
    }
    Ok(Glyph {
        width: width as u16,
        height: height as u16,
        left: corner.x as i16,
        top: corner.y as i16,
        pixels: coverage.into_iter().map(bitmap::ink).collect(),
        ..Glyph::default()
    })
}

/// A pixel is on if it is half covered, or if it is the most of a stroke that would otherwise break.
fn threshold(coverage: &[u8], width: usize, height: usize) -> Vec<u8> {
    const HALF: u32 = 128;
    /// The coverage across the thinnest stroke that is kept.
    const THINNEST: u32 = 100;
    let at = |x: usize, y: usize| {
        if x < width && y < height { u32::from(coverage[y * width + x]) } else { 0 }
    };
    let mut bits = vec![0; coverage.len()];
    for (index, bit) in bits.iter_mut().enumerate() {
        let (x, y, own) = (index % width, index / width, u32::from(coverage[index]));
        let is_ridge = |before: u32, after: u32| {
            own > before && own >= after && own + before.max(after) >= THINNEST
                // Along a stroke, and not across it, both neighbours are about as dark.
                && before.min(after) * 2 < own
        };
        let is_on = own >= HALF
            || own != 0
                && (is_ridge(at(x.wrapping_sub(1), y), at(x + 1, y))
                    || is_ridge(at(x, y.wrapping_sub(1)), at(x, y + 1)));
        *bit = u8::from(is_on) * 255;
    }
    bits
}
