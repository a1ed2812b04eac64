//! Where a line may break, by UAX #14.

use crate::Style;
use crate::font::{Class, Face, SOFT_HYPHEN, classify, is_mark};

font_macro::break_tables!();

/// The line-break class of a character that is drawn in `face`.
pub(super) fn class_of(character: char, face: &impl Face, style: &Style) -> u8 {
    if let Some(&class) = ASCII_CLASSES.get(character as usize) {
        return class;
    }
    match (classify(character), character) {
        (Class::Ink, _) => match face.break_class(character) {
            Some(HANGUL_LEADING | HANGUL_SYLLABLE) if style.keeps_korean_words => ALPHABETIC,
            Some(class) => class,
            // A font holds only the classes of its own characters.
            None if is_mark(character) => MARK,
            None if character >= '\u{2e80}' => IDEOGRAPHIC,
            None => ALPHABETIC,
        },
        (Class::Space, _) | (_, SOFT_HYPHEN) => BREAK_AFTER,
        (Class::Glue, _) | (_, '\u{34f}' | '\u{180e}') => GLUE,
        (_, '\u{200b}') => ZERO_WIDTH_SPACE,
        (_, '\u{200d}') => JOINER,
        (_, '\u{2060}' | '\u{feff}') => WORD_JOINER,
        _ => MARK,
    }
}

/// Whether a line may break at the spaces between two characters, whatever comes before them.
pub(super) fn breaks_across_spaces(before: u8, after: u8) -> bool {
    ![before, after].iter().any(|class| matches!(*class, MARK | JOINER))
        && BREAKS[usize::from(before)][1] >> after & 1 != 0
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
    pub const AT_START: Self = Self::after(ZERO_WIDTH_SPACE);

    pub const fn after(previous: u8) -> Self {
        Self { previous, is_after_space: false, is_after_joiner: false, held: 0 }
    }

    /// Forbids a break before the next character, unless a space comes first.
    pub fn hold(&mut self) {
        self.held = u64::MAX;
    }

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
