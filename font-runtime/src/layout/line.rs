//! The result of layout. It names its text by indices, and borrows nothing.
//!
//! Lengths are in units of a 64th of a font pixel. Indices have 32 bits, because a long log keeps
//! millions of these.

use font_format::Packed;

use crate::Align;
use crate::shape::{Kind, NO_GLYPH, PIXEL};

/// A cluster in its line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placed {
    /// From the line's left end to the glyph's pen.
    pub x: i32,
    /// From the lowest bit: the glyph in 21 bits, the bytes in 8, and the kind in 3.
    bits: u32,
}

impl Placed {
    #[inline]
    pub fn new(x: i64, glyph: u32, len: u8, kind: Kind) -> Self {
        Self { x: narrowed(x), bits: glyph | u32::from(len) << 21 | (kind as u32) << 29 }
    }

    /// A glyph at the pen, which shows no text.
    #[inline]
    pub fn alone(glyph: u32) -> Self {
        Self::new(0, glyph, 0, Kind::Letter)
    }

    /// The same, some way from the pen.
    #[inline]
    pub fn at(x: i64, glyph: u32) -> Self {
        Self::new(x, glyph, 0, Kind::Letter)
    }

    /// A tab or a widened space has no glyph to give its width, and so keeps that in the glyph's place.
    pub fn blank(x: i64, width: i64, len: u8, kind: Kind) -> Self {
        Self::new(x, NO_GLYPH + width.clamp(0, i64::from(NO_GLYPH) - 1) as u32, len, kind)
    }

    /// [`NO_GLYPH`] or more, if it has none.
    #[inline]
    pub fn glyph(self) -> u32 {
        self.bits % (2 * NO_GLYPH)
    }

    /// The bytes of text that it shows.
    #[inline]
    pub fn len(self) -> usize {
        usize::from((self.bits >> 21) as u8)
    }

    #[inline]
    pub fn kind(self) -> Kind {
        use Kind::*;
        [Letter, Mark, Space, Glue, Tab, LineBreak, Invisible, Invisible]
            [(self.bits >> 29) as usize]
    }
}

/// Holds a length to what a line stores, which is 33 million font pixels.
#[inline]
pub(super) fn narrowed(length: i64) -> i32 {
    length.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// Neighbouring clusters of one line, span, font and direction, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Run {
    /// The index of the first within its line. The next run ends it.
    pub first: u32,
    pub span: u32,
    /// An index among the shaper's fonts.
    pub font: u8,
    /// Its embedding level by UAX #9, which is odd if it runs right to left.
    pub level: u8,
    /// The dots that end a text which is cut short. They are not in the text.
    pub is_ellipsis: bool,
}

impl Run {
    pub fn is_right_to_left(self) -> bool {
        self.level % 2 == 1
    }
}

/// Where the clusters of a line go as they are placed.
pub(super) trait Store {
    /// The clusters that come next are a new run.
    fn start_run(&mut self, _run: Run) {}
    /// Takes all of them, whether or not it keeps them.
    fn extend(&mut self, clusters: impl Iterator<Item = Placed>) {
        clusters.for_each(drop);
    }
    /// Forgets all but the first so many clusters of the line.
    fn truncate(&mut self, _len: u32) {}
}

/// Keeps nothing, for measuring.
impl Store for () {}

/// How far a line reaches above and below its baseline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Heights {
    pub ascent: i32,
    pub descent: i32,
}

impl Heights {
    /// Those of a font whose pixels are so many units high.
    #[inline]
    pub fn of(font: Packed, pixel: i64) -> Self {
        let (ascent, unit) = (i32::from(font.baseline()), pixel as i32);
        Self { ascent: ascent * unit, descent: (i32::from(font.line_height()) - ascent) * unit }
    }

    pub fn total(self) -> i64 {
        (self.ascent + self.descent).into()
    }

    /// With another total, and the same middle to the nearest pixel.
    pub fn resized(self, total: i64) -> Self {
        let ascent = self.ascent + ((total - self.total()).div_euclid(2 * PIXEL) * PIXEL) as i32;
        Self { ascent, descent: total as i32 - ascent }
    }

    /// The least that holds both.
    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self { ascent: self.ascent.max(other.ascent), descent: self.descent.max(other.descent) }
    }
}

/// Why a line ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    /// A line break, or the end of the text.
    #[default]
    Hard,
    Wrapped,
    /// It is wrapped at a soft hyphen, and its last cluster shows that.
    Hyphenated,
    /// The text is cut short, and its last so many clusters are an ellipsis.
    Cut(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Line {
    /// Its bytes, with any line break. Lines follow each other with no gap.
    pub begin: u32,
    pub end: u32,
    /// The byte of its first cluster, after an indent that was dropped to make a word fit.
    pub start: u32,
    /// The characters before that, and where its span starts.
    pub char_index: u32,
    pub span_start: u32,
    pub top: i32,
    pub width: i32,
    pub heights: Heights,
    /// The number of its clusters, and of those that show. The rest are blanks that hang beyond it.
    pub len: u32,
    pub shown: u32,
    pub ending: Ending,
    /// Of its paragraph.
    pub is_right_to_left: bool,
    /// If a span sets it.
    pub align: Option<Align>,
}

impl Line {
    /// From its top to that of the next line.
    pub fn pitch(&self, line_spacing: i16) -> i64 {
        (self.heights.total() + i64::from(line_spacing) * PIXEL).max(PIXEL)
    }
}
