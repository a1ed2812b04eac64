//! Lays the parts of a glyph over one another.

use font_format::{Glyph, over};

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
    Ok(Glyph { width, height, left, top, advance: 0, pixels })
}
