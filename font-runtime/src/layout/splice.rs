//! Keeping a layout true to a text that is edited, by laying out only the lines that it touches.
//!
//! Nothing before a line break bears on the lines after it, but for their places.

use core::ops::Range;

use super::breaker::Breaker;
use super::kept::{Layout, grown_by};
use super::line::Position;
use crate::RichText;
use crate::font::PackedLibrary;
use crate::text::TextRef;

/// What an edit did to a text.
pub(crate) struct Splice {
    /// The bytes that it took away.
    pub removed: Range<usize>,
    /// How many more bytes, characters and spans there now are.
    pub bytes: isize,
    pub characters: isize,
    pub spans: isize,
}

impl Splice {
    /// Where a position after the edit now is.
    fn moved(&self, at: Position, text: &RichText) -> Position {
        let span = at.span.wrapping_add_signed(self.spans);
        let byte_index = at.byte_index.wrapping_add_signed(self.bytes);
        let char_index = at.char_index.wrapping_add_signed(self.characters);
        Position { span, offset: byte_index - text.start_of(span), byte_index, char_index }
    }

    /// The bytes of the new text to lay out. They start after a line break that the edit cannot
    /// have changed, and end after another, or else at `usize::MAX`.
    fn touched(&self, text: &str) -> Range<usize> {
        let (start, bytes) = (self.removed.start, text.as_bytes());
        let is_at_end =
            self.removed.is_empty() && start.wrapping_add_signed(self.bytes) == text.len();
        let adds_line =
            is_at_end && text[start..].starts_with('\n') && !text[..start].ends_with('\r');
        let before = &bytes[..start + usize::from(adds_line)];
        let from = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let end = self.removed.end.wrapping_add_signed(self.bytes);
        from..text[end..].find('\n').map_or(usize::MAX, |at| end + at + 1)
    }
}

impl Layout {
    /// `text` is `rich` as it is after the edit, with no limit on its lines.
    pub fn splice(&mut self, text: TextRef, rich: &RichText, splice: &Splice) {
        let touched = splice.touched(rich.as_str());
        let count_before =
            |index| self.rows.partition_point(|kept| kept.row.begin.byte_index < index);
        let first = count_before(touched.start);
        let end = count_before(touched.end.saturating_add_signed(-splice.bytes));

        let mut breaker = Breaker::new(text, PackedLibrary::new(text.font));
        let mut top = 0;
        if let Some(last) = self.rows[..first].last_mut().map(|kept| &mut kept.row) {
            let (span, byte_index) = (rich.span_reaching(touched.start), touched.start);
            let between = rich.as_str()[last.begin.byte_index..byte_index].chars().count();
            let (offset, char_index) =
                (byte_index - rich.start_of(span), last.begin.char_index + between);
            (last.end, top) = (byte_index, last.line.next_top(text.style));
            breaker.resume(Position { span, offset, byte_index, char_index }, first, top);
        }
        let mut new = Self::default();
        while let Some(row) = new.add_row(&mut breaker, i64::MAX) {
            top = row.line.next_top(text.style);
            if row.end >= touched.end {
                break;
            }
        }

        let starts_of = |index: usize| match self.rows.get(index) {
            Some(kept) => (kept.first_run, kept.first_glyph),
            None => (self.runs.len(), self.glyph_count),
        };
        let ((first_run, first_glyph), (end_run, end_glyph)) = (starts_of(first), starts_of(end));
        let fall = self.rows.get(end).map_or(0, |kept| top - kept.row.line.top);
        for run in &mut self.runs[end_run..] {
            run.start = splice.moved(run.start, rich);
        }
        for (index, kept) in (first + new.rows.len()..).zip(&mut self.rows[end..]) {
            let row = &mut kept.row;
            [row.begin, row.line.start] =
                [row.begin, row.line.start].map(|at| splice.moved(at, rich));
            (row.line.index, row.line.top) = (index, row.line.top + fall);
            row.end = row.end.wrapping_add_signed(splice.bytes);
            kept.first_run = kept.first_run - end_run + first_run + new.runs.len();
            kept.first_glyph = kept.first_glyph - end_glyph + first_glyph + new.glyph_count;
        }
        for kept in &mut new.rows {
            (kept.first_run, kept.first_glyph) =
                (first_run + kept.first_run, first_glyph + kept.first_glyph);
        }

        self.glyphs.truncate(self.glyph_count);
        self.glyphs.splice(first_glyph..end_glyph, new.glyphs.drain(..new.glyph_count));
        self.glyph_count = self.glyphs.len();
        self.runs.splice(first_run..end_run, new.runs);
        // Lines that are only added at the end can only make the extent grow.
        let (unchanged, extent) =
            if first == self.rows.len() { (first, self.extent) } else { (0, [0; 2]) };
        self.rows.splice(first..end, new.rows);
        self.extent = self.rows[unchanged..].iter().map(|kept| kept.row).fold(extent, grown_by);
    }
}
