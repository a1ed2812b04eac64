//! Where a line may break.

use crate::font::{Class, classify};

pub(super) const ZERO_WIDTH_SPACE: char = '\u{200b}';
pub(super) const WORD_JOINER: char = '\u{2060}';

/// Whether a line may break between two glyphs that no space parts.
///
/// A hyphen that starts a word is a minus sign or a flag, and stays with what follows.
#[inline]
pub(super) fn breaks_between(left: char, left_starts_word: bool, right: char) -> bool {
    if (left as u32 | right as u32) < 0x80 && left != '-' {
        return false;
    }
    let after_hyphen = is_hyphen(left) && !left_starts_word && !is_hyphen(right);
    let joins = |character| character == WORD_JOINER || classify(character) == Class::Glue;
    (after_hyphen || is_cjk(left) || is_cjk(right))
        && !OPENING.contains(left)
        && !CLOSING.contains(right)
        && !joins(left)
        && !joins(right)
}

fn is_hyphen(character: char) -> bool {
    matches!(character, '-' | '\u{2010}' | '\u{2012}'..='\u{2014}')
}

fn is_cjk(character: char) -> bool {
    matches!(character,
        '\u{2e80}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7af}'
        | '\u{f900}'..='\u{faff}'
        | '\u{fe30}'..='\u{fe4f}'
        | '\u{ff00}'..='\u{ffef}'
        | '\u{20000}'..='\u{3ffff}')
}

/// A set of punctuation, with a quick way out for the ideographs that make up most CJK text.
struct Marks(&'static str);

impl Marks {
    fn contains(&self, character: char) -> bool {
        !matches!(character, '\u{3400}'..='\u{d7af}')
            && self.0.chars().any(|mark| mark == character)
    }
}

/// Never the last on a line.
const OPENING: Marks = Marks("([{«‘“〈《「『【〔〖〘〝（［｛｟｢");
/// Never the first on a line: closing marks, combining voice marks, and small kana.
const CLOSING: Marks = Marks(
    ")]},.!?:;%»’”…‥、。々〉》」』】〕〗〙〟〜・ーゝゞヽヾ！％），．：；？］｝｠｡｣､\u{3099}\u{309a}\
     ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ",
);
