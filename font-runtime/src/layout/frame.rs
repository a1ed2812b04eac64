//! Where a text's box lies.

use super::breaker::wrap_limit;
use super::line::Line;
use super::transform::{Transform, snap};
use crate::math::{Bounds, FAR};
use crate::{Align, Style};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// Its origin is the corner of the box.
    pub transform: Transform,
    /// The text's position, as it was rounded.
    position: [f64; 2],
    /// In font pixels.
    box_width: i64,
    /// How many halves of a line's spare room come before it.
    halves_before: [u8; 2],
}

impl Frame {
    /// Whether any screen could show a text there.
    #[inline(always)]
    pub fn can_show(style: &Style, [x, y]: [f32; 2]) -> bool {
        style.scale > 0.0 && x.abs() < FAR as f32 && y.abs() < FAR as f32
    }

    /// Whether the box's place depends on all of the text's lines.
    #[inline(always)]
    pub fn needs_extent(style: &Style) -> bool {
        let is_shifted = !matches!(style.align, Align::Left) || style.anchor[0] != 0.0;
        style.anchor[1] != 0.0 || is_shifted && style.wrap == f32::INFINITY
    }

    /// The position is one that [can show](Self::can_show). `extent` is the size of the lines, which matters only where the style
    /// [needs it](Self::needs_extent).
    #[inline(always)]
    pub fn new(style: &Style, position: [f32; 2], extent: [i64; 2]) -> Self {
        let transform = Transform::new(style, position);
        let mut frame = Self {
            transform,
            position: transform.origin,
            box_width: 0,
            halves_before: style.align.halves_before(),
        };
        if !matches!(style.align, Align::Left) || style.anchor[0] != 0.0 || style.anchor[1] != 0.0 {
            frame.anchor(style, extent);
        }
        frame
    }

    #[inline(always)]
    fn anchor(&mut self, style: &Style, [widest, height]: [i64; 2]) {
        let limit = wrap_limit(style);
        self.box_width = limit.unwrap_or(widest);
        let laid_out = self.box_width as f64 * self.transform.scale;
        let width = if limit.is_some() { style.wrap.into() } else { laid_out };
        // A wrap width need not be whole font pixels; alignment shares out what is over.
        let over =
            (width - laid_out) * f64::from(self.halves_before[0].min(self.halves_before[1])) / 2.0;
        let [across, down] = style.anchor.map(f64::from);
        let shift = [over - width * across, -height as f64 * self.transform.scale * down];
        self.transform = self.transform.nudged(snap(style, shift));
    }

    /// Where a line starts in the box.
    #[inline(always)]
    pub fn left_of(&self, line: &Line) -> i64 {
        let halves =
            self.halves_before[usize::from(cfg!(feature = "rtl") && line.is_right_to_left)];
        ((self.box_width - line.width).max(0) * i64::from(halves)) >> 1
    }

    /// The style's clip rectangle: left, top, right and bottom.
    #[inline(always)]
    pub fn clip_of(style: &Style) -> Option<[f64; 4]> {
        style.clip.map(|clip| Self::edges_of(style, clip))
    }

    fn edges_of(style: &Style, clip: [f32; 4]) -> [f64; 4] {
        let [x, y, width, height] = clip.map(|value| f64::from(value).clamp(-1e30, 1e31));
        let far_edge =
            |start: f64, length: f64| if length >= 1e31 { length } else { start + length };
        let [left, top] = snap(style, [x, y]);
        let [right, bottom] = snap(style, [far_edge(x, width), far_edge(y, height)]);
        [left, top, right, bottom]
    }

    /// From the text's position to a font pixel.
    #[inline(always)]
    pub fn offset_of(&self, x: i64, y: i64) -> [f32; 2] {
        let [x, y] = self.transform.project(x as f64, y as f64);
        [(x - self.position[0]) as f32, (y - self.position[1]) as f32]
    }

    /// An area of font pixels as `[x, y, width, height]` from the text's position, before rotation.
    pub fn rectangle_of(&self, [left, top, right, bottom]: Bounds) -> [f32; 4] {
        let [x, y] = self.transform.unproject(self.position);
        [left as f64 - x, top as f64 - y, (right - left) as f64, (bottom - top) as f64].map(
            |length| {
                if self.transform.scale > 0.0 {
                    (length * self.transform.scale) as f32
                } else {
                    0.0
                }
            },
        )
    }
}
