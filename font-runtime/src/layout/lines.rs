//! A text's stored lines, whether they are in one layout or in the pieces of a paragraph.

use alloc::{borrow::Cow, vec::Vec};
use core::ops::Range;

use super::pieces::Pieces;
use super::row::{Item, Row};
use super::stored::Layout;
use crate::text::{Summary, TextData};

enum Source<'a> {
    Layout(Cow<'a, Layout>),
    Pieces(Cow<'a, Pieces>),
}

pub(crate) struct Lines<'a> {
    pub text: &'a TextData<'a>,
    source: Source<'a>,
    /// The indices of those that are shown, and the top of the first.
    shown: Range<usize>,
    top: i64,
}

impl<'a> Lines<'a> {
    /// The layout is that of the text.
    #[inline]
    pub fn of_layout(text: &'a TextData<'a>, layout: Cow<'a, Layout>) -> Self {
        Self::new(text, layout.line_count(), Source::Layout(layout))
    }

    /// The pieces hold the text. They are laid out again if it has another style or more fonts.
    pub fn of_pieces(text: &'a TextData<'a>, pieces: &'a Pieces) -> Self {
        let pieces = match pieces.suit(text) {
            true => Cow::Borrowed(pieces),
            false => Cow::Owned(Pieces::new(&pieces.to_styled(), text)),
        };
        Self::new(text, pieces.line_count(), Source::Pieces(pieces))
    }

    #[inline]
    fn new(text: &'a TextData<'a>, count: usize, source: Source<'a>) -> Self {
        let Range { start, end } = text.shown_lines();
        let mut lines = Self { text, source, shown: start.min(count)..end.min(count), top: 0 };
        if start != 0 && !lines.shown.is_empty() {
            lines.top = lines.row(start).top;
        }
        lines
    }

    pub fn is_paragraph(&self) -> bool {
        matches!(self.source, Source::Pieces(_))
    }

    #[inline]
    pub fn summary(&self) -> Summary {
        match &self.source {
            Source::Layout(_) => self.text.content.summary(),
            Source::Pieces(pieces) => pieces.summary(),
        }
    }

    /// The row at an index among all the text's lines.
    #[inline]
    pub fn row(&self, index: usize) -> Row<'_> {
        let (text, content) = (self.text, self.text.content);
        let row = match &self.source {
            Source::Layout(layout) => {
                let (line, clusters) = layout.get(index);
                Row { line, index, top: line.top.into(), text, content, offset: [0; 2], clusters }
            }
            Source::Pieces(pieces) => pieces.row(index, text),
        };
        Row { top: row.top - self.top, ..row }
    }

    /// Those that are shown.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.shown.clone().map(|index| self.row(index))
    }

    /// Those whose tops are within a range.
    #[inline]
    pub fn rows_within(&self, tops: Range<i64>) -> impl Iterator<Item = Row<'_>> {
        let end_above = |top| match top {
            i64::MIN => self.shown.start,
            i64::MAX => self.shown.end,
            _ => self.end_where(&|row| row.top < top),
        };
        (end_above(tops.start)..end_above(tops.end)).map(|index| self.row(index))
    }

    /// The last to pass a test that holds up to some row and for none after; or else the first.
    pub fn last_where(&self, test: impl Fn(&Row) -> bool) -> Option<Row<'_>> {
        let index = self.end_where(&test).saturating_sub(1).max(self.shown.start);
        self.shown.contains(&index).then(|| self.row(index))
    }

    /// The index after the last row to pass such a test.
    fn end_where(&self, test: &dyn Fn(&Row) -> bool) -> usize {
        let Range { start: mut low, end: mut high } = self.shown;
        while low < high {
            let middle = low.midpoint(high);
            if test(&self.row(middle)) { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// The width of the widest line and the height of them all.
    pub fn extent(&self) -> [i64; 2] {
        match &self.source {
            Source::Pieces(pieces) if self.shown.len() == pieces.line_count().max(1) => {
                [pieces.width(), self.row(self.shown.end - 1).bottom()]
            }
            _ => self.rows().fold([0; 2], |[width, _], row| [width.max(row.width()), row.bottom()]),
        }
    }

    pub fn map_rows<T>(self, map: impl Fn(&Row) -> T) -> impl Iterator<Item = T> {
        self.shown.clone().map(move |index| map(&self.row(index)))
    }

    pub fn filter_map_items<T>(
        self,
        map: impl Fn(&Row, Item) -> Option<T> + Copy,
    ) -> impl Iterator<Item = T> {
        let of_row = move |row: &Row| Vec::from_iter(row.items().filter_map(|item| map(row, item)));
        self.map_rows(of_row).flatten()
    }
}
