//! The edges at which a glyph joins its neighbours.
//!
//! Two antialiased edges that meet would let the background through as a seam, so these stay hard.

use super::Bitmap;

/// Left, top, right and bottom. They are the edges of a box-drawing glyph that touch its cell's,
/// and those of any glyph that is solid at both ends of its cell.
pub(crate) fn joining_edges(bitmap: &Bitmap) -> [bool; 4] {
    let Bitmap { font: crate::Font { packed: font, .. }, glyph, metrics, variant, .. } = bitmap;
    let (width, height) = (u32::from(metrics.width), u32::from(metrics.height));
    let touches = [
        metrics.left == 0,
        metrics.top == 0,
        i32::from(metrics.left) + width as i32 == metrics.advance.into(),
        i32::from(metrics.top) + height as i32 == font.line_height().into(),
    ];
    let is_reshaped =
        variant.spread() != 0 || !variant.emphasis.is_none() || font.is_composite(*glyph);
    if width == 0 || is_reshaped || touches == [false; 4] {
        return [false; 4];
    }
    if font.has_glyph_in('\u{2500}'..='\u{259f}', *glyph) {
        return touches;
    }
    let solid = |x, y| font.pixel(metrics.first_pixel + y * width + x) & 0xff == 0xff;
    let across =
        touches[0] && touches[2] && (0..height).any(|y| solid(0, y) && solid(width - 1, y));
    let down = touches[1] && touches[3] && (0..width).any(|x| solid(x, 0) && solid(x, height - 1));
    [across, down, across, down]
}
