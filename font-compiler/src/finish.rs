//! The options that every kind of font takes, applied once its reader is done.

use std::collections::BTreeMap;

use font_format::unicode::is_non_spacing;
use font_format::{Glyph, GlyphSet, PIXELS_PER_EM, is_right_to_left};

use crate::options::{Options, Subset};
use crate::{Error, formats::NO_FALLBACK};

/// The options that are applied here.
pub(crate) const OPTIONS: &[&str] = &[
    "spacing",
    "space_width",
    "line_height",
    "baseline",
    "fold_case",
    "fallback",
    "subset",
    "subset_files",
    "kerning",
];

/// Leaves a set that can be packed: one with a space and a fallback.
pub(crate) fn finish(set: &mut GlyphSet, options: &Options) -> Result<(), Error> {
    if set.chars.is_empty() && options.subset.is_none() {
        return Err(Error::new("the font has no characters"));
    }
    if !set.chars.contains_key(&' ') {
        let space = add_blank(set, default_space(set.glyphs.iter().map(|glyph| glyph.advance)));
        set.chars.insert(' ', space);
    }
    let unit = set.units_per_pixel();
    let folded = if options.fold_case { fold_letters(set) } else { BTreeMap::new() };
    add_kerning(set, options)?;
    fold_kerning(set, &folded);
    if let Some(character) = options.fallback {
        set.fallback = require(set, character, "fallback")?;
    }
    if let Some(subset) = &options.subset {
        keep_subset(set, subset, options.fallback.is_some() || !options.subset_files.is_empty())?;
    }
    if let Some(spacing) = options.spacing.or(options.proportional.then_some(1)) {
        for advance in set.glyphs.iter_mut().map(|it| &mut it.advance).chain(set.shaping.advances())
        {
            *advance = advance.saturating_add_signed(spacing.saturating_mul(unit as i16));
        }
    }
    seat_marks(set);
    if let Some(width) = options.space_width {
        set_space_width(set, width.saturating_mul(unit), options.fallback == Some(' '));
    }
    set.line_height = options.line_height.unwrap_or(set.line_height);
    set.baseline = options.baseline.unwrap_or(set.baseline);
    if set.fallback >= set.glyphs.len() {
        let stand_ins = [char::REPLACEMENT_CHARACTER, '?'].map(|mark| set.chars.get(&mark));
        let inked = stand_ins.into_iter().flatten().find(|&&glyph| set.glyphs[glyph].has_ink());
        set.fallback = *inked.unwrap_or(&set.chars[&' ']);
    }
    Ok(())
}

/// The advance of a monospace font, else half of the mean.
fn default_space(advances: impl Iterator<Item = u16>) -> u16 {
    let advances: Vec<u16> = advances.filter(|&advance| advance != 0).collect();
    match advances.first() {
        Some(&first) if advances.iter().all(|&advance| advance == first) => first,
        _ => half_mean(&advances),
    }
}

/// A space that suits proportional glyphs of these widths.
pub(crate) fn half_mean(widths: &[u16]) -> u16 {
    let (sum, count) = (widths.iter().map(|&width| u64::from(width)).sum::<u64>(), widths.len());
    ((sum + count as u64) / (2 * count as u64).max(1)).max(1) as u16
}

fn add_blank(set: &mut GlyphSet, advance: u16) -> usize {
    set.glyphs.push(Glyph { advance, ..Glyph::default() });
    set.glyphs.len() - 1
}

/// The glyph of a character that an option names.
fn require(set: &GlyphSet, character: char, option: &'static str) -> Result<usize, Error> {
    set.chars.get(&character).copied().ok_or_else(|| {
        Error::new(format!(
            "`{option}` names {character:?} (U+{:04X}), which the font lacks\n\
             take it out of `{option}`, or add it to the font",
            character as u32
        ))
        .blame(option)
    })
}

/// The letter's other case, where each is the other's alone: not for 'ß' or the Kelvin sign.
fn other_case(letter: char) -> Option<char> {
    fn single(mut letters: impl ExactSizeIterator<Item = char>) -> Option<char> {
        if letters.len() == 1 { letters.next() } else { None }
    }
    let flip = |letter: char| match letter.is_lowercase() {
        true => single(letter.to_uppercase()),
        false => single(letter.to_lowercase()),
    };
    flip(letter).filter(|&other| other != letter && flip(other) == Some(letter))
}

/// Lends letters to their other case, and gives each lender's borrower. A letter whose cell was
/// left blank counts as missing.
fn fold_letters(set: &mut GlyphSet) -> BTreeMap<char, char> {
    let is_drawn = |letter| set.chars.get(&letter).is_some_and(|&at| set.glyphs[at].has_ink());
    let folded: BTreeMap<char, char> = (set.chars.keys())
        .filter_map(|&letter| Some((letter, other_case(letter)?)))
        .filter(|&(letter, other)| !is_drawn(other) && is_drawn(letter))
        .collect();
    for (letter, &other) in &folded {
        set.chars.insert(other, set.chars[letter]);
    }
    folded
}

fn add_kerning(set: &mut GlyphSet, options: &Options) -> Result<(), Error> {
    for &((left, right), amount) in &options.kerning {
        require(set, left, "kerning")?;
        require(set, right, "kerning")?;
        set.kerning.insert((left, right), amount.saturating_mul(set.units_per_pixel() as i16));
    }
    Ok(())
}

fn fold_kerning(set: &mut GlyphSet, folded: &BTreeMap<char, char>) {
    if folded.is_empty() {
        return;
    }
    let cases = |letter| [Some(letter), folded.get(&letter).copied()].into_iter().flatten();
    for ((left, right), amount) in set.kerning.clone() {
        for pair in cases(left).flat_map(|left| cases(right).map(move |right| (left, right))) {
            set.kerning.entry(pair).or_insert(amount);
        }
    }
}

/// Drops every other character but the space, then every glyph that none uses.
fn keep_subset(set: &mut GlyphSet, subset: &Subset, keep_fallback: bool) -> Result<(), Error> {
    for &character in &subset.singles {
        require(set, character, "subset")?;
    }
    set.chars.retain(|&character, _| character == ' ' || subset.contains(character));
    let is_asked_for = |&it: &char| it != ' ' && (subset.names(it) || subset.used.has(it));
    if !set.chars.keys().any(is_asked_for) && subset.singles.is_empty() {
        let option = if subset.used.characters.is_empty() { "subset" } else { "subset_files" };
        let message =
            format!("the font has none of the characters in `{option}`\nwiden it or leave it out");
        return Err(Error::new(message).blame(option));
    }
    set.kerning
        .retain(|(left, right), _| set.chars.contains_key(left) && set.chars.contains_key(right));

    // Renumbering in character order makes the longest runs.
    let mut old = std::mem::take(&mut set.glyphs);
    let mut new_index = vec![NO_FALLBACK; old.len()];
    let (mut fallback, keep_fallback) = (set.fallback, keep_fallback && set.fallback < old.len());
    for glyph in set.chars.values_mut().chain(keep_fallback.then_some(&mut fallback)) {
        if new_index[*glyph] == NO_FALLBACK {
            new_index[*glyph] = set.glyphs.len();
            set.glyphs.push(std::mem::take(&mut old[*glyph]));
        }
        *glyph = new_index[*glyph];
    }
    set.fallback = new_index.get(set.fallback).copied().unwrap_or(NO_FALLBACK);
    Ok(())
}

/// Makes each non-spacing mark take no room, and lie back over the letter before it.
fn seat_marks(set: &mut GlyphSet) {
    let marks: Vec<char> = set
        .chars
        .range('\u{300}'..)
        .map(|(&mark, _)| mark)
        .filter(|&it| is_non_spacing(it))
        .collect();
    if marks.is_empty() {
        return;
    }
    let mut users = vec![0; set.glyphs.len()];
    set.chars
        .values()
        .chain(set.glyphs.get(set.fallback).map(|_| &set.fallback))
        .for_each(|&glyph| users[glyph] += 1);
    for mark in marks {
        let mut index = set.chars[&mark];
        if users[index] > 1 {
            users[index] -= 1;
            set.glyphs.push(set.glyphs[index].clone());
            index = set.glyphs.len() - 1;
            set.chars.insert(mark, index);
        }
        let (unit, units_per_em) = (set.units_per_pixel(), set.units_per_em.unwrap_or(0));
        let glyph = &mut set.glyphs[index];
        let [left, width] = [i32::from(glyph.left), glyph.width.into()];
        // Fonts for right-to-left scripts draw a mark from its letter's left, not back from its right.
        let is_from_left = glyph.advance == 0 && is_right_to_left(mark) && 2 * left + width > 0;
        let shift = if is_from_left { 2 * left + width } else { (glyph.advance / unit).into() };
        (glyph.left, glyph.advance) = ((left - shift).max(i16::MIN.into()) as i16, 0);
        for point in &mut glyph.outline {
            point.at[0] -= shift * i32::from(units_per_em) / i32::from(PIXELS_PER_EM);
        }
    }
}

fn set_space_width(set: &mut GlyphSet, width: u16, is_fallback: bool) {
    let mut space = set.chars[&' '];
    let is_shared = (set.chars.iter())
        .any(|(character, &glyph)| glyph == space && !matches!(character, ' ' | '\u{a0}'));
    if is_shared {
        space = add_blank(set, width);
        set.chars.insert(' ', space);
    }
    set.glyphs[space].advance = width;
    if is_fallback {
        set.fallback = space;
    }
}
