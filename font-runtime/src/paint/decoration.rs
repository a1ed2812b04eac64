//! The backgrounds, underlines and strikethroughs of spans.

use super::brush::Sink;
use super::layer::{Layer, Pass};
use crate::Effect;
use crate::bitmap::Picture;
use crate::layout::{Item, Row, Run, RunStyle};
use crate::math::{Bounds, intersect, is_empty};
use crate::shape::to_pixels;

/// Where a font's underline and strikethrough lie, in pixels from the top of its line.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub tops: [i32; 2],
    pub thickness: i32,
}

impl Rules {
    pub fn new(line_height: i32, baseline: i32) -> Self {
        let thickness = ((line_height + 6) / 16).max(1);
        let underline = baseline + thickness.min(line_height - baseline - thickness);
        // About three tenths of the ascent. Small processors cannot divide.
        let rise = baseline.wrapping_mul(19661).wrapping_add(32800) >> 16;
        Self { tops: [underline, baseline - rise - thickness / 2], thickness }
    }
}

/// The part of a decorated span that lies in one line, runs one way and has one effect.
struct Stretch<'a> {
    run: Run,
    style: RunStyle<'a>,
    effect: Effect,
    /// From the line's left end.
    start: i64,
    end: i64,
}

/// Follows the clusters of a row, and draws each stretch as it ends.
#[derive(Default)]
pub(super) struct Decorator<'a> {
    open: Option<Stretch<'a>>,
}

impl<'a> Decorator<'a> {
    /// Takes the next cluster.
    #[inline]
    pub fn add(
        &mut self,
        pass: &Pass,
        row: &Row,
        (item, style): (&Item, &RunStyle<'a>),
        effect: &Effect,
        sink: &mut dyn Sink,
    ) {
        let (run, start, end) = (item.run, item.x(), item.end);
        if let Some(open) = &mut self.open {
            let is_beside = open.run.level == run.level;
            let is_alike =
                open.run.span == run.span && open.effect == *effect && !effect.transforms();
            if is_beside && (start == end || is_alike) {
                (open.start, open.end) = (open.start.min(start), open.end.max(end));
                return;
            }
            // Ending where the next glyph starts leaves no gap or overlap for spacing or kerning.
            let meeting =
                if run.is_right_to_left() { [end, open.end] } else { [open.start, start] };
            self.finish(pass, row, is_beside.then_some(meeting), sink);
        }
        if style.look.is_decorated() {
            self.open = Some(Stretch { run, style: *style, effect: *effect, start, end });
        }
    }

    /// Draws the open stretch, between its own ends unless others are given.
    pub fn finish(&mut self, pass: &Pass, row: &Row, ends: Option<[i64; 2]>, sink: &mut dyn Sink) {
        let Some(Stretch { style, effect, start, end, .. }) = self.open.take() else { return };
        let (color, picture) = pass.color_and_picture(style.look, &effect);
        let [x, y] = pass.origin(row, &style);
        let [left, right] = ends.unwrap_or([start, end]).map(|end| x + to_pixels(end));
        let pivot = || pass.pivot(row, &style, [start, end]);
        let transform = pass.frame.transform.with_effect(&pass.text.style, &effect, pivot);
        let Some(transform) = transform.filter(|_| right > left && color.a != 0) else { return };
        if let Layer::Background = pass.layer {
            let area = [left, to_pixels(row.top), right, to_pixels(row.bottom())];
            return sink.rectangle(&transform, area, false, color);
        }
        let [line_height, baseline] =
            [style.heights.total(), style.heights.ascent.into()].map(|it| to_pixels(it) as i32);
        let Rules { tops, thickness } = Rules::new(line_height, baseline);
        let wanted = [style.look.underline, style.look.strikethrough];
        for (top, _) in tops.into_iter().zip(wanted).filter(|&(_, is_wanted)| is_wanted) {
            let rule = [left, y + i64::from(top), right, y + i64::from(top + thickness)];
            for part in parts_of(rule, picture, style.scale.into()) {
                if !is_empty(part) {
                    sink.rectangle(&transform, part, true, color);
                }
            }
        }
    }
}

/// The rectangles that make a picture of a rule. Some are empty.
fn parts_of(rule: Bounds, picture: Picture, scale: i64) -> [Bounds; 4] {
    let grown = |spread: u8, offset: [i8; 2]| {
        let growth = |side| if side < 2 { -i64::from(spread) } else { spread.into() };
        [0, 1, 2, 3].map(|side| rule[side] + (growth(side) + i64::from(offset[side % 2])) * scale)
    };
    let (whole, hole) = match picture {
        Picture::Ink => (rule, [0; 4]),
        Picture::Silhouette { spread } => (grown(spread, [0; 2]), [0; 4]),
        Picture::Hollow { spread, hole_spread, hole_offset } => {
            (grown(spread, [0; 2]), grown(hole_spread, hole_offset))
        }
    };
    let ([left, top, right, bottom], hole) = (whole, intersect(hole, whole));
    if is_empty(hole) {
        return [whole, [0; 4], [0; 4], [0; 4]];
    }
    [
        [left, top, right, hole[1]],
        [left, hole[1], hole[0], hole[3]],
        [hole[2], hole[1], right, hole[3]],
        [left, hole[3], right, bottom],
    ]
}
