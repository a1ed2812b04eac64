//! A line in a scalable font, which only the rasteriser can draw.

use embedded_graphics::prelude::PixelColor;

use super::area::{Area, union};
use super::line::{Job, Line};
use crate::shape::is_line_break;
use crate::{Color, Font, Style, Text};

/// An [`Ink`](super::line::Ink).
pub(super) fn ink<C: PixelColor>(line: &Line<C>, mut job: Job<C>) -> i32 {
    rasterize(line.style.font, line.text, line.style.scale, &mut |area, pixel| match &mut job {
        Job::Measure(all) => **all = union(**all, area),
        Job::Draw(_, visit) => {
            line.style.color_of(pixel).into_iter().for_each(|it| visit(area, it))
        }
    })
}

/// Gives each pixel of a line, and then the line's width.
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
