//! The result of layout. It names its text by indices, and borrows nothing.

use crate::font::{Entry, Heights};
use crate::text::{Emphasis, TextRef};
use crate::{Font, Glyph, Size, Span, Style};

use super::Frame;

/// The most glyphs in one run.
#[cfg(feature = "alloc")]
pub(crate) const LONGEST_RUN: usize = 256;

/// A place between two characters of a text.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Position {
    pub span: usize,
    /// In bytes, within the span.
    pub offset: usize,
    /// Counted through all spans.
    pub byte_index: usize,
    pub char_index: usize,
}

impl Position {
    /// Further on in the same span.
    #[inline(always)]
    pub(super) fn after(self, bytes: usize, characters: usize) -> Self {
        Self {
            span: self.span,
            offset: self.offset + bytes,
            byte_index: self.byte_index + bytes,
            char_index: self.char_index + characters,
        }
    }
}

/// A glyph, and where it starts from its line's left end.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Placed {
    pub entry: Entry,
    pub x: i64,
}

impl Placed {
    #[inline(always)]
    pub fn end(&self) -> i64 {
        self.x + self.entry.advance as i64
    }
}

/// Which of a text's fonts a run is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FontIndex {
    Text,
    Span,
    Fallback(u32),
}

impl FontIndex {
    #[inline(always)]
    pub fn get<'a>(self, text: &TextRef<'a>, span: &Span<'a>) -> Font<'a> {
        match (self, span.font) {
            (Self::Fallback(index), _) => text.options.fallbacks[index as usize],
            (Self::Span, Some(font)) => font,
            _ => text.font,
        }
    }
}

/// What a run holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A glyph for each character, spaces included.
    Glyphs,
    /// One tab: room with no glyph.
    Tab,
    /// One control or zero-width character.
    Invisible,
    /// Copies of a character that is not in the text.
    Ellipsis(char),
}

/// Neighbours in one line, span, font and direction, in reading order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub start: Position,
    /// The number of its [`Placed`] glyphs, which is at least 1.
    pub len: usize,
    /// The farthest that the line has reached with them.
    pub right: i64,
    pub role: Role,
    pub font: FontIndex,
    pub emphasis: Emphasis,
    /// Its glyphs are enlarged so many times. Their advances, and its heights, already are.
    pub scale: u8,
    pub heights: Heights,
    /// Its embedding level by UAX #9, which is odd if it runs right to left.
    pub level: u8,
}

impl Run {
    /// One with no glyphs yet, in the text's own font as it is.
    #[inline(always)]
    pub(super) fn plain(start: Position, heights: Heights) -> Self {
        let (role, font, emphasis) = (Role::Glyphs, FontIndex::Text, Emphasis::NONE);
        Self { start, len: 0, right: 0, role, font, emphasis, scale: 1, heights, level: 0 }
    }

    #[inline(always)]
    pub fn is_right_to_left(&self) -> bool {
        cfg!(feature = "rtl") && self.level % 2 == 1
    }

    /// Where some of its glyphs start and end, all together.
    pub fn reach(&self, glyphs: &[Placed]) -> [i64; 2] {
        let end = if self.role == Role::Tab { self.right } else { glyphs[0].x };
        let grow = |[start, end]: [i64; 2], it: &Placed| [start.min(it.x), end.max(it.end())];
        glyphs.iter().fold([glyphs[0].x, end], grow)
    }

    /// Each glyph's character and position in the text.
    #[inline]
    pub fn characters<'a>(
        &self,
        text: &TextRef<'a>,
    ) -> impl Iterator<Item = (char, Position)> + use<'a> {
        let (role, mut at) = (self.role, self.start);
        let mut characters = text.piece(at.span)[at.offset..].chars();
        core::iter::from_fn(move || {
            if let Role::Ellipsis(character) = role {
                return Some((character, at));
            }
            let (character, start) = (characters.next()?, at);
            at = at.after(character.len_utf8(), 1);
            Some((character, start))
        })
    }
}

/// Why a line ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    /// A line break, or the end of the text.
    #[default]
    Hard,
    Wrapped,
    /// It is wrapped at a soft hyphen, which is its last character.
    Hyphenated,
    /// The text is cut short, and this many glyphs of an ellipsis follow.
    Cut(u8),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Line {
    pub index: usize,
    /// After an indent that was dropped because the first word did not fit behind it.
    pub start: Position,
    /// The characters in its runs. Blanks that hang beyond the line are not among them.
    pub len: usize,
    pub ending: Ending,
    pub top: i64,
    pub width: i64,
    pub heights: Heights,
    /// Of its paragraph.
    pub is_right_to_left: bool,
}

/// A line with the blanks on either side that are not in it. Rows follow each other with no gap.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Row {
    pub line: Line,
    pub begin: Position,
    /// The byte index after it, and after any line break.
    pub end: usize,
}

impl Line {
    #[inline(always)]
    pub fn baseline(&self) -> i64 {
        self.top + self.heights.ascent as i64
    }

    #[inline(always)]
    pub fn bottom(&self) -> i64 {
        self.baseline() + self.heights.descent as i64
    }

    #[inline(always)]
    pub fn next_top(&self, style: &Style) -> i64 {
        self.top + i64::from(self.heights.total() + i32::from(style.line_spacing)).max(1)
    }

    /// One of its glyphs, as users see it.
    #[inline(always)]
    pub fn describe(
        &self,
        (character, at): (char, Position),
        placed: &Placed,
        span: &Span,
        style: &Style,
        frame: &Frame,
    ) -> Glyph {
        let scale = style.scale;
        Glyph {
            character,
            byte_index: at.byte_index,
            char_index: at.char_index,
            line: self.index,
            position: frame.offset_of(frame.left_of(self) + placed.x, self.top),
            size: Size {
                width: f32::from(placed.entry.advance) * scale,
                height: self.heights.total() as f32 * scale,
            },
            color: span.color.unwrap_or(style.color),
            tag: span.tag,
        }
    }
}

/// The glyphs of a run, which must be used by one of the methods that take them.
pub(crate) trait Glyphs<'g> {
    /// There are no more than this.
    fn most(&self) -> usize;

    /// None starts outside these, if no glyph of the font moves the pen by more than `widest_step`.
    #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
    fn starts(&self, widest_step: i64) -> [i64; 2];

    /// Gives `step` each glyph and its start, with a count that begins at 0 and that it moves on.
    /// Steps may be taken back, by going on from an earlier count.
    fn fold(self, step: impl FnMut(usize, Entry, i64) -> usize) -> usize;

    fn placed(self) -> &'g [Placed];
}

/// At least one.
impl<'g> Glyphs<'g> for &'g [Placed] {
    #[inline(always)]
    fn most(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
    fn starts(&self, _: i64) -> [i64; 2] {
        let ends = [self[0].x, self[self.len() - 1].x];
        if !cfg!(feature = "rtl") || ends[0] < ends[1] {
            return ends;
        }
        self.iter().fold(ends, |[least, most], placed| [least.min(placed.x), most.max(placed.x)])
    }

    #[inline(always)]
    fn fold(self, mut step: impl FnMut(usize, Entry, i64) -> usize) -> usize {
        self.iter().fold(0, |count, placed| step(count, placed.entry, placed.x))
    }

    #[inline(always)]
    fn placed(self) -> &'g [Placed] {
        self
    }
}

/// Takes a text's runs in reading order.
pub(crate) trait Reader {
    /// The same reader for a while. Lending it to a call leaves this one free to live in registers.
    fn lend(&mut self) -> impl Reader;

    /// A run whose glyphs are placed as they are taken, so that its `len` and `right` are not known.
    fn pending_run<'g>(&mut self, line: &Line, run: &Run, glyphs: impl Glyphs<'g>);

    fn placed_run(&mut self, line: &Line, run: &Run, glyphs: &[Placed]);
}

/// A text's lines, whether streamed or kept. They can be read again and again.
pub(crate) trait Lines {
    fn read(&mut self, reader: &mut impl Reader);
}

/// Where runs go as they are placed.
pub(super) trait Store {
    /// Room for the glyphs of the next run.
    fn spare(&mut self) -> &mut [Placed];
    /// Takes a run that was placed in that room.
    fn push(&mut self, _run: &Run) {}
    /// Forgets all but the first so many glyphs of the line.
    fn truncate_line(&mut self, _len: usize) {}
    /// Moves the glyphs of the line, which is whole, to where they are seen.
    fn reorder(&mut self, _line: &Line) {}
}

/// Keeps nothing: each run overwrites the last.
pub(super) struct Scratch([Placed; 32]);

impl Scratch {
    #[inline]
    pub fn new() -> Self {
        Self([Placed::default(); 32])
    }
}

impl Store for Scratch {
    #[inline]
    fn spare(&mut self) -> &mut [Placed] {
        &mut self.0
    }
}
