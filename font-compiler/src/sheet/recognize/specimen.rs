//! The glyphs that a cut gives, and what they are as a whole.

use super::models::set_apart;
use super::shape::{Shape, slant_of};
use super::{CAPITALS, DIGITS, Mask, Run, SMALL, Verdict, runs};
use crate::sheet::layout::{Layout, Rect};

/// Alphabets are looked for among this many of a sheet's first glyphs.
const MOST_GLYPHS: usize = 320;

/// A cell that has ink.
pub(in crate::sheet) struct Glyph {
    /// Its place in the layout.
    pub index: usize,
    pub cell: Rect,
    /// The bounds of its ink on the sheet.
    pub ink: Rect,
    pub(super) shape: Shape,
}

impl Glyph {
    /// The top and bottom of its ink, from the top of its cell.
    pub(in crate::sheet) fn span(&self) -> [usize; 2] {
        [self.ink.y - self.cell.y, self.ink.bottom() - self.cell.y]
    }
}

/// The glyphs that a layout cuts from a sheet, and the alphabets among them.
pub(in crate::sheet) struct Specimen {
    pub glyphs: Vec<Glyph>,
    /// The best match first. Some may be flawed.
    pub runs: Vec<Run>,
}

impl Specimen {
    /// `ink` is all of the ink. Shapes come from `strokes`, which may leave out an outline.
    pub(in crate::sheet) fn of(layout: &Layout, ink: &Mask, strokes: &Mask) -> Self {
        let inked = |index| Some((index, ink.bounds(layout.cell(index))?));
        let inked: Vec<_> = (0..layout.len()).filter_map(inked).take(MOST_GLYPHS).collect();
        let slant = slant_of(ink, inked.iter().map(|it| it.1));
        let glyph = |(index, bounds)| {
            let shape = match strokes.bounds(bounds) {
                Some(bounds) => Shape::of(strokes, bounds, slant),
                None => Shape::of(ink, bounds, slant),
            };
            Glyph { index, cell: layout.cell(index), ink: bounds, shape }
        };
        let glyphs = inked.into_iter().map(glyph).collect();
        let mut specimen = Self { glyphs, runs: Vec::new() };
        specimen.runs = runs::find(&specimen.glyphs, &specimen.shapes_apart());
        specimen
    }

    /// The glyph in a cell of the layout.
    pub(in crate::sheet) fn in_cell(&self, index: usize) -> Option<&Glyph> {
        let at = self.glyphs.binary_search_by_key(&index, |glyph| glyph.index).ok()?;
        Some(&self.glyphs[at])
    }

    /// Each character of a run, with its glyph.
    pub(in crate::sheet) fn members(&self, run: &Run) -> impl Iterator<Item = (char, &Glyph)> {
        run.alphabet.chars().zip(&self.glyphs[run.start..])
    }

    /// The best run that is sure.
    pub(in crate::sheet) fn anchor(&self) -> Option<&Run> {
        let mut sure = self.runs.iter().filter(|run| run.found.verdict == Verdict::Sure);
        sure.clone().find(|run| run.is_letters()).or(sure.next())
    }

    /// How well the best run matches, flawed or not. Ten digits count for less than 26 letters.
    pub(in crate::sheet) fn score(&self) -> f32 {
        let weighted = |run: &Run| match run.found.verdict {
            _ if !run.is_letters() => 0.7 * run.found.score,
            Verdict::Flawed(_) => run.found.score - 0.04,
            _ => run.found.score,
        };
        self.runs.iter().map(weighted).fold(0.0, f32::max)
    }

    /// The likeness of all of its runs' glyphs to their characters, summed.
    pub(in crate::sheet) fn evidence(&self) -> f32 {
        self.runs.iter().map(|run| run.found.score * run.alphabet.len() as f32).sum()
    }

    /// How much the first glyphs look like letters or digits, whatever their order.
    pub(in crate::sheet) fn legibility(&self) -> f32 {
        let models = set_apart(&letters_and_digits());
        let best = |shape: &Shape| models.iter().map(|it| shape.likeness(it)).fold(0.0, f32::max);
        self.shapes_apart().iter().take(128).map(best).sum::<f32>()
            / self.glyphs.len().min(128) as f32
    }

    /// Whether blank cells lie between the letters of a row, as they do where cells are too narrow.
    pub(in crate::sheet) fn is_spaced_out(&self) -> bool {
        let is_gap = |pair: &&[Glyph]| {
            pair[0].cell.y == pair[1].cell.y && pair[0].index + 1 != pair[1].index
        };
        let gaps = |run: &Run| self.glyphs[run.start..run.end()].windows(2).filter(is_gap).count();
        self.anchor().is_some_and(|run| gaps(run) >= run.alphabet.len() / 4)
    }

    /// Whether the glyphs are mostly writing, in whatever order.
    pub(in crate::sheet) fn is_text(&self) -> bool {
        let in_runs: usize = self.runs.iter().map(|run| run.alphabet.len()).sum();
        if self.anchor().is_some() && 3 * in_runs >= self.glyphs.len() {
            return true;
        }
        let (models, shapes) = (set_apart(&letters_and_digits()), self.shapes_apart());
        let is_drawn = |model: &&Shape| shapes.iter().any(|shape| shape.likeness(model) > 0.6);
        let is_plain = |shape: &&Shape| models.iter().any(|model| shape.likeness(model) > 0.6);
        models.iter().filter(is_drawn).count() >= 20
            && 2 * shapes.iter().filter(is_plain).count() >= shapes.len()
    }

    fn shapes_apart(&self) -> Vec<Shape> {
        let mean = Shape::mean(self.glyphs.iter().map(|glyph| &glyph.shape));
        self.glyphs.iter().map(|glyph| glyph.shape.apart_from(&mean)).collect()
    }
}

fn letters_and_digits() -> Vec<char> {
    [CAPITALS, SMALL, DIGITS].concat().chars().collect()
}
