//! A font.

use core::fmt;

use font_format::Packed;

/// A bitmap font: a view of packed words, as [`include_bitfont!`](crate::include_bitfont) makes.
///
/// Two fonts are equal when their contents are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Font<'a> {
    pub(crate) packed: Packed<'a>,
}

impl<'a> Font<'a> {
    /// Not public API: the macro calls this with words that the packer wrote.
    #[doc(hidden)]
    #[inline]
    pub const fn __from_words(words: &'a [u64]) -> Self {
        Self { packed: Packed::new(words) }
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
