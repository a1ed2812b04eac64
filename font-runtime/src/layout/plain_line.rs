//! One line with no control characters, as embedded-graphics asks for it.

use font_format::Packed;

use super::{pen::Pen, plain::place};
use crate::font::Letters;
use crate::{Font, Style};

/// The glyphs of one line, and where each starts. A control character is one that the font lacks.
#[derive(Clone)]
pub(crate) struct PlainLine<'a> {
    font: &'a Packed<'a>,
    letters: Letters<'a>,
    pen: Pen,
}

impl<'a> PlainLine<'a> {
    /// `packed` is the font's.
    pub fn new(font: &'a Font<'a>, packed: &'a Packed<'a>, text: &'a str) -> Self {
        let letters = Letters::new(core::slice::from_ref(font), text);
        Self { font: packed, letters, pen: Pen::new(&Style::new()) }
    }
}

impl Iterator for PlainLine<'_> {
    type Item = (u32, i64);

    fn next(&mut self) -> Option<(u32, i64)> {
        loop {
            let letter = self.letters.next()?.shown;
            let letter = if is_control(letter) { NONCHARACTER } else { letter };
            if let Some(placed) = place(&mut self.pen, self.font, letter) {
                return Some(placed);
            }
        }
    }
}

/// Unicode never assigns it, so it draws the fallback glyph.
const NONCHARACTER: char = char::MAX;

fn is_control(character: char) -> bool {
    matches!(character, '\0'..' ' | '\x7f'..='\u{9f}' | '\u{2028}' | '\u{2029}')
}

/// As a [`PlainLine`], for a line with right-to-left letters: from left to right, as it is seen.
#[cfg(feature = "rtl")]
pub(crate) fn reordered_line(font: Font, text: &str) -> alloc::vec::Vec<(u32, i64)> {
    let text = text.replace(is_control, NONCHARACTER.encode_utf8(&mut [0; 4]));
    let (text, mut layout) =
        (crate::Text::new(font, &text, &Style::new()), super::Layout::default());
    layout.fill(text.borrowed(), crate::font::PackedLibrary::new(font), i64::MAX);
    let glyphs = layout.glyphs[..layout.glyph_count].iter();
    let seen = glyphs.filter(|it| it.entry.has_ink || it.entry.advance != 0);
    let mut line = alloc::vec::Vec::from_iter(seen.map(|placed| (placed.entry.glyph, placed.x)));
    line.sort_by_key(|&(_, x)| x);
    line
}
