//! Names the boxes that are in no order, by their shapes alone.

use super::{ALPHABET, count, orders::GAIN, sequence::Label};
use crate::sheet::mapping::Characters;
use crate::sheet::score::{CHARACTERS, Glyph, Glyphs, TELLTALES};

/// The least score of a character that a box may be named with.
const LIKE: f32 = -2.0;

/// What a letter gains by being all that an alphabet lacks.
const WANTED: f32 = 2.0;

/// The margin that a character needs over any other that is not taken. A wrong mark is at worst a
/// look-alike, but a wrong letter or accent misspells a word.
pub(super) fn needed(character: char) -> f32 {
    match character {
        _ if character.is_ascii_alphanumeric() => 2.5,
        '!'..='~' => 0.7,
        _ => 1.5,
    }
}

/// The two cases of the alphabet.
const CASES: [fn(&char) -> bool; 2] = [char::is_ascii_uppercase, char::is_ascii_lowercase];

/// Gives each character that is not taken to the first box that is sure to be it.
pub(super) fn name(glyphs: &Glyphs, labels: &[Option<Label>], characters: &mut Characters) {
    let in_order = characters.clone();
    let named = Vec::from_iter(in_order.iter().flatten().filter(|it| it.is_alphanumeric()));
    // A second copy of a letter is no look-alike of it.
    let is_copy =
        |label: Label| label.margin > GAIN && named.iter().any(|&&it| label.stands_for(it));
    let is_free = |index: usize| in_order[index].is_none() && !labels[index].is_some_and(is_copy);
    let boxes = glyphs.iter().enumerate().filter(|it| is_free(it.0));
    let boxes = Vec::from_iter(boxes.filter_map(|(index, glyph)| Some((index, glyph.as_deref()?))));
    // Naming one box can settle another, as `.` does `,`.
    for _ in 0..2 {
        name_sure(&boxes, labels, characters);
    }
    // A few letters of a case that the sheet lacks are a title or the artist's name.
    for is_case in CASES {
        let is_lacking = count(characters, is_case) < ALPHABET;
        for (character, in_order) in characters.iter_mut().zip(&in_order) {
            character.take_if(|it| is_lacking && is_case(it) && in_order.is_none());
        }
    }
}

fn name_sure(boxes: &[(usize, &Glyph)], labels: &[Option<Label>], characters: &mut Characters) {
    // A letter that a whole alphabet lacks is likely to be somewhere, and may look like either case.
    let whole = CASES.map(|is_case| count(characters, is_case) >= ALPHABET);
    let is_wanted = |character: char| (0..2).any(|case| whole[case] && CASES[case](&character));
    // With no other digits about, what looks like `0` or `1` is the letter that is lacking.
    let is_lone = count(characters, char::is_ascii_digit) <= 2
        && count(characters, char::is_ascii_alphabetic) >= ALPHABET;
    for (digit, letter) in [('0', 'O'), ('1', 'I')] {
        let is_letter = is_lone && !characters.contains(&Some(letter));
        characters.iter_mut().for_each(|it| _ = it.take_if(|it| is_letter && *it == digit));
    }
    let is_open = |it: char| {
        !(characters.contains(&Some(it)) || TELLTALES.contains(it) || is_lone && "01".contains(it))
    };
    let classes = CHARACTERS.chars().enumerate().filter(|it| is_open(it.1));
    let mut open = Vec::from_iter(classes.map(|(class, it)| (class, it, is_wanted(it))));
    let score =
        |glyph: &Glyph, &(class, character, is_wanted): &(usize, char, bool)| match is_wanted {
            true => glyph.score_in_any_case(character) + WANTED,
            false => glyph.scores[class],
        };
    let mut choices = Vec::new();
    for &(index, glyph) in boxes.iter().filter(|it| characters[it.0].is_none()) {
        let is_mark =
            labels[index].is_some_and(|it| it.character.is_ascii_punctuation() && it.margin > GAIN);
        let likely = open
            .iter()
            .filter(|it| !(is_mark && it.1.is_alphanumeric()))
            .filter(|it| score(glyph, it) > LIKE + if it.2 { WANTED } else { 0.0 });
        // Scores are rounded so that of two copies of a mark, the first is taken.
        choices.extend(
            likely.map(|it| (-(score(glyph, it) + glyph.confidence.ln()) as u8, index, *it, glyph)),
        );
    }
    choices.sort_by_key(|&(rank, index, ..)| (rank, index));
    for (_, index, choice, glyph) in choices {
        if characters[index].is_some() || !open.contains(&choice) {
            continue;
        }
        let rival = open
            .iter()
            .filter(|&&it| it != choice)
            .map(|it| score(glyph, it))
            .fold(glyph.other(), f32::max);
        if score(glyph, &choice) - rival >= needed(choice.1) {
            characters[index] = Some(choice.1);
            open.retain(|&it| it != choice);
        }
    }
}
