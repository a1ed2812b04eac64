//! The properties that a font stores for a character.

use unicode_joining_type::{JoiningType, get_joining_type};
use unicode_linebreak::BreakClass;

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
    if class == BreakClass::CombiningMark as u8 || is_non_spacing(character) {
        properties = properties.and(Properties::MARK);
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
