//! Gathers a reader's glyphs into a set.

use font_format::{Glyph, GlyphSet};

use super::NO_FALLBACK;
use crate::Options;

/// A set in character order, which packs into the fewest runs. Of two glyphs for one character the
/// later stays, as in the programs that these formats were made for.
pub(super) fn by_character(mut glyphs: Vec<(char, Glyph)>, fallback: Option<Glyph>) -> GlyphSet {
    glyphs.sort_by_key(|&(character, _)| character);
    glyphs.dedup_by(|later, earlier| {
        let is_repeat = later.0 == earlier.0;
        if is_repeat {
            std::mem::swap(later, earlier);
        }
        is_repeat
    });
    let chars = glyphs.iter().enumerate().map(|(index, glyph)| (glyph.0, index)).collect();
    let mut glyphs: Vec<Glyph> = glyphs.into_iter().map(|(_, glyph)| glyph).collect();
    let fallback = fallback.map_or(NO_FALLBACK, |fallback| {
        glyphs.iter().position(|glyph| *glyph == fallback).unwrap_or_else(|| {
            glyphs.push(fallback);
            glyphs.len() - 1
        })
    });
    GlyphSet { glyphs, chars, fallback, ..GlyphSet::default() }
}

/// Whether a reader that infers its baseline must keep this character's glyph.
pub(super) fn is_needed(character: char, options: &Options) -> bool {
    options.wants(character) || BASELINE_LETTERS.contains(&character)
}

/// The letters whose feet show the baseline of a font that records none, best first.
const BASELINE_LETTERS: [char; 4] = ['H', 'A', 'x', '0'];

/// The row below one of the [`BASELINE_LETTERS`], or else the bottom of the line.
pub(super) fn infer_baseline(set: &GlyphSet) -> i16 {
    letters_foot(set).unwrap_or(set.line_height as i16)
}

/// The row below one of the [`BASELINE_LETTERS`].
pub(super) fn letters_foot(set: &GlyphSet) -> Option<i16> {
    let foot = |letter: &char| {
        let glyph = &set.glyphs[*set.chars.get(letter)?];
        let last = glyph.pixels.iter().rposition(|pixel| pixel & 0xff >= 0x80)?;
        Some(glyph.top.saturating_add((last / usize::from(glyph.width) + 1) as i16))
    };
    BASELINE_LETTERS.iter().find_map(foot)
}
