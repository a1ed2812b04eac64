//! What layout asks of a font, so that a batch can answer from tables and the core from packed bits.

use font_format::Packed;

use super::{Class, Font, class_if_drawn};

/// Stands for the character before the first. Nothing is kerned against it.
pub(crate) const NO_CHARACTER: char = '\0';

/// What a font draws for a character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub(crate) struct Entry {
    /// The glyph's index in its font.
    pub glyph: u32,
    pub advance: u16,
    pub class: Class,
    /// False only if the glyph is known to be blank.
    pub has_ink: bool,
}

impl Entry {
    /// For a character that the font lacks, or that never has a glyph of its own.
    pub const MISSING: Self =
        Self { glyph: 0, advance: 0, class: Class::Invisible, has_ink: false };

    /// For a character that takes no room and draws nothing: a mark that no font has, or that the
    /// glyph of its letter shows.
    pub const UNSEEN: Self = Self { class: Class::Ink, ..Self::MISSING };

    #[inline(always)]
    pub fn is_missing(&self) -> bool {
        matches!(self.class, Class::Invisible)
    }
}

/// Pixels of a line on either side of its baseline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Heights {
    pub ascent: i32,
    pub descent: i32,
}

impl Heights {
    #[inline]
    pub fn total(self) -> i32 {
        self.ascent + self.descent
    }

    /// With the same middle, and another total.
    #[inline]
    pub fn resized(self, total: i32) -> Self {
        let ascent = self.ascent + ((total - self.total()) >> 1);
        Self { ascent, descent: total - ascent }
    }

    /// The least that holds both.
    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self { ascent: self.ascent.max(other.ascent), descent: self.descent.max(other.descent) }
    }
}

pub(crate) trait Face: Copy {
    /// It may be [missing](Entry::MISSING). The pen's loop is much shorter with no `Option`.
    fn entry(&self, character: char) -> Entry;
    fn fallback(&self) -> Entry;
    fn is_kerned(&self) -> bool;
    fn kerning(&self, left: char, right: char) -> i16;
    /// The line-break class of a character that is not ASCII, if the font has it.
    fn break_class(&self, character: char) -> Option<u8>;
    fn heights(&self) -> Heights;
    /// From the top of the line down to rows that have all glyphs' ink between them.
    fn ink_rows(&self) -> [i32; 2];

    #[inline]
    fn find(&self, character: char) -> Option<Entry> {
        Some(self.entry(character)).filter(|entry| !entry.is_missing())
    }

    /// Entries by byte, if the font has such a table. All but ASCII are missing.
    #[inline]
    fn ascii(&self) -> Option<&[Entry; 256]> {
        None
    }
}

/// Gives the face of any font that a text names.
pub(crate) trait Library<'a>: Copy {
    type Face: Face;
    fn face(&self, font: Font<'a>) -> Self::Face;
}

/// Reads the packed words directly.
#[derive(Clone, Copy)]
pub(crate) struct PackedLibrary<'a> {
    /// The header of the likeliest font is decoded in advance.
    id: u64,
    likeliest: Packed<'a>,
}

impl<'a> PackedLibrary<'a> {
    #[inline]
    pub fn new(likeliest: Font<'a>) -> Self {
        Self { id: likeliest.id(), likeliest: likeliest.packed() }
    }
}

impl<'a> Library<'a> for PackedLibrary<'a> {
    type Face = Packed<'a>;

    #[inline(always)]
    fn face(&self, font: Font<'a>) -> Packed<'a> {
        if font.id() == self.id { self.likeliest } else { font.packed() }
    }
}

/// A loan is cheaper to pass about than the header.
impl<'a> Library<'a> for &PackedLibrary<'a> {
    type Face = Packed<'a>;

    #[inline(always)]
    fn face(&self, font: Font<'a>) -> Packed<'a> {
        (**self).face(font)
    }
}

impl Face for Packed<'_> {
    #[inline(always)]
    fn entry(&self, character: char) -> Entry {
        match (class_if_drawn(character), Packed::find(self, character)) {
            (Some(class), Some(glyph)) => {
                let has_ink = matches!(class, Class::Ink) || self.metrics(glyph).width != 0;
                Entry { glyph, advance: self.advance(glyph), class, has_ink }
            }
            _ => Entry::MISSING,
        }
    }

    fn fallback(&self) -> Entry {
        let glyph = self.fallback;
        Entry { glyph, advance: self.advance(glyph), class: Class::Ink, has_ink: true }
    }

    #[inline(always)]
    fn is_kerned(&self) -> bool {
        Packed::is_kerned(self)
    }

    #[inline(always)]
    fn kerning(&self, left: char, right: char) -> i16 {
        if self.is_kerned() && left != NO_CHARACTER {
            Packed::kerning(self, left, right)
        } else {
            0
        }
    }

    fn break_class(&self, character: char) -> Option<u8> {
        Packed::find(self, character).map(|_| Packed::break_class(self, character))
    }

    #[inline]
    fn heights(&self) -> Heights {
        let ascent = i32::from(self.baseline);
        Heights { ascent, descent: i32::from(self.line_height) - ascent }
    }

    #[inline]
    fn ink_rows(&self) -> [i32; 2] {
        [self.highest_top().into(), self.ink_depth()]
    }
}
