//! A line one character at a time, for carets and hit testing.

use super::bidi::Order;
use super::breaker::wrap_limit;
use super::frame::Frame;
use super::line::{Ending, Placed, Position, Role, Row, Run};
use super::walker::Walker;
use crate::font::{Class, PackedLibrary, is_mark};
use crate::text::TextRef;

/// A place in a line: before a character or a dot of an ellipsis, or at the line's end.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub at: Position,
    pub placed: Placed,
    /// Where its caret stands, which is right of a right-to-left glyph.
    pub x: i64,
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
    /// After the last character of one direction. Its index is also that of the next stop.
    Trailing,
    /// Within an ellipsis, or before a mark.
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
    order: Option<Order>,
    /// One that waits behind a trailing stop.
    queued: Option<Stop>,
}

impl<'a> Stops<'a> {
    /// They start with [`enter`](Self::enter).
    pub fn new(text: TextRef<'a>) -> Self {
        let walker = Walker::with_directions(text, PackedLibrary::new(text.font));
        Self { walker, row: Row::default(), left: 0, part: Part::Done, order: None, queued: None }
    }

    /// Starts on a row. One of the same paragraph as the last is cheap, however long that is.
    pub fn enter(&mut self, frame: &Frame, row: Row) {
        (self.row, self.left, self.part) = (row, frame.left_of(&row.line), Part::Indent);
        (self.order, self.queued) = (self.walker.order_of(&row.line), None);
        self.walker.restart(row.begin);
    }

    pub fn row(&self) -> Row {
        self.row
    }

    /// A stop with no glyph before the line's start or after its end, at an `x` in reading order.
    fn outside(&self, at: Position, x: i64) -> Stop {
        let (line, limit) = (self.row.line, wrap_limit(self.walker.text.style));
        let is_just_after = line.len != 0 && at.char_index == line.start.char_index + line.len;
        // Among hanging blanks a caret stays within the box.
        let x = match &self.order {
            Some(order) if is_just_after => order.caret(at.char_index - 1, x),
            _ if line.is_right_to_left => {
                (line.width - x).max(limit.map_or(i64::MIN, |_| -self.left))
            }
            _ => x.min((limit.unwrap_or(i64::MAX) - self.left).max(line.width)),
        };
        Stop {
            at,
            placed: Placed { x, ..Placed::default() },
            x,
            character: None,
            caret: CaretRoom::Any,
        }
    }

    /// The stop of a run of one glyph, or the trailing stop that comes before that.
    fn inside(
        &mut self,
        mut run: Run,
        placed: Placed,
        character: Option<char>,
        caret: CaretRoom,
    ) -> Stop {
        let stop = Stop { at: run.start, placed, x: placed.x, character, caret };
        let Some(order) = &mut self.order else { return stop };
        let (mut glyphs, index) = ([placed], stop.at.char_index);
        order.apply(&mut run, &mut glyphs);
        let stop = Stop { placed: glyphs[0], x: order.caret(index, placed.x), ..stop };
        let Some(x) = order.trailing_caret(index).filter(|_| caret == CaretRoom::Any) else {
            return stop;
        };
        self.queued = Some(stop);
        Stop { x, character: None, caret: CaretRoom::Trailing, ..stop }
    }

    /// The next stop, or `None` where one part gives way to the next.
    fn step(&mut self) -> Option<Stop> {
        let (line, at, x) = (self.row.line, self.walker.at, self.walker.pen.end);
        let mut out = [Placed::default()];
        match self.part {
            Part::Indent if at.byte_index < line.start.byte_index => {
                let start = self.walker.next_run(i64::MAX, &mut out)?.start;
                return Some(self.outside(start, 0));
            }
            Part::Indent => {
                self.walker.start(&line);
                self.part = Part::Runs(line.len);
            }
            Part::Runs(0) => {
                let Ending::Cut(dots) = line.ending else {
                    self.part = Part::Hanging;
                    return None;
                };
                self.part = Part::Ellipsis(dots.into());
                return Some(self.outside(at, x));
            }
            Part::Runs(left) => {
                self.part = Part::Runs(left - 1);
                let run = self.walker.next_run(i64::MAX, &mut out)?;
                let ([placed], character) = (out, self.walker.text_of(&run).chars().next());
                // Kerning can bring a word back within the box after a space that is not.
                let limit = wrap_limit(self.walker.text.style).unwrap_or(i64::MAX);
                let hangs = placed.entry.class == Class::Space && placed.end() > limit;
                let is_mark = placed.entry.advance == 0 && character.is_some_and(is_mark);
                let caret =
                    if is_mark && left != line.len { CaretRoom::None } else { CaretRoom::Any };
                let character = character.filter(|_| run.role == Role::Glyphs && !hangs);
                return Some(self.inside(run, placed, character, caret));
            }
            Part::Hanging => {
                if line.ending != Ending::Hard && at.byte_index == self.row.end {
                    self.part = Part::Done;
                    let has_blanks = at.char_index > line.start.char_index + line.len;
                    return (!has_blanks)
                        .then(|| Stop { caret: CaretRoom::LineEnd, ..self.outside(at, x) });
                } else if let Some(run) = self.walker.next_run(i64::MAX, &mut out) {
                    return Some(self.outside(run.start, out[0].x));
                } else {
                    self.part = Part::Done;
                    return Some(self.outside(at, x));
                }
            }
            Part::Ellipsis(0) | Part::Done => self.part = Part::Done,
            Part::Ellipsis(left) => {
                self.part = Part::Ellipsis(left - 1);
                let ellipsis = self.walker.ellipsis();
                let Role::Ellipsis(dot) = ellipsis.run.role else { return None };
                let placed = ellipsis.dot(left, &line);
                return Some(self.inside(ellipsis.run, placed, Some(dot), CaretRoom::None));
            }
        }
        None
    }
}

impl Iterator for Stops<'_> {
    type Item = Stop;

    fn next(&mut self) -> Option<Stop> {
        if self.queued.is_some() {
            return self.queued.take();
        }
        while !matches!(self.part, Part::Done) {
            if let Some(stop) = self.step() {
                return Some(stop);
            }
        }
        None
    }
}
