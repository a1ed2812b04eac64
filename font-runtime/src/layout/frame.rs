//! Where a text's box lies on the target.

use super::item::Item;
use super::row::Row;
use super::transform::{Transform, snap};
use super::units::wrap_limit;
use crate::math::{Bounds, FAR};
use crate::shape::PIXEL;
use crate::text::{Look, Summary, TextData};
use crate::{Align, Glyph, Size, Style};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// Its origin is the corner of the box.
    pub transform: Transform,
    /// The text's position, as it was rounded.
    position: [f64; 2],
    box_width: i64,
    grain: i64,
    /// The least and the greatest [factor](Align::doubled_factor) that a line may have.
    factors: [i64; 2],
}

impl Frame {
    /// Whether any screen could show a text there.
    #[inline]
    pub fn can_show(style: &Style, [x, y]: [f32; 2]) -> bool {
        style.scale > 0.0 && x.abs() < FAR as f32 && y.abs() < FAR as f32
    }

    /// Whether the box's place depends on all of the text's lines.
    #[inline]
    pub fn needs_extent(style: &Style, summary: Summary) -> bool {
        let is_shifted = style.align != Align::Left || summary.is_aligned || style.anchor[0] != 0.0;
        style.anchor[1] != 0.0 || is_shifted && style.wrap == f32::INFINITY
    }

    /// The position is one that [can show](Self::can_show). `extent` gives the size of the lines,
    /// and is asked only where the style [needs it](Self::needs_extent).
    #[inline]
    pub fn new(
        text: &TextData,
        summary: Summary,
        position: [f32; 2],
        extent: impl FnOnce() -> [i64; 2],
    ) -> Self {
        let (style, grain) = (&text.style, text.grain());
        let transform = Transform::new(style, position);
        let mut frame =
            Self { transform, position: transform.origin, box_width: 0, grain, factors: [0; 2] };
        if style.align != Align::Left || summary.is_aligned || style.anchor != [0.0; 2] {
            let [one, other] = [false, true].map(|it| style.align.doubled_factor(it));
            frame.factors =
                if summary.is_aligned { [0, 2] } else { [one.min(other), one.max(other)] };
            frame.anchor(text, if Self::needs_extent(style, summary) { extent() } else { [0; 2] });
        }
        frame
    }

    fn anchor(&mut self, text: &TextData, [widest, height]: [i64; 2]) {
        let (style, limit) = (&text.style, wrap_limit(text));
        self.box_width = limit.unwrap_or(widest);
        let laid_out = self.in_target(self.box_width);
        let width = if limit.is_some() { style.wrap.into() } else { laid_out };
        // A wrap width need not be whole font pixels; alignment shares out what is over.
        let over = (width - laid_out) * self.factors[0] as f64 / 2.0;
        let [across, down] = style.anchor.map(f64::from);
        let shift = [over - width * across, -self.in_target(height) * down];
        self.transform = self.transform.nudged(snap(style, shift));
    }

    /// A length in units as target pixels.
    #[inline]
    pub fn in_target(&self, length: i64) -> f64 {
        length as f64 / PIXEL as f64 * self.transform.scale
    }

    /// Where a line starts in the box.
    #[inline]
    pub fn left_of(&self, row: &Row) -> i64 {
        let align = row.line.align.unwrap_or(row.text.style.align);
        self.indent(row.width(), align.doubled_factor(row.line.is_right_to_left))
    }

    #[inline]
    fn indent(&self, width: i64, doubled_factor: i64) -> i64 {
        ((self.box_width - width).max(0) * doubled_factor / 2) & -self.grain
    }

    /// The left and the right that hold every line of up to some width.
    pub fn reach(&self, width: i64) -> [i64; 2] {
        [self.indent(width, self.factors[0]), self.indent(width, self.factors[1]) + width]
    }

    /// Whether all lines are aligned alike, so that the widest gives the [`reach`](Self::reach) exactly.
    pub fn is_uniform(&self) -> bool {
        self.factors[0] == self.factors[1]
    }

    /// The style's clip rectangle: left, top, right and bottom.
    #[inline]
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

    /// From the text's position to a place in the box.
    #[inline]
    pub fn offset_of(&self, x: i64, y: i64) -> [f32; 2] {
        let [x, y] = self.transform.nudged([self.in_target(x), self.in_target(y)]).origin;
        [(x - self.position[0]) as f32, (y - self.position[1]) as f32]
    }

    /// The place in the box that is at a point from the text's position.
    pub fn place_at(&self, point: [f32; 2]) -> [f64; 2] {
        self.transform.unproject(point.map(f64::from)).map(|pixels| pixels * PIXEL as f64)
    }

    /// An area of the box as `[x, y, width, height]` from the text's position, before rotation.
    pub fn rectangle_of(&self, [left, top, right, bottom]: Bounds) -> [f32; 4] {
        if self.transform.scale <= 0.0 {
            return [0.0; 4];
        }
        let [x, y] = self.transform.unproject(self.position).map(|at| at * self.transform.scale);
        let [left, top, width, height] =
            [left, top, right - left, bottom - top].map(|length| self.in_target(length));
        [left - x, top - y, width, height].map(|length| length as f32)
    }

    /// A cluster as users see it. `look` is that of its span.
    #[inline]
    pub fn describe(&self, row: &Row, item: &Item, look: &Look) -> Glyph {
        let [width, height] =
            [item.end - item.x(), row.line.heights.total()].map(|it| self.in_target(it) as f32);
        Glyph {
            character: item.character,
            byte_index: item.byte,
            char_index: item.char_index,
            line: row.index,
            position: self.offset_of(self.left_of(row) + item.x(), row.top),
            size: Size { width, height },
            color: look.color.unwrap_or(row.text.style.color),
            tag: look.tag,
        }
    }
}
