//! Sizes and places within a text.

use core::ops::Range;

use crate::Color;

/// The size of a text, in target pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    /// The width of the widest line.
    pub width: f32,
    /// The height of all lines. An empty text has one line.
    pub height: f32,
}

/// A glyph in its place. Positions are target pixels from the text's position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Glyph {
    /// The character, as it is in the text.
    pub character: char,
    /// Where the character starts in the text. Spans count as one string.
    pub byte_index: usize,
    /// How many `char`s come before it.
    pub char_index: usize,
    /// Its line, counted from 0.
    pub line: usize,
    /// The pen's position, at the top of the line.
    pub position: [f32; 2],
    /// Its advance, and the height of its line.
    pub size: Size,
    /// The colour of its span, or else of the style.
    pub color: Color,
    /// The [tag](crate::Span::tag) of its span.
    pub tag: Option<u64>,
}

/// A line of a text, as it was wrapped.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// Counted from 0.
    pub index: usize,
    /// Its bytes, with the spaces or the line break that end it.
    pub range: Range<usize>,
    /// `[x, y, width, height]` in target pixels from the text's position, before any rotation.
    pub bounds: [f32; 4],
}

/// Where a text cursor stands, in target pixels from the text's position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Caret {
    /// Its top.
    pub position: [f32; 2],
    /// The height of its line.
    pub height: f32,
    /// Its line, counted from 0.
    pub line: usize,
}
