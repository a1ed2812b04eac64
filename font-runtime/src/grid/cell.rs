//! What one cell of a grid holds.

use crate::Color;
use crate::text::{self, Emphasis};

/// What a [`Cell`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbol {
    /// A character. Control characters are blank.
    Char(char),
    /// A glyph by its index in the font file: for a sheet, the number of its cell.
    Tile(u32),
}

/// One cell of a [`Grid`](super::Grid). The default is a space, white on clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub struct Cell {
    /// What it shows.
    pub symbol: Symbol,
    /// The colour of the ink.
    pub foreground: Color,
    /// The colour behind the ink.
    pub background: Color,
    pub(super) look: Look,
}

/// What is done to a cell's glyph, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Look(u8);

impl Look {
    pub const PLAIN: Self = Self(0);
    pub const BOLD: Self = Self(1);
    pub const ITALIC: Self = Self(2);
    pub const UNDERLINE: Self = Self(4);
    pub const STRIKETHROUGH: Self = Self(8);

    pub fn of(span: &text::Look) -> Self {
        let [bold, italic] = [Emphasis::BOLD, Emphasis::ITALIC].map(|it| span.emphasis.has(it));
        let bits = [
            (bold, Self::BOLD),
            (italic, Self::ITALIC),
            (span.underline, Self::UNDERLINE),
            (span.strikethrough, Self::STRIKETHROUGH),
        ];
        Self(bits.iter().filter(|it| it.0).map(|it| it.1.0).sum())
    }

    pub fn emphasis(self) -> Emphasis {
        let [bold, italic] = [(Self::BOLD, Emphasis::BOLD), (Self::ITALIC, Emphasis::ITALIC)]
            .map(|(look, emphasis)| if self.has(look) { emphasis } else { Emphasis::NONE });
        bold.and(italic)
    }

    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl Default for Cell {
    fn default() -> Self {
        Self::new(' ')
    }
}

impl Cell {
    /// A character, white on clear.
    #[inline]
    pub const fn new(character: char) -> Self {
        Self {
            symbol: Symbol::Char(character),
            foreground: Color::WHITE,
            background: Color::TRANSPARENT,
            look: Look::PLAIN,
        }
    }

    /// A [tile](Symbol::Tile), white on clear.
    #[inline]
    pub const fn tile(index: u32) -> Self {
        Self { symbol: Symbol::Tile(index), ..Self::new(' ') }
    }

    /// Sets the colour of the ink.
    #[inline]
    pub const fn foreground(self, foreground: Color) -> Self {
        Self { foreground, ..self }
    }

    /// Sets the colour behind the ink.
    #[inline]
    pub const fn background(self, background: Color) -> Self {
        Self { background, ..self }
    }

    /// Thickens the glyph, as [`Span::bold`](crate::Span::bold) does, within its cell.
    pub const fn bold(self) -> Self {
        self.with(Look::BOLD)
    }

    /// Slants the glyph, within its cell.
    pub const fn italic(self) -> Self {
        self.with(Look::ITALIC)
    }

    /// Draws a line under the glyph, right across the cell.
    pub const fn underline(self) -> Self {
        self.with(Look::UNDERLINE)
    }

    /// Draws a line through the glyph, right across the cell.
    pub const fn strikethrough(self) -> Self {
        self.with(Look::STRIKETHROUGH)
    }

    const fn with(self, look: Look) -> Self {
        Self { look: Look(self.look.0 | look.0), ..self }
    }

    pub(super) const fn to_slot(self, glyph: u32) -> Slot {
        Slot { glyph, foreground: self.foreground.to_word(), background: self.background.to_word() }
    }
}

/// A cell as it is drawn. The GPU reads the same, with a sprite in place of the glyph.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "_gpu", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub(crate) struct Slot {
    /// The index within [`GLYPH`], and the flags above it.
    pub glyph: u32,
    pub foreground: u32,
    pub background: u32,
}

pub(crate) const GLYPH: u32 = (1 << 20) - 1;
/// The cell shows the left half of a double-width glyph.
pub(crate) const LEFT_HALF: u32 = 1 << 20;
pub(crate) const RIGHT_HALF: u32 = 1 << 21;
/// No slot holds both halves, so they stand for a symbol that is not simply one of the font's own
/// glyphs. Like a half, it is left to the slow way of writing.
pub(super) const UNRESOLVED: u32 = LEFT_HALF | RIGHT_HALF;
pub(crate) const BLANK: u32 = 1 << 22;
/// The top byte is the cell's character, so writing such a cell touches nothing but its slot.
pub(super) const LATIN: u32 = 1 << 23;

/// How many cells right of a slot's own the pen of its glyph stands.
pub(crate) const fn pen_offset(glyph: u32) -> i64 {
    -((glyph & RIGHT_HALF != 0) as i64)
}

/// The flags of a slot that holds its own character.
pub(super) const fn latin(code: u8) -> u32 {
    LATIN | (code as u32) << 24
}

/// Tiles are numbered on from the last character.
const FIRST_TILE: u32 = char::MAX as u32 + 1;

impl Symbol {
    #[inline]
    pub(super) const fn to_code(self) -> u32 {
        match self {
            Self::Char(character) => character as u32,
            Self::Tile(index) => index.saturating_add(FIRST_TILE),
        }
    }

    pub(super) fn from_code(code: u32) -> Self {
        char::from_u32(code).map_or_else(|| Self::Tile(code - FIRST_TILE), Self::Char)
    }
}
