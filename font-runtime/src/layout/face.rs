//! What layout asks of a font, so that a batch can answer from tables and the core from packed bits.

use font_format::Packed;

use crate::Font;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    /// Means something only to the library that gave it.
    pub glyph: u32,
    pub advance: u16,
    /// False only if the glyph is known to be blank.
    pub has_ink: bool,
}

pub(crate) trait Face {
    fn find(&self, character: char) -> Option<Entry>;
    fn fallback(&self) -> Entry;
    fn kerning(&self, left: char, right: char) -> i16;
    /// Pixels of the line above and below the baseline.
    fn heights(&self) -> [i32; 2];
}

pub(crate) trait Library<'a>: Copy {
    type Face: Face;
    fn face(self, font: Font<'a>) -> Self::Face;
}

/// Reads the packed words directly.
#[derive(Clone, Copy)]
pub(crate) struct PackedLibrary;

impl<'a> Library<'a> for PackedLibrary {
    type Face = Packed<'a>;

    #[inline]
    fn face(self, font: Font<'a>) -> Packed<'a> {
        font.packed()
    }
}

/// Like [`PackedLibrary`], with one font's header decoded in advance.
pub(crate) struct Decoded<'a> {
    id: u64,
    pub packed: Packed<'a>,
}

impl<'a> Decoded<'a> {
    #[inline]
    pub fn new(font: Font<'a>) -> Self {
        Self { id: font.id(), packed: font.packed() }
    }
}

impl<'a> Library<'a> for &Decoded<'a> {
    type Face = Packed<'a>;

    #[inline]
    fn face(self, font: Font<'a>) -> Packed<'a> {
        if font.id() == self.id { self.packed } else { font.packed() }
    }
}

impl Face for Packed<'_> {
    #[inline(always)]
    fn find(&self, character: char) -> Option<Entry> {
        Packed::find(self, character).map(|glyph| Entry {
            glyph,
            advance: self.advance(glyph),
            has_ink: true,
        })
    }

    fn fallback(&self) -> Entry {
        Entry { glyph: self.fallback, advance: self.advance(self.fallback), has_ink: true }
    }

    #[inline(always)]
    fn kerning(&self, left: char, right: char) -> i16 {
        if self.is_kerned() { Packed::kerning(self, left, right) } else { 0 }
    }

    #[inline]
    fn heights(&self) -> [i32; 2] {
        [self.baseline.into(), i32::from(self.line_height) - i32::from(self.baseline)]
    }
}
