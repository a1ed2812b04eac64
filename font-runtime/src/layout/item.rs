//! A placed cluster together with its characters, for the passes and queries that need both.

use super::line::{Ending, Line, Placed, Run};
use super::run_style::RunStyle;
use crate::shape::{Chars, Kind};
use crate::text::{Content, Position, TextData};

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
