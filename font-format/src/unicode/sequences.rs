//! A bitmap font's sequences, from Unicode's data: composed letters, Arabic forms and lam-alef.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::arabic::{LAM, forms_of, ligatures_with_lam};
use super::marks::compositions_of;
use crate::sequences::{Contexts, Rule};

type Sequences = BTreeMap<Vec<char>, Vec<Rule>>;

/// The rules for each text that a font with these characters does not draw one by one.
pub(crate) fn sequences_of(chars: &BTreeMap<char, usize>) -> Sequences {
    let glyph_of = |character: char| chars.get(&character).map(|&glyph| glyph as u32);
    let (spellings, mut sequences) = (Spellings::of(chars), Sequences::new());
    for &letter in spellings.steps.keys() {
        let Some(glyph) = glyph_of(letter) else { continue };
        for text in spellings.texts_of(letter).into_iter().skip(1) {
            let rule =
                Rule { contexts: Contexts::ANY, chars: text.len() as u8, glyph, lacks: None };
            // Where two characters mean the same, as Å and the ångström sign do, the first serves.
            sequences.entry(text).or_insert(vec![rule]);
        }
    }
    if chars.range('\u{600}'..'\u{700}').chain(chars.range('\u{fb50}'..'\u{fefd}')).next().is_some()
    {
        Arabic { glyph_of: &glyph_of, forms: forms_of(), spellings }.add_to(&mut sequences);
    }
    sequences
}

/// The ways to write composed letters.
struct Spellings {
    /// By result, each letter and mark that make it.
    steps: BTreeMap<char, Vec<[char; 2]>>,
}

impl Spellings {
    fn of(chars: &BTreeMap<char, usize>) -> Self {
        let (mut found, mut steps) = (Vec::new(), BTreeMap::<char, Vec<[char; 2]>>::new());
        chars.keys().for_each(|&character| compositions_of(character, &mut found));
        for [letter, mark, result] in found {
            let known = steps.entry(result).or_default();
            if !known.contains(&[letter, mark]) {
                known.push([letter, mark]);
            }
        }
        Self { steps }
    }

    /// The letter itself, and then each longer text that means the same.
    fn texts_of(&self, letter: char) -> Vec<Vec<char>> {
        let mut texts = vec![vec![letter]];
        for &[base, mark] in self.steps.get(&letter).into_iter().flatten() {
            for mut text in self.texts_of(base) {
                text.push(mark);
                texts.push(text);
            }
        }
        texts
    }
}

struct Arabic<'a> {
    glyph_of: &'a dyn Fn(char) -> Option<u32>,
    forms: BTreeMap<char, Vec<char>>,
    spellings: Spellings,
}

impl Arabic<'_> {
    fn add_to(&self, sequences: &mut Sequences) {
        const JOINS: [[bool; 2]; 4] = [[false, false], [true, false], [false, true], [true, true]];
        let mut insert = |text, rules: Vec<Rule>| {
            if !rules.is_empty() {
                sequences.insert(text, rules);
            }
        };
        for &letter in self.forms.keys() {
            for text in self.spellings.texts_of(letter) {
                let rules =
                    JOINS.iter().filter_map(|&joins| self.letter(letter, text.len(), joins));
                insert(text.clone(), rules.collect());
            }
        }
        for (alef, ligatures) in ligatures_with_lam() {
            for mut text in self.spellings.texts_of(alef) {
                text.insert(0, LAM);
                let rules =
                    [false, true].into_iter().zip(&ligatures).flat_map(|(joins, &ligature)| {
                        self.lam_alef(alef, ligature, text.len(), joins).unwrap_or_default()
                    });
                insert(text.clone(), rules.collect());
            }
        }
    }

    /// A letter's form for the sides on which it joins, or else the letter as it stands.
    fn letter(&self, letter: char, chars: usize, [before, after]: [bool; 2]) -> Option<Rule> {
        let index = usize::from(before) + 2 * usize::from(after);
        let form = *self.forms[&letter].get(index)?;
        let (glyph, lacks) = match (self.glyph_of)(form) {
            Some(glyph) => (glyph, None),
            // A letter as it stands looks like its isolated form.
            None => ((self.glyph_of)(letter)?, (index != 0).then_some(form)),
        };
        Some(Rule { contexts: Contexts::only(before, after), chars: chars as u8, glyph, lacks })
    }

    /// Their ligature, or else the two letters joined.
    fn lam_alef(
        &self,
        alef: char,
        ligature: char,
        chars: usize,
        before: bool,
    ) -> Option<Vec<Rule>> {
        let contexts = Contexts::only(before, false);
        if let Some(glyph) = (self.glyph_of)(ligature) {
            return Some(vec![Rule { contexts, chars: chars as u8, glyph, lacks: None }]);
        }
        let (lam, alef) =
            (self.letter(LAM, 1, [before, true])?, self.letter(alef, chars - 1, [true, false])?);
        Some(vec![Rule { contexts, lacks: Some(ligature), ..lam }, Rule { contexts, ..alef }])
    }
}
