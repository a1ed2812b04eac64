//! The options of a font, which the macro, the command and run-time loading all share.

mod parse;
mod spec;
mod value;

use std::ops::RangeInclusive;

use crate::charset::Charset;
pub(crate) use parse::color_text;
pub use parse::parse_color;
pub use spec::{OPTIONS, OptionSpec};
pub use value::Value;

/// Two characters, and the pixels to add between them.
type KerningPair = ((char, char), i16);

/// How to read a font. Every option starts unset.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The options that were set, as they were written.
    pub(crate) given: Vec<(&'static str, Value)>,
    pub(crate) cell: Option<[usize; 2]>,
    pub(crate) origin: Option<[usize; 2]>,
    pub(crate) gap: Option<[usize; 2]>,
    pub(crate) columns: Option<usize>,
    pub(crate) by_column: Option<bool>,
    pub(crate) separator: Option<u32>,
    pub(crate) chars: Option<String>,
    pub(crate) charset: Option<Charset>,
    pub(crate) first: Option<u32>,
    pub(crate) widths: Option<Widths>,
    pub(crate) centered: bool,
    pub(crate) proportional: bool,
    pub(crate) spacing: Option<i16>,
    pub(crate) space_width: Option<u16>,
    pub(crate) background: Option<u32>,
    pub(crate) ink: Option<Ink>,
    pub(crate) fold_case: bool,
    pub(crate) fallback: Option<char>,
    pub(crate) subset: Option<Subset>,
    pub(crate) size: Option<u32>,
    pub(crate) antialias: Option<bool>,
    pub(crate) kerning: Vec<KerningPair>,
}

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

    /// Whether the finished font may need this character, so that a reader can skip the others.
    /// Besides the subset, that is the space, the fallback and the other case of a folded letter.
    pub(crate) fn wants(&self, character: char) -> bool {
        let Some(subset) = &self.subset else { return true };
        let mut cases = character.to_lowercase().chain(character.to_uppercase());
        subset.contains(character)
            || character == ' '
            || self.fallback == Some(character)
            || self.fold_case && cases.any(|other| subset.contains(other))
    }
}

impl Subset {
    pub(crate) fn contains(&self, character: char) -> bool {
        self.singles.binary_search(&character).is_ok()
            || self.ranges.iter().any(|range| range.contains(&character))
    }
}
