//! Lines that need no measuring, read in one walk.
//!
//! Where a line's place does not depend on what is in it, each glyph can go to its reader as the
//! pen places it.

use super::line::{Glyphs, Line, Lines, Placed, Position, Reader, Run};
use super::pen::Pen;
use super::walker::Walker;
use crate::Align;
use crate::font::{Entry, Face, Library};
use crate::text::{Options, TextRef};

pub(crate) struct Flow<'a, 's, L> {
    pub text: TextRef<'a>,
    pub library: L,
    /// Lines whose tops are here or below are not laid out.
    pub bottom: i64,
    /// For a reader that wants a whole run at once. No run is longer than this.
    pub scratch: &'s mut [Placed],
}

/// Whether a text can be read as a [`Flow`]. Its lines then all start at the left and are equally high.
#[inline(always)]
pub(crate) fn can_flow(text: &TextRef) -> bool {
    let style = text.style;
    style.wrap == f32::INFINITY
        && matches!(style.align, Align::Left)
        && style.max_lines == usize::MAX
        && style.line_height == 0
        && text.options.lines == Options::NONE.lines
        && text.is_in_one_face()
        && !super::bidi::is_needed(text)
}

impl<'a, L: Library<'a>> Lines for Flow<'a, '_, L> {
    #[inline(always)]
    fn read(&mut self, reader: &mut impl Reader) {
        self.walk(reader);
    }
}

impl<'a, L: Library<'a>> Flow<'a, '_, L> {
    /// The width of the widest line and the height of them all.
    #[inline(never)]
    pub fn extent(mut self) -> [i64; 2] {
        self.walk(&mut Skip)
    }

    #[inline(always)]
    fn walk(&mut self, reader: &mut impl Reader) -> [i64; 2] {
        let (face, piece) = (self.library.face(self.text.font), self.text.piece(0));
        let line = Line { heights: face.heights(), ..Line::default() };
        // Most texts are one run, and never pay for setting up a walker.
        let mut pen = Pen::new(self.text.style);
        let at = read_run((&mut pen, face), (line.start, piece), &line, self.scratch, reader);
        if at.offset == piece.len() && self.text.spans().len() == 1 {
            return [pen.right, line.bottom()];
        }
        let flow = Flow { scratch: self.scratch, ..*self };
        read_rest(flow, (at, pen), &mut reader.lend())
    }
}

/// Reads the plain glyphs at the start of some text, and gives the position after them.
#[inline(always)]
fn read_run(
    (pen, face): (&mut Pen, impl Face),
    (start, text): (Position, &str),
    line: &Line,
    scratch: &mut [Placed],
    reader: &mut impl Reader,
) -> Position {
    let (run, mut taken) = (Run::plain(start, line.heights), (0, 0));
    reader.pending_run(line, &run, Pending { pen, face, text, scratch, taken: &mut taken });
    start.after(taken.0, taken.1)
}

#[inline(never)]
fn read_rest<'a>(
    Flow { text, library, bottom, scratch }: Flow<'a, '_, impl Library<'a>>,
    (at, pen): (Position, Pen),
    reader: &mut impl Reader,
) -> [i64; 2] {
    let mut walker = Walker::new(text, library);
    (walker.at, walker.pen) = (at, pen);
    let (mut line, mut widest) = (Line { heights: walker.face.heights(), ..Line::default() }, 0);
    while line.top < bottom && walker.has_more() {
        let (start, rest) = (walker.at, walker.rest());
        walker.at = read_run((&mut walker.pen, walker.face), (start, rest), &line, scratch, reader);
        if walker.at.offset != start.offset {
            continue;
        }
        if let Some(run) = walker.next_unusual_run(i64::MAX, scratch) {
            reader.placed_run(&line, &run, &scratch[..run.len]);
        } else {
            widest = walker.pen.right.max(widest);
            walker.pass_line_break();
            (line.index, line.top) = (line.index + 1, line.next_top(walker.text.style));
        }
    }
    [walker.pen.right.max(widest), line.bottom()]
}

/// Only moves the pen.
struct Skip;

impl Reader for Skip {
    fn lend(&mut self) -> impl Reader {
        Self
    }

    #[inline(always)]
    fn pending_run<'g>(&mut self, _: &Line, _: &Run, glyphs: impl Glyphs<'g>) {
        glyphs.fold(|count, _, _| count);
    }

    fn placed_run(&mut self, _: &Line, _: &Run, _: &[Placed]) {}
}

/// The glyphs of a run that the pen has yet to place. There may prove to be none.
struct Pending<'p, F> {
    pen: &'p mut Pen,
    face: F,
    text: &'p str,
    scratch: &'p mut [Placed],
    /// Their bytes and their number, once they are placed.
    taken: &'p mut (usize, usize),
}

impl<'p, F: Face> Glyphs<'p> for Pending<'p, F> {
    #[inline(always)]
    fn most(&self) -> usize {
        self.text.len().min(self.scratch.len())
    }

    #[inline(always)]
    #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
    fn starts(&self, widest_step: i64) -> [i64; 2] {
        self.pen.range_of_starts(self.most(), widest_step)
    }

    #[inline(always)]
    fn fold(self, step: impl FnMut(usize, Entry, i64) -> usize) -> usize {
        let (bytes, count, folded) =
            self.pen.walk(self.face, self.text, i64::MAX, self.scratch.len(), step);
        *self.taken = (bytes, count);
        folded
    }

    #[inline(always)]
    fn placed(self) -> &'p [Placed] {
        *self.taken = self.pen.place(self.face, self.text, i64::MAX, self.scratch);
        &self.scratch[..self.taken.1]
    }
}
