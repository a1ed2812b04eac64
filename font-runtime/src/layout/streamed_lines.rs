//! A text's lines with no allocator: they are worked out again each time that they are read.

use core::ops::Range;

use super::item::Item;
use super::row::Row;
use super::streamed;
use crate::text::{Summary, TextData};

#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    pub text: &'a TextData<'a>,
}

impl<'a> Lines<'a> {
    pub fn is_paragraph(&self) -> bool {
        false
    }

    pub fn summary(&self) -> Summary {
        self.text.content.summary()
    }

    /// Those that are shown.
    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let (text, mut first_top) = (self.text, None);
        let shown = text.shown_lines();
        streamed::lines(text).enumerate().take(shown.end).skip(shown.start).map(
            move |(index, (line, clusters))| {
                let top = (line.top - *first_top.get_or_insert(line.top)).into();
                Row { line, index, top, text, content: text.content, offset: [0; 2], clusters }
            },
        )
    }

    /// Those whose tops are within a range.
    pub fn rows_within(&self, tops: Range<i64>) -> impl Iterator<Item = Row<'a>> + use<'a> {
        self.rows()
            .skip_while(move |row| row.top < tops.start)
            .take_while(move |row| row.top < tops.end)
    }

    /// The last to pass a test that holds up to some row and for none after; or else the first.
    pub fn last_where(&self, test: impl Fn(&Row) -> bool) -> Option<Row<'a>> {
        let mut rows = self.rows();
        let first = rows.next()?;
        Some(rows.take_while(test).last().unwrap_or(first))
    }

    /// The width of the widest line and the height of them all.
    pub fn extent(&self) -> [i64; 2] {
        self.rows().fold([0; 2], |[width, _], row| [width.max(row.width()), row.bottom()])
    }

    pub fn map_rows<T>(self, map: impl Fn(&Row) -> T) -> impl Iterator<Item = T> {
        self.rows().map(move |row| map(&row))
    }

    pub fn filter_map_items<T>(
        self,
        map: impl Fn(&Row, Item) -> Option<T> + Copy,
    ) -> impl Iterator<Item = T> {
        self.rows().flat_map(move |row| row.items().filter_map(move |item| map(&row, item)))
    }
}
