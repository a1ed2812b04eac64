//! The backgrounds, underlines and strikethroughs of spans.

use super::Rectangles;
use super::brush::{Layer, Pass};
use crate::Effect;
use crate::bitmap::Picture;
use crate::font::Heights;
use crate::layout::{Line, Placed, Run};
use crate::math::{Bounds, intersect, is_empty};

/// The part of a decorated span that lies in one line and has one effect, however many runs it has.
struct Stretch {
    line: Line,
    first_run: Run,
    effect: Effect,
    /// From the line's left end.
    start: i64,
    end: i64,
}

/// Follows the runs of one layer, and draws each stretch as it ends.
pub(super) struct Decorator {
    open: Option<Stretch>,
}

impl Decorator {
    #[inline(always)]
    pub fn new() -> Self {
        Self { open: None }
    }

    #[inline(always)]
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Takes the next glyphs.
    #[inline(never)]
    pub fn extend(
        &mut self,
        pass: &Pass,
        (line, run): (&Line, &Run),
        glyphs: &[Placed],
        effect: &Effect,
        sink: &mut dyn Rectangles,
    ) {
        let [start, end] = run.reach(glyphs);
        if let Some(stretch) = &mut self.open {
            let is_beside =
                stretch.line.index == line.index && stretch.first_run.level == run.level;
            let is_alike = stretch.effect == *effect && !effect.transforms();
            if is_beside
                && (start == end || is_alike && stretch.first_run.start.span == run.start.span)
            {
                (stretch.start, stretch.end) = (stretch.start.min(start), stretch.end.max(end));
                return;
            }
            // Ending where the next glyph starts leaves no gap or overlap for spacing or kerning.
            let meeting =
                if run.is_right_to_left() { [end, stretch.end] } else { [stretch.start, start] };
            self.close(pass, is_beside.then_some(meeting), sink);
        }
        if pass.text.spans()[run.start.span].is_decorated() {
            self.open = Some(Stretch { line: *line, first_run: *run, effect: *effect, start, end });
        }
    }

    /// Draws the open stretch, between its own ends unless others are given.
    #[inline(never)]
    pub fn close(&mut self, pass: &Pass, ends: Option<[i64; 2]>, sink: &mut dyn Rectangles) {
        let Some(Stretch { line, first_run: run, effect, start, end: own_end }) = &self.open.take()
        else {
            return;
        };
        let span = &pass.text.spans()[run.start.span];
        let ((color, picture), [x, y]) = (pass.look(span, effect), pass.origin(line, run));
        let [left, right] = ends.unwrap_or([*start, *own_end]).map(|end| x + end);
        let transform = pass.transform(line, run, [*start, *own_end], effect);
        let Some(transform) = transform.filter(|_| right > left && color.a != 0) else {
            return;
        };
        if let Layer::Background = pass.layer {
            return sink.rectangle(
                &transform,
                [left, line.top, right, line.bottom()],
                false,
                color,
            );
        }
        let (tops, thickness) = (rule_tops(run.heights), rule_thickness(run.heights));
        for (top, _) in tops.into_iter().zip([span.underline, span.strikethrough]).filter(|it| it.1)
        {
            let rule = [left, y + top, right, y + top + thickness];
            for part in parts_of(rule, picture, run.scale.into()) {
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

pub(crate) fn rule_thickness(heights: Heights) -> i64 {
    ((heights.total() + 6) / 16).max(1).into()
}

/// From the top of a font's line down to its underline and to its strikethrough.
pub(crate) fn rule_tops(heights: Heights) -> [i64; 2] {
    let (ascent, thickness) = (i64::from(heights.ascent), rule_thickness(heights));
    [
        ascent + thickness.min(i64::from(heights.descent) - thickness),
        ascent - i64::from((heights.ascent * 3 + 5) / 10) - thickness / 2,
    ]
}
