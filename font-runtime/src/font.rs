//! A font, and what can be asked of it at compile time.

use core::fmt;

use font_format::Packed;

use crate::layout::{Class, classify, tab_stop_after};
use crate::{Color, Size, Style, Text};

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

    /// The size of a text's lines: the width of the widest, and the height of them all.
    ///
    /// Outlines, shadows and ink that overhangs its advance take no room.
    pub fn measure(self, text: &str, style: &Style) -> Size {
        Text::new(self, text, style).size()
    }

    /// Calls `plot` with each pixel of a text whose position is (0, 0). See [`Text::rasterize`].
    pub fn rasterize(self, text: &str, style: &Style, plot: impl FnMut(i32, i32, Color)) {
        Text::new(self, text, style).rasterize(plot);
    }

    /// Whether the font can draw all of `text` without its fallback glyph.
    ///
    /// ```
    /// const _: () = assert!(font_runtime::fonts::PROPORTIONAL.covers("Größe"));
    /// ```
    pub const fn covers(self, text: &str) -> bool {
        let packed = self.packed();
        let mut rest = text.as_bytes();
        while let Some(character) = take_char(&mut rest) {
            if matches!(classify(character), Class::Ink) && packed.find(character).is_none() {
                return false;
            }
        }
        true
    }

    /// The width that [`measure`](Self::measure) gives with the default style, as a constant.
    ///
    /// ```
    /// const BUTTON_WIDTH: u32 = font_runtime::fonts::MONO.width("Start") + 16;
    /// assert_eq!(BUTTON_WIDTH, 56);
    /// ```
    pub const fn width(self, text: &str) -> u32 {
        // Constants cannot call the layout's traits. A property test holds the two together.
        let packed = self.packed();
        let space = packed.advance(glyph_or_fallback(&packed, ' ')) as i64;
        let (mut widest, mut pen, mut previous) = (0, 0, None::<(char, i64)>);
        let mut rest = text.as_bytes();
        while let Some(mut character) = take_char(&mut rest) {
            match classify(character) {
                Class::Invisible => {}
                Class::LineBreak => (pen, previous) = (0, None),
                Class::Tab => (pen, previous) = (tab_stop_after(pen, 4 * space), None),
                class => {
                    if character == '\u{a0}'
                        || !matches!(class, Class::Ink) && packed.find(character).is_none()
                    {
                        character = ' ';
                    }
                    if let Some((left, left_x)) = previous {
                        pen += packed.kerning(left, character) as i64;
                        pen = if pen < left_x { left_x } else { pen };
                    }
                    previous = Some((character, pen));
                    pen += packed.advance(glyph_or_fallback(&packed, character)) as i64;
                }
            }
            widest = if pen > widest { pen } else { widest };
        }
        if widest > u32::MAX as i64 { u32::MAX } else { widest as u32 }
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

const fn glyph_or_fallback(packed: &Packed, character: char) -> u32 {
    match packed.find(character) {
        Some(glyph) => glyph,
        None => packed.fallback,
    }
}

/// `str::chars` for constants. The bytes are valid UTF-8.
const fn take_char(bytes: &mut &[u8]) -> Option<char> {
    let [lead, rest @ ..] = *bytes else { return None };
    *bytes = rest;
    let mut code = (*lead & 0x7f >> lead.leading_ones()) as u32;
    while let [next @ 0x80..0xc0, rest @ ..] = *bytes {
        code = code << 6 | (*next & 0x3f) as u32;
        *bytes = rest;
    }
    char::from_u32(code)
}
