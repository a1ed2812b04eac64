//! A font.

use core::fmt;
use core::hash::{Hash, Hasher};

use font_format::Packed;

use crate::outline::{SCALER, Scaler};

/// A font: a view of packed words, as [`include_bitfont!`](crate::include_bitfont) makes.
///
/// Two fonts are equal when their contents are.
#[derive(Clone, Copy)]
pub struct Font<'a> {
    pub(crate) packed: Packed<'a>,
    /// What draws its glyphs, if it is scalable.
    pub(crate) scaler: Option<&'static Scaler>,
}

impl<'a> Font<'a> {
    /// Not public API: the macro calls this with the words of a bitmap font.
    #[doc(hidden)]
    #[inline]
    pub const fn __from_words(words: &'a [u64]) -> Self {
        Self { packed: Packed::new(words), scaler: None }
    }

    /// Not public API: the same for the words of any font. This links the code that draws outlines.
    #[doc(hidden)]
    pub const fn __from_any_words(words: &'a [u64]) -> Self {
        let packed = Packed::new(words);
        Self { packed, scaler: if packed.is_scalable() { Some(&SCALER) } else { None } }
    }

    /// Whether it has outlines, and so is sharp at any [scale](crate::Style::scale). At a scale of 1 it
    /// has 16 pixels to the em.
    pub const fn is_scalable(self) -> bool {
        self.scaler.is_some()
    }

    /// Whether its edges are soft, so that a whole [scale](crate::Style::scale) suits it no better than
    /// any other. Those of a scalable font are.
    pub const fn is_antialiased(self) -> bool {
        self.packed.is_antialiased()
    }

    /// The packed array. Its layout may change with any release, so do not store it.
    pub const fn words(self) -> &'a [u64] {
        self.packed.words()
    }

    /// The distance between lines, in font pixels.
    pub const fn line_height(self) -> u32 {
        self.packed.line_height() as u32
    }

    /// Font pixels from the top of a line down to the baseline, on which capitals stand.
    pub const fn baseline(self) -> i32 {
        self.packed.baseline() as i32
    }

    /// Tells fonts apart by content, since a font loaded later may reuse a dropped one's address.
    pub(crate) const fn id(self) -> u64 {
        self.packed.id()
    }
}

impl PartialEq for Font<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.packed == other.packed
    }
}

impl Eq for Font<'_> {}

impl Hash for Font<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.packed.hash(state);
    }
}

impl fmt::Debug for Font<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Font")
            .field("glyphs", &self.packed.glyph_count())
            .field("line_height", &self.line_height())
            .field("bytes", &size_of_val(self.words()))
            .finish()
    }
}
