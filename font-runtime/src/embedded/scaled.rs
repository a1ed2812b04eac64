//! A line in a scalable font, which only the rasteriser can draw.

use super::area::Area;
use crate::shape::is_line_break;
use crate::{Color, Font, Style, Text};

/// Gives each pixel of a line at some scale, and then the line's width.
pub(super) type Rasterize = fn(Font, &str, u8, &mut dyn FnMut(Area, Color)) -> i32;

/// For a constant font this is a constant, and so a bitmap font links none of it.
#[inline]
pub(super) const fn rasterizer_for(font: Font) -> Option<Rasterize> {
    if font.is_scalable() { Some(rasterize) } else { None }
}

fn rasterize(font: Font, text: &str, scale: u8, plot: &mut dyn FnMut(Area, Color)) -> i32 {
    let (style, mut width) = (Style::new().scale(scale.into()), 0);
    // A control character takes the room of a space, and so starts no new line.
    for (index, part) in text.split(|it: char| it.is_control() || is_line_break(it)).enumerate() {
        let left = width + if index == 0 { 0 } else { font.width(" ") as i32 * i32::from(scale) };
        let text = Text::new(font, part, &style);
        text.rasterize(|x, y, color| plot([left + x, y, left + x + 1, y + 1], color));
        width = left.saturating_add((text.size().width + 0.5) as i32).min(1 << 28);
    }
    width
}
