//! Shaping from Unicode's data: composed letters for any font, and for a bitmap font also Arabic
//! forms, lam-alef, and what it cannot draw.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::arabic::{LAM, forms_of, ligatures_with_lam};
use super::marks::{compositions_of, is_non_spacing, is_virama, marks_collide};
use super::properties::{is_pictograph, needs_shaper, properties_of};
use crate::{Composite, Contexts, GlyphSet, Part, Properties, Rule, Shaped, Shaping};

const JOINS: [[bool; 2]; 4] = [[false, false], [true, false], [false, true], [true, true]];
/// The vowels of Arabic, and the doubling sign that may come with one.
const VOWELS: core::ops::RangeInclusive<char> = '\u{64b}'..='\u{652}';
const SHADDA: char = '\u{651}';

/// A set's own shaping, with all that Unicode's data adds to it.
pub(crate) fn shaping_of(set: &GlyphSet) -> Shaping {
    let (shaping, spellings) = (set.shaping.clone(), Spellings::of(&set.chars));
    let mut builder = Builder { set, shaping, spellings, indices: BTreeMap::new() };
    if !set.shaping.is_from_shaper {
        builder.add_joining();
        builder.add_faults();
    }
    builder.add_spellings();
    builder.shaping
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

struct Builder<'a> {
    set: &'a GlyphSet,
    shaping: Shaping,
    spellings: Spellings,
    /// Of the characters that are among the shaping's glyphs.
    indices: BTreeMap<char, u32>,
}

impl Builder<'_> {
    fn glyph_of(&mut self, character: char) -> Option<u32> {
        self.set.chars.get(&character)?;
        let add = || self.shaping.add(Shaped::Char(character));
        Some(*self.indices.entry(character).or_insert_with(add))
    }

    fn rule(&mut self, character: char, contexts: Contexts, chars: usize) -> Option<Rule> {
        Some(Rule { contexts, chars: chars as u8, glyph: self.glyph_of(character)?, lacks: None })
    }

    fn insert(&mut self, text: Vec<char>, rules: Vec<Rule>) {
        if !rules.is_empty() {
            // Where two characters mean the same, as Å and the ångström sign do, the first serves.
            self.shaping.sequences.entry(text).or_insert(rules);
        }
    }

    /// A letter that is written with a mark is drawn as the composed one is.
    fn add_spellings(&mut self) {
        for letter in Vec::from_iter(self.spellings.steps.keys().copied()) {
            let mut rules = self.shaping.sequences.get(&[letter][..]).cloned().unwrap_or_default();
            rules.extend(self.rule(letter, Contexts::ANY, 1));
            for text in self.spellings.texts_of(letter).into_iter().skip(1) {
                let rules = rules.iter().map(|&rule| Rule { chars: text.len() as u8, ..rule });
                self.insert(text.clone(), rules.collect());
            }
        }
    }

    fn add_joining(&mut self) {
        let is_cursive = |letter: &char| properties_of(*letter).is_cursive();
        let mut cursive = self.set.chars.range('\u{600}'..'\u{3000}').map(|it| *it.0);
        let has_forms = self.set.chars.range('\u{fb50}'..'\u{fefd}').next().is_some();
        if !has_forms && !cursive.any(|letter| is_cursive(&letter)) {
            return;
        }
        let forms = forms_of();
        for (alef, ligatures) in ligatures_with_lam() {
            self.add_lam_alef(alef, &ligatures, &forms);
        }
        for &letter in forms.keys() {
            let rules = JOINS.iter().filter_map(|&joins| self.form(&forms, letter, 1, joins));
            let rules = rules.collect();
            self.insert(vec![letter], rules);
        }
        // Unicode has no forms for the other letters that join, such as those of Kurdish.
        let joined = JOINS[1..].iter().map(|&[a, b]| Contexts::only(a, b)).reduce(Contexts::or);
        let letters = self.set.chars.range('\u{600}'..'\u{3000}').map(|it| *it.0);
        for letter in letters.filter(|it| is_cursive(it) && !matches!(it, '\u{640}' | '\u{200d}')) {
            let rule = joined.and_then(|contexts| self.rule(letter, contexts, 1));
            self.insert(vec![letter], Vec::from_iter(rule.map(|it| it.lacking(letter))));
        }
    }

    /// A letter's form for the sides on which it joins, or else the letter as it stands.
    fn form(
        &mut self,
        forms: &BTreeMap<char, Vec<char>>,
        letter: char,
        chars: usize,
        [before, after]: [bool; 2],
    ) -> Option<Rule> {
        let (index, contexts) =
            (usize::from(before) + 2 * usize::from(after), Contexts::only(before, after));
        let form = *forms[&letter].get(index)?;
        self.rule(form, contexts, chars).or_else(|| {
            // A letter as it stands looks like its isolated form.
            let rule = self.rule(letter, contexts, chars)?;
            Some(if index == 0 { rule } else { rule.lacking(form) })
        })
    }

    /// Their ligature, with any vowel of the lam's; or else the two letters joined.
    fn add_lam_alef(&mut self, alef: char, ligatures: &[char], forms: &BTreeMap<char, Vec<char>>) {
        let doubled = VOWELS.filter(|&it| it != SHADDA).flat_map(|it| [[SHADDA, it], [it, SHADDA]]);
        let vowels = VOWELS.map(|vowel| vec![vowel]).chain(doubled.map(Vec::from));
        for marks in [Vec::new()].into_iter().chain(vowels) {
            for spelling in self.spellings.texts_of(alef) {
                let (text, mut rules) = ([&[LAM], &marks[..], &spelling].concat(), Vec::new());
                for (before, &ligature) in [false, true].into_iter().zip(ligatures) {
                    let contexts = Contexts::only(before, false);
                    if let Some(glyph) = self.with_marks(ligature, &marks) {
                        rules.push(Rule { contexts, chars: text.len() as u8, glyph, lacks: None });
                    } else if marks.is_empty()
                        && let Some(lam) = self.form(forms, LAM, 1, [before, true])
                        && let Some(alef) = self.form(forms, alef, spelling.len(), [true, false])
                    {
                        rules.extend(
                            [lam.lacking(ligature), alef].map(|it| Rule { contexts, ..it }),
                        );
                    }
                }
                self.insert(text, rules);
            }
        }
    }

    /// A letter's glyph with marks, which are drawn back from its right end.
    fn with_marks(&mut self, letter: char, marks: &[char]) -> Option<u32> {
        let (glyph, advance) =
            (self.glyph_of(letter)?, self.set.glyphs[self.set.chars[&letter]].advance);
        let mut parts = vec![Part { glyph, offset: [0; 2] }];
        for &mark in marks {
            parts.push(Part { glyph: self.glyph_of(mark)?, offset: [advance as i16, 0] });
        }
        let composite = Shaped::Composite(Composite { advance, parts, kerned: [0; 2] });
        Some(if marks.is_empty() { glyph } else { self.shaping.add(composite) })
    }

    /// Notes what only a shaper could draw, so that a check fails for it.
    fn add_faults(&mut self) {
        let chars = &self.set.chars;
        let mut linking_block = None;
        for character in chars.range('\u{900}'..).map(|it| *it.0).filter(|&it| is_virama(it)) {
            self.shaping.properties.insert(character, Properties::LINKS);
            let block = character as u32 & !0x7f;
            if linking_block.replace(block) != Some(block) {
                let block = (block..block + 0x80).filter_map(char::from_u32);
                let letters = block.filter(|it| it.is_alphabetic() && !is_non_spacing(*it));
                self.shaping.properties.extend(letters.map(|it| (it, Properties::LINKABLE)));
            }
        }
        for &character in chars.range('\u{900}'..).map(|it| it.0) {
            if needs_shaper(character) {
                self.shaping.properties.insert(character, Properties::PARTIAL);
            } else if character > '\u{ffff}' && is_pictograph(character) {
                self.shaping.properties.insert(character, Properties::LINKABLE);
            }
        }
        // Thai and Lao put a tone mark above a vowel, if the font has drawn it high enough.
        let marks = chars.range('\u{e00}'..'\u{f00}').filter(|it| is_non_spacing(*it.0));
        for ((&lower, &first), (&tone, &second)) in
            marks.clone().flat_map(|lower| marks.clone().map(move |upper| (lower, upper)))
        {
            if marks_collide([lower, tone], [first, second].map(|it| &self.set.glyphs[it])) {
                let rules = [lower, tone].map(|mark| self.rule(mark, Contexts::ANY, 1));
                let rules = rules.into_iter().flatten().map(|rule| rule.lacking(tone));
                self.insert(vec![lower, tone], rules.collect());
            }
        }
    }
}
