//! A string in one font and the default style, placed with no walker. Constants need that, and it
//! keeps firmware small.

use font_format::{Packed, is_right_to_left};

use super::pen::{Pen, stand_in};
use crate::font::{Class, Letter, Letters, NO_CHARACTER, class_if_drawn, classify, is_mark};
use crate::{Font, Style};

/// The width of a text in the default style.
pub(crate) const fn constant_width(font: Font, text: &str) -> i64 {
    let (style, fonts, font) = (Style::new(), [font], &font.packed());
    let (mut pen, mut widest, mut letters) = (Pen::new(&style), 0, Letters::new(&fonts, text));
    while let Some(Letter { shown, .. }) = letters.next() {
        match classify(shown) {
            Class::LineBreak => pen = Pen::new(&style),
            Class::Tab => pen.tab(&style, font.advance(glyph_or_fallback(font, ' '))),
            _ => _ = place(&mut pen, font, shown),
        }
        widest = if pen.right > widest { pen.right } else { widest };
    }
    widest
}

/// Moves the pen past a letter, and gives its glyph and where that starts, if it has one.
#[inline]
pub(super) const fn place(pen: &mut Pen, font: &Packed, letter: char) -> Option<(u32, i64)> {
    let found = if class_if_drawn(letter).is_some() { font.find(letter) } else { None };
    let (shown, glyph) = match (found, classify(letter)) {
        (Some(glyph), _) => (letter, glyph),
        (None, Class::Invisible) => return None,
        _ if is_mark(letter) => return None,
        (None, class) => {
            let shown = stand_in(letter, class);
            (shown, glyph_or_fallback(font, shown))
        }
    };
    let kerning = match pen.last {
        last if last == NO_CHARACTER || !font.is_kerned() => 0,
        last if cfg!(feature = "rtl") && is_right_to_left(last) => font.kerning(shown, last),
        last => font.kerning(last, shown),
    };
    Some((glyph, pen.step(shown, font.advance(glyph), kerning)))
}

const fn glyph_or_fallback(font: &Packed, character: char) -> u32 {
    match font.find(character) {
        Some(glyph) => glyph,
        None => font.fallback,
    }
}
