//! How Arabic letters join, and their presentation forms.

use alloc::{collections::BTreeMap, vec::Vec};

use unicode_joining_type::{JoiningType, get_joining_type};
use unicode_normalization::UnicodeNormalization;

use crate::{Joining, LAM};

/// How a character joins. Nothing joins into or out of an isolate.
pub fn joining_of(character: char) -> Joining {
    match get_joining_type(character) {
        JoiningType::DualJoining | JoiningType::JoinCausing => Joining::Both,
        JoiningType::RightJoining => Joining::Backward,
        JoiningType::Transparent if !matches!(character, '\u{2066}'..='\u{2069}') => {
            Joining::Transparent
        }
        _ => Joining::None,
    }
}

/// Each letter's forms, as far as it has them: isolated, final, initial and medial.
pub fn forms_of() -> BTreeMap<char, Vec<char>> {
    forms_by(|letters| if let &[letter] = letters { Some(letter) } else { None })
}

/// Each alef's ligatures with a lam before it: isolated and final.
pub fn ligatures_with_lam() -> BTreeMap<char, Vec<char>> {
    forms_by(|letters| if let &[LAM, alef] = letters { Some(alef) } else { None })
}

/// Both blocks list a letter's forms in the same order. The older has the first two of alef maksura.
fn forms_by(key: impl Fn(&[char]) -> Option<char>) -> BTreeMap<char, Vec<char>> {
    let mut forms = BTreeMap::<char, Vec<char>>::new();
    for form in ('\u{fe80}'..='\u{fefc}').chain('\u{fb50}'..='\u{fbff}') {
        let letters: Vec<char> = core::iter::once(form).nfkc().collect();
        if let Some(letter) = key(&letters).filter(|&letter| letter != form) {
            forms.entry(letter).or_default().push(form);
        }
    }
    forms
}
