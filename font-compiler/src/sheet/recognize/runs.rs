//! Finds alphabets in a row of glyphs.

use super::models::set_apart;
use super::{CAPITALS, DIGITS, Flaw, Glyph, Match, SMALL, Verdict, alphabet, shape::Shape};

const KEYBOARD_DIGITS: &str = "1234567890";
/// Runs that share more glyphs than this are readings of the same alphabet.
const MOST_SHARED: usize = 2;

/// An alphabet in successive glyphs. Blank cells may lie between them.
#[derive(Clone, Copy, Debug)]
pub(in crate::sheet) struct Run {
    pub alphabet: &'static str,
    /// Its first glyph, in its specimen.
    pub start: usize,
    pub found: Match,
}

impl Run {
    /// Ten glyphs of any kind may look a little like digits.
    fn is_clear(&self) -> bool {
        self.is_letters() || self.found.score > 0.45
    }

    pub(in crate::sheet) fn end(&self) -> usize {
        self.start + self.alphabet.len()
    }

    /// What puts it in question, if nothing beyond its ends bears it out.
    pub(in crate::sheet) fn flaw(&self) -> Option<Flaw> {
        match (self.found.verdict, self.found.odd_ends) {
            (Verdict::Flawed(flaw), _) => Some(flaw),
            (_, [true, _]) => self.alphabet.chars().next().map(Flaw::Misplaced),
            (_, [_, true]) => self.alphabet.chars().last().map(Flaw::Misplaced),
            _ => None,
        }
    }

    pub(in crate::sheet) fn is_letters(&self) -> bool {
        self.alphabet.len() == CAPITALS.len()
    }
}

/// The runs among some glyphs, the best first. `shapes` are theirs, set apart from their mean.
pub(super) fn find(glyphs: &[Glyph], shapes: &[Shape]) -> Vec<Run> {
    let mut hits = Vec::new();
    for alphabet in [CAPITALS, SMALL, DIGITS, KEYBOARD_DIGITS] {
        let models = set_apart(&alphabet.chars().collect::<Vec<_>>());
        for (start, window) in shapes.windows(models.len()).enumerate() {
            hits.extend(rough_score(window, &models).map(|score| (score, alphabet, start)));
        }
    }
    // Longer runs first, since a part of one can pass for digits.
    hits.sort_by(|a, b| (b.0 * b.1.len() as f32).total_cmp(&(a.0 * a.1.len() as f32)));
    // A flawed run counts only where no sound one explains the same glyphs.
    let (mut runs, mut flawed) = (Vec::new(), Vec::new());
    for (_, alphabet, start) in hits {
        if overlap(&runs, start, alphabet) > MOST_SHARED {
            continue;
        }
        let members: Vec<_> = alphabet.chars().zip(&glyphs[start..]).collect();
        let (found, is_other_case) = compare(&members);
        let other_case = if alphabet == CAPITALS { SMALL } else { CAPITALS };
        let run = Run { alphabet: if is_other_case { other_case } else { alphabet }, start, found };
        match found.verdict {
            Verdict::Sure => add(&mut runs, run),
            Verdict::Likely if run.is_clear() || found.odd_ends == [false; 2] => {
                add(&mut runs, run)
            }
            Verdict::Flawed(_) if run.is_clear() => flawed.push(run),
            _ => {}
        }
    }
    flawed.into_iter().for_each(|run| add(&mut runs, run));
    runs
}

/// The most glyphs that an alphabet would share with one of the runs.
fn overlap(runs: &[Run], start: usize, alphabet: &str) -> usize {
    let end = start + alphabet.len();
    let shared = |run: &Run| end.min(run.end()).saturating_sub(start.max(run.start));
    runs.iter().map(shared).max().unwrap_or(0)
}

fn add(runs: &mut Vec<Run>, mut run: Run) {
    if overlap(runs, run.start, run.alphabet) > if run.is_clear() { MOST_SHARED } else { 0 } {
        return;
    }
    // Of two alphabets that share a glyph, one lacks a letter.
    let (start, end) = (run.start, run.end());
    for other in runs.iter_mut().filter(|it| it.start < end && start < it.end()) {
        let is_before = other.start < start;
        other.found.odd_ends[usize::from(is_before)] = true;
        run.found.odd_ends[usize::from(!is_before)] = true;
    }
    runs.push(run);
}

/// Compares glyphs with the characters that they are taken for, all of one alphabet. Also says
/// whether they are more like the other case, which is then the one compared.
pub(in crate::sheet) fn compare(members: &[(char, &Glyph)]) -> (Match, bool) {
    let (characters, glyphs): (Vec<char>, Vec<&Glyph>) = members.iter().copied().unzip();
    let font_mean = Shape::mean(glyphs.iter().map(|glyph| &glyph.shape));
    let score = |characters: &[char]| -> f32 {
        let pairs = set_apart(characters).into_iter().zip(&glyphs);
        pairs.map(|(model, glyph)| glyph.shape.apart_from(&font_mean).likeness(&model)).sum()
    };
    let flip = |&it: &char| if it.is_alphabetic() { char::from(it as u8 ^ 0x20) } else { it };
    let flipped: Vec<char> = characters.iter().map(flip).collect();
    let is_other_case = score(&flipped) > score(&characters);
    (alphabet::compare(if is_other_case { &flipped } else { &characters }, &glyphs), is_other_case)
}

/// The mean likeness of shapes to models, if it is worth a closer look.
fn rough_score(shapes: &[Shape], models: &[Shape]) -> Option<f32> {
    const WORTH_A_LOOK: f32 = 0.17;
    let (mut at, mut sum) = (0, 0.0);
    while at < models.len() {
        // Steps of 7 visit all of 10 or 26, and do not dwell on one end, which may be the bad one.
        let place = 7 * at % models.len();
        sum += shapes[place].likeness(&models[place]);
        at += 1;
        // Nearly every place is wrong, and shows it within a few glyphs.
        if sum < WORTH_A_LOOK * at as f32 - 1.0 {
            return None;
        }
    }
    Some(sum / at as f32).filter(|&score| score > WORTH_A_LOOK * (26.0 / at as f32).sqrt())
}
