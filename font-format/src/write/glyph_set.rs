//! The plain form of a font, which every reader gives and the packer takes.

use alloc::{collections::BTreeMap, vec::Vec};

use super::glyph::Glyph;
use super::shaping::Shaping;
use crate::outlines::FINE_UNITS;

/// A whole font, unpacked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GlyphSet {
    /// The distance between lines.
    pub line_height: u16,
    /// From the top of the line down to the baseline, on which capitals stand.
    pub baseline: i16,
    /// The glyphs. A glyph's index here is its tile index in a console grid.
    pub glyphs: Vec<Glyph>,
    /// The index of each character's glyph.
    pub chars: BTreeMap<char, usize>,
    /// What to add to the pen between two characters.
    pub kerning: BTreeMap<(char, char), i16>,
    /// The index of the glyph that stands for a missing character.
    pub fallback: usize,
    /// The units of the outlines, if it is scalable. Advances, kerning and the offsets of parts are
    /// then in 64ths of a pixel.
    pub units_per_em: Option<u16>,
    /// What a shaper made of it. Packing adds what follows from Unicode's data.
    pub shaping: Shaping,
}

impl GlyphSet {
    /// How many units of an advance make a pixel.
    pub fn units_per_pixel(&self) -> u16 {
        if self.units_per_em.is_some() { FINE_UNITS } else { 1 }
    }
}
