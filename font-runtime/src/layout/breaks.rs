//! Where a line may break, by UAX #14.

use crate::Style;
use crate::shape::{Cluster, Kind, SOFT_HYPHEN};

font_macro::break_tables!();

/// The line-break class of a cluster.
#[inline]
pub(super) fn class_of(cluster: &Cluster, style: &Style) -> u8 {
    if let Some(&class) = ASCII_CLASSES.get(cluster.character as usize) {
        return class;
    }
    match (cluster.kind, cluster.character) {
        (Kind::Space, _) | (_, SOFT_HYPHEN | '\u{2010}') => BREAK_AFTER,
        (Kind::Glue, _) | (_, '\u{34f}' | '\u{f0c}' | '\u{180e}' | '\u{2011}') => GLUE,
        (Kind::Letter | Kind::Mark, character) => match cluster.properties.break_class() {
            HANGUL_LEADING | HANGUL_SYLLABLE if style.keeps_korean_words => ALPHABETIC,
            // A whole flag has no other half to wait for.
            FLAG_HALF if cluster.len > 4 => IDEOGRAPHIC,
            // A font holds only the classes of its own characters.
            0 if cluster.kind == Kind::Mark => MARK,
            0 if character >= '\u{2e80}' => IDEOGRAPHIC,
            0 => ALPHABETIC,
            class => class,
        },
        (_, '\u{200b}') => ZERO_WIDTH_SPACE,
        (_, '\u{200d}') => JOINER,
        (_, '\u{2060}' | '\u{feff}') => WORD_JOINER,
        _ => MARK,
    }
}

/// What may happen before a character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Boundary {
    /// It is part of the cluster before it.
    None,
    /// A line breaks here only if a word cannot fit.
    Cluster,
    Break,
}

/// Follows a line character by character.
pub(super) struct Breaks {
    /// The class of the last character that was not a space or a mark.
    previous: u8,
    is_after_space: bool,
    is_after_joiner: bool,
    /// A bit for each class that must not part from `previous`, whatever the table says.
    held: u64,
}

impl Breaks {
    pub const AT_START: Self =
        Self { previous: ZERO_WIDTH_SPACE, is_after_space: false, is_after_joiner: false, held: 0 };

    /// Forbids a break before the next character, unless a space comes first.
    pub fn hold(&mut self) {
        self.held = u64::MAX;
    }

    #[inline]
    pub fn before(&mut self, character: char, class: u8) -> Boundary {
        let is_after_joiner = core::mem::replace(&mut self.is_after_joiner, class == JOINER);
        if class == SPACE {
            (self.is_after_space, self.held) = (true, 0);
            return Boundary::Cluster;
        }
        let starts_word = self.is_after_space || self.previous == ZERO_WIDTH_SPACE;
        let class = match class {
            MARK | JOINER if !starts_word => return Boundary::None,
            MARK | JOINER => ALPHABETIC,
            class => class,
        };
        let breaks = BREAKS[usize::from(self.previous)][usize::from(self.is_after_space)];
        let may_break = (breaks & !self.held) >> class & 1 != 0;
        let is_dash = matches!(character, '-' | '\u{2010}'..='\u{2013}');
        self.held = match class {
            // A hyphen that starts a word is a minus sign or a flag.
            _ if is_dash && (starts_word || self.previous == OPENING) => u64::MAX,
            HYPHEN | BREAK_AFTER if is_dash && self.previous == HEBREW => u64::MAX,
            FLAG_HALF => !self.held & 1 << FLAG_HALF,
            _ => 0,
        };
        (self.previous, self.is_after_space) = (class, false);
        match (is_after_joiner, may_break) {
            (true, _) => Boundary::None,
            (false, true) => Boundary::Break,
            (false, false) => Boundary::Cluster,
        }
    }
}
