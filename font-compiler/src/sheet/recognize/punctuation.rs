//! Recognises punctuation, which is told as much by where it sits as by its shape.

use std::ops::Range;

use super::alphabet::{best_prefix, best_stretch};
use super::models::{self, MODELS};
use super::{Glyph, Mask, shape::Shape};
use crate::sheet::layout::{Layout, Rect};
use crate::sheet::{baseline, mapping::AsciiCells};

/// What a font's letters show of it, against which its other glyphs are measured.
pub(in crate::sheet) struct Style {
    font_mean: Shape,
    model_mean: Shape,
    /// The top of a capital and the baseline, from the top of a cell.
    span: [f32; 2],
}

impl Style {
    /// The style of the glyphs of one alphabet.
    pub(in crate::sheet) fn of(members: &[(char, &Glyph)]) -> Self {
        let characters: Vec<char> = members.iter().map(|member| member.0).collect();
        let usual = |end: usize, is_guide: fn(char) -> bool| {
            let guides = members.iter().filter(|member| is_guide(member.0));
            baseline::commonest(guides.map(|member| member.1.span()[end]).collect()).unwrap_or(0)
        };
        let top = usual(0, |character| !character.is_lowercase() || "bdfhkl".contains(character));
        Self {
            font_mean: Shape::mean(members.iter().map(|member| &member.1.shape)),
            model_mean: models::mean(&characters),
            span: [top, usual(1, baseline::stands_on_it).max(top + 1)].map(|y| y as f32),
        }
    }

    /// How well a glyph suits a character: about 0.6 if it is that, and 0 or less if it is not.
    pub(in crate::sheet) fn fit(&self, character: char, glyph: &Glyph) -> f32 {
        let Some(model) = MODELS.get(&character) else { return -1.0 };
        let shape = glyph.shape.apart_from(&self.font_mean);
        let [top, baseline] = self.span;
        let span = glyph.span().map(|y| (y as f32 - top) / (baseline - top));
        let offset = (span[0] - model.span[0]).abs().max((span[1] - model.span[1]).abs());
        // A pixel is always forgiven, as it is much in a tiny font.
        let excess = (offset - 0.25 - 1.0 / (baseline - top)).max(0.0);
        shape.likeness(&model.shape.apart_from(&self.model_mean)) - (2.0 * excess).min(1.0)
    }

    /// Whether a glyph is plainly some other mark than this one.
    pub(in crate::sheet) fn is_another_mark(&self, character: char, glyph: &Glyph) -> bool {
        let least = (self.fit(character, glyph) + 0.25).max(0.7);
        let mut marks = ('!'..='~').filter(char::is_ascii_punctuation);
        least < 1.0 && marks.any(|mark| self.fit(mark, glyph) > least)
    }

    /// Whether the sheet leaves out one of these marks, so that those between it and the outer end
    /// have each moved by one. `is_before` says that they come before the letters.
    pub(in crate::sheet) fn lacks_one(&self, members: &[(char, &Glyph)], is_before: bool) -> bool {
        let mut gains = self.gains(members, if is_before { -1 } else { 1 });
        if !is_before {
            gains.reverse();
        }
        // After the letters there is often a signature, of which a part may look like a mark.
        let is_mark = |&(character, glyph): &(char, &Glyph)| {
            self.fit(character, glyph).max(self.fit((character as u8 + 1).into(), glyph)) > 0.15
        };
        best_prefix(gains.iter()).1 > 0.45 && (is_before || members.iter().all(is_mark))
    }

    /// The stretch of these marks that the artist has put a cell early or late.
    pub(in crate::sheet) fn misplaced(&self, members: &[(char, &Glyph)]) -> Range<usize> {
        let stretches = [-1, 1].map(|step| best_stretch(&self.gains(members, step)));
        stretches.into_iter().find(|it| it.1 > 0.7).unwrap_or_default().0
    }

    /// How much better each glyph suits a character that is some codes away from its own.
    fn gains(&self, members: &[(char, &Glyph)], step: i8) -> Vec<f32> {
        let gain = |&(character, glyph): &(char, &Glyph)| {
            let other = self.fit((character as u8).wrapping_add_signed(step).into(), glyph);
            // Only a real likeness counts, and not that a logo is less unlike one mark.
            if other < 0.3 { -0.3 } else { other - self.fit(character, glyph).max(-0.3) }
        };
        members.iter().map(gain).collect()
    }
}

/// Whether these cells hold all of printable ASCII, to judge by the bounds of their ink. This is
/// quick, and it holds for fonts whose letters are too small or too ornate to be recognised.
pub(in crate::sheet) fn shows_ascii(mask: &Mask, layout: &Layout, cells: &AsciiCells) -> bool {
    let cell = |code: u8| cells[usize::from(code - b' ')];
    if cell(b'~').is_none_or(|last| last >= layout.len()) {
        return false;
    }
    let ink = |code: u8| {
        let cell = layout.cell(cell(code).filter(|&at| at < layout.len())?);
        mask.bounds(cell).map(|ink| Rect { y: ink.y - cell.y, ..ink })
    };
    // Twice the centre, to stay in whole numbers.
    let middle = |ink: Rect| 2 * ink.y + ink.height;
    let is_tall = |ink: &Rect| ink.height > ink.width;
    let is_wide = |ink: &Rect| ink.width > ink.height;
    // The cheapest and most telling checks come first, since most candidates fail.
    let Some(bang) = ink(b'!').filter(is_tall) else { return false };
    let Some(dash) = ink(b'-').filter(is_wide) else { return false };
    let is_low = |ink: Rect| middle(ink) > middle(dash);
    ink(b' ').is_none()
        && ink(b'.').is_some_and(|dot| is_low(dot) && dot.height < bang.height)
        && (cell(b'_').is_none() || ink(b'_').filter(is_wide).is_some_and(is_low))
        && ink(b'|').is_some_and(|bar| is_tall(&bar))
        && b"\"^`".iter().all(|&code| ink(code).is_some_and(|ink| middle(ink) < middle(dash)))
        && (b'!'..=b'~').all(|code| code == b'_' || ink(code).is_some())
}
