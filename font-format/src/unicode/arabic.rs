//! The presentation forms of Arabic letters.

use alloc::{collections::BTreeMap, vec::Vec};

use unicode_normalization::UnicodeNormalization;

/// The letter that makes a ligature with an alef after it.
pub const LAM: char = '\u{644}';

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
