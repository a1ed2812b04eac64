//! A text's stored lines, whether they are in one layout or in the pieces of a paragraph.

use alloc::{boxed::Box, vec::Vec};
use core::ops::Range;

use super::item::Item;
use super::row::Row;
use crate::text::{Summary, TextData};

/// What stores lines. As a trait, it keeps a paragraph's code out of a program that has none.
pub(crate) trait LineStore {
    fn line_count(&self) -> usize;

    /// The row at an index, with its top measured from `top`.
    fn row<'a>(&'a self, index: usize, text: &'a TextData<'a>, top: i64) -> Row<'a>;

    /// Of a paragraph, which knows them at once: the summary of its spans, and its greatest width.
    fn totals(&self) -> Option<(Summary, i64)> {
        None
    }
}

pub(crate) enum Stored<'a> {
    Borrowed(&'a dyn LineStore),
    Owned(Box<dyn LineStore>),
}

pub(crate) struct Lines<'a> {
    pub text: &'a TextData<'a>,
    stored: Stored<'a>,
    /// The indices of those that are shown, and the top of the first.
    shown: Range<usize>,
    top: i64,
}

impl<'a> Lines<'a> {
    /// The stored lines are those of the text.
    #[inline]
    pub fn new(text: &'a TextData<'a>, stored: Stored<'a>) -> Self {
        let mut lines = Self { text, stored, shown: text.shown_lines(), top: 0 };
        let (count, Range { start, end }) = (lines.store().line_count(), text.shown_lines());
        lines.shown = start.min(count)..end.min(count);
        if start != 0 && !lines.shown.is_empty() {
            lines.top = lines.row(start).top;
        }
        lines
    }

    #[inline]
    fn store(&self) -> &dyn LineStore {
        match &self.stored {
            Stored::Borrowed(store) => *store,
            Stored::Owned(store) => &**store,
        }
    }

    pub fn is_paragraph(&self) -> bool {
        self.store().totals().is_some()
    }

    #[inline]
    pub fn summary(&self) -> Summary {
        self.store().totals().map_or_else(|| self.text.content.summary(), |(summary, _)| summary)
    }

    /// The row at an index among all the text's lines.
    #[inline]
    pub fn row(&self, index: usize) -> Row<'_> {
        self.store().row(index, self.text, self.top)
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
        match self.store().totals() {
            Some((_, width)) if self.shown.len() == self.store().line_count().max(1) => {
                [width, self.row(self.shown.end - 1).bottom()]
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
