//! Right-to-left text, by UAX #9.
//!
//! Each paragraph's [`Directions`] are worked out as a walker enters it. Its lines are placed and
//! wrapped in reading order like any other, and then each is put in its visual [`Order`].

mod order;

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use font_format::{Packed, is_right_to_left};
pub(super) use order::Order;
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::line::Position;
use crate::Direction;
use crate::font::arabic::{Form, Joining, joining_of};
use crate::font::{Class, classify};
use crate::text::TextRef;

/// Whether a text may have anything to reorder or join.
#[inline(always)]
pub(super) fn is_needed(text: &TextRef) -> bool {
    is_possible(text) && is_forced_or_found(text)
}

/// Where no font can draw a right-to-left letter, the characters need no reading.
#[inline(always)]
fn is_possible(text: &TextRef) -> bool {
    matches!(text.style.direction, Direction::RightToLeft)
        || text.fonts().any(|font| Packed::has_right_to_left(font.words()))
}

#[inline(never)]
fn is_forced_or_found(text: &TextRef) -> bool {
    text.style.direction == Direction::RightToLeft
        || (0..text.spans().len()).any(|span| has_right_to_left(text.piece(span)))
}

/// Whether a string has a letter or a control that makes some of it run right to left.
pub(crate) fn has_right_to_left(text: &str) -> bool {
    let is_control = |it| matches!(it, '\u{200f}' | '\u{202b}' | '\u{202e}' | '\u{2067}');
    !text.is_ascii() && text.chars().any(|it| is_right_to_left(it) || is_control(it))
}

/// The levels and forms of the characters of one paragraph, which is what lies between line breaks.
pub(super) struct Directions {
    /// Its character indices, with that of its end.
    paragraph: Range<usize>,
    level: u8,
    /// Empty if all of it runs left to right.
    characters: Vec<(u8, Option<Form>)>,
}

impl Directions {
    /// For a text that runs left to right throughout.
    pub const NONE: Self = Self { paragraph: 0..usize::MAX, level: 0, characters: Vec::new() };

    #[inline(always)]
    pub fn new(text: &TextRef) -> Self {
        let paragraph = 0..if is_possible(text) { 0 } else { usize::MAX };
        Self { paragraph, level: 0, characters: Vec::new() }
    }

    /// Moves to the paragraph that holds a position.
    #[inline(always)]
    pub fn enter(&mut self, text: &TextRef, at: Position) {
        if !self.paragraph.contains(&at.char_index) {
            self.resolve(text, at);
        }
    }

    #[inline(always)]
    pub fn are_mixed(&self) -> bool {
        !self.characters.is_empty()
    }

    #[inline(always)]
    pub fn paragraph_level(&self) -> u8 {
        self.level
    }

    /// The level and the form of the character at a position, and its mirror image if that shows.
    #[inline]
    pub fn at(&self, at: Position, character: char) -> (u8, Option<Form>, char) {
        let found = self.characters.get(at.char_index - self.paragraph.start);
        let (level, form) = found.map_or((self.level, None), |&found| found);
        let may_mirror = level % 2 == 1 && form.is_none() && character != ' ';
        let mirrored = may_mirror.then(|| unicode_bidi_mirroring::get_mirrored(character));
        (level, form, mirrored.flatten().unwrap_or(character))
    }

    #[inline(never)]
    fn resolve(&mut self, text: &TextRef, at: Position) {
        let (first, pieces) = paragraph_around(text, at);
        let len: usize = pieces.clone().map(|piece| piece.chars().count()).sum();
        let level = match text.style.direction {
            Direction::Auto => None,
            Direction::LeftToRight => Some(Level::ltr()),
            Direction::RightToLeft => Some(Level::rtl()),
        };
        (self.paragraph, self.level) = (first..first + len + 1, level.map_or(0, Level::into));
        self.characters.clear();
        if len == 0 || self.level == 0 && !pieces.clone().any(has_right_to_left) {
            return;
        }
        let string: String = pieces.collect();
        let resolved = ParagraphBidiInfo::new(&string, level);
        let levels = resolved.reordered_levels(0..string.len());
        self.level = resolved.paragraph_level.into();
        self.characters.extend(string.char_indices().map(|(at, _)| (levels[at].into(), None)));
        self.join(&string);
    }

    fn join(&mut self, paragraph: &str) {
        let joinings = paragraph.chars().enumerate().map(|(index, it)| (index, it, joining_of(it)));
        let mut letters = joinings.filter(|letter| letter.2 != Joining::Transparent).peekable();
        let mut before = Joining::None;
        while let Some((index, letter, own)) = letters.next() {
            let after = letters.peek().map_or(Joining::None, |next| next.2);
            if is_right_to_left(letter) {
                self.characters[index].1 = Some(Form::between(before, own, after));
            }
            before = own;
        }
    }
}

/// The index of the first character of the paragraph that holds a position, and its part of each span.
fn paragraph_around<'a>(
    text: &TextRef<'a>,
    at: Position,
) -> (usize, impl Iterator<Item = &'a str> + Clone) {
    let is_break = |character| classify(character) == Class::LineBreak;
    let (mut span, mut first) = (at.span, at.char_index);
    let mut before = &text.piece(span)[..at.offset];
    let offset = loop {
        let own = before.rsplit(is_break).next().unwrap_or_default();
        first -= own.chars().count();
        if own.len() < before.len() || span == 0 {
            break before.len() - own.len();
        }
        span -= 1;
        before = text.piece(span);
    };
    let pieces = (span..text.spans().len()).scan(false, move |has_ended, index| {
        let piece = &text.piece(index)[if index == span { offset } else { 0 }..];
        let own = piece.split(is_break).next().filter(|_| !*has_ended)?;
        *has_ended = own.len() < piece.len();
        Some(own)
    });
    (first, pieces)
}
