//! Keeping a value's direction to itself.

use alloc::{borrow::Cow, string::String};

use crate::layout::has_right_to_left;

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

/// A value as an isolate, if it or its sentence runs right to left. Its own isolates are balanced,
/// so that it cannot end this one early or leave it open.
pub(super) fn isolated(value: &str, is_sentence_right_to_left: bool) -> Cow<'_, str> {
    if !is_sentence_right_to_left && !has_right_to_left(value) {
        return value.into();
    }
    let (mut isolate, mut open) = (String::from(FIRST_STRONG_ISOLATE), 1);
    for character in value.chars() {
        match character {
            '\u{2066}'..=FIRST_STRONG_ISOLATE => open += 1,
            POP_ISOLATE if open == 1 => continue,
            POP_ISOLATE => open -= 1,
            _ => {}
        }
        isolate.push(character);
    }
    isolate.extend(core::iter::repeat_n(POP_ISOLATE, open));
    isolate.into()
}
