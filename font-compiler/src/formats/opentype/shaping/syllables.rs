//! The clusters that players are likely to type: each letter with each common ending.
//!
//! What is common comes from Unicode's data and from the font, so it is the same for every script.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use font_format::unicode::{LAM, is_virama, ligatures_with_lam};
use font_format::{Properties, is_right_to_left};
use harfrust::Script;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class as class_of;
use unicode_security::GeneralSecurityProfile;

use super::alphabet::{Alphabet, Letter};
use super::engine::{Engine, JOINER};

/// Of each kind, shared between the scripts of a font that has more than two.
const MOST_SYLLABLES: usize = 7000;

/// The letters and marks of one script that are in everyday use.
#[derive(Default)]
struct Inventory {
    letters: Vec<char>,
    /// Those that can be the second of a conjunct.
    linkable: Vec<char>,
    /// Those that join their neighbours.
    cursive: Vec<char>,
    marks: Vec<char>,
    viramas: Vec<char>,
}

/// The font's ligatures, and then syllables of each script of which any letter is typed.
pub(super) fn common(
    alphabet: &Alphabet,
    ligatures: &BTreeSet<Vec<char>>,
    is_typed: impl Fn(char) -> bool,
    engine: &mut Engine,
) -> Vec<Vec<char>> {
    let mut scripts = BTreeMap::<_, Vec<&Letter>>::new();
    for letter in
        alphabet.letters.iter().filter(|it| it.script != Script::COMMON && it.character > '\u{530}')
    {
        scripts.entry(letter.script.tag()).or_default().push(letter);
    }
    scripts.retain(|_, letters| {
        letters.iter().any(|it| it.is_mark()) && letters.iter().any(|it| is_typed(it.character))
    });
    let inventories = scripts.values().map(|letters| (letters[0].script, Inventory::of(letters)));
    let inventories = Vec::from_iter(
        inventories.filter(|it| !it.1.letters.is_empty() && it.1.letters.len() < 200),
    );
    let most = MOST_SYLLABLES / inventories.len().max(2);
    let mut texts = Vec::from_iter(ligatures.iter().cloned());
    for (script, inventory) in inventories {
        texts.extend(inventory.syllables(ligatures, most, &mut |text| engine.ids(text, script)));
    }
    texts
}

impl Inventory {
    fn of(all: &[&Letter]) -> Self {
        // The classes from 10 on are vowel points, which names may have though identifiers may not.
        let is_usual = |it: &Letter| match it.is_mark() {
            true => {
                (10..200).contains(&class_of(it.character))
                    || it.character.nfkc().all(char::identifier_allowed)
            }
            false => it.character.identifier_allowed(),
        };
        let is_modern = all.iter().any(|letter| letter.character.identifier_allowed());
        let mut inventory = Self::default();
        for letter @ &&Letter { character, .. } in
            all.iter().filter(|it| !is_modern || is_usual(it))
        {
            if letter.is_mark() {
                inventory.marks.push(character);
                inventory
                    .viramas
                    .extend(Some(character).filter(|_| letter.properties.has(Properties::LINKS)));
            } else if character.is_alphabetic() {
                inventory.letters.push(character);
                inventory
                    .cursive
                    .extend(Some(character).filter(|_| letter.properties.is_cursive()));
                inventory.linkable.extend(
                    Some(character).filter(|_| letter.properties.has(Properties::LINKABLE)),
                );
            }
        }
        inventory
    }

    /// Up to `most` of each kind. `shape` gives the glyphs of a text.
    fn syllables(
        &self,
        ligatures: &BTreeSet<Vec<char>>,
        most: usize,
        shape: Shape,
    ) -> Vec<Vec<char>> {
        let singly = |characters: &[char]| Vec::from_iter(characters.iter().map(|&it| vec![it]));
        let mut syllables =
            Vec::from_iter(product(&singly(&self.letters), &singly(&self.marks)).take(most));
        // Scripts that run right to left leave most of their vowels out.
        if is_right_to_left(self.letters[0]) {
            syllables.extend(self.joined_pairs(ligatures, most / 2, shape));
            return syllables;
        }
        // Where most letters make conjuncts, those are the consonants.
        let consonants = if self.linkable.len() * 2 > self.letters.len() {
            &self.linkable
        } else {
            &self.letters
        };
        let consonant = consonants[consonants.len() / 3];
        syllables.extend(
            product(&singly(consonants), &self.pairs_of_marks(consonant, shape)).take(most),
        );

        let conjuncts = self.conjuncts(consonants, ligatures, shape);
        let is_vowel_or_nukta = |mark: &char| matches!(class_of(*mark), 0 | 7);
        let vowels = Vec::from_iter(self.marks.iter().copied().filter(is_vowel_or_nukta));
        syllables.extend(conjuncts.iter().take(most).cloned());
        syllables.extend(product(&conjuncts, &singly(&vowels)).take(most));
        // Other vowels still show well enough after a conjunct, but not one that goes before it.
        let own = shape(&[consonant]);
        let mut leading = vowels;
        leading
            .retain(|&vowel| shape(&[consonant, vowel]).iter().skip(1).any(|id| own.contains(id)));
        syllables.extend(product(&conjuncts, &singly(&leading)).take(most / 2));
        syllables
    }

    /// Joined letters that change each other's forms. Ligatures also come with a vowel on either letter.
    fn joined_pairs(
        &self,
        ligatures: &BTreeSet<Vec<char>>,
        most: usize,
        shape: Shape,
    ) -> Vec<Vec<char>> {
        let initials = Vec::from_iter(self.cursive.iter().map(|&it| shape(&[it, JOINER])));
        let finals = Vec::from_iter(self.cursive.iter().map(|&it| shape(&[JOINER, it])));
        // The basic letters have the lowest codes, so their pairs come first.
        let indices = (0..self.cursive.len())
            .flat_map(|a| (0..a).flat_map(move |b| [[a, b], [b, a]]).chain([[a, a]]));
        let changed = indices.filter_map(|[a, b]| {
            let pair = vec![self.cursive[a], self.cursive[b]];
            (shape(&pair) != [&finals[b][..], &initials[a]].concat()).then_some(pair)
        });
        let mut pairs = Vec::from_iter(changed.take(most));
        let required = Vec::from_iter(ligatures_with_lam().into_keys().map(|alef| vec![LAM, alef]));
        let marked =
            (pairs.iter().filter(|pair| required.contains(pair) || ligatures.contains(*pair)))
                .flat_map(|pair| {
                    self.marks.iter().flat_map(|&mark| {
                        [vec![pair[0], mark, pair[1]], vec![pair[0], pair[1], mark]]
                    })
                });
        pairs.extend(Vec::from_iter(marked.take(most / 2)));
        pairs
    }

    /// Those that come in one order: the shaper draws a dotted circle for the other, or Unicode sorts them.
    fn pairs_of_marks(&self, consonant: char, shape: Shape) -> Vec<Vec<char>> {
        let circle = shape(&['\u{25cc}']);
        let mut is_valid = |[first, second]: [char; 2]| {
            let glyphs = shape(&[consonant, first, second]);
            !glyphs.is_empty() && !glyphs.iter().any(|id| circle.contains(id))
        };
        let marks =
            Vec::from_iter(self.marks.iter().copied().filter(|&mark| !is_virama(mark)).take(40));
        let mut pairs = Vec::new();
        for (&first, &second) in
            marks.iter().flat_map(|first| marks.iter().map(move |second| (first, second)))
        {
            let [before, after] = [first, second].map(class_of);
            let takes_room = !font_format::unicode::is_non_spacing(second);
            let is_sorted = before < after && after != 7 || before != 0 && takes_room;
            if first != second
                && is_valid([first, second])
                && (is_sorted || !is_valid([second, first]))
            {
                pairs.push(vec![first, second]);
            }
        }
        pairs
    }

    /// Of two letters, the commonest first: doubled ones, those that the font has a ligature for, and
    /// then by how many ligatures their letters are in.
    fn conjuncts(
        &self,
        consonants: &[char],
        ligatures: &BTreeSet<Vec<char>>,
        shape: Shape,
    ) -> Vec<Vec<char>> {
        let mut conjuncts = Vec::new();
        for (&virama, &second) in
            self.viramas.iter().flat_map(|it| self.linkable.iter().map(move |second| (it, second)))
        {
            let mut is_linked = |&first: &char| {
                shape(&[first, virama, second])
                    != [shape(&[first, virama]), shape(&[second])].concat()
            };
            let link = if consonants.iter().any(&mut is_linked) {
                &[virama][..]
            } else {
                &[virama, JOINER]
            };
            conjuncts.extend(consonants.iter().map(|&first| [&[first], link, &[second]].concat()));
        }
        let mut uses = BTreeMap::<char, usize>::new();
        ligatures.iter().flatten().for_each(|&character| *uses.entry(character).or_default() += 1);
        conjuncts.sort_by_cached_key(|text| {
            let ends = [text[0], text[text.len() - 1]];
            let [first, last] = ends.map(|letter| uses.get(&letter).copied().unwrap_or(0));
            Reverse((ends[0] == ends[1], first.max(last), ligatures.contains(text), first + last))
        });
        conjuncts
    }
}

type Shape<'s> = &'s mut dyn FnMut(&[char]) -> Vec<skrifa::GlyphId>;

/// Each start with each ending.
fn product<'p>(
    starts: &'p [Vec<char>],
    endings: &'p [Vec<char>],
) -> impl Iterator<Item = Vec<char>> + 'p {
    starts
        .iter()
        .flat_map(move |start| endings.iter().map(move |ending| [&start[..], ending].concat()))
}
