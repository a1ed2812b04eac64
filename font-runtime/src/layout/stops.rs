//! A line one character at a time, for carets and hit testing.

use super::breaker::wrap_limit;
use super::frame::Frame;
use super::line::{Ending, Placed, Position, Role, Row};
use super::walker::Walker;
use crate::font::{Class, PackedLibrary};
use crate::text::TextRef;

/// A place in a line: before a character or a dot of an ellipsis, or at the line's end.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub at: Position,
    pub placed: Placed,
    /// The character that is drawn there, if one is.
    pub character: Option<char>,
    pub caret: CaretRoom,
}

/// Which carets can stand at a stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CaretRoom {
    Any,
    /// The end of a line that wraps with no blank. Its index is also the start of the next line, so
    /// only a cursor, which knows its side, can stand here.
    LineEnd,
    /// Within an ellipsis.
    None,
}

enum Part {
    /// Blanks that were dropped from the start of the line.
    Indent,
    /// So many characters of the line are left.
    Runs(usize),
    /// Blanks that hang beyond it.
    Hanging,
    /// So many dots are left.
    Ellipsis(usize),
    Done,
}

pub(crate) struct Stops<'a> {
    walker: Walker<'a, PackedLibrary<'a>>,
    row: Row,
    /// Where the line starts in the box.
    left: i64,
    part: Part,
}

impl<'a> Stops<'a> {
    pub fn new(text: TextRef<'a>, frame: &Frame, row: Row) -> Self {
        let mut walker = Walker::new(text, PackedLibrary::new(text.font));
        walker.restart(row.begin);
        Self { walker, row, left: frame.left_of(&row.line), part: Part::Indent }
    }

    /// The next stop, or `None` where one part gives way to the next.
    fn step(&mut self) -> Option<Stop> {
        let (line, part) = (self.row.line, &mut self.part);
        let (at, x) = (self.walker.at, self.walker.pen.end);
        // Among hanging blanks a caret stays within the box.
        let limit = wrap_limit(self.walker.text.style).unwrap_or(i64::MAX);
        let edge = (limit - self.left).max(line.width);
        let blank = |at, x: i64| {
            let placed = Placed { x: x.min(edge), ..Placed::default() };
            Stop { at, placed, character: None, caret: CaretRoom::Any }
        };
        let mut out = [Placed::default()];
        match *part {
            Part::Indent if at.byte_index < line.start.byte_index => {
                return Some(blank(self.walker.next_run(i64::MAX, &mut out)?.start, 0));
            }
            Part::Indent => {
                self.walker.restart(line.start);
                *part = Part::Runs(line.len);
            }
            Part::Runs(0) => {
                let Ending::Cut(dots) = line.ending else {
                    *part = Part::Hanging;
                    return None;
                };
                *part = Part::Ellipsis(dots.into());
                return Some(blank(at, x));
            }
            Part::Runs(left) => {
                *part = Part::Runs(left - 1);
                let run = self.walker.next_run(i64::MAX, &mut out)?;
                let character = self.walker.text_of(&run).chars().next();
                // Kerning can bring a word back within the box after a space that is not.
                let hangs = out[0].entry.class == Class::Space && out[0].end() > limit;
                let character = character.filter(|_| run.role == Role::Glyphs && !hangs);
                return Some(Stop { placed: out[0], character, ..blank(run.start, 0) });
            }
            Part::Hanging => {
                let is_wrapped = line.ending == Ending::Wrapped;
                if is_wrapped && at.byte_index == self.row.end {
                    *part = Part::Done;
                    let has_blanks = at.char_index > line.start.char_index + line.len;
                    return (!has_blanks)
                        .then(|| Stop { caret: CaretRoom::LineEnd, ..blank(at, x) });
                } else if let Some(run) = self.walker.next_run(i64::MAX, &mut out) {
                    return Some(blank(run.start, out[0].x));
                } else {
                    *part = Part::Done;
                    return Some(blank(at, x));
                }
            }
            Part::Ellipsis(0) | Part::Done => *part = Part::Done,
            Part::Ellipsis(left) => {
                *part = Part::Ellipsis(left - 1);
                let ellipsis = self.walker.ellipsis();
                let Role::Ellipsis(dot) = ellipsis.run.role else { return None };
                let placed = ellipsis.dot(left, &line);
                return Some(Stop { at, placed, character: Some(dot), caret: CaretRoom::None });
            }
        }
        None
    }
}

impl Iterator for Stops<'_> {
    type Item = Stop;

    fn next(&mut self) -> Option<Stop> {
        while !matches!(self.part, Part::Done) {
            if let Some(stop) = self.step() {
                return Some(stop);
            }
        }
        None
    }
}
