//! Changes to single glyphs.

use crate::{Color, math};

/// What a [`Text::effect`](crate::Text::effect) callback does to one glyph. The default is nothing.
///
/// The glyph's outline, shadow, rules and background move and fade with it.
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
    pub(crate) scale: f32,
    pub(crate) radians: f32,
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
        Self { offset: [0.0; 2], color: None, opacity: 255, scale: 1.0, radians: 0.0 }
    }

    /// Moves the glyph by target pixels, rounded to whole ones.
    pub const fn offset(self, offset: [f32; 2]) -> Self {
        Self { offset, ..self }
    }

    /// Replaces the colour of the glyph and its rules.
    pub const fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// Fades the glyph: 0 is clear, 1 is unchanged.
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { opacity: math::to_byte(opacity), ..self }
    }

    /// Enlarges or shrinks the glyph about its middle. Zero, negative and NaN draw nothing.
    pub const fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Turns the glyph clockwise about its middle.
    pub const fn rotate(self, radians: f32) -> Self {
        Self { radians, ..self }
    }

    /// Whether it does more to the glyph's place than move it.
    pub(crate) fn transforms(&self) -> bool {
        self.scale != 1.0 || self.radians != 0.0
    }

    /// Both effects at once. The second's colour wins.
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            offset: [self.offset[0] + other.offset[0], self.offset[1] + other.offset[1]],
            color: other.color.or(self.color),
            opacity: math::byte_product(self.opacity, other.opacity),
            scale: self.scale * other.scale,
            radians: self.radians + other.radians,
        }
    }
}
