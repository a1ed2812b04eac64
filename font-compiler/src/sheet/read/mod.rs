//! Step 3: the best sequence of characters for a cut's boxes.

mod alphabets;
mod checks;
mod codes;
pub(super) mod given;
mod loose;
mod marks;
mod orders;
pub(super) mod pieces;
mod sequence;

use super::mapping::{Characters, Mapping};
use super::score::Glyphs;
use crate::charset::Charset;
pub(super) use checks::held_by_a_sprite;

/// So many letters of one case are an alphabet. Italian has 21.
const ALPHABET: usize = 20;

/// The number of digits, which are the smallest font that is worked out.
pub(super) const DIGITS: usize = 10;

/// The evidence that each letter of a font gives, at least, if it is plain to read.
pub(super) const PLAIN: f32 = 3.0;

/// What a cut's boxes hold.
#[derive(Clone, Debug)]
pub(super) struct Text {
    pub characters: Characters,
    /// The character set whose order the boxes are in, if they are.
    pub codes: Option<Mapping>,
    /// How much was recognised, and how well.
    pub evidence: f32,
    pub margin: Margin,
}

/// By how much a reading beats the best one that would draw a letter or a digit otherwise.
#[derive(Clone, Copy, Debug)]
pub(super) struct Margin {
    pub size: f32,
    /// The character that would be drawn otherwise.
    pub at: Option<char>,
}

impl Margin {
    /// Takes another margin if it is smaller.
    pub(super) fn lower(&mut self, other: Self) {
        if other.size < self.size {
            *self = other;
        }
    }
}

/// Reads a cut that holds an alphabet or the ten digits. `color` gives that of a box, and `charset`
/// is the option.
pub(super) fn text(
    glyphs: &Glyphs,
    color: &dyn Fn(usize) -> u32,
    charset: Option<&Charset>,
) -> Option<Text> {
    let labels = sequence::labels(glyphs);
    let mut characters = alphabets::name(glyphs, &labels, color);
    let codes = codes::find(&labels, &mut characters, charset);
    let mut margin = Margin { size: f32::INFINITY, at: None };
    for (&at, label) in characters.iter().zip(&labels).filter(|it| it.0.is_some()) {
        margin.lower(Margin { size: label.map_or(0.0, |it| it.margin), at });
    }
    marks::name_plain(glyphs, &labels, &mut characters);
    loose::name(glyphs, &labels, &mut characters);
    marks::name_the_rest(glyphs, &labels, &mut characters);
    let codes = codes.map(|it| codes::complete(glyphs, &labels, &mut characters, &mut margin, it));

    let is_in_order =
        |index: usize, character| labels[index].is_some_and(|it| it.stands_for(character));
    let entries = checks::entries(glyphs, &characters, is_in_order);
    if !checks::is_font(&entries, &characters) {
        return None;
    }
    checks::exchange(&entries, &mut characters, &mut margin);
    if let at @ Some(_) = checks::doubt(&entries, &characters) {
        margin.lower(Margin { size: 0.0, at });
    }
    let codes = codes.filter(|it| codes::has_marks_in_place(it, &characters));
    Some(Text { evidence: checks::evidence(&entries, &characters), characters, codes, margin })
}

/// How many characters are of a kind.
pub(super) fn count(characters: &Characters, is_kind: fn(&char) -> bool) -> usize {
    characters.iter().flatten().filter(|it| is_kind(it)).count()
}
