//! Lines that are worked out once and kept.

use alloc::vec::Vec;

use super::breaker::Breaker;
use super::line::{LONGEST_RUN, Line, Lines, Placed, Reader, Run, Store};
use crate::Text;
use crate::font::Library;

#[derive(Default)]
pub(crate) struct Layout {
    /// Each with the number of its runs.
    lines: Vec<(Line, usize)>,
    runs: Vec<Run>,
    /// Those of the runs, one after another, and then room that a run can be placed in.
    glyphs: Vec<Placed>,
    glyph_count: usize,
    /// The first glyph of the line that is being laid out.
    line_start: usize,
    /// The width of the widest line and the height of them all.
    pub extent: [i64; 2],
}

impl Layout {
    /// Replaces its lines with those of `text` whose tops are above `bottom`.
    #[inline(always)]
    pub fn fill<'a>(&mut self, text: &'a Text<'a>, library: impl Library<'a>, bottom: i64) {
        self.lines.clear();
        self.runs.clear();
        (self.glyph_count, self.line_start) = (0, 0);
        let (mut breaker, mut first_run) = (Breaker::new(text, library), 0);
        while let Some(line) = breaker.next_line(bottom, self) {
            self.lines.push((line, self.runs.len() - first_run));
            (first_run, self.line_start) = (self.runs.len(), self.glyph_count);
        }
        self.extent = breaker.size;
    }

    /// The memory that it holds, in bytes.
    pub fn capacity(&self) -> usize {
        self.lines.capacity() * size_of::<(Line, usize)>()
            + self.runs.capacity() * size_of::<Run>()
            + self.glyphs.capacity() * size_of::<Placed>()
    }

    #[cold]
    fn grow(&mut self) {
        self.glyphs.resize(2 * self.glyph_count + LONGEST_RUN, Placed::default());
    }
}

impl Store for Layout {
    #[inline(always)]
    fn spare(&mut self) -> &mut [Placed] {
        if self.glyphs.len() < self.glyph_count + LONGEST_RUN {
            self.grow();
        }
        &mut self.glyphs[self.glyph_count..][..LONGEST_RUN]
    }

    #[inline(always)]
    fn push(&mut self, run: &Run) {
        self.glyph_count += run.len;
        self.runs.push(*run);
    }

    fn truncate_line(&mut self, len: usize) {
        let end = self.line_start + len;
        while let Some(run) = self.runs.last_mut().filter(|_| self.glyph_count > end) {
            let dropped = run.len.min(self.glyph_count - end);
            (run.len, self.glyph_count) = (run.len - dropped, self.glyph_count - dropped);
            if run.len == 0 {
                self.runs.pop();
            }
        }
    }
}

impl Lines for &Layout {
    #[inline(always)]
    fn read(&mut self, reader: &mut impl Reader) {
        let (mut runs, mut glyphs) = (self.runs.iter(), self.glyphs.as_slice());
        for (line, run_count) in &self.lines {
            for run in runs.by_ref().take(*run_count) {
                let (own, rest) = glyphs.split_at(run.len);
                reader.placed_run(line, run, own);
                glyphs = rest;
            }
        }
    }
}
