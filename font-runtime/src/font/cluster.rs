//! Which character's glyph shows a letter with its marks. It is `const`, so that constants are
//! measured and checked as text is drawn.

use font_format::Packed;

use super::arabic::{Form, LAM};
use super::{Font, is_mark, take_char};

/// A character that shows a letter, and so many characters after it too.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub character: char,
    pub absorbed: u8,
}

/// The fonts that a cluster may be drawn in, in lists that need not be joined.
pub(crate) type Fonts<'a> = [&'a [Font<'a>]; 2];

impl Shape {
    #[inline]
    pub const fn alone(character: char) -> Self {
        Self { character, absorbed: 0 }
    }

    /// The shapes for an Arabic letter that `rest` follows, the best first. The last is this one.
    #[inline]
    pub const fn joined(self, form: Form, fonts: Fonts, mut rest: &[u8]) -> [Self; 3] {
        let joined = Self { character: form.of(self.character), ..self };
        if self.character == LAM
            && let Some(next) = take_char(&mut rest)
            && let alef = composed(fonts, next, rest)
            && let Some(character) = form.of_lam_with(alef.character)
        {
            return [Self { character, absorbed: alef.absorbed + 1 }, joined, self];
        }
        [joined, joined, self]
    }
}

/// A letter with as many of the marks after it as some font has a composed character for.
pub(crate) const fn composed(fonts: Fonts, mut letter: char, mut rest: &[u8]) -> Shape {
    let (mut best, mut absorbed) = (Shape::alone(letter), 0);
    while let Some(mark) = take_char(&mut rest)
        && is_mark(mark)
        && let Some(character) = compose(fonts, letter, mark)
    {
        (letter, absorbed) = (character, absorbed + 1);
        if is_in(fonts, character) {
            best = Shape { character, absorbed };
        }
    }
    best
}

const fn compose(fonts: Fonts, letter: char, mark: char) -> Option<char> {
    let (mut composed, mut index) = (compose_hangul(letter as u32, mark as u32), 0);
    while composed.is_none()
        && let Some(font) = nth(fonts, index)
    {
        (composed, index) = (font.compose(letter, mark), index + 1);
    }
    composed
}

/// As in section 3.12 of the Unicode Standard.
const fn compose_hangul(letter: u32, jamo: u32) -> Option<char> {
    const FIRST: u32 = 0xac00;
    const VOWELS: u32 = 21;
    const FINALS: u32 = 28;
    char::from_u32(match (letter, jamo) {
        (0x1100..=0x1112, 0x1161..=0x1175) => {
            FIRST + ((letter - 0x1100) * VOWELS + jamo - 0x1161) * FINALS
        }
        (FIRST..=0xd7a3, 0x11a8..=0x11c2) if (letter - FIRST).is_multiple_of(FINALS) => {
            letter + jamo - 0x11a7
        }
        _ => return None,
    })
}

pub(crate) const fn is_in(fonts: Fonts, character: char) -> bool {
    let mut index = 0;
    while let Some(font) = nth(fonts, index) {
        if font.find(character).is_some() {
            return true;
        }
        index += 1;
    }
    false
}

const fn nth<'a>([first, second]: Fonts<'a>, index: usize) -> Option<Packed<'a>> {
    if index < first.len() {
        Some(first[index].packed())
    } else if index < first.len() + second.len() {
        Some(second[index - first.len()].packed())
    } else {
        None
    }
}
