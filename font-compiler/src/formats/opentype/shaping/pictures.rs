//! From a shaped text to one glyph for each cluster, in whole pixels and without its kerning.

use std::collections::{BTreeMap, HashMap};

use font_format::unicode::is_non_spacing;
use font_format::{Composite, Glyph, GlyphSet, Part, Shaped, Shaping};
use skrifa::GlyphId;

use super::super::kerning::Pairs;
use super::alphabet::Alphabet;
use super::engine::{Positioned, runs_right_to_left};
use super::samples::Sample;
use crate::Error;

/// Pictures from this number up are composites. The others are the font's glyphs.
const FIRST_COMPOSITE: u32 = 1 << 24;

/// Some characters that are drawn with one picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Piece {
    pub chars: u8,
    pub picture: u32,
}

/// A cluster of a shaped text. Lengths are in font units.
struct Cluster<'a> {
    chars: usize,
    /// From left to right.
    glyphs: &'a [Positioned],
    left: i32,
    right: i32,
}

pub(super) struct Pictures<'a> {
    /// By glyph: the characters that have it, or else its picture.
    characters: BTreeMap<u32, Vec<char>>,
    forms: BTreeMap<u32, Glyph>,
    advances: BTreeMap<GlyphId, u16>,
    kerning: &'a Pairs,
    scale: f32,
    /// Their parts name the font's glyphs.
    composites: Vec<Composite>,
    numbers: HashMap<Composite, u32>,
}

impl<'a> Pictures<'a> {
    pub fn new(set: &GlyphSet, alphabet: &Alphabet, kerning: &'a Pairs, scale: f32) -> Self {
        let (mut characters, mut advances) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        // A mark's own glyph is moved later, to lie over any letter.
        for (character, id) in alphabet.glyphs().filter(|it| !is_non_spacing(it.0)) {
            if let Some(&index) = set.chars.get(&character) {
                characters.entry(id.to_u32()).or_default().push(character);
                advances.insert(id, set.glyphs[index].advance);
            }
        }
        let (forms, composites, numbers) = Default::default();
        Self { characters, forms, advances, kerning, scale, composites, numbers }
    }

    /// Draws a glyph, unless a character has it.
    pub fn add_form(
        &mut self,
        id: GlyphId,
        draw: &mut dyn FnMut(GlyphId) -> Result<Glyph, Error>,
    ) -> Result<(), Error> {
        if !self.characters.contains_key(&id.to_u32()) {
            let glyph = draw(id)?;
            self.advances.insert(id, glyph.advance);
            self.forms.insert(id.to_u32(), glyph);
        }
        Ok(())
    }

    /// Those of a sample, in reading order.
    pub fn pieces_of(&mut self, sample: &Sample, alphabet: &Alphabet) -> Vec<Piece> {
        let (mut clusters, is_right_to_left) =
            (clusters_of(sample, alphabet), runs_right_to_left(&sample.text));
        for index in 1..clusters.len() {
            let [left, right] = [clusters[index - 1].bases()[1], clusters[index].bases()[0]];
            let [left, right] = [clusters[index - 1].glyphs[left], clusters[index].glyphs[right]];
            let pair = if is_right_to_left { (right.id, left.id) } else { (left.id, right.id) };
            // The runtime adds this. A font may have put it in either glyph's advance or offset.
            if let Some(&amount) = self.kerning.get(&pair) {
                let is_first = clusters[index].left == right.pen;
                clusters[index].left += if is_first { right.offset[0] } else { 0 };
                clusters[index - 1].right = clusters[index].left - amount;
            }
        }
        if is_right_to_left {
            clusters.reverse();
        }
        let piece = |it: &Cluster| Piece {
            chars: it.chars as u8,
            picture: self.picture_of(it, is_right_to_left),
        };
        clusters.iter().map(piece).collect()
    }

    /// Each distance is rounded from the letter before, so that joins and marks keep their places.
    fn picture_of(&mut self, cluster: &Cluster, is_right_to_left: bool) -> u32 {
        let rounded = |units: i32| (units as f32 * self.scale).round() as i32;
        let x_of = |glyph: &Positioned| glyph.pen + glyph.offset[0];
        // Where the last glyph that takes room ends: in font units, and in pixels.
        let (mut end, mut places) = ([cluster.left, 0], vec![0; cluster.glyphs.len()]);
        for (place, glyph) in places.iter_mut().zip(cluster.glyphs).filter(|it| it.1.advance != 0) {
            *place = end[1] + rounded(x_of(glyph) - end[0]);
            end = [x_of(glyph) + glyph.own_advance, *place + i32::from(self.advances[&glyph.id])];
        }
        let advance = (end[1] + rounded(cluster.right - end[0])).clamp(0, u16::MAX.into()) as u16;
        if let [glyph] = cluster.glyphs
            && (places[0], rounded(glyph.offset[1]), advance) == (0, 0, self.advances[&glyph.id])
            && (glyph.advance != 0 || rounded(glyph.offset[0]) == 0)
        {
            return glyph.id.to_u32();
        }
        let mut parts = Vec::with_capacity(places.len());
        for (index, glyph) in cluster.glyphs.iter().enumerate() {
            let takes_room = |at: &usize| cluster.glyphs[*at].advance != 0;
            let base = if is_right_to_left {
                (index..places.len()).find(takes_room)
            } else {
                (0..=index).rfind(takes_room)
            };
            let [units, pixels] =
                base.map_or([cluster.left, 0], |at| [x_of(&cluster.glyphs[at]), places[at]]);
            let offset = [pixels + rounded(x_of(glyph) - units), -rounded(glyph.offset[1])];
            parts.push(Part { glyph: glyph.id.to_u32(), offset: offset.map(|it| it as i16) });
        }
        let [left, right] = cluster.bases().map(|index| index as u8);
        let kerned = if is_right_to_left { [right, left] } else { [left, right] };
        *self.numbers.entry(Composite { advance, parts, kerned }).or_insert_with_key(|composite| {
            self.composites.push(composite.clone());
            FIRST_COMPOSITE + self.composites.len() as u32 - 1
        })
    }

    /// Gives a table the pictures that its rules name, and the kerning of those that no character has.
    pub fn add_to(mut self, shaping: &mut Shaping) {
        let characters = std::mem::take(&mut self.characters);
        let (mut sequences, mut indices) = (std::mem::take(&mut shaping.sequences), HashMap::new());
        for rule in sequences.values_mut().flatten() {
            rule.glyph = self.index_of(rule.glyph, &characters, &mut indices, shaping);
        }
        shaping.sequences = sequences;
        for (&(first, second), &units) in self.kerning {
            let (ids, amount) =
                ([first, second].map(GlyphId::to_u32), (units as f32 * self.scale).round() as i16);
            let is_form = |id: &u32| !characters.contains_key(id);
            if amount == 0
                || !ids.iter().any(is_form)
                || ids.iter().any(|id| is_form(id) && !indices.contains_key(id))
            {
                continue;
            }
            // Characters that share a glyph in the font each have a copy of it.
            let [firsts, seconds] =
                ids.map(|id| match characters.get(&id).filter(|it| it.len() > 1) {
                    Some(sharers) => {
                        Vec::from_iter(sharers.iter().map(|&it| shaping.add(Shaped::Char(it))))
                    }
                    None => vec![self.index_of(id, &characters, &mut indices, shaping)],
                });
            for first in firsts {
                shaping.kerning.extend(seconds.iter().map(|&second| ((first, second), amount)));
            }
        }
    }

    /// A picture's index among a table's glyphs, to which it is added if it is new.
    fn index_of(
        &mut self,
        picture: u32,
        characters: &BTreeMap<u32, Vec<char>>,
        indices: &mut HashMap<u32, u32>,
        shaping: &mut Shaping,
    ) -> u32 {
        if let Some(&index) = indices.get(&picture) {
            return index;
        }
        let glyph = if let Some(index) = picture.checked_sub(FIRST_COMPOSITE) {
            let mut composite = self.composites[index as usize].clone();
            for part in &mut composite.parts {
                part.glyph = self.index_of(part.glyph, characters, indices, shaping);
            }
            Shaped::Composite(composite)
        } else if let Some(sharers) = characters.get(&picture) {
            Shaped::Char(sharers[0])
        } else {
            Shaped::Form(self.forms.remove(&picture).unwrap_or_default())
        };
        *indices.entry(picture).or_insert(shaping.add(glyph))
    }
}

impl Cluster<'_> {
    /// The indices of its first and its last glyph that take room.
    fn bases(&self) -> [usize; 2] {
        let takes_room = |glyph: &Positioned| glyph.advance != 0;
        [self.glyphs.iter().position(takes_room), self.glyphs.iter().rposition(takes_room)]
            .map(|it| it.unwrap_or(0))
    }
}

/// From left to right. A cluster ends where both Unicode and the shaper end one, if it takes room.
fn clusters_of<'s>(
    Sample { text, glyphs, .. }: &'s Sample,
    alphabet: &Alphabet,
) -> Vec<Cluster<'s>> {
    let (mut is_boundary, mut at) = (vec![false; text.len()], 0);
    while at < text.len() {
        (is_boundary[at], at) = (true, alphabet.end_of_cluster(text, at));
    }
    let is_right_to_left = runs_right_to_left(text);
    let width = glyphs.last().map_or(0, |last| last.pen + last.advance);
    let (mut clusters, mut first, mut edge) =
        (Vec::new(), 0, if is_right_to_left { text.len() } else { 0 });
    for end in 1..=glyphs.len() {
        let (next_edge, right) = match glyphs.get(end) {
            None => (if is_right_to_left { 0 } else { text.len() }, width),
            Some(next) => {
                let at = next.cluster.max(glyphs[end - 1].cluster);
                let takes_room = glyphs[first].pen < next.pen && next.pen < width;
                if next.cluster == glyphs[end - 1].cluster || !is_boundary[at] || !takes_room {
                    continue;
                }
                (at, next.pen)
            }
        };
        let (chars, left) = (next_edge.abs_diff(edge), glyphs[first].pen);
        clusters.push(Cluster { chars, glyphs: &glyphs[first..end], left, right });
        (first, edge) = (end, next_edge);
    }
    clusters
}
