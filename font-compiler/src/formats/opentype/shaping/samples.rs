//! The texts that the table must get right, each as the shaper draws it.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use font_format::unicode::is_ideographic;
use font_format::{Joining, Properties};
use harfrust::Script;
use skrifa::GlyphId;
use unicode_bidi_mirroring::get_mirrored;

use super::alphabet::{Alphabet, Letter};
use super::engine::{Engine, Positioned, runs_right_to_left};

/// In characters. The runtime counts a cluster's bytes in one byte.
const LONGEST_SAMPLE: usize = 60;

pub(super) struct Sample {
    pub text: Vec<char>,
    /// Whether it joins a letter before it, and one after.
    pub joins: [bool; 2],
    /// From left to right.
    pub glyphs: Vec<Positioned>,
}

#[derive(Default)]
pub(super) struct Samples {
    /// Single clusters, in each way that they can join.
    pub clusters: Vec<Sample>,
    /// Longer texts.
    pub words: Vec<Sample>,
    seen: HashSet<Vec<char>>,
}

/// The distinct stretches between the spaces of some passages. They come with markup, and without.
pub(super) fn words_of(passages: &[String]) -> BTreeSet<String> {
    let mut words = HashSet::new();
    let tagged = passages.iter().filter(|passage| passage.contains('['));
    let untagged = Vec::from_iter(tagged.map(|passage| {
        String::from_iter(
            passage.split('[').map(|part| part.split_once(']').map_or(part, |it| it.1)),
        )
    }));
    for passage in passages.iter().chain(&untagged) {
        words.extend(passage.split_ascii_whitespace());
    }
    words.into_iter().map(String::from).collect()
}

impl Samples {
    /// Adds each letter by itself. One that features turn into another glyph gets that as its own.
    pub fn add_characters(&mut self, alphabet: &mut Alphabet, engine: &mut Engine) {
        for index in 0..alphabet.letters.len() {
            let letter @ Letter { character, glyph, .. } = alphabet.letters[index];
            if glyph.is_none() || letter.is_mark() || character.is_whitespace() {
                continue;
            }
            let first = self.clusters.len();
            self.add_cluster(&[character], alphabet, engine);
            let Some(&[alone]) = self.clusters.get(first).map(|sample| &sample.glyphs[..]) else {
                continue;
            };
            if alone.offset == [0; 2] && alone.advance == alone.own_advance {
                alphabet.letters[index].glyph = Some(alone.id);
                if self.clusters.len() == first + 1 {
                    self.clusters.pop();
                }
            }
        }
    }

    /// Adds a word of the game's with its punctuation, and each part of it without.
    pub fn add_word(
        &mut self,
        word: String,
        joins_by_word: bool,
        alphabet: &Alphabet,
        engine: &mut Engine,
    ) {
        let word = Vec::from_iter(word.chars());
        for run in runs_of(&word, alphabet) {
            let is_sign = |it: &char| {
                !it.is_alphanumeric()
                    && !alphabet.properties(*it).has(Properties::MARK.and(Properties::LINKS))
            };
            let parts = run.split(is_sign).flat_map(|part| runs_of(part, alphabet));
            for text in [run].into_iter().chain(parts.filter(|part| part.len() != run.len())) {
                self.add_text(text, &[[false; 2]], alphabet, engine);
            }
            // The check asks for these.
            let joins = joins_within(run, [false; 2], alphabet);
            let mut start = 0;
            while joins_by_word && start < run.len() {
                let mut end = alphabet.end_of_cluster(run, start);
                while joins[end] {
                    end = alphabet.end_of_cluster(run, end);
                }
                self.add_text(&run[start..end], &[[false; 2]], alphabet, engine);
                start = end;
            }
        }
    }

    /// Adds a text that players may type, beside any neighbours.
    pub fn add_typed(&mut self, text: &[char], alphabet: &Alphabet, engine: &mut Engine) {
        if runs_of(text, alphabet).next() == Some(text) {
            self.add_text(text, &contexts_of(text, alphabet), alphabet, engine);
        }
    }

    /// Each glyph that is used, and whether it runs right to left.
    pub fn directions(&self) -> BTreeMap<GlyphId, bool> {
        let mut directions = vec![None; 1 << 16];
        for sample in self.clusters.iter().chain(&self.words) {
            let is_right_to_left = runs_right_to_left(&sample.text);
            for glyph in &sample.glyphs {
                directions[glyph.id.to_u32() as u16 as usize] = Some((glyph.id, is_right_to_left));
            }
        }
        directions.into_iter().flatten().collect()
    }

    fn add_text(
        &mut self,
        text: &[char],
        contexts: &[[bool; 2]],
        alphabet: &Alphabet,
        engine: &mut Engine,
    ) {
        if text.len() == 1 || !self.seen.insert(text.to_vec()) {
            return;
        }
        let mut start = 0;
        while start < text.len() {
            let end = alphabet.end_of_cluster(text, start);
            if end - start == text.len() {
                return self.add_cluster(text, alphabet, engine);
            }
            self.add_text(&text[start..end], &[], alphabet, engine);
            start = end;
        }
        self.words
            .extend(contexts.iter().filter_map(|&joins| shape(text, joins, alphabet, engine)));
    }

    fn add_cluster(&mut self, text: &[char], alphabet: &Alphabet, engine: &mut Engine) {
        for joins in contexts_of(text, alphabet) {
            self.clusters.extend(shape(text, joins, alphabet, engine));
        }
    }
}

fn shape(
    text: &[char],
    joins: [bool; 2],
    alphabet: &Alphabet,
    engine: &mut Engine,
) -> Option<Sample> {
    let ways = joining_of(text, alphabet);
    let ways = [0, 1].map(|side| if joins[side] { ways[side] } else { Joining::None });
    let glyphs = engine.shape(text, script_of(text, alphabet), ways)?;
    Some(Sample { text: text.to_vec(), joins, glyphs })
}

/// That of its first letter that has one. Signs alone are shaped as Latin, and emoji as no script.
fn script_of(text: &[char], alphabet: &Alphabet) -> Script {
    let letters = text.iter().filter_map(|&character| alphabet.get(character));
    match letters.map(|letter| letter.script).find(|&script| script != Script::COMMON) {
        Some(script) => script,
        None if text.iter().all(|&character| character < '\u{200d}') => Script::LATIN,
        None => Script::COMMON,
    }
}

/// How a text can join at its start and at its end, as far as that may change its shape.
pub(super) fn joining_of(text: &[char], alphabet: &Alphabet) -> [Joining; 2] {
    let mut backwards = text.iter().rev().map(|&character| alphabet.properties(character));
    let last = backwards.find(|it| !it.has(Properties::TRANSPARENT)).unwrap_or_default();
    let after = Some(last.joining()[1]).filter(|&it| it == Joining::Cursive);
    [alphabet.properties(text[0]).joining()[0], after.unwrap_or(Joining::None)]
}

/// The sides on which a text may be joined, starting with neither.
fn contexts_of(text: &[char], alphabet: &Alphabet) -> Vec<[bool; 2]> {
    let [before, after] = joining_of(text, alphabet);
    let mut contexts = vec![[false; 2]];
    if before != Joining::None {
        contexts.push([true, false]);
    }
    if after != Joining::None {
        contexts.extend(contexts.clone().into_iter().map(|[before, _]| [before, true]));
    }
    contexts
}

/// For each place in a text, its two ends included, whether letters join across it.
pub(super) fn joins_within(text: &[char], ends: [bool; 2], alphabet: &Alphabet) -> Vec<bool> {
    let (mut joins, mut last) = (vec![ends[1]; text.len() + 1], None);
    for (index, &character) in text.iter().enumerate() {
        let properties = alphabet.properties(character);
        if !properties.has(Properties::TRANSPARENT) {
            let (from, is_joined) = last.map_or((0, ends[0]), |(at, it): (usize, Properties)| {
                (at + 1, it.joins(properties))
            });
            joins[from..=index].fill(is_joined);
            last = Some((index, properties));
        }
    }
    joins
}

/// The parts of a word that a shaper would be given: each is in one script and runs one way.
fn runs_of<'w>(mut word: &'w [char], alphabet: &Alphabet) -> impl Iterator<Item = &'w [char]> {
    // A mark with no letter is drawn as it is.
    let starts_run = |it: &char| {
        alphabet.get(*it).is_some_and(|it| it.glyph.is_some() && !it.is_mark())
            && !it.is_whitespace()
    };
    std::iter::from_fn(move || {
        word = &word[word.iter().position(starts_run)?..];
        let (is_right_to_left, mut script, mut end) = (runs_right_to_left(word), Script::COMMON, 0);
        while let Some(letter) =
            word.get(end).filter(|it| starts_run(it)).and_then(|&it| alphabet.get(it))
        {
            let next = alphabet.end_of_cluster(word, end);
            let is_neutral = letter.script == Script::COMMON
                && !(is_right_to_left
                    && (word[end].is_numeric() || get_mirrored(word[end]).is_some()));
            let is_alike = [Script::COMMON, letter.script].contains(&script)
                && runs_right_to_left(&word[end..]) == is_right_to_left;
            // A line may break after any ideograph, so none depends on the next.
            let is_apart = end != 0 && (is_ideographic(word[end]) || !is_neutral && !is_alike);
            if is_apart || next > LONGEST_SAMPLE {
                break;
            }
            (script, end) = (if is_neutral { script } else { letter.script }, next);
        }
        let run;
        (run, word) = word.split_at(end.max(1));
        Some(run)
    })
}
