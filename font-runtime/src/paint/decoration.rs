//! The backgrounds, underlines and strikethroughs of spans.

use super::brush::Sink;
use super::layer::{Layer, Pass};
use crate::Effect;
use crate::bitmap::Picture;
use crate::layout::{Item, Row, Run, RunStyle};
use crate::math::{self, Bounds, intersect, is_empty};
use crate::outline::LEAST_SCALE;
use crate::shape::PIXEL;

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
        let pivot = || pass.pivot(row, &style, [start, end]);
        let Some(mut transform) =
            pass.frame.transform.with_effect(&pass.text.style, &effect, pivot)
        else {
            return;
        };
        // Rectangles lie on font pixels, or with a scalable font on the target's.
        let mut fineness = 1.0;
        if pass.text.font.is_scalable() && transform.scale >= LEAST_SCALE {
            (fineness, transform) = (transform.scale, transform.with_scale(&pass.text.style, 1.0));
        }
        let whole = |units: i64| math::nearest(units as f64 / PIXEL as f64 * fineness);
        let [right, down] = pass.layer.offset().map(|it| whole(i64::from(it) * style.pixel));
        let [left, right] =
            ends.unwrap_or([start, end]).map(|end| whole(pass.frame.left_of(row) + end) + right);
        if right <= left || color.a == 0 {
            return;
        }
        if let Layer::Background = pass.layer {
            return sink.rectangle(
                &transform,
                [left, whole(row.top), right, whole(row.bottom())],
                false,
                color,
            );
        }
        let [line_height, baseline] =
            [style.heights.total(), style.heights.ascent.into()].map(whole);
        let Rules { tops, thickness } = Rules::new(line_height as i32, baseline as i32);
        let (y, wanted) = (
            whole(row.baseline()) - baseline + down,
            [style.look.underline, style.look.strikethrough],
        );
        for (top, _) in tops.into_iter().zip(wanted).filter(|&(_, is_wanted)| is_wanted) {
            let rule = [left, y + i64::from(top), right, y + i64::from(top + thickness)];
            for part in parts_of(rule, picture, |pixels| whole(pixels * style.pixel)) {
                if !is_empty(part) {
                    sink.rectangle(&transform, part, true, color);
                }
            }
        }
    }
}

/// The rectangles that make a picture of a rule. Some are empty. `scaled` gives the length of its font's pixels.
fn parts_of(rule: Bounds, picture: Picture, scaled: impl Fn(i64) -> i64) -> [Bounds; 4] {
    let grown = |spread: u8, offset: [i8; 2]| {
        let growth = |side| scaled(spread.into()) * if side < 2 { -1 } else { 1 };
        [0, 1, 2, 3].map(|side| rule[side] + growth(side) + scaled(offset[side % 2].into()))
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
