//! Pieces of text with their own look.

use super::{effect::Effect, emphasis::Emphasis, geometry::Glyph, style::outline_of};
use crate::{Align, Color, Font};

#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Animation(pub fn(&Glyph, f32) -> Effect);

impl PartialEq for Animation {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::fn_addr_eq(self.0, other.0)
    }
}

/// All that a span sets but its font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub color: Option<Color>,
    pub background: Option<Color>,
    pub underline: bool,
    pub strikethrough: bool,
    pub emphasis: Emphasis,
    /// Its scale, in 64ths.
    pub size: Option<u16>,
    pub outline: Option<(Color, u8)>,
    pub is_centered: bool,
    /// Of the paragraphs that start in it.
    pub align: Option<Align>,
    pub tag: Option<u64>,
    pub animation: Option<Animation>,
}

impl Look {
    pub const LARGEST_SCALE: u8 = 16;
    pub const PLAIN: Self = Self {
        color: None,
        background: None,
        underline: false,
        strikethrough: false,
        emphasis: Emphasis::NONE,
        size: None,
        outline: None,
        is_centered: false,
        align: None,
        tag: None,
        animation: None,
    };

    pub const fn is_decorated(&self) -> bool {
        self.background.is_some() || self.underline || self.strikethrough
    }
}

/// A piece of a [`Text`](crate::Text) with its own colour, font or decoration.
///
/// Spans share a baseline and wrap as one text. Colours and decorations never move a glyph.
///
/// ```
/// use font_runtime::{Color, Span, Style, Text, fonts::MONO};
///
/// let spans = [Span::new("Press "), Span::new("E").color(Color::rgb(255, 200, 0)).underline()];
/// assert_eq!(Text::spans(MONO, &spans, &Style::new()).size().width, 56.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Span<'a> {
    pub(crate) text: &'a str,
    pub(crate) font: Option<Font<'a>>,
    pub(crate) look: Look,
}

impl Default for Span<'_> {
    fn default() -> Self {
        Self::new("")
    }
}

impl<'a> Span<'a> {
    /// A span in the text's own font and the style's colour.
    #[inline]
    pub const fn new(text: &'a str) -> Self {
        Self { text, font: None, look: Look::PLAIN }
    }

    /// Replaces the style's colour. It also tints the span's own [font](Self::font), if that is coloured.
    pub const fn color(self, color: Color) -> Self {
        Self { look: Look { color: Some(color), ..self.look }, ..self }
    }

    /// Replaces the text's font, which then serves only for characters that this one lacks.
    pub const fn font(self, font: Font<'a>) -> Self {
        Self { font: Some(font), ..self }
    }

    /// Fills the line's height behind the span.
    pub const fn background(self, color: Color) -> Self {
        Self { look: Look { background: Some(color), ..self.look }, ..self }
    }

    /// Draws a line below the span.
    pub const fn underline(self) -> Self {
        Self { look: Look { underline: true, ..self.look }, ..self }
    }

    /// Draws a line through the span.
    pub const fn strikethrough(self) -> Self {
        Self { look: Look { strikethrough: true, ..self.look }, ..self }
    }

    /// Thickens the strokes by a pixel, or more in a large font, and widens each glyph by as much.
    ///
    /// If you have a real bold font, give that to [`font`](Self::font) instead.
    pub const fn bold(self) -> Self {
        Self {
            look: Look { emphasis: self.look.emphasis.and(Emphasis::BOLD), ..self.look },
            ..self
        }
    }

    /// Slants the glyphs in steps of whole pixels. They take no more room.
    pub const fn italic(self) -> Self {
        Self {
            look: Look { emphasis: self.look.emphasis.and(Emphasis::ITALIC), ..self.look },
            ..self
        }
    }

    /// Enlarges the span 1 to 16 times, on top of the style's scale.
    pub const fn scale(self, scale: u8) -> Self {
        let size = match scale {
            0 | 1 => None,
            2..Look::LARGEST_SCALE => Some(scale as u16 * 64),
            _ => Some(Look::LARGEST_SCALE as u16 * 64),
        };
        Self { look: Look { size, ..self.look }, ..self }
    }

    /// Replaces the style's [outline](crate::Style::outline).
    pub const fn outline(self, color: Color, thickness: u8) -> Self {
        Self { look: Look { outline: Some(outline_of(color, thickness)), ..self.look }, ..self }
    }

    /// Centres the span on the line of the text's own font, as suits an icon, and not on the baseline.
    pub const fn centered(self) -> Self {
        Self { look: Look { is_centered: true, ..self.look }, ..self }
    }

    /// A number of yours that comes back as [`Glyph::tag`], from hits and in effects.
    pub const fn tag(self, tag: u64) -> Self {
        Self { look: Look { tag: Some(tag), ..self.look }, ..self }
    }

    /// Gives each glyph an effect, from the seconds that [`Text::time`](crate::Text::time) sets.
    pub const fn animation(self, animation: fn(&Glyph, f32) -> Effect) -> Self {
        Self { look: Look { animation: Some(Animation(animation)), ..self.look }, ..self }
    }
}

impl<'a> From<&'a str> for Span<'a> {
    fn from(text: &'a str) -> Self {
        Self::new(text)
    }
}
