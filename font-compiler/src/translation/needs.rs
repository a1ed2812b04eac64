//! From text to the clusters that are drawn for it.
//!
//! A macro runs unoptimised, so each character of a large file costs little more than one lookup.

use std::collections::{BTreeSet, HashSet};

use font_format::unicode::{
    LAM, compose, forms_of, is_non_spacing, ligatures_with_lam, properties_of,
};
use font_format::{Properties, is_right_to_left};
use unicode_bidi_mirroring::get_mirrored;

const JOINER: char = '\u{200d}';

/// A letter with its marks, and where it is first used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Need {
    /// An Arabic letter has U+200D on each side that it joins.
    pub text: String,
    /// An index among the files.
    pub file: usize,
    /// From 1.
    pub line: usize,
}

#[derive(Clone, Copy)]
enum Kind {
    Unknown,
    /// One that is drawn the same wherever it stands.
    Plain,
    Mark,
    RightToLeft,
}

pub(super) struct Needs {
    pub list: Vec<Need>,
    /// By code.
    kinds: Vec<Kind>,
    has_stood_alone: Vec<bool>,
    clusters: HashSet<String>,
}

impl Needs {
    pub fn new() -> Self {
        const CODES: usize = char::MAX as usize + 1;
        let (kinds, has_stood_alone) = (vec![Kind::Unknown; CODES], vec![false; CODES]);
        Self { list: Vec::new(), kinds, has_stood_alone, clusters: HashSet::new() }
    }

    pub fn add(&mut self, passage: &str, file: usize, line: usize) {
        let letters: Vec<char> = passage.chars().collect();
        let (mut start, mut may_mirror) = (0, false);
        while start < letters.len() {
            let (letter, end) = (letters[start], self.end_of_cluster(&letters, start));
            let is_shaped = matches!(self.kind(letter), Kind::RightToLeft);
            if end - start > 1 || is_shaped {
                self.note(in_context(&letters, start, end), file, line);
            } else if !self.has_stood_alone[letter as usize] {
                self.has_stood_alone[letter as usize] = true;
                self.note(if letter == '\u{ad}' { '-' } else { letter }.into(), file, line);
            }
            (start, may_mirror) = (end, may_mirror || is_shaped);
        }
        if may_mirror {
            let mirrored = letters.into_iter().filter_map(get_mirrored);
            mirrored.for_each(|image| self.note(image.into(), file, line));
        }
    }

    /// After a letter's marks, and after an alef that makes a ligature with it.
    fn end_of_cluster(&mut self, letters: &[char], start: usize) -> usize {
        let mut end = start + 1;
        if letters[start] == LAM
            && letters.get(end).is_some_and(|&next| {
                !properties_of(next).may_join_next()
                    && properties_of(LAM).joins(properties_of(next))
            })
        {
            end += 1;
        }
        while end < letters.len() && matches!(self.kind(letters[end]), Kind::Mark) {
            end += 1;
        }
        end
    }

    fn kind(&mut self, character: char) -> Kind {
        let kind = &mut self.kinds[character as usize];
        if let Kind::Unknown = kind {
            *kind = match character {
                _ if is_non_spacing(character) => Kind::Mark,
                _ if is_right_to_left(character) => Kind::RightToLeft,
                _ => Kind::Plain,
            };
        }
        *kind
    }

    fn note(&mut self, text: String, file: usize, line: usize) {
        if !self.clusters.contains(&text) {
            self.clusters.insert(text.clone());
            self.list.push(Need { text, file, line });
        }
    }
}

/// A cluster, with a joiner for each neighbour that offers to join it.
fn in_context(letters: &[char], start: usize, end: usize) -> String {
    let is_solid = |letter: &Properties| !letter.has(Properties::TRANSPARENT);
    let (mut text, joiner) = (String::from_iter(&letters[start..end]), properties_of(JOINER));
    if is_right_to_left(letters[start]) && is_solid(&properties_of(letters[start])) {
        let before = letters[..start].iter().rev().map(|&it| properties_of(it)).find(is_solid);
        if before.is_some_and(|before| before.joins(joiner)) {
            text.insert(0, JOINER);
        }
        let after = letters[end..].iter().map(|&it| properties_of(it)).find(is_solid);
        text.extend(after.is_some_and(|after| joiner.joins(after)).then_some(JOINER));
    }
    text
}

/// The characters of some needs, with what they compose. An Arabic letter brings all its forms, since
/// a name or a cut in the text may give it other neighbours.
pub(super) fn characters_for(needs: &[Need]) -> Vec<char> {
    let mut characters = BTreeSet::new();
    for need in needs {
        let mut letter = JOINER;
        for character in need.text.chars().filter(|&character| character != JOINER) {
            letter = compose(letter, character).unwrap_or(character);
            characters.extend([character, letter]);
        }
    }
    let ligatures = ligatures_with_lam().into_iter().filter(|_| characters.contains(&LAM));
    let used = forms_of().into_iter().chain(ligatures).filter(|(it, _)| characters.contains(it));
    let forms: Vec<char> = used.flat_map(|(_, forms)| forms).collect();
    characters.extend(forms);
    characters.into_iter().collect()
}
