//! The backgrounds, underlines and strikethroughs of spans.

use super::{Layer, Sink};
use crate::font::Heights;
use crate::layout::{Frame, Line, Placed, Role, Run};
use crate::{Color, Span, Text};

/// The part of a decorated span that lies in one line, however many runs it has.
struct Stretch<'s> {
    span: &'s Span<'s>,
    span_index: usize,
    line: Line,
    /// Those of its first run's font.
    heights: Heights,
    left: i64,
    right: i64,
}

/// Follows the runs of one layer, and draws each stretch as it ends.
pub(super) struct Decorator<'s> {
    open: Option<Stretch<'s>>,
}

impl<'s> Decorator<'s> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { open: None }
    }

    #[inline(always)]
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Takes the next run.
    #[inline(never)]
    pub fn extend<'a>(
        &mut self,
        text: &'s Text<'s>,
        frame: &Frame,
        layer: Layer,
        (line, run): (&Line, &Run),
        glyphs: &[Placed],
        sink: &mut impl Sink<'a>,
    ) {
        let (span, line_left) = (&text.span_list()[run.start.span], frame.left_of(line));
        let end = match run.role {
            Role::Tab => run.right,
            _ => glyphs.iter().map(Placed::end).fold(0, i64::max),
        };
        let (left, right) = (line_left + glyphs[0].x, line_left + end);
        if let Some(stretch) = &mut self.open {
            let is_same_line = stretch.line.index == line.index;
            if is_same_line && stretch.span_index == run.start.span {
                stretch.right = stretch.right.max(right);
                return;
            }
            // Ending where the next glyph starts leaves no gap or overlap for spacing or kerning.
            self.close(is_same_line.then_some(left), layer, text.style.color, sink);
        }
        let (span_index, heights) = (run.start.span, run.heights);
        self.open = span.is_decorated().then_some(Stretch {
            span,
            span_index,
            line: *line,
            heights,
            left,
            right,
        });
    }

    /// Draws the open stretch, up to `right` or else to its own end.
    #[inline(never)]
    pub fn close<'a>(
        &mut self,
        right: Option<i64>,
        layer: Layer,
        text_color: Color,
        sink: &mut impl Sink<'a>,
    ) {
        let Some(Stretch { span, line, heights, left, right: end, .. }) = self.open.take() else {
            return;
        };
        let right = right.unwrap_or(end);
        let mut fill = |area, is_rule, color: Color| {
            if right > left && color.a != 0 {
                sink.rectangle(area, is_rule, color);
            }
        };
        let (color, [x, y], grow) = match layer {
            Layer::Background => {
                let color = span.background.unwrap_or(Color::TRANSPARENT);
                return fill([left, line.top, right, line.bottom()], false, color);
            }
            Layer::Backing { color, offset, spread } => {
                (color, offset.map(i64::from), spread.into())
            }
            Layer::Ink => (span.color.unwrap_or(text_color), [0; 2], 0),
        };
        let font_top = line.baseline() - i64::from(heights.ascent);
        for (top, is_drawn) in
            rule_tops(heights).into_iter().zip([span.underline, span.strikethrough])
        {
            let (top, bottom) = (font_top + top + y, font_top + top + y + rule_thickness(heights));
            if is_drawn {
                fill([left + x - grow, top - grow, right + x + grow, bottom + grow], true, color);
            }
        }
    }
}

fn rule_thickness(heights: Heights) -> i64 {
    ((heights.total() + 6) / 16).max(1).into()
}

/// From the top of a font's line down to its underline and to its strikethrough.
pub(super) fn rule_tops(heights: Heights) -> [i64; 2] {
    let (ascent, thickness) = (i64::from(heights.ascent), rule_thickness(heights));
    [
        ascent + thickness.min(i64::from(heights.descent) - thickness),
        ascent - (ascent * 3 + 5) / 10 - thickness / 2,
    ]
}
