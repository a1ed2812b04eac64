//! From text to the clusters that are drawn for it.
//!
//! A macro runs unoptimised, so each character of a large file costs little more than one lookup.

use std::collections::HashSet;
use std::path::Path;

use font_format::unicode::{LAM, is_flag_half, is_virama, properties_of};
use font_format::{Properties, is_right_to_left};
use unicode_bidi_mirroring::get_mirrored;

use crate::Error;

const JOINER: char = '\u{200d}';
/// In characters. No font has a rule for more, and a constant could not check many more.
const LONGEST_NEED: usize = 60;

/// Some text that fonts must be able to draw, and where it is first used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Need {
    /// One cluster, with U+200D on each side where it joins a letter; or a stretch.
    pub text: String,
    /// Whether it is a whole stretch of joined letters, which only a few fonts draw as a unit.
    pub is_stretch: bool,
    /// An index among the files.
    pub file: usize,
    /// From 1.
    pub line: usize,
}

/// Each distinct thing that drawing some files will need, in the order of first use.
pub fn needs_of(paths: &[impl AsRef<Path>]) -> Result<Vec<Need>, Error> {
    let (mut finder, mut needs) = (Finder::new(), Vec::new());
    for (file, passages) in super::passages_of(paths)?.iter().enumerate() {
        for passage in passages.iter().filter(|passage| passage.is_drawn) {
            finder.find_new(&passage.text, &mut |text, byte, is_stretch| {
                needs.push(Need { text, is_stretch, file, line: passage.line_at(byte) });
            });
        }
    }
    Ok(needs)
}

/// The distinct clusters of some texts.
pub(super) fn clusters_of(texts: &[String]) -> Vec<String> {
    let (mut finder, mut clusters) = (Finder::new(), Vec::new());
    for text in texts {
        finder.find_new(text, &mut |text, _, is_stretch| {
            clusters.extend((!is_stretch).then_some(text))
        });
    }
    clusters
}

#[derive(Clone, Copy)]
enum Kind {
    Unknown,
    /// One that is drawn the same wherever it stands.
    Plain,
    /// It belongs to the cluster before it.
    Mark,
    /// A mark that may bring the next letter into its cluster too.
    Link,
    FlagHalf,
    /// It may join its neighbours, or run right to left.
    Directed,
}

/// Takes a need's text, its first byte in the passage, and whether it is a stretch.
type Visit<'v> = &'v mut dyn FnMut(String, usize, bool);

struct Finder {
    /// By code.
    kinds: Vec<Kind>,
    has_stood_alone: Vec<bool>,
    seen: HashSet<(String, bool)>,
}

impl Finder {
    fn new() -> Self {
        const CODES: usize = char::MAX as usize + 1;
        let (kinds, has_stood_alone) = (vec![Kind::Unknown; CODES], vec![false; CODES]);
        Self { kinds, has_stood_alone, seen: HashSet::new() }
    }

    /// Visits the needs of a passage that no earlier one had.
    fn find_new(&mut self, passage: &str, visit: Visit) {
        let letters: Vec<char> = passage.chars().collect();
        let (mut start, mut byte, mut stretch_start, mut may_mirror) = (0, 0, 0, false);
        while start < letters.len() {
            let (letter, end) = (letters[start], self.end_of_cluster(&letters, start));
            if let Kind::Directed = self.kind(letter) {
                let [before, after] = joins_of(&letters, start, end).map(|it| it.then_some(JOINER));
                let text = before.iter().chain(&letters[start..end]).chain(&after);
                self.note(text.collect(), byte, false, visit);
                stretch_start = if before.is_some() { stretch_start } else { start };
                if after.is_none() && (2..LONGEST_NEED).contains(&(end - stretch_start)) {
                    self.note(letters[stretch_start..end].iter().collect(), byte, true, visit);
                }
                may_mirror |= is_right_to_left(letter);
            } else if end - start > 1 {
                self.note(letters[start..end].iter().collect(), byte, false, visit);
            } else if !self.has_stood_alone[letter as usize] {
                self.has_stood_alone[letter as usize] = true;
                self.note(if letter == '\u{ad}' { '-' } else { letter }.into(), byte, false, visit);
            }
            while start < end {
                (start, byte) = (start + 1, byte + letters[start].len_utf8());
            }
        }
        for (byte, letter) in passage.char_indices().take_while(|_| may_mirror) {
            if let Some(image) = get_mirrored(letter) {
                self.note(image.into(), byte, false, visit);
            }
        }
    }

    /// After a letter's marks, and the letters that make one glyph with it.
    fn end_of_cluster(&mut self, letters: &[char], start: usize) -> usize {
        let (first, mut end) = (letters[start], start + 1);
        // No font shapes a mark with a space or a sign before it.
        if first.is_ascii() && !first.is_ascii_alphanumeric() && !matches!(first, '#' | '*') {
            return end;
        }
        let mut last = self.kind(first);
        let mut awaits_alef = first == LAM;
        while end < letters.len() && end - start < LONGEST_NEED {
            let (letter, kind) = (letters[end], self.kind(letters[end]));
            match (last, kind) {
                (_, Kind::Mark | Kind::Link) => {}
                (Kind::Link, Kind::Plain) if !letter.is_ascii() => {}
                (Kind::FlagHalf, Kind::FlagHalf) if end == start + 1 => {}
                _ if awaits_alef && "آأإا".contains(letter) => awaits_alef = false,
                _ => break,
            }
            (last, end) = (kind, end + 1);
        }
        end
    }

    fn kind(&mut self, character: char) -> Kind {
        let kind = &mut self.kinds[character as usize];
        if let Kind::Unknown = kind {
            let properties = properties_of(character);
            *kind = match character {
                _ if character == JOINER || is_virama(character) => Kind::Link,
                _ if properties.has(Properties::MARK) && !character.is_control() => Kind::Mark,
                _ if is_flag_half(character) => Kind::FlagHalf,
                _ if is_right_to_left(character) || properties.is_cursive() => Kind::Directed,
                _ => Kind::Plain,
            };
        }
        *kind
    }

    fn note(&mut self, text: String, byte: usize, is_stretch: bool, visit: Visit) {
        let key = (text, is_stretch);
        if !self.seen.contains(&key) {
            visit(key.0.clone(), byte, is_stretch);
            self.seen.insert(key);
        }
    }
}

/// Whether a cluster joins the letter before it, and the one after.
fn joins_of(letters: &[char], start: usize, end: usize) -> [bool; 2] {
    let solid =
        |letter: &char| Some(properties_of(*letter)).filter(|it| !it.has(Properties::TRANSPARENT));
    let joins_at = |at: usize| {
        let sides =
            letters[..at].iter().rev().find_map(solid).zip(letters[at..].iter().find_map(solid));
        sides.is_some_and(|(before, after)| before.joins(after))
    };
    [joins_at(start), joins_at(end)]
}
