//! The options of a font, which the macro, the command and run-time loading all share.

mod parse;
mod spec;
mod table;
mod value;

use std::ops::RangeInclusive;

pub(crate) use parse::color_text;
pub use parse::parse_color;
pub use spec::OptionSpec;
pub use table::{OPTIONS, Options};
pub use value::Value;

use crate::translation::Used;

/// Two characters, and the pixels to add between them.
type KerningPair = ((char, char), i16);

/// The value of `widths`.
#[derive(Clone, Debug)]
pub(crate) enum Widths {
    /// In cell order.
    List(Vec<u16>),
    /// A file beside the font, by code.
    File(String),
}

/// The value of `ink`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Mask,
    Color,
}

/// The value of `subset`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Subset {
    /// Sorted. The font must have each.
    pub singles: Vec<char>,
    pub ranges: Vec<RangeInclusive<char>>,
    /// What `subset_files` need.
    pub used: Used,
}

impl Options {
    /// The options that were set, in order.
    pub fn given(&self) -> &[(&'static str, Value)] {
        &self.given
    }

    /// The first of `names` that was set. One set to `false` asks for nothing, and does not count.
    pub(crate) fn any_of(&self, names: &[&str]) -> Option<&'static str> {
        let asking = self.given.iter().filter(|(_, value)| *value != Value::Bool(false));
        asking.map(|&(name, _)| name).find(|name| names.contains(name))
    }

    /// Whether the finished font keeps this character, if the file has it.
    pub(crate) fn keeps(&self, character: char) -> bool {
        character == ' ' || self.subset.as_ref().is_none_or(|subset| subset.contains(character))
    }

    /// Whether the finished font may need this character, so that a reader can skip the others.
    /// Besides the subset, that is the space, the fallback and the other case of a folded letter.
    pub(crate) fn wants(&self, character: char) -> bool {
        let Some(subset) = &self.subset else { return true };
        let mut cases = character.to_lowercase().chain(character.to_uppercase());
        self.keeps(character)
            || self.fallback == Some(character)
            || self.fold_case && cases.any(|other| subset.contains(other))
    }
}

impl Subset {
    pub(crate) fn contains(&self, character: char) -> bool {
        self.names(character) || self.used.has(character) || self.used.implies(character)
    }

    /// Whether `subset` itself holds a character.
    pub(crate) fn names(&self, character: char) -> bool {
        self.singles.binary_search(&character).is_ok()
            || self.ranges.iter().any(|range| range.contains(&character))
    }
}
