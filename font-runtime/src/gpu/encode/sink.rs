//! Taking what is painted to the writer, less what a clip rectangle hides.

use super::writer::{Paint, Writer};
use crate::Color;
use crate::bitmap::sideways_reach;
use crate::gpu::instance::{HEIGHT_SHIFT, LARGEST_RECTANGLE, RECTANGLE, RULE};
use crate::gpu::place::Space;
use crate::layout::{Frame, Placed, Transform};
use crate::math::{self, Bounds, intersect, is_empty};
use crate::paint::{Brush, Sink};
use crate::shape::to_pixels;

impl Sink for Writer<'_> {
    fn glyphs(
        &mut self,
        brush: &Brush,
        transform: &Transform,
        [left, top]: [i64; 2],
        clusters: &[Placed],
    ) {
        let glyphs =
            clusters.iter().map(|placed| (placed.glyph(), left + to_pixels(placed.x.into())));
        match Frame::clip_of(self.style) {
            None => self.write_glyphs((brush, Brush::bitmap), transform, top, glyphs),
            Some(clip) => self.write_clipped(brush, transform, clip, top, glyphs),
        }
    }

    fn rectangle(
        &mut self,
        transform: &Transform,
        area @ [left, top, right, bottom]: Bounds,
        is_rule: bool,
        color: Color,
    ) {
        let window = Frame::clip_of(self.style).map(|clip| transform.font_bounds(clip));
        let paint = Paint {
            color,
            gradient: None,
            is_smooth: self.style.is_smooth == Some(true),
            transform,
        };
        let [widest, tallest] = LARGEST_RECTANGLE;
        let kind = if is_rule && bottom - top <= tallest { RECTANGLE | RULE } else { RECTANGLE };
        for y in (top..bottom).step_by(tallest as usize) {
            for x in (left..right).step_by(widest as usize) {
                let piece = intersect([x, y, x + widest, y + tallest], area);
                if window.is_none_or(|window| !is_empty(intersect(piece, window))) {
                    self.write_rectangle(
                        &paint,
                        [x, y],
                        kind | ((piece[2] - x) | (piece[3] - y) << HEIGHT_SHIFT) as u32,
                    );
                }
            }
        }
    }
}

impl Writer<'_> {
    /// Writes those glyphs of a line that may leave ink within a clip rectangle.
    fn write_clipped(
        &mut self,
        brush: &Brush,
        transform: &Transform,
        clip: [f64; 4],
        y: i64,
        glyphs: impl Iterator<Item = (u32, i64)> + Clone,
    ) {
        let (ink, window) = (ink_reach(brush), transform.font_bounds(clip));
        if y + ink[3] <= window[1] || y + ink[1] >= window[3] {
            return;
        }
        let shown = glyphs.filter(|(_, x)| x + ink[2] > window[0] && x + ink[0] < window[2]);
        let widen = |[first, last]: [i64; 2], (_, x): (u32, i64)| [first.min(x), last.max(x)];
        let [first, last] = shown.clone().fold([math::FAR, -math::FAR], widen);

        // Glyphs that a rectangle on the screen cannot cut need no record.
        let (scale, origin) =
            (i64::from(transform.whole_scale), transform.origin.map(math::nearest));
        let area = [first + ink[0], y + ink[1], last + ink[2], y + ink[3]];
        let area = [0, 1, 2, 3].map(|side| origin[side % 2] + area[side] * scale);
        let is_on_pixels = matches!(self.space, Space::Screen(_)) && !self.style.snaps_to_screen;
        self.is_direct = is_on_pixels && intersect(area, clip.map(math::nearest)) == area;
        self.write_glyphs((brush, Brush::bitmap), transform, y, shown);
        self.is_direct = false;
    }
}

/// From the pen, a box that holds the picture of any glyph.
fn ink_reach(Brush { font, variant, .. }: &Brush) -> Bounds {
    let (ink @ [_, top, _, bottom], spread) =
        (font.packed.ink_bounds(), i64::from(variant.spread()));
    let sideways = spread + sideways_reach(font.packed, variant.emphasis, [top, bottom]);
    let [left, top, right, bottom] = ink.map(i64::from);
    [left - sideways, top - spread, right + sideways, bottom + spread]
}
