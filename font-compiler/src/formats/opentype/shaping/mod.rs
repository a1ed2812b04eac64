//! Shaping at build time: from a font's own rules to a table that the runtime only looks up.
//!
//! 1. `samples` lists the texts that must come out right: each word of the game's files, or else
//!    the font's `ligatures` and the common `syllables` of its characters.
//! 2. The `engine` shapes each of them.
//! 3. `pictures` makes each cluster one glyph of whole pixels, which may be a composite.
//! 4. The `table` takes every cluster by itself, and then the shortest runs that still differ.

mod alphabet;
mod engine;
mod ligatures;
mod pictures;
mod samples;
mod syllables;
mod table;
mod trie;

use std::collections::BTreeMap;

use font_format::{Glyph, GlyphSet, Shaped, Shaping};
use skrifa::GlyphId;

use super::face::Face;
use super::kerning::{self, Pairs};
use crate::{Error, Options, limits};
use alphabet::Alphabet;
use engine::Engine;
use pictures::Pictures;
use samples::Samples;
use table::Table;

/// The samples of a font, shaped in its own units.
pub(super) struct Corpus {
    alphabet: Alphabet,
    samples: Samples,
    joins_by_word: bool,
    is_kerned: bool,
}

impl Corpus {
    /// A character whose glyph the font's features replace gets that other glyph in `chars`.
    pub fn new(
        bytes: &[u8],
        face: &Face,
        chars: &mut BTreeMap<char, GlyphId>,
        options: &Options,
    ) -> Result<Self, Error> {
        let font = engine::font_of(bytes, face)?;
        let mut engine = Engine::new(&font, face, &options.features)?;
        let kept = chars.iter().filter(|&(&it, &id)| options.keeps(it) && engine.maps(it, id));
        let mut alphabet = Alphabet::new(kept.map(|(&character, &id)| (character, id)));
        alphabet.probe(&face.font, &mut engine);
        let joins_by_word = alphabet.joins_by_word(&mut engine, face.units_per_em());

        let mut samples = Samples::default();
        samples.add_characters(&mut alphabet, &mut engine);
        chars.extend(alphabet.glyphs());
        let subset = options.subset.as_ref();
        for word in samples::words_of(subset.map_or(&[], |subset| &subset.used.passages)) {
            samples.add_word(word, joins_by_word, &alphabet, &mut engine);
        }
        let is_typed = |character| subset.is_none_or(|subset| subset.names(character));
        let ligatures = ligatures::texts_of(&face.font, &alphabet, is_typed);
        for text in syllables::common(&alphabet, &ligatures, is_typed, &mut engine) {
            samples.add_typed(&text, &alphabet, &mut engine);
        }
        Ok(Self { alphabet, samples, joins_by_word, is_kerned: engine.is_kerned() })
    }

    /// The kerning between all the glyphs that are used, in font units.
    pub fn kerning(&self, face: &Face, chars: &BTreeMap<char, GlyphId>) -> Result<Pairs, Error> {
        let mut directions = self.samples.directions();
        directions.extend(chars.iter().map(|(&it, &id)| (id, font_format::is_right_to_left(it))));
        if self.is_kerned { kerning::pairs(face, &directions) } else { Ok(Pairs::new()) }
    }

    /// `scale` is from font units to those of advances. `glyph_of` draws those that the set lacks.
    pub fn into_table(
        self,
        set: &GlyphSet,
        kerning: &Pairs,
        scale: f32,
        glyph_of: &mut dyn FnMut(GlyphId) -> Result<Glyph, Error>,
    ) -> Result<Shaping, Error> {
        let mut pictures = Pictures::new(set, &self.alphabet, kerning, scale);
        for id in self.samples.directions().into_keys() {
            pictures.add_form(id, glyph_of)?;
        }
        let table = Table::of(&self.samples, &self.alphabet, &mut pictures, self.joins_by_word);
        let mut shaping = Shaping {
            sequences: table.into_sequences(),
            properties: self.alphabet.own_properties(),
            is_from_shaper: true,
            joins_by_word: self.joins_by_word,
            ..Shaping::default()
        };
        pictures.add_to(&mut shaping);
        let own = shaping.glyphs.iter().filter(|glyph| !matches!(glyph, Shaped::Char(_)));
        limits::check_glyph_count(own.count())?;
        Ok(shaping)
    }
}
