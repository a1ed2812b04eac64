//! How a font draws the texts that are not one glyph for each character.

use alloc::{collections::BTreeMap, vec::Vec};

use super::glyph::Glyph;
use crate::composites::Part;
use crate::properties::Properties;
use crate::sequences::Rule;

/// A font's shaping table, unpacked. Its rules, parts and pairs name glyphs by index in `glyphs`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shaping {
    /// What the rest names.
    pub glyphs: Vec<Shaped>,
    /// The rules for each text. Those of one context are together, in reading order.
    pub sequences: BTreeMap<Vec<char>, Vec<Rule>>,
    /// What to add to the pen between two glyphs that are not composites, in reading order.
    pub kerning: BTreeMap<(u32, u32), i16>,
    /// What characters have in this font, besides what Unicode gives them.
    pub properties: BTreeMap<char, Properties>,
    /// Whether a shaper made it, from the font's own rules.
    pub is_from_shaper: bool,
    /// Whether joined letters depend so much on each other that only whole stretches of them are right.
    pub joins_by_word: bool,
}

/// A glyph that shaping uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shaped {
    /// That of a character.
    Char(char),
    /// One that no character has by itself.
    Form(Glyph),
    /// Several as one.
    Composite(Composite),
}

/// Some glyphs that are not composites, each at its own offset.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Composite {
    /// How far the pen moves.
    pub advance: u16,
    /// At least one, the lowest first.
    pub parts: Vec<Part>,
    /// The indices of the parts that are kerned against the glyph before it, and the one after.
    pub kerned: [u8; 2],
}

impl Shaping {
    /// Adds a glyph, and gives its index.
    pub fn add(&mut self, glyph: Shaped) -> u32 {
        self.glyphs.push(glyph);
        self.glyphs.len() as u32 - 1
    }

    /// The advance of each glyph that is its own.
    pub fn advances(&mut self) -> impl Iterator<Item = &mut u16> {
        self.glyphs.iter_mut().filter_map(|glyph| match glyph {
            Shaped::Char(_) => None,
            Shaped::Form(Glyph { advance, .. }) | Shaped::Composite(Composite { advance, .. }) => {
                Some(advance)
            }
        })
    }

    /// Adds its forms to a set's glyphs, and gives its composites, which are numbered after those.
    /// Everything then names glyphs by those numbers.
    #[cfg(feature = "write")]
    pub(super) fn renumber(&mut self, set: &mut super::GlyphSet) -> Vec<Composite> {
        let (mut numbers, mut composites) = (alloc::vec![0; self.glyphs.len()], Vec::new());
        let forms = self.glyphs.iter().filter(|glyph| matches!(glyph, Shaped::Form(_))).count();
        let first_composite = set.glyphs.len() + forms;
        for (number, glyph) in numbers.iter_mut().zip(self.glyphs.drain(..)) {
            *number = match glyph {
                Shaped::Char(character) => set.chars[&character],
                Shaped::Form(glyph) => {
                    set.glyphs.push(glyph);
                    set.glyphs.len() - 1
                }
                Shaped::Composite(composite) => {
                    composites.push(composite);
                    first_composite + composites.len() - 1
                }
            } as u32;
        }
        let number = |index: u32| numbers[index as usize];
        let parts = composites.iter_mut().flat_map(|it| &mut it.parts).map(|it| &mut it.glyph);
        let rules = self.sequences.values_mut().flatten().map(|rule| &mut rule.glyph);
        parts.chain(rules).for_each(|glyph| *glyph = number(*glyph));
        let pairs = self.kerning.iter().map(|(&(a, b), &amount)| ((number(a), number(b)), amount));
        self.kerning = pairs.collect();
        composites
    }
}
