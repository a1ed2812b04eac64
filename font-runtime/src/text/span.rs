//! Pieces of text with their own look.

use super::{Effect, Emphasis, Glyph};
use crate::{Color, Font};

const LARGEST_SCALE: u8 = 16;

#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Animation(pub fn(&Glyph, f32) -> Effect);

impl PartialEq for Animation {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::fn_addr_eq(self.0, other.0)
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
    pub(crate) color: Option<Color>,
    pub(crate) background: Option<Color>,
    pub(crate) underline: bool,
    pub(crate) strikethrough: bool,
    pub(crate) emphasis: Emphasis,
    pub(crate) scale: u8,
    pub(crate) is_centered: bool,
    pub(crate) tag: Option<u64>,
    pub(crate) animation: Option<Animation>,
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
        Self {
            text,
            font: None,
            color: None,
            background: None,
            underline: false,
            strikethrough: false,
            emphasis: Emphasis::NONE,
            scale: 1,
            is_centered: false,
            tag: None,
            animation: None,
        }
    }

    /// Replaces the style's colour. [`Color::WHITE`] shows a coloured font, such as icons, as drawn.
    pub const fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// Replaces the text's font, which then serves only for characters that this one lacks.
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

    /// Thickens the strokes by a pixel, or more in a large font, and widens each glyph by as much.
    ///
    /// If you have a real bold font, give that to [`font`](Self::font) instead.
    pub const fn bold(self) -> Self {
        Self { emphasis: self.emphasis.and(Emphasis::BOLD), ..self }
    }

    /// Slants the glyphs in steps of whole pixels. They take no more room.
    pub const fn italic(self) -> Self {
        Self { emphasis: self.emphasis.and(Emphasis::ITALIC), ..self }
    }

    /// Enlarges the span 1 to 16 times, on top of the style's scale.
    pub const fn scale(self, scale: u8) -> Self {
        let scale = match scale {
            0 => 1,
            1..LARGEST_SCALE => scale,
            _ => LARGEST_SCALE,
        };
        Self { scale, ..self }
    }

    /// Centres the span on the line of the text's own font, as suits an icon, and not on the baseline.
    pub const fn centered(self) -> Self {
        Self { is_centered: true, ..self }
    }

    /// A number of yours that comes back as [`Glyph::tag`], from hits and in effects.
    pub const fn tag(self, tag: u64) -> Self {
        Self { tag: Some(tag), ..self }
    }

    /// Gives each glyph an effect, from the seconds that [`Text::time`](crate::Text::time) sets.
    pub const fn animation(self, animation: fn(&Glyph, f32) -> Effect) -> Self {
        Self { animation: Some(Animation(animation)), ..self }
    }

    /// A span with only what bears on the whole text: which fonts, layers and margins it needs.
    #[cfg(feature = "alloc")]
    pub(crate) fn kind(&self) -> Self {
        let Self { font, emphasis, scale, animation, .. } = *self;
        let background = self.background.map(|_| Color::TRANSPARENT);
        Self { font, emphasis, scale, animation, background, ..Self::new("") }
    }

    /// The same with no characters and no font.
    #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
    pub(crate) fn unborrowed(&self) -> Span<'static> {
        let Self {
            color,
            background,
            underline,
            strikethrough,
            emphasis,
            scale,
            is_centered,
            tag,
            animation,
            ..
        } = *self;
        Span {
            text: "",
            font: None,
            color,
            background,
            underline,
            strikethrough,
            emphasis,
            scale,
            is_centered,
            tag,
            animation,
        }
    }

    #[inline(always)]
    pub(crate) const fn changes_shapes(&self) -> bool {
        !self.emphasis.is_none() || self.scale != 1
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
