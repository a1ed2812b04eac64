//! The classes of UAX #14, and which pairs of them a line may break between.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use unicode_linebreak::{BreakClass, break_property, linebreaks};

/// Opening punctuation that is East Asian, and so may part from a letter before it. It takes the
/// number of a class that is resolved away.
const WIDE_OPENING: u8 = BreakClass::Ambiguous as u8;

/// The classes that the runtime knows by name.
pub const BREAK_CLASSES: [(&str, u8); 15] = [
    ("ALPHABETIC", BreakClass::Alphabetic as u8),
    ("BREAK_AFTER", BreakClass::After as u8),
    ("FLAG_HALF", BreakClass::RegionalIndicator as u8),
    ("GLUE", BreakClass::NonBreakingGlue as u8),
    ("HANGUL_LEADING", BreakClass::HangulLJamo as u8),
    ("HANGUL_SYLLABLE", BreakClass::HangulLvtSyllable as u8),
    ("HEBREW", BreakClass::HebrewLetter as u8),
    ("HYPHEN", BreakClass::Hyphen as u8),
    ("IDEOGRAPHIC", BreakClass::Ideographic as u8),
    ("JOINER", BreakClass::ZeroWidthJoiner as u8),
    ("MARK", BreakClass::CombiningMark as u8),
    ("OPENING", BreakClass::OpenPunctuation as u8),
    ("SPACE", BreakClass::Space as u8),
    ("WORD_JOINER", BreakClass::WordJoiner as u8),
    ("ZERO_WIDTH_SPACE", BreakClass::ZeroWidthSpace as u8),
];

/// A character's class, below 64, with those that UAX #14 leaves open resolved as it advises.
pub fn break_class_of(character: char) -> u8 {
    use BreakClass::*;
    let class = match break_property(character as u32) {
        // Thai and Lao's vowel AM is a letter by category, but belongs to the cluster before it.
        ComplexContext if matches!(character, '\u{e33}' | '\u{eb3}') => CombiningMark,
        // The library's data is older, and does not know the newest marks.
        ComplexContext | Unknown if unicode_normalization::char::is_combining_mark(character) => {
            CombiningMark
        }
        Ambiguous | ComplexContext | Surrogate | Unknown => Alphabetic,
        ConditionalJapaneseStarter => NonStarter,
        OpenPunctuation if matches!(character, '\u{2329}' | '\u{3000}'..='\u{ffff}') => {
            return WIDE_OPENING;
        }
        // A syllable with no final breaks like one that has one, unless jamo follow it.
        HangulLvSyllable => HangulLvtSyllable,
        class => class,
    };
    class as u8
}

/// By the class before: a bit for each class that a line may break before, directly and across spaces.
///
/// The library keeps its own table private, so this asks it about a sample of each pair.
pub fn break_table() -> Vec<[u64; 2]> {
    let mut samples = BTreeMap::new();
    let blocks = ['\0'..'\u{3100}', '\u{ac00}'..'\u{ac02}', '\u{fffc}'..'\u{fffd}'];
    let emoji = ['\u{1f1e6}', '\u{1f3fb}'];
    for character in blocks.into_iter().flatten().chain(emoji) {
        samples.entry(break_class_of(character)).or_insert(character);
    }
    let classes = samples.keys().max().map_or(0, |&last| usize::from(last) + 1);
    let mut table = alloc::vec![[0; 2]; classes];
    for (&before, &left) in &samples {
        for (&after, &right) in &samples {
            for (column, between) in ["", " "].into_iter().enumerate() {
                let text: String =
                    [left].into_iter().chain(between.chars()).chain([right]).collect();
                let at = text.len() - right.len_utf8();
                let may_break = linebreaks(&text).any(|(index, _)| index == at);
                table[usize::from(before)][column] |= u64::from(may_break) << after;
            }
        }
    }
    use BreakClass::{Alphabetic, HebrewLetter, Numeric, RegionalIndicator};
    for letter in [Alphabetic, HebrewLetter, Numeric] {
        table[letter as usize][0] |= 1 << WIDE_OPENING;
    }
    // The runtime holds the halves of each flag together.
    table[RegionalIndicator as usize][0] |= 1 << RegionalIndicator as u8;
    table
}
