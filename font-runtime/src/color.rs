//! Colours.

use crate::math::byte_product;

/// A colour as sRGB bytes with straight alpha, as a paint program shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is clear, 255 is solid.
    pub a: u8,
}

impl Color {
    /// Solid white, which leaves a coloured font as it was drawn.
    pub const WHITE: Self = Self::rgb(255, 255, 255);
    /// Solid black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// No colour at all. This is the default.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);

    /// A solid colour.
    #[inline]
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// A colour with an opacity.
    #[inline]
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// From a font's `0xRRGGBBAA`.
    #[inline]
    pub(crate) const fn from_pixel(pixel: u32) -> Self {
        let [r, g, b, a] = pixel.to_be_bytes();
        Self { r, g, b, a }
    }

    /// The four channels as they lie in memory.
    #[inline]
    pub(crate) const fn to_bytes(self) -> [u8; 4] {
        [self.r, self.g, self.b, self.a]
    }

    /// Red in the low byte and alpha in the high one, as the shaders read it.
    #[cfg(feature = "alloc")]
    pub(crate) const fn to_word(self) -> u32 {
        u32::from_le_bytes([self.r, self.g, self.b, self.a])
    }

    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) const fn from_word(word: u32) -> Self {
        let [r, g, b, a] = word.to_le_bytes();
        Self { r, g, b, a }
    }

    #[inline]
    pub(crate) const fn times(self, other: Self) -> Self {
        Self::rgba(
            byte_product(self.r, other.r),
            byte_product(self.g, other.g),
            byte_product(self.b, other.b),
            byte_product(self.a, other.a),
        )
    }

    #[inline]
    pub(crate) const fn faded(self, opacity: u8) -> Self {
        Self { a: byte_product(self.a, opacity), ..self }
    }
}
