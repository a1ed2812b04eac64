//! Where a text's box lies: the map between font pixels and target pixels.

use super::breaker::wrap_limit;
use super::line::Line;
use crate::math::{self, Bounds, FAR};
use crate::{Align, Style};

/// A font pixel `p` lands at `origin + rotate(p * scale)`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// The corner of the box.
    pub origin: [f64; 2],
    pub scale: f64,
    /// Cosine and sine.
    pub rotation: [f64; 2],
    /// The text's position, as it was rounded.
    position: [f64; 2],
    /// In font pixels.
    box_width: i64,
    /// How many halves of a line's spare room come before it.
    halves_before: i64,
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
    pub fn new(style: &Style, [x, y]: [f32; 2], extent: [i64; 2]) -> Self {
        let mut frame = Self {
            origin: [x as f64, y as f64],
            scale: style.scale as f64,
            rotation: [style.rotation[0] as f64, style.rotation[1] as f64],
            position: [0.0; 2],
            box_width: 0,
            halves_before: match style.align {
                Align::Left => 0,
                Align::Center => 1,
                Align::Right => 2,
            },
        };
        if frame.is_upright() && !style.snaps_to_screen {
            frame.origin = [math::round(x as f64), math::round(y as f64)];
        }
        frame.position = frame.origin;
        if frame.halves_before != 0 || style.anchor[0] != 0.0 || style.anchor[1] != 0.0 {
            frame.anchor(style, extent);
        }
        frame
    }

    #[inline(always)]
    fn anchor(&mut self, style: &Style, [widest, height]: [i64; 2]) {
        let limit = wrap_limit(style);
        self.box_width = limit.unwrap_or(widest);
        let laid_out = self.box_width as f64 * self.scale;
        let width = if limit.is_some() { style.wrap.into() } else { laid_out };
        // A wrap width need not be whole font pixels; alignment shares out what is over.
        let over = (width - laid_out) * self.halves_before as f64 / 2.0;
        let [across, down] = style.anchor.map(f64::from);
        *self =
            self.nudged(snap(style, [over - width * across, -height as f64 * self.scale * down]));
    }

    /// Where a line starts in the box.
    #[inline(always)]
    pub fn left_of(&self, line: &Line) -> i64 {
        ((self.box_width - line.width).max(0) * self.halves_before) >> 1
    }

    /// The same frame, moved by target pixels that turn with the text.
    #[inline(always)]
    pub fn nudged(&self, [x, y]: [f64; 2]) -> Self {
        let [cos, sin] = self.rotation;
        let origin = [self.origin[0] + x * cos - y * sin, self.origin[1] + x * sin + y * cos];
        Self { origin, ..*self }
    }

    /// An effect's offset, rounded as the style asks.
    #[inline(always)]
    pub fn nudge_of(style: &Style, [x, y]: [f32; 2]) -> [f64; 2] {
        snap(style, [x.into(), y.into()])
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

    #[inline(always)]
    pub fn is_upright(&self) -> bool {
        self.rotation[0] == 1.0 && self.rotation[1] == 0.0
    }

    #[inline(always)]
    pub fn project(&self, x: f64, y: f64) -> [f64; 2] {
        self.nudged([x * self.scale, y * self.scale]).origin
    }

    /// From the text's position to a font pixel.
    #[inline(always)]
    pub fn offset_of(&self, x: i64, y: i64) -> [f32; 2] {
        let [x, y] = self.project(x as f64, y as f64);
        [(x - self.position[0]) as f32, (y - self.position[1]) as f32]
    }

    /// The font pixel at a point of the target.
    #[inline]
    pub fn unproject(&self, point: [f64; 2]) -> [f64; 2] {
        let (x, y) = (point[0] - self.origin[0], point[1] - self.origin[1]);
        let [cos, sin] = self.rotation;
        let turned =
            if self.is_upright() { [x, y] } else { [x * cos + y * sin, y * cos - x * sin] };
        turned.map(|length| length / self.scale)
    }

    /// Target pixels that hold all of a rectangle of font pixels.
    pub fn target_bounds(&self, area: [f64; 4]) -> Bounds {
        hull(area, |[x, y]| self.project(x, y))
    }

    /// Font pixels that hold all that can leave ink within a rectangle of the target.
    pub fn font_bounds(&self, [left, top, right, bottom]: [f64; 4]) -> Bounds {
        // Filtering spreads ink by less than a pixel of the target, or a pixel of the font.
        hull([left - 1.0, top - 1.0, right + 1.0, bottom + 1.0], |point| self.unproject(point))
    }
}

/// Whole pixels that hold a rectangle's corners once they are mapped, with one to spare.
fn hull([left, top, right, bottom]: [f64; 4], map: impl Fn([f64; 2]) -> [f64; 2]) -> Bounds {
    let mut hull = [FAR, FAR, -FAR, -FAR];
    for corner in [[left, top], [right, top], [left, bottom], [right, bottom]] {
        let [x, y] = map(corner).map(math::nearest);
        hull = [hull[0].min(x - 1), hull[1].min(y - 1), hull[2].max(x + 1), hull[3].max(y + 1)];
    }
    hull
}

#[inline(always)]
fn snap(style: &Style, [x, y]: [f64; 2]) -> [f64; 2] {
    if style.snaps_to_screen {
        [math::within_reach(x), math::within_reach(y)]
    } else {
        [math::whole(x), math::whole(y)]
    }
}
