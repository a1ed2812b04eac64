//! Marks, and the characters that they compose.

use alloc::{collections::BTreeMap, vec::Vec};

pub use unicode_normalization::char::compose;
use unicode_normalization::char::{canonical_combining_class, decompose_canonical};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::Glyph;

/// Whether a character is a mark that takes no room. The vowels and finals of Hangul count.
pub fn is_non_spacing(character: char) -> bool {
    match character {
        '\0'..'\u{300}' | '\u{3400}'..'\u{a000}' | '\u{ac00}'..'\u{d7b0}' => false,
        '\u{1160}'..='\u{11ff}' => true,
        _ => matches!(
            character.general_category(),
            GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark
        ),
    }
}

/// Whether a character is the sign that takes a consonant's vowel away, and may join it to the next.
pub fn is_virama(character: char) -> bool {
    !matches!(character, '\u{3400}'..'\u{a000}' | '\u{ac00}'..'\u{d7b0}')
        && canonical_combining_class(character) == 9
}

/// Whether two marks may stand on one letter in this order, and then have ink in the same place.
pub(super) fn marks_collide(marks: [char; 2], [lower, upper]: [&Glyph; 2]) -> bool {
    let ink_of = |glyph: &Glyph| -> Vec<[i32; 2]> {
        let (width, inked) = (i32::from(glyph.width), (0..).zip(&glyph.pixels));
        let place = |at| [at % width + i32::from(glyph.left), at / width + i32::from(glyph.top)];
        inked.filter(|it| it.1 & 0xff >= 0x80).map(|it| place(it.0)).collect()
    };
    let [first, second] = marks.map(canonical_combining_class);
    first < second && {
        let lower = ink_of(lower);
        ink_of(upper).iter().any(|place| lower.contains(place))
    }
}

/// The non-spacing marks that a font lacks, of the blocks in which it has letters.
pub(crate) fn absent_marks(chars: &BTreeMap<char, usize>) -> Vec<char> {
    const BLOCK: u32 = 128;
    let (mut marks, mut from) = (Vec::new(), '\u{380}');
    while let Some((&letter, _)) = chars.range(from..).next() {
        let start = letter as u32 / BLOCK * BLOCK;
        let block = (start..start + BLOCK).filter_map(char::from_u32);
        marks.extend(block.filter(|mark| is_non_spacing(*mark) && !chars.contains_key(mark)));
        let Some(next) = (start + BLOCK..=char::MAX as u32).find_map(char::from_u32) else { break };
        from = next;
    }
    marks
}

/// Each step of a letter, a mark and their result that leads to a character, with its marks in any
/// order that means the same.
pub(super) fn compositions_of(character: char, steps: &mut Vec<[char; 3]>) {
    if matches!(character, '\0'..'\u{c0}' | '\u{3400}'..'\u{a000}') {
        return;
    }
    let parts = decomposed(character);
    for (index, &mark) in parts.iter().enumerate().skip(1) {
        let class = canonical_combining_class(mark);
        let may_pass = |&later| ![0, class].contains(&canonical_combining_class(later));
        let mut others = parts[1..index].iter().chain(&parts[index + 1..]);
        if parts[index + 1..].iter().all(|later| class != 0 && may_pass(later))
            && let Some(letter) = others.try_fold(parts[0], |letter, &other| compose(letter, other))
        {
            steps.push([letter, mark, character]);
            compositions_of(letter, steps);
        }
    }
}

fn decomposed(character: char) -> Vec<char> {
    let mut parts = Vec::new();
    decompose_canonical(character, |part| parts.push(part));
    parts
}
