//! Right-to-left text, by UAX #9.
//!
//! Each paragraph's [`Directions`] are worked out as a walker enters it. Its lines are placed and
//! wrapped in reading order like any other, and then each is put in its visual [`Order`].

mod levels;
mod order;

use alloc::vec::Vec;
use core::ops::Range;

use font_format::{Packed, is_right_to_left};
pub(super) use order::Order;
use unicode_bidi::Level;

use super::line::Position;
use crate::Direction;
use crate::font::arabic::{Form, Joining, joining_of};
use crate::font::is_line_break;
use crate::text::{Content, TextRef};

/// Whether a text in one font may have anything to reorder or join.
#[inline(always)]
pub(super) fn is_needed(text: &TextRef) -> bool {
    matches!(text.style.direction, Direction::RightToLeft)
        || Packed::has_right_to_left(text.font.words()) && has_any(text.content)
}

/// Where no font can draw a right-to-left letter, the characters need no reading.
#[inline(always)]
fn is_possible(text: &TextRef) -> bool {
    matches!(text.style.direction, Direction::RightToLeft)
        || text.fonts().any(|font| Packed::has_right_to_left(font.words()))
}

#[inline(always)]
fn has_any(content: Content) -> bool {
    match content {
        Content::Plain(text) => has_right_to_left(text),
        Content::Spans(spans) => spans.iter().any(|span| has_right_to_left(span.text)),
        Content::Rich(text) => has_right_to_left(text.as_str()),
    }
}

/// Whether a string has a letter or a control that makes some of it run right to left.
#[inline(never)]
pub(crate) fn has_right_to_left(text: &str) -> bool {
    // With no early exit, the first bytes of such characters are looked for many at a time.
    let may_start_one = |byte| matches!(byte, 0xd6..=0xe2) | (byte >= 0xef);
    let is_control = |it| matches!(it, '\u{200f}' | '\u{202b}' | '\u{202e}' | '\u{2067}');
    text.bytes().fold(false, |found, byte| found | may_start_one(byte))
        && text.chars().any(|it| is_right_to_left(it) || is_control(it))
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
        let (mut len, mut is_found) = (0, false);
        for piece in pieces.clone() {
            let own = first_line(piece);
            (len, is_found) = (len + own.chars().count(), is_found || has_right_to_left(own));
            if own.len() < piece.len() {
                break;
            }
        }
        let level = match text.style.direction {
            Direction::Auto => None,
            Direction::LeftToRight => Some(Level::ltr()),
            Direction::RightToLeft => Some(Level::rtl()),
        };
        (self.paragraph, self.level) = (first..first + len + 1, level.map_or(0, Level::into));
        self.characters.clear();
        if len == 0 || self.level == 0 && !is_found {
            return;
        }
        let mut paragraph = Vec::with_capacity(len);
        for piece in pieces {
            if paragraph.len() == len {
                break;
            }
            piece.chars().take(len - paragraph.len()).for_each(|it| paragraph.push(it));
        }
        self.characters.reserve(len);
        self.level = levels::resolve(&paragraph, level, |level, count| {
            self.characters.extend(core::iter::repeat_n((level, None), count));
        });
        self.join(&paragraph);
    }

    fn join(&mut self, paragraph: &[char]) {
        let joinings = paragraph.iter().enumerate().map(|(index, &it)| (index, it, joining_of(it)));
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

/// Bytes are quicker to go through than characters, and few can start a line break.
fn first_line(text: &str) -> &str {
    let may_start_break = |&(_, byte): &(usize, u8)| matches!(byte, b'\n'..=b'\r' | 0xc2 | 0xe2);
    let mut starts = text.bytes().enumerate().filter(may_start_break);
    starts
        .find(|&(at, _)| text[at..].starts_with(is_line_break))
        .map_or(text, |(at, _)| &text[..at])
}

/// The index of the first character of the paragraph that holds a position, and the text from there on.
fn paragraph_around<'a>(
    text: &TextRef<'a>,
    at: Position,
) -> (usize, impl Iterator<Item = &'a str> + Clone) {
    let (mut span, mut first) = (at.span, at.char_index);
    let mut before = &text.piece(span)[..at.offset];
    let offset = loop {
        let own = before.rsplit(is_line_break).next().unwrap_or_default();
        first -= own.chars().count();
        if own.len() < before.len() || span == 0 {
            break before.len() - own.len();
        }
        span -= 1;
        before = text.piece(span);
    };
    let later = (span + 1..text.spans().len()).map(|index| text.piece(index));
    (first, [&text.piece(span)[offset..]].into_iter().chain(later))
}
