//! A line as painting and queries read it: in its place in the whole text.

use core::ops::Range;

use super::line::{Ending, Line, Placed, Run};
use super::run_style::RunStyle;
#[cfg(feature = "alloc")]
use super::stored::Clusters;
#[cfg(not(feature = "alloc"))]
use super::streamed::Clusters;
use crate::shape::{Chars, Kind};
use crate::text::{Content, Position, TextData};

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

/// A cluster, with all that can be asked of it.
#[derive(Clone, Copy)]
pub(crate) struct Item {
    pub placed: Placed,
    pub run: Run,
    /// Where its advance ends, which is right of `placed.x` in either direction.
    pub end: i64,
    /// Its first.
    pub character: char,
    /// In the whole text.
    pub byte: usize,
    pub char_index: usize,
    /// False for a blank that hangs beyond the line.
    pub is_shown: bool,
}

impl Item {
    pub fn x(&self) -> i64 {
        self.placed.x.into()
    }

    pub fn kind(&self) -> Kind {
        self.placed.kind()
    }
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

/// The items of a line's clusters, counted on from a byte and a character index.
#[inline]
pub(super) fn items<'a, I: Iterator<Item = (Run, Placed)>>(
    text: &'a TextData<'a>,
    content: Content<'a>,
    line: &Line,
    [mut byte, mut char_index]: [usize; 2],
    clusters: I,
) -> impl Iterator<Item = Item> + use<'a, I> {
    let Line { start, span_start, shown, ending, len, .. } = *line;
    let mut clusters = clusters.peekable();
    let first_run = clusters.peek().map_or(Run::default(), |&(run, _)| run);
    let (first, later) = match len {
        0 => ("", &[][..]),
        _ => content.rest(Position {
            byte: start as usize,
            span: first_run.span as usize,
            span_start: span_start as usize,
        }),
    };
    let (mut chars, mut style) =
        (Chars::new(first, later), RunStyle::new(text, content, first_run));
    (0..).zip(clusters).map(move |(index, (run, placed))| {
        if run.first == index && index != 0 {
            style = RunStyle::new(text, content, run);
        }
        let (own, at) = (chars.peek().unwrap_or_default(), [byte, char_index]);
        while byte < at[0] + placed.len() {
            (byte, char_index) = (byte + chars.next().map_or(1, char::len_utf8), char_index + 1);
        }
        let character = match ending {
            Ending::Cut(_) if run.is_ellipsis => ellipsis_character(&style, placed),
            Ending::Hyphenated if index + 1 == len => '-',
            _ => own,
        };
        let end = i64::from(placed.x) + style.advance(text, character, placed);
        Item {
            placed,
            run,
            end,
            character,
            byte: at[0],
            char_index: at[1],
            is_shown: index < shown,
        }
    })
}

fn ellipsis_character(style: &RunStyle, placed: Placed) -> char {
    if style.font.packed.find('.') == Some(placed.glyph()) { '.' } else { '…' }
}
