//! The characters that are shaped, and how this font groups them into clusters.

use std::collections::BTreeMap;

use font_format::unicode::{is_flag_half, is_pictograph, is_virama, properties_of};
use font_format::{Joining, Properties};
use harfrust::Script;
use skrifa::{FontRef, GlyphId, Tag};

use super::engine::{Engine, JOINER, features_in};

#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub character: char,
    /// That which it has by itself. Invisible characters have none.
    pub glyph: Option<GlyphId>,
    /// A mark that several scripts share has that of the letters which are encoded with it.
    pub script: Script,
    /// As the runtime will see them.
    pub properties: Properties,
    /// Those of them that it has only in this font.
    own: Properties,
}

impl Letter {
    pub fn is_mark(&self) -> bool {
        self.properties.has(Properties::MARK)
    }

    fn add(&mut self, properties: Properties) {
        (self.properties, self.own) = (self.properties.and(properties), self.own.and(properties));
    }
}

pub(super) struct Alphabet {
    /// In order, and then the invisible characters that clusters may hold.
    pub letters: Vec<Letter>,
    /// By code, one more than the index in `letters`.
    indices: Vec<u32>,
}

impl Alphabet {
    pub fn new(chars: impl Iterator<Item = (char, GlyphId)>) -> Self {
        let mut alphabet = Self { letters: Vec::new(), indices: vec![0; char::MAX as usize + 1] };
        let is_invisible = |character| INVISIBLE.iter().any(|range| range.contains(&character));
        for (character, id) in chars.filter(|it| !it.0.is_control() && !is_invisible(it.0)) {
            alphabet.push(character, Some(id));
        }
        let in_clusters = ['\u{200c}'..=JOINER, '\u{fe00}'..='\u{fe0f}', '\u{e0020}'..='\u{e007f}'];
        in_clusters.into_iter().flatten().for_each(|character| alphabet.push(character, None));
        alphabet
    }

    fn push(&mut self, character: char, glyph: Option<GlyphId>) {
        let earlier = (0..=character as u32).rev().take(32).map(harfrust::unicode::script);
        let script =
            earlier.into_iter().find(|&it| it != Script::INHERITED).filter(|_| glyph.is_some());
        let (script, properties) = (script.unwrap_or(Script::COMMON), properties_of(character));
        let mut letter = Letter { character, glyph, script, properties, own: Properties::NONE };
        if glyph.is_some() && (letter.is_mark() || is_flag_half(character)) {
            letter.add(Properties::PARTIAL);
        }
        self.letters.push(letter);
        self.indices[character as usize] = self.letters.len() as u32;
    }

    pub fn get(&self, character: char) -> Option<&Letter> {
        self.letters.get((self.indices[character as usize] as usize).wrapping_sub(1))
    }

    pub fn properties(&self, character: char) -> Properties {
        self.get(character).map_or(Properties::NONE, |letter| letter.properties)
    }

    pub fn glyphs(&self) -> impl Iterator<Item = (char, GlyphId)> {
        self.letters.iter().filter_map(|letter| Some((letter.character, letter.glyph?)))
    }

    pub fn own_properties(&self) -> BTreeMap<char, Properties> {
        let special = self.letters.iter().filter(|letter| letter.own != Properties::NONE);
        special.map(|letter| (letter.character, letter.own)).collect()
    }

    /// The index after the cluster that starts at an index, before the font merges any.
    pub fn end_of_cluster(&self, text: &[char], start: usize) -> usize {
        let is_flag =
            text.len() > start + 1 && is_flag_half(text[start]) && is_flag_half(text[start + 1]);
        let mut end = start + 1 + usize::from(is_flag);
        while end < text.len() {
            let [last, next] = [self.properties(text[end - 1]), self.properties(text[end])];
            if !next.has(Properties::MARK) && !last.leads_into(next) || is_flag_half(text[end]) {
                break;
            }
            end += 1;
        }
        end
    }

    /// Finds out which letters make conjuncts, and whether the start of a word matters.
    pub fn probe(&mut self, font: &FontRef, engine: &mut Engine) {
        if self
            .letters
            .iter()
            .any(|letter| letter.character > '\u{ffff}' && is_pictograph(letter.character))
        {
            let emoji = self.letters.iter_mut().filter(|letter| is_pictograph(letter.character));
            emoji.for_each(|letter| letter.add(Properties::LINKABLE));
        }
        let has_initial_forms = features_in(font).contains(&Tag::new(b"init"));
        let viramas = (0..self.letters.len()).filter(|&at| is_virama(self.letters[at].character));
        for virama in Vec::from_iter(viramas) {
            self.probe_conjuncts(virama, engine);
            let script = self.letters[virama].script;
            let own = self.letters.iter_mut().filter(|it| has_initial_forms && it.script == script);
            for letter in own.filter(|it| it.is_mark() || it.character.is_alphabetic()) {
                letter.add(Properties::NONE.with_joining(Joining::Word, Joining::Word));
            }
        }
    }

    /// A letter makes a conjunct if it is drawn otherwise after a consonant and the virama.
    fn probe_conjuncts(&mut self, virama: usize, engine: &mut Engine) {
        let Letter { character: sign, script, .. } = self.letters[virama];
        let is_own =
            |it: &Letter| it.script == script && !it.is_mark() && it.character.is_alphabetic();
        let own = Vec::from_iter((0..self.letters.len()).filter(|&at| is_own(&self.letters[at])));
        // Vowels come first in each script, and rare letters last.
        let firsts = Vec::from_iter((2..6).filter_map(|eighth| own.get(own.len() * eighth / 8)));
        let firsts = Vec::from_iter(firsts.into_iter().map(|&at| self.letters[at].character));
        for at in own {
            let second = self.letters[at].character;
            let mut is_conjunct = |link: &[char]| {
                let apart = [engine.ids(link, script), engine.ids(&[second], script)].concat();
                engine.ids(&[link, &[second]].concat(), script) != apart
            };
            if firsts.iter().any(|&it| is_conjunct(&[it, sign]) || is_conjunct(&[it, sign, JOINER]))
            {
                self.letters[at].add(Properties::LINKABLE);
                self.letters[virama].add(Properties::LINKS);
            }
        }
    }

    /// Whether joined letters climb from one to the next, as in Nastaliq, so that no form of a letter
    /// suits all its neighbours.
    pub fn joins_by_word(&self, engine: &mut Engine, units_per_em: u16) -> bool {
        let joins_itself =
            |it: &&Letter| it.properties.joining() == [Joining::Cursive; 2] && it.glyph.is_some();
        let probes = Vec::from_iter(self.letters.iter().filter(joins_itself).take(8));
        let climbs = probes.iter().filter(|letter| {
            let glyphs = engine.shape(&[letter.character; 4], letter.script, [Joining::None; 2]);
            let mut bases = glyphs.into_iter().flatten().filter(|glyph| glyph.advance > 0);
            bases.any(|glyph| glyph.offset[1].abs() * 20 > units_per_em.into())
        });
        climbs.count() * 2 > probes.len()
    }
}

/// The runtime draws none of these, whatever the font has.
const INVISIBLE: [std::ops::RangeInclusive<char>; 10] = [
    '\u{ad}'..='\u{ad}',
    '\u{34f}'..='\u{34f}',
    '\u{61c}'..='\u{61c}',
    '\u{180e}'..='\u{180e}',
    '\u{200b}'..='\u{200f}',
    '\u{2028}'..='\u{202e}',
    '\u{2060}'..='\u{206f}',
    '\u{fe00}'..='\u{fe0f}',
    '\u{feff}'..='\u{feff}',
    '\u{e0000}'..='\u{e0fff}',
];
