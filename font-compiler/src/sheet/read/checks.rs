//! Looks at a whole reading for what no single box shows.

use std::collections::BTreeSet;

use super::{ALPHABET, DIGITS, Margin, count, orders::GAIN};
use crate::sheet::mapping::Characters;
use crate::sheet::score::{Glyph, Glyphs};
use crate::sheet::view::quantile;

/// An inked box as it was read.
pub(super) struct Entry<'a> {
    index: usize,
    glyph: &'a Glyph,
    character: Option<char>,
    /// Whether an order gave it that character.
    is_in_order: bool,
}

impl Entry<'_> {
    fn letter_or_digit(&self) -> Option<char> {
        self.character.filter(char::is_ascii_alphanumeric)
    }
}

/// The inked boxes of a reading.
pub(super) fn entries<'a>(
    glyphs: &'a Glyphs,
    characters: &Characters,
    is_in_order: impl Fn(usize, char) -> bool,
) -> Vec<Entry<'a>> {
    let entry = |(index, &character): (usize, &Option<char>)| {
        let is_in_order = character.is_some_and(|it| is_in_order(index, it));
        Some(Entry { index, glyph: glyphs[index].as_deref()?, character, is_in_order })
    };
    characters.iter().enumerate().filter_map(entry).collect()
}

/// Whether there is an alphabet or the ten digits, and not by accident. Among sprites some run always
/// fits an order a little, and a page of text holds every letter.
pub(super) fn is_font(entries: &[Entry], characters: &Characters) -> bool {
    /// The logarithm of a glyph's probability when it fits its character by chance.
    const CHANCE: f32 = -2.5;
    /// The most that one glyph can count against the rest, as an ornate one is like nothing.
    const ORNATE: f32 = -0.5;
    const BEYOND_CHANCE: f32 = 12.0;
    let named = || entries.iter().filter_map(|it| Some((it, it.letter_or_digit()?)));
    let beyond: f32 = named()
        .map(|(it, character)| {
            (it.glyph.score_in_any_case(character) + it.glyph.confidence.ln() - CHANCE).max(ORNATE)
        })
        .sum();
    let ordered = named().filter(|it| it.0.is_in_order).count();
    let unnamed = entries.iter().filter(|it| it.character.is_none()).count();
    (has_alphabet(characters) || count(characters, char::is_ascii_digit) == DIGITS)
        && beyond > BEYOND_CHANCE
        && (named().count() < 2 * ordered || named().count() > 2 * unnamed)
}

fn has_alphabet(characters: &Characters) -> bool {
    count(characters, char::is_ascii_uppercase).max(count(characters, char::is_ascii_lowercase))
        >= ALPHABET
}

/// How much was recognised, and how well. Marks count half, since parts of letters look like them. A
/// second alphabet counts as far as it is in small letters, since a copy adds nothing.
pub(super) fn evidence(entries: &[Entry], characters: &Characters) -> f32 {
    let has_capitals = count(characters, char::is_ascii_uppercase) != 0;
    let of = |Entry { glyph, character, is_in_order, .. }: &Entry| {
        let character = character.filter(char::is_ascii)?;
        let score = if has_capitals && character.is_lowercase() {
            glyph.score(character)
        } else {
            glyph.score_in_any_case(character)
        };
        let gain = (GAIN + score + glyph.confidence.ln() + f32::from(*is_in_order)).max(0.0);
        Some(if character.is_ascii_alphanumeric() { gain } else { gain / 2.0 })
    };
    entries.iter().filter_map(of).sum()
}

/// Puts right two characters that are in each other's places, however far apart those are.
pub(super) fn exchange(entries: &[Entry], characters: &mut Characters, margin: &mut Margin) {
    const PRICE: f32 = 13.0;
    let ordered =
        entries.iter().filter(|it| it.is_in_order).filter_map(|it| Some((it, it.character?)));
    let unlike = Vec::from_iter(ordered.filter(|(it, own)| it.glyph.score_in_any_case(*own) < 0.0));
    let gain = |entry: &Entry, own, other| {
        entry.glyph.score_in_any_case(other) - entry.glyph.score_in_any_case(own)
    };
    for (at, &(one, a)) in unlike.iter().enumerate() {
        for &(other, b) in &unlike[at + 1..] {
            let gain = gain(one, a, b) + gain(other, b, a) - PRICE;
            if a.is_ascii_alphanumeric() || b.is_ascii_alphanumeric() {
                margin.lower(Margin { size: gain.abs(), at: Some(a) });
            }
            if gain > 0.0 {
                characters.swap(one.index, other.index);
            }
        }
    }
}

/// A letter or digit that is plainly wrong, or that the sheet seems to have though it was not named.
pub(super) fn doubt(entries: &[Entry], characters: &Characters) -> Option<char> {
    let lacks = |character: char| !characters.contains(&Some(character));
    let mut lacking = ('0'..='z').filter(|&it| it.is_ascii_alphanumeric() && lacks(it));
    too_small(entries)
        .or_else(|| zero_at_either_end(entries))
        .or_else(|| held_by_a_mark(entries, &lacks))
        .or_else(|| has_a_rival(entries))
        .or_else(|| in_two_parts(entries))
        .or_else(|| {
            lacking
                .find(|&it| is_in_its_place(entries, it) || is_elsewhere(entries, characters, it))
        })
        .or_else(|| one_of_many_unnamed(entries, characters))
}

/// Among sprites, a letter or digit whose box may be one: an order can run on past the end of the
/// font's row. The box is like no character, or one with no character is plainly more like this one.
pub(in crate::sheet) fn held_by_a_sprite(glyphs: &Glyphs, characters: &Characters) -> Option<char> {
    const SURELY: f32 = 0.7;
    let letter = |at: usize| (*characters.get(at)?).filter(char::is_ascii_alphanumeric);
    let unnamed = || {
        glyphs.iter().zip(characters).filter_map(|it| it.0.as_deref().filter(|_| it.1.is_none()))
    };
    let is_at_an_end = |&at: &usize| letter(at.wrapping_sub(1)).and(letter(at + 1)).is_none();
    (0..glyphs.len()).filter(is_at_an_end).find_map(|at| {
        let (character, glyph) = (letter(at)?, glyphs[at].as_ref()?);
        let own = glyph.score_in_any_case(character);
        let is_rival = |it: &Glyph| it.likeliest() == Some(character) && it.confidence > SURELY;
        let has_rival = own < 0.0 && unnamed().any(is_rival);
        (has_rival || glyph.other() - own > GAIN).then_some(character)
    })
}

/// One that is less than half as high as most is a mark in a letter's place.
fn too_small(entries: &[Entry]) -> Option<char> {
    let mut heights = Vec::from_iter(
        entries.iter().filter_map(|it| Some((it.glyph.ink.bounds.height, it.letter_or_digit()?))),
    );
    heights.sort_unstable();
    heights.first().filter(|least| 5 * least.0 < 2 * heights[heights.len() / 2].0).map(|it| it.1)
}

/// `0` may come before `1` or after `9`, so an unclear one is in doubt if the other place may hold it.
fn zero_at_either_end(entries: &[Entry]) -> Option<char> {
    let place = |digit: char| entries.iter().position(|it| it.character == Some(digit));
    let (zero, one, nine) = (place('0')?, place('1')?, place('9')?);
    let other = entries.get(if zero < one { nine + 1 } else { one.checked_sub(1)? })?;
    let score = |entry: &Entry| entry.glyph.score_in_any_case('0');
    let is_likelier = score(other) > score(&entries[zero]);
    let is_open = match other.character {
        // Before `1` is the usual place.
        None => zero > one || is_likelier,
        Some(own) => is_likelier && score(other) > other.glyph.score_in_any_case(own),
    };
    (is_open && score(&entries[zero]) < -GAIN / 3.0).then_some('0')
}

/// One whose box looks like a mark that is lacking, while a box with no character looks like it.
fn held_by_a_mark(entries: &[Entry], lacks: &dyn Fn(char) -> bool) -> Option<char> {
    let is_mark = |entry: &&Entry| {
        entry.glyph.likeliest().is_some_and(|it| ".,:;-'\"".contains(it) && lacks(it))
    };
    let has_double = |&character: &char| {
        entries.iter().any(|it| it.character.is_none() && it.glyph.likeliest() == Some(character))
    };
    entries.iter().filter(is_mark).filter_map(Entry::letter_or_digit).find(has_double)
}

/// A letter that stands apart from its alphabet, while another box in no order is about as like it.
fn has_a_rival(entries: &[Entry]) -> Option<char> {
    let (ordered, loose): (Vec<&Entry>, Vec<_>) = entries.iter().partition(|it| it.is_in_order);
    let in_doubt = |entry: &&Entry| {
        let letter = entry.character.filter(char::is_ascii_alphabetic)?;
        let like = (entry.glyph.score_in_any_case(letter) - 1.0).max(-GAIN / 2.0);
        let is_rival = |it: &&Entry| {
            it.letter_or_digit().is_none() && it.glyph.score_in_any_case(letter) > like
        };
        loose.iter().any(is_rival).then_some(letter)
    };
    loose.iter().find_map(in_doubt).filter(|_| ordered.len() >= ALPHABET)
}

/// One with a box between it and the next in its row, which may be a part of either. The letter again
/// with an accent, as `Ñ` after `N`, is of the same width.
fn in_two_parts(entries: &[Entry]) -> Option<char> {
    entries.windows(3).find_map(|three| {
        let (own, next) = (three[0].letter_or_digit()?, three[2].letter_or_digit()?);
        let [one, between, other] = [0, 1, 2].map(|at| three[at].glyph.ink.bounds);
        let is_part = !three[1].character.is_some_and(char::is_alphanumeric)
            && 5 * between.width.abs_diff(one.width) > one.width
            && (one.x..other.x).contains(&between.x);
        (is_part && next as u8 == own as u8 + 1).then_some(own)
    })
}

/// Whether the place of a character that is lacking holds something, or its neighbour is wide enough
/// to be both of them.
fn is_in_its_place(entries: &[Entry], character: char) -> bool {
    let place = |code: u8| {
        entries.iter().position(|it| it.is_in_order && it.character == Some(code.into()))
    };
    let is_double = |at: usize| {
        let widths = entries
            .iter()
            .filter(|it| it.letter_or_digit().is_some())
            .map(|it| it.glyph.ink.bounds.width);
        quantile(widths.collect(), 0.5)
            .is_some_and(|usual| 5 * entries[at].glyph.ink.bounds.width > 8 * usual)
    };
    let is_beside = |step: i8| {
        let neighbor = Some((character as u8).wrapping_add_signed(-step))
            .filter(u8::is_ascii_alphanumeric)
            .and_then(place);
        neighbor.is_some_and(|at| {
            is_double(at)
                || entries
                    .get(at.wrapping_add_signed(step.into()))
                    .is_some_and(|it| !it.is_in_order)
        })
    };
    // The marks on both sides of ASCII's small letters may leave room for all of them.
    is_beside(1)
        || is_beside(-1)
        || character == 'a' && place(b'`').is_some_and(|at| place(b'{') == Some(at + 27))
}

/// Whether most of a lacking character's kind are there, and a box in no order is like it.
fn is_elsewhere(entries: &[Entry], characters: &Characters, character: char) -> bool {
    const LIKE: f32 = -2.5;
    let has_its_kind = match character {
        '0'..='9' => count(characters, char::is_ascii_digit) > DIGITS / 2,
        'A'..='Z' => count(characters, char::is_ascii_uppercase) >= ALPHABET,
        _ => count(characters, char::is_ascii_lowercase) >= ALPHABET,
    };
    let mut spare = entries.iter().filter(|it| !it.is_in_order && it.letter_or_digit().is_none());
    has_its_kind && spare.any(|it| it.glyph.score_in_any_case(character) > LIKE)
}

/// More boxes look like letters that are lacking than a title would have.
fn one_of_many_unnamed(entries: &[Entry], characters: &Characters) -> Option<char> {
    let most = if has_alphabet(characters) { 16 } else { 10 };
    let likeliest =
        entries.iter().filter(|it| it.character.is_none()).filter_map(|it| it.glyph.likeliest());
    let lacking = BTreeSet::from_iter(
        likeliest.filter(|&it| it.is_ascii_alphabetic() && !characters.contains(&Some(it))),
    );
    lacking.first().copied().filter(|_| lacking.len() > most)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sheet::layout::Rect;

    /// The doubt about a row of boxes that are plainly `shapes`, and were read as `text`. Those up to
    /// the count `ordered` are in order, `_` has no character, and marks are narrow.
    fn doubt_of(shapes: &str, text: &str, ordered: usize) -> Option<char> {
        let glyph = |(at, shape): (usize, char)| {
            let (mut glyph, width) =
                (Glyph::plainly(Some(shape)), if shape.is_alphanumeric() { 6 } else { 2 });
            glyph.ink.bounds = Rect { x: 8 * at, y: 0, width, height: 8 };
            Some(glyph.into())
        };
        let glyphs = shapes.chars().enumerate().map(glyph).collect();
        let characters = text.chars().map(|it| Some(it).filter(|&it| it != '_')).collect();
        doubt(&entries(&glyphs, &characters, |at, _| at < ordered), &characters)
    }

    #[test]
    fn a_zero_is_in_doubt_if_the_other_end_of_the_digits_looks_more_like_one() {
        assert_eq!(doubt_of("+1234567890", "0123456789_", 99), Some('0'));
        assert_eq!(doubt_of("+1234567890BC", "0123456789ABC", 99), Some('0'));
        assert_eq!(doubt_of("+123456789ABC", "0123456789ABC", 99), None);
        assert_eq!(doubt_of("01234567890", "0123456789_", 99), None);
    }

    #[test]
    fn a_letter_out_of_order_is_in_doubt_if_two_boxes_look_like_it() {
        let after = |rest: &str| format!("ABCDEFGHIJKLMNOPQRSTUVXYZ{rest}");
        assert_eq!(doubt_of(&after("WW"), &after("W_"), 25), Some('W'));
        assert_eq!(doubt_of(&after("WM"), &after("W_"), 25), None);
    }

    #[test]
    fn an_alphabet_does_not_run_on_into_sprites() {
        // `#` is like no character.
        let held = |shapes: &str, text: &str| {
            let glyph = |it| Some(Glyph::plainly(Some(it).filter(|&it| it != '#')).into());
            let characters = text.chars().map(|it| Some(it).filter(|&it| it != '_')).collect();
            held_by_a_sprite(&shapes.chars().map(glyph).collect(), &characters)
        };
        assert_eq!(held("#WXY##", "_WXYZ_"), Some('Z'));
        assert_eq!(held("#WXY2#Z", "_WXYZ__"), Some('Z'));
        assert_eq!(held("#WXY2#", "_WXYZ_"), None);
        assert_eq!(held("#W#YZ#Z", "_WXYZ__"), None, "an ornate letter, and a copy");
    }

    #[test]
    fn a_sliver_between_two_letters_puts_them_in_doubt() {
        assert_eq!(doubt_of("KLM!NO", "KLM!NO", 99), Some('M'));
        assert_eq!(doubt_of("LMNÑOP", "LMN_OP", 99), None);
    }
}
