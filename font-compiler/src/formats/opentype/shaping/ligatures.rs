//! The texts that a font may have ligatures for: conjuncts, `ffi`, lam-alef and emoji sequences.
//!
//! They are found by reading its substitutions backwards. Only shaping tells which of them apply.

use std::collections::{BTreeMap, BTreeSet};

use font_format::unicode::is_pictograph;
use skrifa::raw::tables::gsub::{LigatureSubst, SingleSubst, SubstitutionSubtables};
use skrifa::raw::{ReadError, TableProvider};
use skrifa::{FontRef, GlyphId};
use unicode_properties::{EmojiStatus, UnicodeEmoji};

use super::alphabet::Alphabet;

/// Substitutions that are read. Noto's emoji have a tenth as many.
const MOST_SUBSTITUTIONS: usize = 1 << 16;
const LONGEST_TEXT: usize = 16;
const AS_EMOJI: char = '\u{fe0f}';

/// Some glyphs, and the one that replaces them.
type Substitution = (Vec<GlyphId>, GlyphId);

/// Only those whose characters are all typed.
pub(super) fn texts_of(
    font: &FontRef,
    alphabet: &Alphabet,
    is_typed: impl Fn(char) -> bool,
) -> BTreeSet<Vec<char>> {
    // A font with damaged rules has those that the shaper can read.
    let (mut substitutions, charmap) = (Vec::new(), skrifa::MetadataProvider::charmap(font));
    _ = read_substitutions(font, &mut substitutions);
    let mut text_of = BTreeMap::new();
    for letter in alphabet.letters.iter().filter(|it| it.glyph.is_none() || is_typed(it.character))
    {
        if let Some(id) = charmap.map(letter.character) {
            text_of.entry(id).or_insert(vec![letter.character]);
        }
    }
    let mut texts = BTreeSet::new();
    // Lookups are mostly in the order of their use, so a second pass finds nearly all the rest.
    for (sources, result) in substitutions.iter().chain(&substitutions) {
        let Some(parts) = sources.iter().map(|id| text_of.get(id)).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let text = Vec::from_iter(parts.into_iter().flatten().copied());
        if text.len() <= LONGEST_TEXT {
            text_of.entry(*result).or_insert_with(|| text.clone());
            texts.extend(Some(text).filter(|_| sources.len() > 1));
        }
    }
    let emoji = alphabet
        .letters
        .iter()
        .map(|it| it.character)
        .filter(|&it| is_pictograph(it) && is_typed(it));
    let all = texts.iter().cloned().chain(emoji.map(|it| vec![it]));
    let as_typed = Vec::from_iter(all.filter_map(|text| with_selectors(&text)));
    texts.extend(as_typed);
    texts
}

/// An emoji as keyboards give it, if that differs: each sign that is text by default has a selector.
fn with_selectors(text: &[char]) -> Option<Vec<char>> {
    let mut typed = Vec::new();
    for (index, &character) in text.iter().enumerate() {
        let next = text.get(index + 1).copied();
        let is_text = match character.emoji_status() {
            EmojiStatus::EmojiOther | EmojiStatus::EmojiModifierBase => true,
            _ => next == Some('\u{20e3}'),
        };
        let needs_selector = is_text && !matches!(next, Some(AS_EMOJI | '\u{1f3fb}'..='\u{1f3ff}'));
        typed.extend([character].into_iter().chain(needs_selector.then_some(AS_EMOJI)));
    }
    (typed.len() != text.len()).then_some(typed)
}

fn read_substitutions(font: &FontRef, found: &mut Vec<Substitution>) -> Result<(), ReadError> {
    let mut steps = 0;
    let mut add = |sources: Vec<GlyphId>, result: GlyphId| {
        steps += 1 + sources.len() / LONGEST_TEXT;
        found.push((sources, result));
        if steps < MOST_SUBSTITUTIONS { Ok(()) } else { Err(ReadError::OutOfBounds) }
    };
    for lookup in font.gsub()?.lookup_list()?.lookups().iter() {
        match lookup?.subtables()? {
            SubstitutionSubtables::Single(subtables) => {
                for subtable in subtables.iter() {
                    match subtable? {
                        SingleSubst::Format1(table) => {
                            for id in table.coverage()?.iter() {
                                let result = (id.to_u32() as u16)
                                    .wrapping_add_signed(table.delta_glyph_id());
                                add(vec![id], result.into())?;
                            }
                        }
                        SingleSubst::Format2(table) => {
                            for (id, result) in
                                table.coverage()?.iter().zip(table.substitute_glyph_ids())
                            {
                                add(vec![id], result.get().into())?;
                            }
                        }
                        _ => {}
                    }
                }
            }
            SubstitutionSubtables::Ligature(subtables) => {
                for subtable in subtables.iter() {
                    let LigatureSubst::Format1(subtable) = subtable? else { continue };
                    for (first, set) in
                        subtable.coverage()?.iter().zip(subtable.ligature_sets().iter())
                    {
                        for ligature in set?.ligatures().iter() {
                            let ligature = ligature?;
                            let rest =
                                ligature.component_glyph_ids().iter().map(|id| id.get().into());
                            add(
                                [first].into_iter().chain(rest).collect(),
                                ligature.ligature_glyph().into(),
                            )?;
                        }
                    }
                }
            }
            _ => {}
        }
    }
    Ok(())
}
