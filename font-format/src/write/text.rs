//! Making a glyph set's runs, kerning and sequences. This needs Unicode's data.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{vec, vec::Vec};

use super::bits::Table;
use super::glyph_set::GlyphSet;
use super::shaping::Shaping;
use super::tables::TextTables;
use crate::properties::{Properties, is_right_to_left};
use crate::sequences::Rule;
use crate::unicode::{absent_marks, properties_of, shaping_of};

impl TextTables {
    /// The set gains the glyphs that only its shaping had.
    pub fn of(set: &mut GlyphSet) -> Self {
        let mut shaping = shaping_of(set);
        let composites = shaping.renumber(set);
        let Shaping { sequences, kerning, properties, is_from_shaper, joins_by_word, .. } = shaping;
        let (first_pairs, pairs) = kerning_tables(set, kerning);
        let (nodes, rules) = trie_tables(&sequences);
        // A sequence may start with, or hold, a character that has no glyph by itself.
        let mut absent = BTreeSet::from_iter(absent_marks(&set.chars));
        let used = sequences.keys().flatten();
        absent.extend(used.filter(|it| !it.is_ascii() && !set.chars.contains_key(it)));
        let runs = run_table(&set.chars, &absent, &properties);
        Self {
            runs: if runs.rows.is_empty() { Self::empty().runs } else { runs },
            first_pairs,
            pairs,
            nodes,
            rules,
            composites,
            is_from_shaper,
            joins_by_word,
            has_right_to_left: set.chars.range('\u{590}'..).any(|(&it, _)| is_right_to_left(it)),
            shapes_ascii: (sequences.iter().take_while(|(text, _)| text[0].is_ascii()))
                .any(|(text, _)| text.get(1).is_none_or(char::is_ascii)),
        }
    }
}

impl GlyphSet {
    /// Kerning is packed by glyph. So characters that share a glyph, but not their kerning, each get a
    /// copy of it, whose pixels are still stored once.
    pub(super) fn part_shared_glyphs(&mut self) {
        let mut sharers = vec![0; self.glyphs.len()];
        self.chars.values().for_each(|&glyph| sharers[glyph] += 1);
        let shared = self.chars.iter().filter(|(_, glyph)| sharers[**glyph] > 1);
        let mut pairs_of: BTreeMap<char, Vec<_>> =
            shared.map(|(&it, _)| (it, Vec::new())).collect();
        for (&(left, right), &amount) in self.kerning.iter().filter(|pair| *pair.1 != 0) {
            pairs_of.entry(left).and_modify(|pairs| pairs.push((true, right, amount)));
            pairs_of.entry(right).and_modify(|pairs| pairs.push((false, left, amount)));
        }
        let (mut copies, mut taken) = (BTreeMap::new(), BTreeSet::new());
        for (character, pairs) in pairs_of {
            let glyph = self.chars[&character];
            let copy = *copies.entry((glyph, pairs)).or_insert_with(|| match taken.insert(glyph) {
                true => glyph,
                false => {
                    self.glyphs.push(self.glyphs[glyph].clone());
                    self.glyphs.len() - 1
                }
            });
            self.chars.insert(character, copy);
        }
    }
}

fn run_table(
    chars: &BTreeMap<char, usize>,
    absent: &BTreeSet<char>,
    own: &BTreeMap<char, Properties>,
) -> Table<4> {
    let mut runs: Vec<[i32; 4]> = Vec::new();
    let mut add = |character: char, glyph: Option<usize>| {
        let absence = if glyph.is_none() { Properties::ABSENT } else { Properties::NONE };
        let own = own.get(&character).copied().unwrap_or_default();
        let properties = properties_of(character).and(own).and(absence).0.into();
        let (code, glyph) = (character as i32, glyph.map(|glyph| glyph as i32));
        match runs.last_mut() {
            Some([first, length, first_glyph, shared])
                if (*first + *length, *shared) == (code, properties)
                    && glyph.is_none_or(|glyph| glyph == *first_glyph + *length) =>
            {
                *length += 1
            }
            _ => runs.push([code, 1, glyph.unwrap_or(0), properties]),
        }
    };
    chars.iter().for_each(|(&character, &glyph)| add(character, Some(glyph)));
    absent.iter().for_each(|&character| add(character, None));
    runs.sort_unstable();
    Table::new(runs)
}

/// `pairs` are those of glyphs that have no character.
fn kerning_tables(set: &GlyphSet, mut pairs: BTreeMap<(u32, u32), i16>) -> (Table<1>, Table<2>) {
    for (&(left, right), &amount) in set.kerning.iter().filter(|pair| *pair.1 != 0) {
        // Font files give pairs as they are seen, and the runtime asks in reading order.
        let is_reversed = is_right_to_left(left) || is_right_to_left(right);
        let [first, second] = if is_reversed { [right, left] } else { [left, right] };
        if let (Some(&first), Some(&second)) = (set.chars.get(&first), set.chars.get(&second)) {
            pairs.entry((first as u32, second as u32)).or_insert(amount);
        }
    }
    let (mut first_pairs, mut rows) = (Vec::new(), Vec::new());
    for ((first, second), amount) in pairs {
        first_pairs.resize(first as usize + 1, [rows.len() as i32]);
        rows.push([second as i32, amount.into()]);
    }
    first_pairs.extend((!rows.is_empty()).then_some([rows.len() as i32]));
    (Table::new(first_pairs), Table::new(rows))
}

fn trie_tables(sequences: &BTreeMap<Vec<char>, Vec<Rule>>) -> (Table<3>, Table<4>) {
    let sorted: Vec<_> = sequences.iter().collect();
    let (mut nodes, mut rules) = (Vec::new(), Vec::new());
    // For each node, in breadth-first order: its depth, and the sequences that pass through it.
    let mut queue = if sorted.is_empty() { Vec::new() } else { vec![(0, &sorted[..])] };
    while let Some(&(depth, mut group)) = queue.get(nodes.len()) {
        let character = group[0].0[..depth].last().map_or(0, |&last| last as i32);
        nodes.push([character, queue.len() as i32, rules.len() as i32]);
        if let [(text, own), longer @ ..] = group
            && text.len() == depth
        {
            rules.extend(own.iter().map(|&Rule { contexts, chars, glyph, lacks }| {
                [contexts.0.into(), chars.into(), glyph as i32, lacks.unwrap_or('\0') as i32]
            }));
            group = longer;
        }
        let children = group.chunk_by(|a, b| a.0[depth] == b.0[depth]);
        queue.extend(children.map(|child| (depth + 1, child)));
    }
    if !nodes.is_empty() {
        nodes.push([0, nodes.len() as i32, rules.len() as i32]);
    }
    (Table::new(nodes), Table::new(rules))
}
