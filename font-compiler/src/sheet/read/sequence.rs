//! Finds the best way through a cut's boxes, in and out of the known orders.
//!
//! This is Viterbi's algorithm, run from both ends. That gives the best reading with each box in each
//! slot, and so the margin by which the best of all beats any that names a box otherwise.

use super::orders::{GAIN, GRAPH, INSERT};
use crate::sheet::score::{Glyph, Glyphs};

const NEVER: f32 = f32::NEG_INFINITY;

/// The price of a blank box in the middle of an order, as at the end of a row.
const BLANK: f32 = 0.1;

/// The least score of a mark in its place, since artists draw something else for some.
const VARIANT: f32 = -6.0;

/// The character that an order gives a box. A letter is a capital, and stands for either case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Label {
    pub character: char,
    pub margin: f32,
}

impl Label {
    pub(super) fn stands_for(self, character: char) -> bool {
        self.character.eq_ignore_ascii_case(&character)
    }
}

/// The best scores of the boxes before one, or of those after it.
#[derive(Clone)]
struct Scores {
    /// For each slot, if that is the last to be taken before this box, or by it.
    within: Vec<f32>,
    /// If the box is in no order.
    outside: f32,
}

/// The label of each inked box that is in an order.
pub(super) fn labels(glyphs: &Glyphs) -> Vec<Option<Label>> {
    let slots = &GRAPH.slots[..];
    let boxes: Vec<_> = glyphs
        .iter()
        .map(|it| (gains(it.as_deref()), if it.is_some() { INSERT } else { BLANK }))
        .collect();
    let mut before = Scores { within: vec![NEVER; slots.len()], outside: 0.0 };
    let mut forward = Vec::new();
    for (gains, hold) in &boxes {
        let (taking, next) = step_forward(&before, gains, *hold);
        forward.push((std::mem::replace(&mut before, next), taking));
    }
    let mut after = Scores { within: slots.iter().map(|slot| -slot.leave).collect(), outside: 0.0 };
    let mut labels = vec![None; glyphs.len()];
    for (index, (before, taking)) in forward.iter().enumerate().rev() {
        let (gains, hold) = &boxes[index];
        if let Some(glyph) = &glyphs[index] {
            // The best whole reading for each label of this box. NUL stands for none.
            let (mut best, mut at) = ([NEVER; 128], 0);
            best[0] = before.outside + after.outside;
            let (taking, earlier, later) = (&taking[..], &before.within[..], &after.within[..]);
            while at < slots.len() {
                let character = slots[at].character as usize;
                best[character] = max(best[character], taking[at] + later[at]);
                best[0] = max(best[0], earlier[at] - hold + later[at]);
                at += 1;
            }
            labels[index] = winner(best, glyph);
        }
        after = step_back(&after, gains, *hold);
    }
    labels
}

/// The best score with a box in each slot, and the scores before the next box. `hold` is the price of
/// passing the box over.
fn step_forward(before: &Scores, gains: &[f32; 128], hold: f32) -> (Vec<f32>, Scores) {
    let (slots, steps, earlier) = (&GRAPH.slots[..], &GRAPH.steps[..], &before.within[..]);
    let (mut taking, mut next) = (vec![NEVER; slots.len()], before.clone());
    let (reach, within, mut at) = (&mut taking[..], &mut next.within[..], 0);
    while at < steps.len() {
        let step = &steps[at];
        reach[step.to] = max(reach[step.to], earlier[step.from] - step.price);
        at += 1;
    }
    at = 0;
    while at < slots.len() {
        let slot = &slots[at];
        reach[at] = max(reach[at], before.outside - slot.enter) + gains[slot.character as usize];
        within[at] = max(reach[at], earlier[at] - hold);
        next.outside = max(next.outside, within[at] - slot.leave);
        at += 1;
    }
    (taking, next)
}

/// The scores after the box before this one.
fn step_back(after: &Scores, gains: &[f32; 128], hold: f32) -> Scores {
    let (slots, steps, later) = (&GRAPH.slots[..], &GRAPH.steps[..], &after.within[..]);
    let mut next = after.clone();
    let (within, mut at) = (&mut next.within[..], 0);
    while at < slots.len() {
        next.outside =
            max(next.outside, later[at] + gains[slots[at].character as usize] - slots[at].enter);
        at += 1;
    }
    at = 0;
    while at < slots.len() {
        within[at] = max(later[at] - hold, next.outside - slots[at].leave);
        at += 1;
    }
    at = 0;
    while at < steps.len() {
        let step = &steps[at];
        within[step.from] = max(
            within[step.from],
            later[step.to] + gains[slots[step.to].character as usize] - step.price,
        );
        at += 1;
    }
    next
}

/// What a box gains in a slot of each ASCII character.
fn gains(glyph: Option<&Glyph>) -> [f32; 128] {
    let mut gains = [NEVER; 128];
    for character in (' '..='`').chain('{'..='~') {
        gains[character as usize] = match (glyph, character) {
            (None, ' ') => GAIN,
            (None, '0'..='9' | 'A'..='Z') => -GAIN,
            (None, _) => 0.0,
            (Some(_), ' ') => VARIANT,
            (Some(glyph), '0'..='9' | 'A'..='Z') => GAIN + glyph.score_in_any_case(character),
            (Some(glyph), _) => GAIN + max(glyph.score(character), VARIANT),
        };
    }
    gains
}

fn winner(mut best: [f32; 128], glyph: &Glyph) -> Option<Label> {
    let (mut first, mut at) = (0, 1);
    while at < best.len() {
        first = if best[at] > best[first] { at } else { first };
        at += 1;
    }
    let (character, score) = (char::from(first as u8), std::mem::replace(&mut best[first], NEVER));
    // Out of any order, the box would be named by its shape, which may come to the same.
    if character.is_ascii_graphic() && glyph.score_in_any_case(character) == 0.0 {
        best[0] = NEVER;
    }
    character
        .is_ascii_graphic()
        .then(|| Label { character, margin: score - best.into_iter().fold(NEVER, max) })
}

/// The macro runs unoptimised, where `f32::max` is a call into the C library.
#[inline(always)]
fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The labels of boxes that are plainly these characters. `?` is like nothing, and `_` is blank.
    fn labelled(text: &str) -> String {
        let glyphs = text
            .chars()
            .map(|it| (it != '_').then(|| Glyph::plainly(Some(it).filter(|&it| it != '?')).into()));
        labels(&glyphs.collect()).iter().map(|it| it.map_or('_', |label| label.character)).collect()
    }

    #[test]
    fn clear_letters_carry_an_ornate_one() {
        assert_eq!(labelled("ABCD?FGH"), "ABCDEFGH");
    }

    #[test]
    fn a_jump_moves_no_other_letter() {
        for text in ["ABCDFGHI", "ABCDFEGH", "ABCD___EFGH", "1234567890ABCDE"] {
            assert_eq!(labelled(text), text);
        }
    }

    #[test]
    fn letters_in_no_order_have_no_labels() {
        assert_eq!(labelled("MY_FONT"), "_______");
    }
}
