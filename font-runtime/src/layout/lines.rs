//! Deciding where lines end. No character is walked more than a few times, whatever the text.

use super::chars::{Class, WORD_JOINER, ZERO_WIDTH_SPACE, breaks_between};
use super::face::Library;
use super::walk::{Position, Walker};
use crate::{Style, Text, math};

/// The limit of a text that does not wrap.
pub(super) const UNLIMITED: i64 = i64::MAX / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// A line break or the end of the text.
    Hard,
    Wrapped,
    /// The text is cut short, and this many ellipsis glyphs follow.
    Cut(u8),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    /// Blanks before this byte take no room, because the first word did not fit after them.
    pub first_byte: usize,
    /// Blanks from this byte on hang beyond the line, and are not drawn.
    pub end_byte: usize,
    /// Where the next line starts, if there is one.
    pub next: Option<Position>,
    pub ending: Ending,
    pub width: i64,
    /// Pixels above and below the baseline.
    pub heights: [i32; 2],
}

impl Line {
    /// A line that runs to the next line break, wherever that is.
    #[inline]
    pub fn unmeasured(heights: [i32; 2]) -> Self {
        Self {
            first_byte: 0,
            end_byte: usize::MAX,
            next: None,
            ending: Ending::Hard,
            width: 0,
            heights,
        }
    }

    #[inline]
    pub fn height(&self) -> i32 {
        self.heights[0] + self.heights[1]
    }

    /// From this line's top to the next one's.
    #[inline]
    pub fn pitch(&self, style: &Style) -> i64 {
        (self.height() + i32::from(style.line_spacing)).max(1).into()
    }

    #[inline]
    fn grow(&mut self, end: i64, heights: [i32; 2]) {
        self.width = self.width.max(end);
        self.heights = [self.heights[0].max(heights[0]), self.heights[1].max(heights[1])];
    }
}

/// The wrap width in font pixels.
#[inline]
pub(crate) fn limit(style: &Style) -> i64 {
    if style.wrap == f32::INFINITY {
        return UNLIMITED;
    }
    // The slack is for `f32` rounding, so that a text fits in the width measured for it.
    math::floor(f64::from(style.wrap) / f64::from(style.scale) * (1.0 + 2e-7)).min(UNLIMITED)
}

/// The width of the widest line and the height of them all, in font pixels.
pub(crate) fn extent<'a>(text: &'a Text<'a>, library: impl Library<'a>) -> [i64; 2] {
    let (mut walker, limit) = (Walker::new(text, library), limit(&text.style));
    let (mut width, mut height, mut top) = (0, 0, 0);
    for index in 0..text.style.max_lines {
        let line = measure_line(&mut walker, index, limit);
        width = line.width.max(width);
        height = (top + i64::from(line.height())).max(height);
        top += line.pitch(&text.style);
        let Some(next) = line.next else { break };
        walker.restart(next);
    }
    [width, height]
}

/// Measures the line that starts where the walker stands, which is left anywhere.
pub(super) fn measure_line<'a, L: Library<'a>>(
    walker: &mut Walker<'a, L>,
    index: usize,
    limit: i64,
) -> Line {
    let start = walker.position();
    let line = wrap_line(walker, limit);
    match line.next {
        Some(next) if index + 1 == walker.text.style.max_lines => {
            walker.restart(next);
            if !walker.has_more() {
                return Line { next: None, ..line };
            }
            walker.restart(start);
            cut_line(walker, line.first_byte, limit)
        }
        _ => line,
    }
}

fn wrap_line<'a, L: Library<'a>>(walker: &mut Walker<'a, L>, limit: i64) -> Line {
    // `line` ends at the last glyph; `blanks` also holds the spaces since then.
    let mut line = Line::unmeasured(walker.least_heights);
    let mut blanks = line;
    let mut last_break = None;
    let mut first_glyph: Option<(Position, i64)> = None;
    let (mut previous, mut previous_starts_word, mut after_blank) = (' ', true, true);
    let next = loop {
        let Some(step) = walker.step() else { break None };
        match step.class {
            Class::LineBreak => break Some(walker.position()),
            Class::Invisible if step.character == ZERO_WIDTH_SPACE => after_blank = true,
            Class::Invisible if step.character == WORD_JOINER => previous = WORD_JOINER,
            Class::Invisible => {}
            Class::Space | Class::Tab => {
                line.end_byte = line.end_byte.min(step.at.byte);
                blanks.grow(step.end, step.found.heights);
                after_blank = true;
            }
            Class::Ink | Class::Glue => {
                let ending_here = || Line {
                    end_byte: line.end_byte.min(step.at.byte),
                    next: Some(step.at),
                    ending: Ending::Wrapped,
                    ..line
                };
                let takes_room = step.end > step.x;
                let is_first = first_glyph.is_none();
                let (word_start, indent) = *first_glyph.get_or_insert((step.at, step.x));
                if !is_first
                    && (after_blank
                        || takes_room
                            && breaks_between(previous, previous_starts_word, step.character))
                {
                    last_break = Some(ending_here());
                }
                if step.end > limit && (takes_room || after_blank) {
                    if let Some(line) = last_break {
                        return line;
                    } else if indent > 0 {
                        // Breaking after the indent would leave a blank line, so it is dropped.
                        walker.restart(word_start);
                        return Line { first_byte: word_start.byte, ..wrap_line(walker, limit) };
                    } else if !is_first {
                        return ending_here();
                    }
                }
                let mut end = step.end;
                if after_blank {
                    // Breaks among words that all fit do not matter, since a space comes after them.
                    walker.run(usize::MAX, limit, |run| end = run.skip_words().max(end));
                }
                blanks.grow(end, step.found.heights);
                line = blanks;
                (previous, previous_starts_word, after_blank) =
                    (step.character, after_blank, false);
            }
        }
    };
    Line { next, width: blanks.width.min(limit).max(line.width), ..blanks }
}

/// As much of the line as fits before an ellipsis.
fn cut_line<'a, L: Library<'a>>(walker: &mut Walker<'a, L>, first_byte: usize, limit: i64) -> Line {
    let (dot, _, wanted) = walker.ellipsis();
    let dot_advance = i64::from(dot.entry.advance);
    let spacing = i64::from(walker.text.style.letter_spacing).max(-dot_advance);
    let pitch = dot_advance + spacing;
    let width_of = |dots: u8| i64::from(dots) * pitch - spacing;
    let dots = (2..=wanted).rfind(|&dots| width_of(dots) <= limit).unwrap_or(1);

    let end_byte = walker.position().byte;
    let mut line = Line {
        first_byte,
        end_byte,
        ending: Ending::Cut(dots),
        ..Line::unmeasured(walker.least_heights)
    };
    line.grow(width_of(dots), dot.heights);
    while let Some(step) = walker.step() {
        let end = step.end + spacing.max(0) + width_of(dots);
        match step.class {
            Class::LineBreak => break,
            _ if step.at.byte < first_byte => walker.reset_pen(),
            Class::Ink | Class::Glue if end > limit => break,
            Class::Ink | Class::Glue => {
                line.grow(end, step.found.heights);
                line.end_byte = walker.position().byte;
            }
            _ => {}
        }
    }
    line
}
