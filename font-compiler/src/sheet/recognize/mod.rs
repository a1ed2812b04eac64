//! Recognises letters, digits and punctuation in the cells of a sheet.
//!
//! The macro runs unoptimised, so the innermost loops are plain `while` loops.

mod accents;
mod alphabet;
mod mask;
mod models;
mod punctuation;
mod shape;

use super::layout::{Layout, Rect};
pub(super) use accents::shows_cp437;
pub(super) use alphabet::{Flaw, Match, Verdict};
pub(super) use mask::Mask;
use models::MODELS;
pub(super) use punctuation::{Style, shows_ascii};
use shape::Shape;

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

    pub(super) fn is_letters(&self) -> bool {
        self.alphabet.len() == CAPITALS.len()
    }
}

/// The glyphs that a layout cuts from a sheet, and the alphabets among them.
pub(super) struct Specimen {
    pub glyphs: Vec<Glyph>,
    /// The best match first.
    pub runs: Vec<Run>,
    /// The first alphabet that is nearly there.
    pub flaw: Option<Flaw>,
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
        let mut specimen = Self { glyphs, runs: Vec::new(), flaw: None };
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

    /// Whether the glyphs look like writing, in whatever order.
    pub(super) fn looks_like_text(&self) -> bool {
        let characters: Vec<char> = [CAPITALS, SMALL, DIGITS].concat().chars().collect();
        let (models, shapes) = (set_apart(&characters), self.shapes_apart());
        let is_drawn = |model: &&Shape| shapes.iter().any(|shape| shape.likeness(model) > 0.6);
        let is_plain = |shape: &&Shape| models.iter().any(|model| shape.likeness(model) > 0.6);
        models.iter().filter(is_drawn).count() >= 12
            && 3 * shapes.iter().filter(is_plain).count() >= shapes.len()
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
        let mut taken: Vec<Run> = Vec::new();
        for (_, alphabet, start) in hits {
            let end = start + alphabet.len();
            let shared = |run: &Run| end.min(run.end()).saturating_sub(start.max(run.start));
            let overlap = taken.iter().map(shared).max().unwrap_or(0);
            if overlap > 2 {
                continue;
            }
            let members: Vec<_> = alphabet.chars().zip(&self.glyphs[start..]).collect();
            let (found, is_other_case) = compare(&members);
            let other_case = if alphabet == CAPITALS { SMALL } else { CAPITALS };
            let alphabet = if is_other_case { other_case } else { alphabet };
            let run = Run { alphabet, start, found };
            match found.verdict {
                Verdict::Unlike => continue,
                // Two alphabets that share a glyph: one of them lacks a letter.
                Verdict::Sure if overlap != 0 => {
                    self.flaw.get_or_insert(Flaw::Misplaced(members[0].0));
                }
                Verdict::Likely if overlap != 0 => continue,
                Verdict::Sure | Verdict::Likely => self.runs.push(run),
                Verdict::Flawed(_) | Verdict::OddEnd(_)
                    if !run.is_letters() && found.score < 0.45 =>
                {
                    continue;
                }
                Verdict::OddEnd(end) => _ = self.flaw.get_or_insert(Flaw::Misplaced(end)),
                Verdict::Flawed(flaw) => _ = self.flaw.get_or_insert(flaw),
            }
            taken.push(run);
        }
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
        sum += shapes[at].likeness(&models[at]);
        at += 1;
        // Nearly every place is wrong, and shows it within a few glyphs.
        if sum < WORTH_A_LOOK * at as f32 - 1.0 {
            return None;
        }
    }
    Some(sum / at as f32).filter(|&score| score > WORTH_A_LOOK * (26.0 / at as f32).sqrt())
}
