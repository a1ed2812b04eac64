//! A line as painting and queries read it: in its place in the whole text.

use core::ops::Range;

#[cfg(feature = "alloc")]
use super::clusters::Clusters;
use super::item::{Item, items};
use super::line::{Line, Placed, Run};
use super::run_style::RunStyle;
#[cfg(not(feature = "alloc"))]
use super::streamed::Clusters;
use crate::shape::Kind;
use crate::text::{Content, TextData};

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub line: Line,
    /// Among all the text's lines.
    pub index: usize,
    /// From that of the first line that is shown.
    pub top: i64,
    pub text: &'a TextData<'a>,
    /// That of the piece which holds the line, and the bytes and characters before that.
    pub content: Content<'a>,
    pub(super) offset: [usize; 2],
    pub(super) clusters: Clusters<'a>,
}

impl<'a> Row<'a> {
    /// Its bytes, with the blanks and the line break around it. Rows follow each other with no gap.
    pub fn bytes(&self) -> Range<usize> {
        self.offset[0] + self.line.begin as usize..self.offset[0] + self.line.end as usize
    }

    /// The byte of its first cluster.
    pub fn start(&self) -> usize {
        self.offset[0] + self.line.start as usize
    }

    /// How many of its clusters are drawn, as far as the style reveals them. Marks come with their letter.
    #[inline]
    pub fn revealed_len(&self) -> u32 {
        let Line { char_index, start, end, shown, .. } = self.line;
        // It has no more characters than bytes.
        if self.offset[1] + (char_index + end - start) as usize >= self.text.style.reveal {
            return self.first_hidden().map_or(shown, |index| shown.min(index as u32));
        }
        shown
    }

    fn first_hidden(&self) -> Option<usize> {
        self.items().enumerate().position(|(index, item)| {
            item.char_index >= self.text.style.reveal && (item.kind() != Kind::Mark || index == 0)
        })
    }

    pub fn width(&self) -> i64 {
        self.line.width.into()
    }

    pub fn baseline(&self) -> i64 {
        self.top + i64::from(self.line.heights.ascent)
    }

    pub fn bottom(&self) -> i64 {
        self.top + self.line.heights.total()
    }

    #[inline]
    pub fn style_of(&self, run: Run) -> RunStyle<'a> {
        RunStyle::new(self.text, self.content, run)
    }

    /// The runs of its first so many clusters, each with its own, if those are stored.
    #[inline]
    pub fn runs(&self, len: u32) -> Option<impl Iterator<Item = (Run, &'a [Placed])> + use<'a>> {
        self.clusters.by_run(len)
    }

    /// Its clusters in reading order.
    #[inline]
    pub fn items(&self) -> impl Iterator<Item = Item> + use<'a> {
        let at = [self.start(), self.offset[1] + self.line.char_index as usize];
        items(self.text, self.content, &self.line, at, self.clusters.iter())
    }
}
