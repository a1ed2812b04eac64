//! Lines that are worked out once and kept.

use alloc::vec::Vec;
use core::ops::Range;

use super::bidi::Order;
use super::breaker::Breaker;
use super::line::{LONGEST_RUN, Line, Lines, Placed, Reader, Row, Run, Store};
use crate::font::Library;
use crate::text::TextRef;

#[derive(Clone, Copy)]
pub(super) struct KeptRow {
    pub row: Row,
    pub first_run: usize,
    pub run_count: usize,
    pub first_glyph: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Layout {
    pub(super) rows: Vec<KeptRow>,
    pub(super) runs: Vec<Run>,
    /// Those of the runs, one after another, and then room that a run can be placed in.
    pub(super) glyphs: Vec<Placed>,
    pub(super) glyph_count: usize,
    /// The first run and the first glyph of the line that is being laid out.
    line_start: (usize, usize),
    /// The width of the widest line and the height of them all.
    pub(super) extent: [i64; 2],
}

impl Layout {
    /// Replaces its lines with those of `text` whose tops are above `bottom`.
    #[inline(always)]
    pub fn fill<'a>(&mut self, text: TextRef<'a>, library: impl Library<'a>, bottom: i64) {
        self.rows.clear();
        self.runs.clear();
        self.glyph_count = 0;
        let mut breaker = Breaker::new(text, library);
        while self.add_row(&mut breaker, bottom).is_some() {}
        self.extent = breaker.size;
    }

    #[inline(always)]
    pub(super) fn add_row<'a>(
        &mut self,
        breaker: &mut Breaker<'a, impl Library<'a>>,
        bottom: i64,
    ) -> Option<Row> {
        let (first_run, first_glyph) = (self.runs.len(), self.glyph_count);
        self.line_start = (first_run, first_glyph);
        let row = breaker.next_row(bottom, self)?;
        self.rows.push(KeptRow {
            row,
            first_run,
            run_count: self.runs.len() - first_run,
            first_glyph,
        });
        Some(row)
    }

    /// Those of its lines from one index up to another, with the first at the top.
    #[inline]
    pub fn lines(&self, [first, end]: [usize; 2]) -> KeptLines<'_> {
        let end = end.min(self.rows.len());
        let rows = &self.rows[first.min(end)..end];
        KeptLines { layout: self, rows, top: rows.first().map_or(0, |kept| kept.row.line.top) }
    }

    pub fn line_count(&self) -> usize {
        self.rows.len()
    }

    /// The memory that it holds, in bytes.
    #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
    pub fn capacity(&self) -> usize {
        self.rows.capacity() * size_of::<KeptRow>()
            + self.runs.capacity() * size_of::<Run>()
            + self.glyphs.capacity() * size_of::<Placed>()
    }

    #[cold]
    fn grow(&mut self) {
        self.glyphs.resize(self.glyph_count + 2 * LONGEST_RUN, Placed::default());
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
        let end = self.line_start.1 + len;
        while let Some(run) = self.runs.last_mut().filter(|_| self.glyph_count > end) {
            let dropped = run.len.min(self.glyph_count - end);
            (run.len, self.glyph_count) = (run.len - dropped, self.glyph_count - dropped);
            if run.len == 0 {
                self.runs.pop();
            }
        }
    }

    fn reorder(&mut self, line: &Line) {
        let (runs, glyphs) =
            (&mut self.runs[self.line_start.0..], &mut self.glyphs[self.line_start.1..]);
        let mut for_each_run = |visit: &mut dyn FnMut(&mut Run, &mut [Placed])| {
            let mut start = 0;
            for run in runs.iter_mut() {
                start += run.len;
                let own = &mut glyphs[start - run.len..start];
                visit(run, own);
            }
        };
        if let Some(mut order) = Order::new(line, &mut for_each_run) {
            for_each_run(&mut |run, glyphs| order.apply(run, glyphs));
        }
    }
}

/// Neighbouring lines of a layout.
#[derive(Clone, Copy)]
pub(crate) struct KeptLines<'k> {
    layout: &'k Layout,
    rows: &'k [KeptRow],
    /// What counts as a top of 0.
    top: i64,
}

impl KeptLines<'_> {
    /// The width of the widest line and the height of them all.
    pub fn extent(self) -> [i64; 2] {
        if self.rows.len() == self.layout.rows.len() {
            return self.layout.extent;
        }
        self.fold([0; 2], grown_by)
    }

    /// Those whose tops are within a range.
    pub fn within(self, tops: Range<i64>) -> Self {
        let count_above = |top| self.count_while(|row| row.line.top < top);
        Self {
            rows: &self.rows[count_above(tops.start)..count_above(tops.end.max(tops.start))],
            ..self
        }
    }

    /// How many pass a test that holds up to some row and for none after.
    #[inline]
    pub(super) fn count_while(&self, test: impl Fn(&Row) -> bool) -> usize {
        self.rows.partition_point(|kept| test(&self.moved_up(kept)))
    }

    #[inline(always)]
    fn moved_up(&self, KeptRow { row, .. }: &KeptRow) -> Row {
        Row { line: Line { top: row.line.top - self.top, ..row.line }, ..*row }
    }
}

/// An extent that also holds a row.
pub(super) fn grown_by([width, height]: [i64; 2], row: Row) -> [i64; 2] {
    [width.max(row.line.width), height.max(row.line.bottom())]
}

impl Iterator for KeptLines<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Row> {
        self.rows = self.rows.get(skipped..).unwrap_or_default();
        self.rows.split_off_first().map(|kept| self.moved_up(kept))
    }
}

impl Lines for KeptLines<'_> {
    #[inline(always)]
    fn read(&mut self, reader: &mut impl Reader) {
        let Layout { runs, glyphs, .. } = self.layout;
        for kept in self.rows {
            let (line, mut glyphs) = (self.moved_up(kept).line, &glyphs[kept.first_glyph..]);
            for run in &runs[kept.first_run..][..kept.run_count] {
                let (own, rest) = glyphs.split_at(run.len);
                reader.placed_run(&line, run, own);
                glyphs = rest;
            }
        }
    }
}
