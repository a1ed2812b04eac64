//! A text one character at a time, for carets and hit testing.

use super::breaker::{Breaker, wrap_limit};
use super::frame::Frame;
use super::line::{Ending, Line, Placed, Position, Role, Scratch};
use super::walker::Walker;
use crate::Text;
use crate::font::{Class, Library};

/// A place in a line: before a character or a dot of an ellipsis, or at the line's end.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub line: Line,
    pub at: Position,
    pub placed: Placed,
    /// The character that is drawn there, if one is.
    pub character: Option<char>,
    /// False within an ellipsis.
    pub takes_caret: bool,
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

pub(crate) struct Stops<'a, L: Library<'a>> {
    breaker: Breaker<'a, L>,
    walker: Walker<'a, L>,
    frame: Frame,
    line: Option<(Line, Part)>,
}

impl<'a, L: Library<'a>> Stops<'a, L> {
    pub fn new(text: &'a Text<'a>, library: L, frame: Frame) -> Self {
        let (breaker, walker) = (Breaker::new(text, library), Walker::new(text, library));
        Self { breaker, walker, frame, line: None }
    }

    /// The next stop in a line, or `None` where one part gives way to the next.
    fn step(&mut self, line: Line, part: &mut Part) -> Option<Stop> {
        let (at, x) = (self.walker.at, self.walker.pen.end);
        // Among hanging blanks a caret stays within the box.
        let limit = wrap_limit(&self.walker.text.style).unwrap_or(i64::MAX);
        let edge = (limit - self.frame.left_of(&line)).max(line.width);
        let blank = |at, x: i64| {
            let placed = Placed { x: x.min(edge), ..Placed::default() };
            Stop { line, at, placed, character: None, takes_caret: true }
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
                if is_wrapped && at.byte_index == self.breaker.position().byte_index {
                    *part = Part::Done;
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
                return Some(Stop { line, at, placed, character: Some(dot), takes_caret: false });
            }
        }
        None
    }
}

impl<'a, L: Library<'a>> Iterator for Stops<'a, L> {
    type Item = Stop;

    fn next(&mut self) -> Option<Stop> {
        loop {
            let (line, mut part) = match self.line.take() {
                None | Some((_, Part::Done)) => {
                    self.walker.restart(self.breaker.position());
                    (self.breaker.next_line(i64::MAX, &mut Scratch::new())?, Part::Indent)
                }
                Some(current) => current,
            };
            let stop = self.step(line, &mut part);
            self.line = Some((line, part));
            if stop.is_some() {
                return stop;
            }
        }
    }
}
