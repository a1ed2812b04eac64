//! Lays the parts of a glyph over one another, and scales its picture.

use font_format::{Glyph, over};
use image::{RgbaImage, imageops};

use crate::{Error, limits::Budget};

/// One picture that holds every part, the first at the bottom. It has no advance.
pub(super) fn stack(parts: &[Glyph], budget: &mut Budget) -> Result<Glyph, Error> {
    let parts = || parts.iter().filter(|part| !part.pixels.is_empty());
    let (mut left, mut top, mut right, mut bottom) = (i32::MAX, i32::MAX, i32::MIN, i32::MIN);
    for part in parts() {
        let (x, y) = (i32::from(part.left), i32::from(part.top));
        (left, top) = (left.min(x), top.min(y));
        (right, bottom) = (right.max(x + part.width as i32), bottom.max(y + part.height as i32));
    }
    if right < left {
        return Ok(Glyph::default());
    }
    let (width, height) = ((right - left) as usize, (bottom - top) as usize);
    budget.glyph(width, height)?;

    let mut pixels = vec![0; width * height];
    for part in parts() {
        let (x, y) = ((i32::from(part.left) - left) as usize, (i32::from(part.top) - top) as usize);
        for (row, source) in part.pixels.chunks(part.width.into()).enumerate() {
            for (below, &above) in pixels[(y + row) * width + x..].iter_mut().zip(source) {
                *below = over(above, *below);
            }
        }
    }
    let (width, height, left, top) = (width as u16, height as u16, left as i16, top as i16);
    Ok(Glyph { width, height, left, top, pixels, ..Glyph::default() })
}

/// A picture at another size. It has no advance.
pub(super) fn resized(glyph: &Glyph, zoom: f32, budget: &mut Budget) -> Result<Glyph, Error> {
    let [width, height] =
        [glyph.width, glyph.height].map(|it| (f32::from(it) * zoom).round().max(1.0) as u16);
    let [left, top] = [glyph.left, glyph.top].map(|it| (f32::from(it) * zoom).round() as i16);
    budget.glyph(width.into(), height.into())?;
    // Colours are weighted by their alpha, or those of clear pixels would show at the edges.
    let mut bytes = Vec::with_capacity(4 * glyph.pixels.len());
    for pixel in &glyph.pixels {
        let ([red, green, blue, alpha], weight) = (pixel.to_be_bytes(), pixel & 0xff);
        let weighted = |value: u8| ((u32::from(value) * weight + 127) / 255) as u8;
        bytes.extend_from_slice(&[weighted(blue), weighted(green), weighted(red), alpha]);
    }
    let picture = RgbaImage::from_raw(glyph.width.into(), glyph.height.into(), bytes);
    let Some(picture) = picture.filter(|it| !it.is_empty()) else { return Ok(Glyph::default()) };
    let picture = imageops::thumbnail(&picture, width.into(), height.into());
    let pixels = picture.as_chunks().0.iter().map(straight_rgba).collect();
    Ok(Glyph { width, height, left, top, pixels, ..Glyph::default() })
}

/// From premultiplied BGRA.
pub(super) fn straight_rgba(&[blue, green, red, alpha]: &[u8; 4]) -> u32 {
    let straight =
        |value: u8| (u32::from(value) * 255).checked_div(alpha.into()).unwrap_or(0).min(255);
    straight(red) << 24 | straight(green) << 16 | straight(blue) << 8 | u32::from(alpha)
}
