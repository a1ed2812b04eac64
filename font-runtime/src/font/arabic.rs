//! The forms that Arabic letters take beside each other.

pub(crate) use font_format::{Joining, LAM};

use super::{Class, classify, is_mark};

font_macro::arabic_tables!();

/// Which neighbours a letter joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Isolated,
    Final,
    Initial,
    Medial,
}

impl Form {
    /// Of a letter between two others, neither of which is transparent.
    #[inline]
    pub const fn between(before: Joining, own: Joining, after: Joining) -> Self {
        const BY_JOINS: [Form; 4] = [Form::Isolated, Form::Final, Form::Initial, Form::Medial];
        BY_JOINS[joins(before, own) as usize + 2 * joins(own, after) as usize]
    }

    /// A letter in this form, or else as it is.
    #[inline]
    pub const fn of(self, letter: char) -> char {
        let index = (letter as usize).wrapping_sub(FIRST);
        match char::from_u32(if index < FORMS.len() {
            FORMS[index][self as usize] as u32
        } else {
            0
        }) {
            None | Some('\0') => letter,
            Some(form) => form,
        }
    }

    /// The ligature of a lam in this form and the next letter, if that is an alef.
    #[inline]
    pub const fn of_lam_with(self, next: char) -> Option<char> {
        let mut index = 0;
        while index < LIGATURES.len() {
            if LIGATURES[index].0 == next {
                return Some(LIGATURES[index].1[self as usize % 2]);
            }
            index += 1;
        }
        None
    }
}

#[inline]
const fn joins(first: Joining, second: Joining) -> bool {
    matches!(first, Joining::Both) & matches!(second, Joining::Both | Joining::Backward)
}

#[inline]
pub(crate) const fn joining_of(character: char) -> Joining {
    let index = (character as usize).wrapping_sub(FIRST);
    match character {
        _ if index < JOININGS.len() => JOININGS[index],
        '\u{200d}' => Joining::Both,
        '\0'..='\u{9f}' | '\u{200c}' | '\u{2066}'..='\u{2069}' => Joining::None,
        _ if matches!(classify(character), Class::Invisible) || is_mark(character) => {
            Joining::Transparent
        }
        _ => Joining::None,
    }
}
