//! Pieces of text with their own look.

use crate::{Color, Font};

/// A piece of a [`Text`](crate::Text) with its own colour, font or decoration.
///
/// Spans share a baseline and wrap as one text. Only a change of font ever moves a glyph.
///
/// ```
/// use font_runtime::{Color, Span, Style, Text, fonts::MONO};
///
/// let spans = [Span::new("Press "), Span::new("E").color(Color::rgb(255, 200, 0)).underline()];
/// assert_eq!(Text::spans(MONO, &spans, &Style::new()).size().width, 56.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Span<'a> {
    pub(crate) text: &'a str,
    pub(crate) font: Option<Font<'a>>,
    pub(crate) color: Option<Color>,
    pub(crate) background: Option<Color>,
    pub(crate) underline: bool,
    pub(crate) strikethrough: bool,
}

impl<'a> Span<'a> {
    /// A span in the text's own font and the style's colour.
    #[inline]
    pub const fn new(text: &'a str) -> Self {
        Self {
            text,
            font: None,
            color: None,
            background: None,
            underline: false,
            strikethrough: false,
        }
    }

    /// Replaces the style's colour. [`Color::WHITE`] shows a coloured font, such as icons, as drawn.
    pub const fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// Replaces the text's font.
    pub const fn font(self, font: Font<'a>) -> Self {
        Self { font: Some(font), ..self }
    }

    /// Fills the line's height behind the span.
    pub const fn background(self, color: Color) -> Self {
        Self { background: Some(color), ..self }
    }

    /// Draws a line below the span.
    pub const fn underline(self) -> Self {
        Self { underline: true, ..self }
    }

    /// Draws a line through the span.
    pub const fn strikethrough(self) -> Self {
        Self { strikethrough: true, ..self }
    }

    #[inline]
    pub(crate) const fn is_decorated(&self) -> bool {
        self.background.is_some() || self.underline || self.strikethrough
    }
}

impl<'a> From<&'a str> for Span<'a> {
    fn from(text: &'a str) -> Self {
        Self::new(text)
    }
}
