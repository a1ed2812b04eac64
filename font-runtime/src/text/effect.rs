//! Changes to single glyphs.

use crate::Color;

/// What a [`Text::effect`](crate::Text::effect) callback does to one glyph. The default is nothing.
///
/// ```
/// use font_runtime::{Effect, Glyph, Style, Text, fonts::MONO};
///
/// let wave = |glyph: &Glyph| Effect::new().offset([0.0, (glyph.char_index as f32).sin() * 3.0]);
/// let text = Text::new(MONO, "Waving", &Style::new()).effect(&wave);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Effect {
    pub(crate) offset: [f32; 2],
    pub(crate) color: Option<Color>,
    pub(crate) opacity: u8,
}

impl Default for Effect {
    fn default() -> Self {
        Self::new()
    }
}

impl Effect {
    /// No change.
    #[inline]
    pub const fn new() -> Self {
        Self { offset: [0.0; 2], color: None, opacity: 255 }
    }

    /// Moves the glyph, with its outline and shadow, by target pixels, rounded to whole ones.
    pub const fn offset(self, offset: [f32; 2]) -> Self {
        Self { offset, ..self }
    }

    /// Replaces the glyph's colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// Fades the glyph, with its outline and shadow: 0 is clear, 1 is unchanged.
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { opacity: (opacity * 255.0 + 0.5) as u8, ..self }
    }
}
