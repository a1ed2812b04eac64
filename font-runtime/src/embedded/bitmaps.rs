//! The ink of a line in a bitmap font, read straight from the packed words.

use embedded_graphics::prelude::PixelColor;

use super::FontStyle;
use super::area::{Area, Visit, union};
use super::glyphs::Walk;
use super::line::{Job, Line};
use crate::Color;

/// An [`Ink`](super::line::Ink), given a way to find the line's glyphs.
pub(super) fn ink<C: PixelColor>(line: &Line<C>, mut job: Job<C>, walk: Walk) -> i32 {
    let (style, scale) = (line.style, i32::from(line.style.scale));
    let [least_left, _, most_right, _] = style.font.packed.ink_bounds();
    let width = walk(style.font, line.text, &mut |glyph, start, down| {
        if let Job::Draw([left, _, right, _], _) = job {
            if (start + i32::from(least_left)) * scale >= right {
                return false;
            } else if (start + i32::from(most_right)) * scale <= left {
                return true;
            }
        }
        let metrics = style.font.packed.metrics(glyph);
        let (left, top) = (start + i32::from(metrics.left), down + i32::from(metrics.top));
        let (right, bottom) = (left + i32::from(metrics.width), top + i32::from(metrics.height));
        let area = [left * scale, top * scale, right * scale, bottom * scale];
        match &mut job {
            Job::Measure(all) => **all = union(**all, area),
            Job::Draw(_, visit) => visit_pixels(style, metrics.first_pixel, area, *visit),
        }
        true
    });
    width * scale
}

/// Those of a glyph, from the index of its first.
fn visit_pixels<C: PixelColor>(style: &FontStyle<C>, mut index: u32, area: Area, visit: Visit<C>) {
    let ([left, mut y, right, bottom], scale) = (area, i32::from(style.scale));
    while y < bottom {
        let mut x = left;
        while x < right {
            if let Some(color) = style.color_of(Color::from_pixel(style.font.packed.pixel(index))) {
                visit([x, y, x + scale, y + scale], color);
            }
            (x, index) = (x + scale, index + 1);
        }
        y += scale;
    }
}
