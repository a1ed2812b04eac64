//! The properties that a font stores for a character.

use unicode_joining_type::{JoiningType, get_joining_type};
use unicode_linebreak::BreakClass;
use unicode_properties::{GeneralCategory, UnicodeEmoji, UnicodeGeneralCategory};

use super::breaks::break_class_of;
use super::marks::is_non_spacing;
use crate::properties::{Joining, Properties};

/// A character's properties in a font that has it.
pub fn properties_of(character: char) -> Properties {
    use Joining::{Cursive, None};

    if character.is_ascii() {
        return Properties::NONE;
    }
    let class = break_class_of(character);
    let mut properties = Properties::NONE.with_break_class(class);
    // Ideographs and Hangul are most of a large font, and have nothing more.
    if matches!(character, '\u{3400}'..'\u{a000}' | '\u{ac00}'..'\u{d7b0}') {
        return properties;
    }
    if is_non_spacing(character) {
        return properties.and(Properties::MARK).and(Properties::TRANSPARENT);
    } else if class == BreakClass::CombiningMark as u8 || class == BreakClass::EmojiModifier as u8 {
        properties = properties.and(Properties::MARK);
    }
    if character == '\u{200d}' {
        properties = properties.and(Properties::LINKS);
    }
    match get_joining_type(character) {
        JoiningType::DualJoining | JoiningType::JoinCausing => {
            properties.with_joining(Cursive, Cursive)
        }
        JoiningType::RightJoining => properties.with_joining(Cursive, None),
        JoiningType::LeftJoining => properties.with_joining(None, Cursive),
        JoiningType::Transparent => properties.and(Properties::TRANSPARENT),
        _ => properties,
    }
}

/// Whether a line may break on both sides of a character, as it may of an ideograph.
pub fn is_ideographic(character: char) -> bool {
    let classes = [BreakClass::Ideographic, BreakClass::HangulLvtSyllable, BreakClass::EmojiBase];
    !character.is_ascii() && classes.map(|class| class as u8).contains(&break_class_of(character))
}

/// Whether a character is an emoji that U+200D may join to another.
pub fn is_pictograph(character: char) -> bool {
    matches!(character, '\u{2000}'..'\u{3000}' | '\u{1f000}'..'\u{1fc00}')
        && character.is_emoji_char()
        && !character.is_emoji_component()
        || matches!(character, '\u{1f9b0}'..='\u{1f9b3}')
}

/// Whether a character is one of the letters of which two make a flag.
pub fn is_flag_half(character: char) -> bool {
    unicode_properties::emoji::is_regional_indicator(character)
}

/// Whether a character cannot simply be drawn after the one before: a vowel sign that may move or
/// change its letter, a skin tone, or half of a flag.
pub(super) fn needs_shaper(character: char) -> bool {
    match character {
        '\u{3400}'..'\u{a000}' | '\u{ac00}'..'\u{d7b0}' => false,
        '\u{1f3fb}'..='\u{1f3ff}' => true,
        _ => {
            is_flag_half(character) || character.general_category() == GeneralCategory::SpacingMark
        }
    }
}
