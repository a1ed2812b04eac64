//! A font, and what can be asked of it at compile time.

pub(crate) mod arabic;
mod class;
pub(crate) mod cluster;
mod face;
mod letters;
pub(crate) mod report;
#[cfg(feature = "alloc")]
mod tables;

use core::fmt;

#[cfg(feature = "alloc")]
pub(crate) use class::is_line_break;
pub(crate) use class::{
    Class, FIRST_MARK_BYTE, NO_BREAK_SPACE, SOFT_HYPHEN, class_if_drawn, classify, is_mark,
};
pub(crate) use face::{Entry, Face, Heights, Library, NO_CHARACTER, PackedLibrary};
use font_format::Packed;
pub(crate) use letters::{Letter, Letters};
#[cfg(feature = "alloc")]
pub(crate) use tables::Tables;

/// A bitmap font: a view of packed words, as [`include_bitfont!`](crate::include_bitfont) makes.
///
/// Two fonts are equal when their contents are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Font<'a> {
    words: &'a [u64],
}

impl<'a> Font<'a> {
    /// Not public API: the macro calls this with words that the packer wrote.
    #[doc(hidden)]
    pub const fn __from_words(words: &'a [u64]) -> Self {
        Self { words }
    }

    /// The packed array. Its layout may change with any release, so do not store it.
    pub const fn words(self) -> &'a [u64] {
        self.words
    }

    /// The distance between lines, in font pixels.
    pub const fn line_height(self) -> u32 {
        self.packed().line_height as u32
    }

    /// Font pixels from the top of a line down to the baseline, on which capitals stand.
    pub const fn baseline(self) -> i32 {
        self.packed().baseline as i32
    }

    /// Whether the font can draw all of `text` without its fallback glyph.
    ///
    /// To check a translation, with its joined forms and its direction, use
    /// [`assert_covers!`](crate::assert_covers).
    ///
    /// ```
    /// const _: () = assert!(font_runtime::fonts::PROPORTIONAL.covers("Größe"));
    /// ```
    pub const fn covers(self, text: &str) -> bool {
        let (packed, fonts) = (self.packed(), [self]);
        let mut letters = Letters::new(&fonts, text);
        while let Some(Letter { shown, .. }) = letters.next() {
            if matches!(classify(shown), Class::Ink) && packed.find(shown).is_none() {
                return false;
            }
        }
        true
    }

    #[inline]
    pub(crate) const fn packed(self) -> Packed<'a> {
        Packed::new(self.words)
    }

    /// Tells fonts apart by content, since a font loaded later may reuse a dropped one's address.
    #[inline]
    pub(crate) const fn id(self) -> u64 {
        Packed::hash(self.words)
    }
}

impl fmt::Debug for Font<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Font")
            .field("glyphs", &self.packed().glyph_count())
            .field("line_height", &self.line_height())
            .field("bytes", &size_of_val(self.words))
            .finish()
    }
}

/// `str::chars` for constants. The bytes are valid UTF-8.
pub(crate) const fn take_char(bytes: &mut &[u8]) -> Option<char> {
    let [lead, rest @ ..] = *bytes else { return None };
    *bytes = rest;
    let mut code = (*lead & 0x7f >> lead.leading_ones()) as u32;
    while let [next @ 0x80..0xc0, rest @ ..] = *bytes {
        code = code << 6 | (*next & 0x3f) as u32;
        *bytes = rest;
    }
    char::from_u32(code)
}
