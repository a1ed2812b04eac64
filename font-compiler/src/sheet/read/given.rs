//! Says how well a cut's boxes fit characters that were given.

use super::orders::GAIN;
use super::{DIGITS, Margin, PLAIN, Text};
use crate::sheet::score::{Glyph, Ink, Line, Scorer, class_of};
use crate::sheet::{layout::Layout, mapping::Characters};

/// What a box gains by being inked or blank as its character is.
const PRESENT: f32 = 1.0;

/// The price of an inked box that has no character.
pub(super) const SPARE: f32 = 1.5;

/// What a box gains as a character. Another script has only its number to go by, and so has an icon
/// that was given a letter's name.
pub(super) fn gain(glyph: impl FnOnce() -> std::rc::Rc<Glyph>, character: Option<char>) -> f32 {
    let Some(character) = character.filter(|&it| class_of(it).is_some()) else { return PRESENT };
    let glyph = glyph();
    (GAIN + glyph.score_in_any_case(character)).max(PRESENT + glyph.other()).max(-GAIN)
}

/// The box at which the characters start, if their first few are found later than the first box:
/// after a title, or among sprites.
pub(in crate::sheet) fn start(scorer: &Scorer, layout: &Layout, chars: &str) -> Option<usize> {
    const FEW: usize = 8;
    let inks = scorer.inks(layout);
    let line = Line::of(&Vec::from_iter(inks.iter().flatten().copied()))?;
    let known = chars.lines().next()?.chars().enumerate().filter(|it| it.1.is_ascii_graphic());
    let known: Vec<(usize, char)> = known.take(FEW).collect();
    let is_like = |start: usize, &(at, character): &(usize, char)| {
        let ink = inks.get(start + at).copied().flatten();
        ink.is_some_and(|ink| scorer.glyph(ink, line).score_in_any_case(character) > -GAIN)
    };
    let is_start =
        |&start: &usize| 4 * known.iter().filter(|it| is_like(start, it)).count() > 3 * known.len();
    (0..inks.len()).find(is_start).filter(|&start| start != 0)
}

/// Whether enough of some characters are known for their shapes to tell one cut from another.
pub(in crate::sheet) fn has_shapes(characters: impl Iterator<Item = char>) -> bool {
    characters.filter(char::is_ascii_alphanumeric).count() >= DIGITS
}

/// Whether the boxes that an order takes for capitals, if there are any, are plainly those.
pub(in crate::sheet) fn shows_capitals(
    scorer: impl FnOnce() -> Scorer,
    layout: &Layout,
    characters: &Characters,
) -> bool {
    let capitals = Vec::from_iter(characters.iter().map(|it| it.filter(char::is_ascii_uppercase)));
    let count = capitals.iter().flatten().count();
    count == 0 || {
        let scorer = scorer();
        let inks =
            capitals.iter().enumerate().map(|(at, it)| it.and_then(|_| scorer.ink(layout, at)));
        text(&scorer, &Vec::from_iter(inks), capitals, true)
            .is_some_and(|it| it.evidence > PLAIN * count as f32)
    }
}

/// The boxes as these characters, unless they plainly are not. If the cut was given too, boxes that
/// are just as many may have any shapes.
pub(in crate::sheet) fn text(
    scorer: &Scorer,
    inks: &[Option<Ink>],
    mut characters: Characters,
    is_cut_given: bool,
) -> Option<Text> {
    /// Beyond so many, spare boxes are sprites or a second font, and their number says nothing.
    const FEW: usize = 8;
    /// What the shapes must gain to outweigh a number that does not match.
    const BORNE_OUT: f32 = 3.0 * GAIN;
    characters.resize(inks.len(), None);
    let named =
        Vec::from_iter(characters.iter().zip(inks).filter_map(|(it, &ink)| Some(((*it)?, ink))));
    let misplaced = named.iter().filter(|(it, ink)| it.is_whitespace() == ink.is_some()).count();
    let inked =
        Vec::from_iter(named.iter().filter_map(|&(character, ink)| Some((character, ink?))));
    let line = Line::of(&Vec::from_iter(inked.iter().map(|it| it.1)))
        .filter(|_| 2 * misplaced <= named.len())?;
    let gain_as = |character: char, ink: Ink| gain(|| scorer.glyph(ink, line), Some(character));
    let shapes: f32 = inked.iter().map(|&(character, ink)| gain_as(character, ink) - PRESENT).sum();
    let spare = inks.iter().zip(&characters).filter(|it| it.0.is_some() && it.1.is_none()).count();
    let present = PRESENT * named.len() as f32;

    let size = match spare + misplaced {
        0 if is_cut_given => f32::INFINITY,
        0 => shapes + present + GAIN,
        _ => shapes - BORNE_OUT,
    };
    let letters = Vec::from_iter(inked.into_iter().filter(|it| it.0.is_ascii_alphanumeric()));
    let mut margin = in_step(&letters, &gain_as);
    if margin.size > 0.0 {
        margin.lower(Margin { size, at: None });
    }
    let evidence = present + shapes - SPARE * (misplaced + spare.min(FEW)) as f32;
    Some(Text { characters, codes: None, evidence, margin })
}

/// The margin over a reading with a character too few or too many, in which a stretch of boxes would
/// fit their neighbours' characters better.
fn in_step(letters: &[(char, Ink)], gain_as: &dyn Fn(char, Ink) -> f32) -> Margin {
    const SLIP: f32 = 5.0 * GAIN;
    let mut margin = Margin { size: SLIP, at: None };
    for shift in [1, 2, -1, -2] {
        let mut gained = 0.0_f32;
        for (at, &(character, ink)) in letters.iter().enumerate() {
            let Some(&(other, _)) = letters.get(at.wrapping_add_signed(shift)) else { continue };
            gained = (gained + gain_as(other, ink) - gain_as(character, ink)).max(0.0);
            if margin.size > 0.0 {
                margin.lower(Margin { size: SLIP - gained, at: Some(character) });
            }
        }
    }
    margin
}
