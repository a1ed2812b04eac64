//! Judges whether a row of glyphs is an alphabet, complete and in order.
//!
//! One glyph of an ornate font says little, so the test is whether the row as a whole is better
//! explained in another way: moved along by one, with two exchanged, or as another script.

use super::models::{self, MODELS};
use super::{Glyph, shape::Shape};

/// How well a row of glyphs matches its characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::sheet) enum Verdict {
    /// Enough to settle a sheet's cut.
    Sure,
    /// Enough where something else is sure.
    Likely,
    /// Much of it matches, but not all.
    Flawed(Flaw),
    /// It is something else, or too ornate to tell.
    Unlike,
}

/// What is wrong with a row that is nearly an alphabet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::sheet) enum Flaw {
    /// This character is missing or out of its place.
    Misplaced(char),
    /// Several letters are Greek or Cyrillic.
    Foreign,
    /// There are digits, but the letters are not recognised.
    NoAlphabet,
}

/// The outcome of [`compare`].
#[derive(Clone, Copy, Debug)]
pub(in crate::sheet) struct Match {
    pub verdict: Verdict,
    /// The mean likeness of the glyphs to their characters.
    pub score: f32,
    /// Whether the first glyph, and the last, could be something else. They may then be part of
    /// an alphabet that lacks a letter, and only what lies beyond them can tell.
    pub odd_ends: [bool; 2],
    /// Whether the font is plain, and some glyphs are beyond doubt other letters.
    pub is_disproved: bool,
}

/// The likeness of a glyph that is far too short or too tall for its row.
const OUT_OF_SCALE: f32 = -0.7;

/// A glyph's likeness to the characters that it might be.
struct Likeness {
    /// To each character of the row.
    row: Vec<f32>,
    /// To its own, in either case, since fonts mix them.
    own: f32,
    /// To the characters before and after its own in ASCII.
    neighbors: [f32; 2],
    /// To the nearest Greek or Cyrillic letter.
    foreign: f32,
    /// To the nearest of all these.
    best: f32,
    /// How much it differs from the next glyph as its character does from the next, up to 1.
    contrast: f32,
}

/// Compares glyphs with the letters or digits that they are taken for.
pub(super) fn compare(characters: &[char], glyphs: &[&Glyph]) -> Match {
    let glyphs = likenesses(characters, glyphs);
    let mean = |of: &dyn Fn(usize, &Likeness) -> f32| {
        glyphs.iter().enumerate().map(|(at, it)| of(at, it)).sum::<f32>() / glyphs.len() as f32
    };
    let (score, legibility) = (mean(&|at, it| it.row[at]), mean(&|_, it| it.best));
    // The share of the best possible match that this reading gives up.
    let doubt = mean(&|_, it| it.best - it.own) / legibility.max(0.1);
    let count = |is: fn(&&Likeness) -> bool| glyphs.iter().filter(is).count();
    let is_foreign = count(|it| it.foreign > 0.45 && it.foreign - it.own > 0.45) >= 3;
    // Ten glyphs match by chance more easily than 26.
    let [least, enough] = if glyphs.len() < 20 { [0.28, 0.45] } else { [0.2, 0.33] };
    let (last, noise) = (glyphs.len() - 1, noise(&glyphs));
    let is_odd = |end: &Likeness| {
        end.own < 0.08 || end.neighbors[0].max(end.neighbors[1]) - end.own > 0.1 + noise / 2.0
    };
    let odd_ends = [is_odd(&glyphs[0]), is_odd(&glyphs[last])];
    let is_shifted = (0..2).any(|side| best_stretch(&gains(&glyphs, side)).1 > 2.5);
    let reversed = glyphs.iter().position(|it| legibility > 0.5 && it.contrast < -0.2 - noise);
    let verdict = match misplaced(&glyphs, noise).or(reversed) {
        Some(at) if is_shifted && score > 0.08 => Verdict::Flawed(Flaw::Misplaced(characters[at])),
        _ if is_foreign && score > 0.08 => Verdict::Flawed(Flaw::Foreign),
        _ if score < least => Verdict::Unlike,
        Some(at) => Verdict::Flawed(Flaw::Misplaced(characters[at])),
        None if doubt >= 0.5 => Verdict::Unlike,
        None if score >= enough && doubt < 0.28 => Verdict::Sure,
        None => Verdict::Likely,
    };
    let others = count(|it| it.best > 0.55 && it.best - it.own > 0.4);
    let is_disproved = match verdict {
        _ if is_shifted => true,
        Verdict::Flawed(Flaw::Foreign) => legibility > 0.45 && doubt > 0.36,
        Verdict::Flawed(_) => {
            let is_exchanged = reversed.or_else(|| exchanged(&glyphs, noise + 0.06)).is_some();
            legibility > 0.5 && last >= 20 && is_exchanged
        }
        Verdict::Unlike => legibility > 0.42 && others >= 4,
        Verdict::Sure | Verdict::Likely => false,
    };
    Match { verdict, score, odd_ends, is_disproved }
}

fn likenesses(characters: &[char], glyphs: &[&Glyph]) -> Vec<Likeness> {
    let font_mean = Shape::mean(glyphs.iter().map(|glyph| &glyph.shape));
    let model_mean = models::mean(characters);
    let mut heights: Vec<usize> = glyphs.iter().map(|glyph| glyph.ink.height).collect();
    heights.sort_unstable();
    let (short, usual) = (heights[heights.len() / 4], heights[heights.len() / 2]);
    let tallest = usual * if characters[0].is_lowercase() { 27 } else { 19 } / 10;
    let model = |character: char| MODELS[&character].shape.apart_from(&model_mean);
    let row: Vec<Shape> = characters.iter().map(|&character| model(character)).collect();
    let foreign: Vec<Shape> = match characters[0].is_alphabetic() {
        true => MODELS.keys().filter(|it| !it.is_ascii()).map(|&it| model(it)).collect(),
        false => Vec::new(),
    };
    let likeness = |(at, (&character, glyph)): (usize, (&char, &&Glyph))| {
        let shape = glyph.shape.apart_from(&font_mean);
        let to = |code: u8| shape.likeness(&model(code.into()));
        let row: Vec<f32> = row.iter().map(|model| shape.likeness(model)).collect();
        let code = character as u8;
        let own = if character.is_alphabetic() { row[at].max(to(code ^ 0x20)) } else { row[at] };
        // Shapes have no size, so a full stop could pass for a zero, or two rows for one.
        let is_in_scale = 2 * glyph.ink.height > short && glyph.ink.height <= tallest;
        let own = if is_in_scale { own } else { OUT_OF_SCALE };
        let foreign = foreign.iter().map(|model| shape.likeness(model)).fold(0.0, f32::max);
        let best = row.iter().copied().fold(own.max(foreign), f32::max);
        let contrast = (characters.get(at + 1))
            .map_or(1.0, |&next| contrast([character, next], [glyph, glyphs[at + 1]]));
        Likeness { row, own, neighbors: [to(code - 1), to(code + 1)], foreign, best, contrast }
    };
    characters.iter().zip(glyphs).enumerate().map(likeness).collect()
}

/// Letters as alike as `M` and `N` each match both models, but what sets them apart from each
/// other still shows which is which. It is negative if they have changed places.
fn contrast(characters: [char; 2], [one, other]: [&Glyph; 2]) -> f32 {
    let difference = one.shape.apart_from(&other.shape);
    let to =
        |[a, b]: [char; 2]| difference.likeness(&MODELS[&a].shape.apart_from(&MODELS[&b].shape));
    // Shapes have no width.
    let wider = (one.ink.width as f32 / other.ink.width as f32).ln().clamp(-0.3, 0.3);
    let by_width = match characters.map(|it| it.to_ascii_uppercase()) {
        ['H', 'I'] | ['M', 'N'] | ['W', 'X'] => wider,
        ['L', 'M'] | ['V', 'W'] => -wider,
        // Many fonts draw `V` as a `U`. Digits are too few to show a font's noise.
        ['U', 'V'] | ['0'..='9', _] => return 1.0,
        _ => 0.0,
    };
    let in_other_case = to(characters.map(|it| (it as u8 ^ 0x20).into()));
    to(characters).max(in_other_case - 0.2) + by_width
}

/// How far a font's glyphs stray from their models, leaving out the few worst.
fn noise(glyphs: &[Likeness]) -> f32 {
    let mut strays: Vec<usize> =
        glyphs.iter().map(|it| (1000.0 * (it.best - it.own)) as usize).collect();
    strays.sort_unstable();
    strays[strays.len() - 4] as f32 / 1000.0
}

/// How much more each glyph is like the character before its own (side 0), or after it.
fn gains(glyphs: &[Likeness], side: usize) -> Vec<f32> {
    glyphs.iter().map(|it| it.neighbors[side] - it.own).collect()
}

/// A glyph that is not the character of its place.
fn misplaced(glyphs: &[Likeness], noise: f32) -> Option<usize> {
    let last = glyphs.len() - 1;
    let shifted = |side: usize| {
        let gains = gains(glyphs, side);
        // A missing letter moves all those between it and one end. One odd end is judged apart.
        let (head, tail) = (best_prefix(gains.iter()), best_prefix(gains.iter().rev()));
        let is_moved = |(more, gain): (usize, f32)| more != 0 && gain > 0.15 + noise / 2.0;
        let (inner, gain) = best_stretch(&gains);
        (is_moved(tail).then_some(last - tail.0))
            .or(is_moved(head).then_some(head.0))
            .or((gain > 0.6 + noise).then_some(inner.start))
    };
    // Among a few glyphs, the noise is too uncertain to call one a stranger by its shape.
    let is_stranger = |it: &Likeness| {
        it.own <= OUT_OF_SCALE
            || last >= 20 && it.own < 0.1 && it.best - it.own > 0.45 + 2.0 * noise
    };
    (shifted(1).or_else(|| shifted(0)))
        .or_else(|| exchanged(glyphs, noise))
        .or_else(|| glyphs.iter().position(is_stranger))
}

/// The first of two glyphs that are each more like the other's character.
fn exchanged(glyphs: &[Likeness], noise: f32) -> Option<usize> {
    let gain = |at: usize, other: usize| glyphs[at].row[other] - glyphs[at].own;
    // Neighbours are what a slip exchanges. Others, as `g` and `q`, more often just look alike.
    let are_exchanged = |a: usize, b: usize| {
        let least = gain(a, b).min(gain(b, a));
        if b == a + 1 {
            least > 0.0 && gain(a, b) + gain(b, a) > 0.06 + 2.0 * noise
        } else {
            least > 0.2 + noise
        }
    };
    (0..glyphs.len()).find(|&a| (a + 1..glyphs.len()).any(|b| are_exchanged(a, b)))
}

/// The last index and the sum of the prefix with the greatest sum.
pub(super) fn best_prefix<'a>(gains: impl Iterator<Item = &'a f32>) -> (usize, f32) {
    let sums = gains.scan(0.0, |sum, gain| {
        *sum += gain;
        Some(*sum)
    });
    sums.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

/// The stretch with the greatest sum, and that sum.
pub(super) fn best_stretch(gains: &[f32]) -> (std::ops::Range<usize>, f32) {
    let from = |start: usize| {
        let (last, sum) = best_prefix(gains[start..].iter());
        (start..start + last + 1, sum)
    };
    (0..gains.len()).map(from).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}
