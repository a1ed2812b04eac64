//! The embedding level of each character of a paragraph.
//!
//! Words of one alphabet with only spaces between them all get one level. So the algorithm, which
//! would be most of the cost of drawing Arabic, is given one letter for each such stretch.

use alloc::{string::String, vec::Vec};

use unicode_bidi::{Level, ParagraphBidiInfo};

use crate::font::arabic::{Joining, joining_of};

/// One letter of the same class, for the commonest letters.
#[inline]
fn stand_in(character: char) -> Option<char> {
    match character {
        'A'..='Z' | 'a'..='z' => Some('a'),
        '\u{5d0}'..='\u{5ea}' => Some('\u{5d0}'),
        '\u{620}'..='\u{6ff}'
            if matches!(joining_of(character), Joining::Both | Joining::Backward) =>
        {
            Some('\u{627}')
        }
        _ => None,
    }
}

/// Gives `visit` each level with the number of characters that have it, and gives the paragraph's.
pub(super) fn resolve(
    paragraph: &[char],
    level: Option<Level>,
    mut visit: impl FnMut(u8, usize),
) -> u8 {
    // Each stretch by the byte of its character in `short`, and its length.
    let (mut short, mut stretches, mut rest) =
        (String::with_capacity(64), Vec::with_capacity(32), paragraph);
    while let [first, ..] = *rest {
        let (letter, mut len) = (stand_in(first), 1);
        for (index, &next) in rest.iter().enumerate().take_while(|_| letter.is_some()) {
            match next {
                ' ' => {}
                _ if stand_in(next) == letter => len = index + 1,
                _ => break,
            }
        }
        stretches.push((short.len(), len));
        short.push(letter.unwrap_or(first));
        rest = &rest[len..];
    }
    let resolved = ParagraphBidiInfo::new(&short, level);
    let levels = resolved.reordered_levels(0..short.len());
    stretches.into_iter().for_each(|(at, len)| visit(levels[at].into(), len));
    resolved.paragraph_level.into()
}
