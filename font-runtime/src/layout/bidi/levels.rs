//! The embedding level of each byte of a paragraph.
//!
//! Words of one alphabet with only spaces between them all get one level. So the algorithm, which
//! would be most of the cost of drawing Arabic, is given one letter for each such stretch.

use alloc::{string::String, vec::Vec};

use unicode_bidi::{Level, ParagraphBidiInfo};

/// One letter of the same class, for the commonest letters.
fn representative(character: char) -> Option<char> {
    match character {
        'A'..='Z' | 'a'..='z' => Some('a'),
        '\u{5d0}'..='\u{5ea}' => Some('\u{5d0}'),
        '\u{620}'..='\u{64a}' | '\u{671}'..='\u{6d3}' => Some('\u{627}'),
        _ => None,
    }
}

/// Fills `levels` for a paragraph, and gives its own level.
pub(super) fn resolve(
    paragraph: impl Iterator<Item = char>,
    level: Option<Level>,
    levels: &mut Vec<u8>,
) -> u8 {
    // For each character of `short`, its byte there and the bytes that it stands for.
    let (mut short, mut stretches) = (String::with_capacity(64), Vec::with_capacity(32));
    let (mut alphabet, mut spaces) = (None, 0);
    for character in paragraph {
        let letter = representative(character);
        if character == ' ' {
            spaces += 1;
        } else if letter.is_some() && letter == alphabet {
            let (_, len) = stretches.last_mut().expect("an alphabet has a letter");
            *len += core::mem::take(&mut spaces) + character.len_utf8();
        } else {
            if spaces != 0 {
                stretches.push((short.len(), core::mem::take(&mut spaces)));
                short.push(' ');
            }
            stretches.push((short.len(), character.len_utf8()));
            // To the algorithm these separators end a paragraph, but they break no line.
            let is_separator = matches!(character, '\u{1c}'..='\u{1e}');
            short.push(letter.unwrap_or(if is_separator { '\0' } else { character }));
            alphabet = letter;
        }
    }
    levels.clear();
    if short.is_empty() {
        return level.map_or(0, Level::into);
    }
    let resolved = ParagraphBidiInfo::new(&short, level);
    let short_levels = resolved.reordered_levels(0..short.len());
    for (at, len) in stretches {
        levels.resize(levels.len() + len, short_levels[at].into());
    }
    resolved.paragraph_level.into()
}
