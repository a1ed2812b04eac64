//! Keeping a value's direction to itself.

use alloc::string::String;
use core::iter::repeat_n;

use unicode_bidi::{Direction, get_base_direction};

use crate::shape::is_line_break;

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

/// A value as an isolate, to follow some text. Its own isolates are balanced, so that it cannot end
/// this one early or leave it open.
///
/// A line break ends all isolates and starts a paragraph. So each line is an isolate of its own,
/// and starts with a mark that keeps the direction of the sentence.
pub(super) fn isolated(value: &str, before: &str) -> String {
    let sentence = || before.rsplit(is_line_break).next().unwrap_or_default();
    let mark = match value.contains(is_line_break).then(|| get_base_direction(sentence())) {
        Some(Direction::Ltr) => Some('\u{200e}'),
        Some(Direction::Rtl) => Some('\u{200f}'),
        _ => None,
    };
    let (mut isolate, mut open) = (String::from(FIRST_STRONG_ISOLATE), 1);
    let mut characters = value.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\u{2066}'..=FIRST_STRONG_ISOLATE => open += 1,
            POP_ISOLATE if open == 1 => continue,
            POP_ISOLATE => open -= 1,
            _ if is_line_break(character) => {
                isolate.extend(
                    repeat_n(POP_ISOLATE, core::mem::replace(&mut open, 1)).chain([character]),
                );
                isolate.extend(characters.next_if(|&next| (character, next) == ('\r', '\n')));
                isolate.extend(mark.into_iter().chain([FIRST_STRONG_ISOLATE]));
                continue;
            }
            _ => {}
        }
        isolate.push(character);
    }
    isolate.extend(repeat_n(POP_ISOLATE, open));
    isolate
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_is_closed_and_the_next_keeps_the_direction() {
        let expected = "\u{2068}a\u{2067}\u{2069}\u{2069}\r\n\u{200f}\u{2068}b\u{2069}";
        assert_eq!(isolated("a\u{2067}\r\nb\u{2069}", "hi\nש "), expected);
    }
}
