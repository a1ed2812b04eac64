//! Marks, and the characters that they compose.

use alloc::{collections::BTreeMap, vec::Vec};

use unicode_joining_type::{JoiningType, get_joining_type};
pub use unicode_normalization::char::compose;
use unicode_normalization::char::{
    canonical_combining_class, decompose_canonical, is_combining_mark,
};

/// Whether a character is a mark that takes no room. The vowels and finals of Hangul count.
pub fn is_non_spacing(character: char) -> bool {
    match character {
        '\0'..'\u{300}' | '\u{3400}'..'\u{a000}' | '\u{ac00}'..'\u{d7b0}' => false,
        '\u{1160}'..='\u{11ff}' => true,
        // Of the marks, exactly those that take no room are transparent.
        _ => {
            is_combining_mark(character) && get_joining_type(character) == JoiningType::Transparent
        }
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
