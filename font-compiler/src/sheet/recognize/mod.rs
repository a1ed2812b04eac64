//! Recognises letters, digits and punctuation in the cells of a sheet.
//!
//! The macro runs unoptimised, so the innermost loops are plain `while` loops.

mod accents;
mod alphabet;
mod mask;
mod models;
mod punctuation;
mod shape;
mod view;

use super::layout::{Layout, Rect};
pub(super) use accents::shows_cp437;
pub(super) use alphabet::{Flaw, Match, Verdict};
pub(super) use mask::Mask;
use models::MODELS;
pub(super) use punctuation::{Style, shows_ascii};
use shape::Shape;
pub(super) use view::View;

pub(super) const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub(super) const SMALL: &str = "abcdefghijklmnopqrstuvwxyz";
pub(super) const DIGITS: &str = "0123456789";
const KEYBOARD_DIGITS: &str = "1234567890";

/// Alphabets are looked for among this many of a sheet's first glyphs.
const MOST_GLYPHS: usize = 320;

/// A cell that has ink.
pub(super) struct Glyph {
    /// Its place in the layout.
    pub index: usize,
    pub cell: Rect,
    /// The bounds of its ink on the sheet.
    pub ink: Rect,
    shape: Shape,
}

impl Glyph {
    /// The top and bottom of its ink, from the top of its cell.
    pub(super) fn span(&self) -> [usize; 2] {
        [self.ink.y - self.cell.y, self.ink.bottom() - self.cell.y]
    }
}

/// An alphabet in successive glyphs. Blank cells may lie between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub alphabet: &'static str,
    /// Its first glyph, in [`Specimen::glyphs`].
    pub start: usize,
    pub found: Match,
}

impl Run {
    fn end(&self) -> usize {
        self.start + self.alphabet.len()
    }

    /// What puts it in question, if nothing beyond its ends bears it out.
    pub(super) fn flaw(&self) -> Option<Flaw> {
        match (self.found.verdict, self.found.odd_ends) {
            (Verdict::Flawed(flaw), _) => Some(flaw),
            (_, [true, _]) => self.alphabet.chars().next().map(Flaw::Misplaced),
            (_, [_, true]) => self.alphabet.chars().last().map(Flaw::Misplaced),
            _ => None,
        }
    }

    pub(super) fn is_letters(&self) -> bool {
        self.alphabet.len() == CAPITALS.len()
    }
}

/// The glyphs that a layout cuts from a sheet, and the alphabets among them.
pub(super) struct Specimen {
    pub glyphs: Vec<Glyph>,
    /// The best match first. Some may be flawed.
    pub runs: Vec<Run>,
}

impl Specimen {
    /// `ink` is all of the ink. Shapes come from `strokes`, which may leave out an outline.
    pub(super) fn of(layout: &Layout, ink: &Mask, strokes: &Mask) -> Self {
        let glyph = |index| {
            let cell = layout.cell(index);
            let bounds = ink.bounds(cell)?;
            let shape = match strokes.bounds(bounds) {
                Some(bounds) => Shape::of(strokes, bounds),
                None => Shape::of(ink, bounds),
            };
            Some(Glyph { index, cell, ink: bounds, shape })
        };
        let glyphs = (0..layout.len()).filter_map(glyph).take(MOST_GLYPHS).collect();
        let mut specimen = Self { glyphs, runs: Vec::new() };
        specimen.find_runs();
        specimen
    }

    /// The glyph in a cell of the layout.
    pub(super) fn in_cell(&self, index: usize) -> Option<&Glyph> {
        let at = self.glyphs.binary_search_by_key(&index, |glyph| glyph.index).ok()?;
        Some(&self.glyphs[at])
    }

    /// Each character of a run, with its glyph.
    pub(super) fn members(&self, run: &Run) -> impl Iterator<Item = (char, &Glyph)> {
        run.alphabet.chars().zip(&self.glyphs[run.start..])
    }

    /// The best run that is sure.
    pub(super) fn anchor(&self) -> Option<&Run> {
        let mut sure = self.runs.iter().filter(|run| run.found.verdict == Verdict::Sure);
        sure.clone().find(|run| run.is_letters()).or(sure.next())
    }

    /// How well the best run matches, flawed or not. Ten digits count for less than 26 letters.
    pub(super) fn score(&self) -> f32 {
        let weighted = |run: &Run| match run.found.verdict {
            _ if !run.is_letters() => 0.7 * run.found.score,
            Verdict::Flawed(_) => run.found.score - 0.04,
            _ => run.found.score,
        };
        self.runs.iter().map(weighted).fold(0.0, f32::max)
    }

    /// The likeness of all of its runs' glyphs to their characters, summed.
    pub(super) fn evidence(&self) -> f32 {
        self.runs.iter().map(|run| run.found.score * run.alphabet.len() as f32).sum()
    }

    /// How much the first glyphs look like letters or digits, whatever their order.
    pub(super) fn legibility(&self) -> f32 {
        let models = set_apart(&[CAPITALS, SMALL, DIGITS].concat().chars().collect::<Vec<_>>());
        let best = |shape: &Shape| models.iter().map(|it| shape.likeness(it)).fold(0.0, f32::max);
        self.shapes_apart().iter().take(128).map(best).sum::<f32>()
            / self.glyphs.len().min(128) as f32
    }

    /// Whether blank cells lie between the letters of a row, as they do where cells are too narrow.
    pub(super) fn is_spaced_out(&self) -> bool {
        let is_gap = |pair: &&[Glyph]| {
            pair[0].cell.y == pair[1].cell.y && pair[0].index + 1 != pair[1].index
        };
        let gaps = |run: &Run| self.glyphs[run.start..run.end()].windows(2).filter(is_gap).count();
        self.anchor().is_some_and(|run| gaps(run) >= run.alphabet.len() / 4)
    }

    /// Whether the glyphs are mostly writing, in whatever order.
    pub(super) fn is_text(&self) -> bool {
        let in_runs: usize = self.runs.iter().map(|run| run.alphabet.len()).sum();
        if self.anchor().is_some() && 3 * in_runs >= self.glyphs.len() {
            return true;
        }
        let characters: Vec<char> = [CAPITALS, SMALL, DIGITS].concat().chars().collect();
        let (models, shapes) = (set_apart(&characters), self.shapes_apart());
        let is_drawn = |model: &&Shape| shapes.iter().any(|shape| shape.likeness(model) > 0.6);
        let is_plain = |shape: &&Shape| models.iter().any(|model| shape.likeness(model) > 0.6);
        models.iter().filter(is_drawn).count() >= 20
            && 2 * shapes.iter().filter(is_plain).count() >= shapes.len()
    }

    fn shapes_apart(&self) -> Vec<Shape> {
        let mean = Shape::mean(self.glyphs.iter().map(|glyph| &glyph.shape));
        self.glyphs.iter().map(|glyph| glyph.shape.apart_from(&mean)).collect()
    }

    fn find_runs(&mut self) {
        let shapes = self.shapes_apart();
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
        let mut flawed = Vec::new();
        for (_, alphabet, start) in hits {
            if self.overlap(start, alphabet.len()) > 2 {
                continue;
            }
            let members: Vec<_> = alphabet.chars().zip(&self.glyphs[start..]).collect();
            let (found, is_other_case) = compare(&members);
            let other_case = if alphabet == CAPITALS { SMALL } else { CAPITALS };
            let run =
                Run { alphabet: if is_other_case { other_case } else { alphabet }, start, found };
            // Ten glyphs of any kind may look a little like digits.
            let is_clear = run.is_letters() || found.score > 0.45;
            match found.verdict {
                Verdict::Sure => self.add(run),
                Verdict::Likely if is_clear || found.odd_ends == [false; 2] => self.add(run),
                Verdict::Flawed(_) if is_clear => flawed.push(run),
                _ => {}
            }
        }
        flawed.into_iter().for_each(|run| self.add(run));
    }

    /// The most glyphs that a stretch would share with one of the runs.
    fn overlap(&self, start: usize, length: usize) -> usize {
        let end = start + length;
        let shared = |run: &Run| end.min(run.end()).saturating_sub(start.max(run.start));
        self.runs.iter().map(shared).max().unwrap_or(0)
    }

    fn add(&mut self, mut run: Run) {
        let overlap = self.overlap(run.start, run.alphabet.len());
        if overlap > 2 || overlap != 0 && !run.is_letters() && run.found.score < 0.45 {
            return;
        }
        // Of two alphabets that share a glyph, one lacks a letter.
        let (start, end) = (run.start, run.end());
        for other in self.runs.iter_mut().filter(|it| it.start < end && start < it.end()) {
            let is_before = other.start < start;
            other.found.odd_ends[usize::from(is_before)] = true;
            run.found.odd_ends[usize::from(!is_before)] = true;
        }
        self.runs.push(run);
    }
}

/// Compares glyphs with the characters that they are taken for, all of one alphabet. Also says
/// whether they are more like the other case, which is then the one compared.
pub(super) fn compare(members: &[(char, &Glyph)]) -> (Match, bool) {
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

/// The models of these characters, each set apart from their mean.
fn set_apart(characters: &[char]) -> Vec<Shape> {
    let mean = models::mean(characters);
    characters.iter().map(|character| MODELS[character].shape.apart_from(&mean)).collect()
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
