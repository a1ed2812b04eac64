//! Step 2: a score for each box and each character.

mod features;
mod model;
#[cfg(feature = "training")]
pub mod training;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::layout::Layout;
use super::view::View;
pub(super) use features::{Ink, Line};
pub(super) use model::CHARACTERS;
use model::CLASSES;

/// The characters that the model knows only to tell CP437 from other code pages.
pub(super) const TELLTALES: &str = "█┼≡";

/// The model is surer of a font that it has not seen than it should be, so its scores are scaled.
const TRUST: f32 = 0.8;

/// An inked box, with its scores. A score is the natural logarithm of how likely a character is
/// beside the likeliest, so it is 0 at best.
pub(super) struct Glyph {
    pub ink: Ink,
    /// For each of [`CHARACTERS`], and last for anything else.
    pub scores: [f32; CLASSES],
    /// The probability of the likeliest.
    pub confidence: f32,
}

/// The glyph in each box of a cut, or `None` for a blank one.
pub(super) type Glyphs = Vec<Option<Rc<Glyph>>>;

/// A character's place among the scores, if the model knows it.
pub(super) fn class_of(character: char) -> Option<usize> {
    match character {
        '!'..='~' => Some(character as usize - '!' as usize),
        _ => CHARACTERS.chars().position(|known| known == character),
    }
}

impl Glyph {
    /// The score for a character. One that the model does not know is "anything else".
    pub(super) fn score(&self, character: char) -> f32 {
        self.scores[class_of(character).unwrap_or(CLASSES - 1)]
    }

    /// The best score of what fonts draw for a character: either case of a letter, or a look-alike.
    pub(super) fn score_in_any_case(&self, character: char) -> f32 {
        const LOOK_ALIKE: f32 = -2.0;
        let own = self
            .score(character.to_ascii_uppercase())
            .max(self.score(character.to_ascii_lowercase()));
        let alike: &[char] = match character.to_ascii_uppercase() {
            '0' => &['O', 'o', 'Ø'],
            'O' => &['0'],
            '1' | 'I' | 'L' => &['1', 'I', 'l', '|'],
            _ => return own,
        };
        alike.iter().fold(own, |best, &other| best.max(self.score(other) + LOOK_ALIKE))
    }

    /// The score for being none of the characters.
    pub(super) fn other(&self) -> f32 {
        self.scores[CLASSES - 1]
    }

    /// The best score of any character.
    pub(super) fn best_character(&self) -> f32 {
        if self.other() < 0.0 {
            0.0
        } else {
            self.scores[..CLASSES - 1].iter().copied().fold(f32::MIN, f32::max)
        }
    }

    /// The likeliest character, unless the glyph is likelier to be none.
    pub(super) fn likeliest(&self) -> Option<char> {
        CHARACTERS.chars().nth(self.scores.iter().position(|&score| score == 0.0)?)
    }
}

/// Scores the boxes of one view. Cuts share most of their glyphs, so each is scored once.
pub(super) struct Scorer {
    pub view: View,
    scored: RefCell<BTreeMap<(Ink, Line), Rc<Glyph>>>,
}

impl Scorer {
    pub(super) fn new(view: View) -> Self {
        Self { view, scored: RefCell::default() }
    }

    /// How many glyphs have been scored, which is a measure of the time spent.
    pub(super) fn count(&self) -> usize {
        self.scored.borrow().len()
    }

    pub(super) fn ink(&self, layout: &Layout, index: usize) -> Option<Ink> {
        let cell = layout.cell(index);
        let bounds = self.view.bounds(cell)?;
        Some(Ink { bounds, top: bounds.y - cell.y + layout.drop(index) })
    }

    pub(super) fn inks(&self, layout: &Layout) -> Vec<Option<Ink>> {
        (0..layout.len()).map(|index| self.ink(layout, index)).collect()
    }

    pub(super) fn glyph(&self, ink: Ink, line: Line) -> Rc<Glyph> {
        // The model sees only the distance between the two tops.
        let shift = ink.top.min(line.top);
        let key_line = Line { top: line.top - shift, baseline: line.baseline - shift };
        let key = (Ink { top: ink.top - shift, ..ink }, key_line);
        let score = || {
            let logs = model::classify(&features::of(&self.view, ink, line));
            let best = logs.into_iter().fold(f32::MIN, f32::max);
            let scores = logs.map(|log| TRUST * (log - best));
            Rc::new(Glyph { ink, scores, confidence: best.exp() })
        };
        let glyph = self.scored.borrow_mut().entry(key).or_insert_with(score).clone();
        if glyph.ink == ink { glyph } else { Rc::new(Glyph { ink, ..*glyph }) }
    }

    /// How much a cut looks like text, from 0 to 1: the share of a few of its boxes that are different
    /// characters.
    pub(super) fn promise(&self, layout: &Layout) -> f32 {
        const SAMPLES: usize = 12;
        let inked =
            Vec::from_iter((0..layout.len()).filter(|&at| self.view.sum(layout.cell(at)) != 0));
        let count = inked.len().min(2 * SAMPLES);
        let inks = Vec::from_iter(
            (0..count).filter_map(|at| self.ink(layout, inked[at * inked.len() / count])),
        );
        let Some(line) = Line::of(&inks) else { return 0.0 };
        let samples = Vec::from_iter(
            inks.iter().step_by(count.div_ceil(SAMPLES)).map(|&ink| self.glyph(ink, line)),
        );
        let seen = BTreeMap::from_iter(
            samples.iter().filter_map(|it| Some((it.likeliest()?, it.confidence.sqrt()))),
        );
        let weighed = seen
            .into_iter()
            .map(|(it, share)| if it.is_ascii_alphanumeric() { share } else { share / 2.0 });
        weighed.sum::<f32>() / samples.len() as f32
    }

    pub(super) fn glyphs(&self, inks: &[Option<Ink>], line: Line) -> Glyphs {
        inks.iter().map(|ink| Some(self.glyph((*ink)?, line))).collect()
    }
}

#[cfg(test)]
impl Glyph {
    /// A glyph that is this character and no other, or else is none.
    pub(super) fn plainly(character: Option<char>) -> Self {
        let mut scores = [-12.0; CLASSES];
        scores[character.and_then(class_of).unwrap_or(CLASSES - 1)] = 0.0;
        Self { ink: Ink { bounds: Default::default(), top: 0 }, scores, confidence: 1.0 }
    }
}
