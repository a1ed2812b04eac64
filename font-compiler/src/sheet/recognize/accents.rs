//! Tells whether the upper half of an ASCII sheet is CP437.

use super::{Mask, Specimen, View, shape::Shape};
use crate::ink::Ground;
use crate::picture::Picture;
use crate::sheet::layout::{Layout, Rect};

/// The letter under the accent of each of CP437's small letters from 129 on.
const CP437_LETTERS: &[u8] = b"ueaaaaceee........ooouuy.......a.oun";
/// Capitals that CP850 and its kin have in place of lines and Greek, though they share the above.
const CP850_LETTERS: [(u8, &[u8]); 4] = [(181, b"AAA"), (210, b"EEE"), (226, b"OO"), (233, b"UUU")];

/// Whether a sheet whose first cell has the code `first` shows CP437's lines and blocks, or
/// else its accented letters: artists often redraw the rest as walls and furniture.
pub(in crate::sheet) fn shows_cp437(
    &View { picture, ground, ink: ref mask, .. }: &View,
    layout: &Layout,
    specimen: &Specimen,
    first: usize,
) -> bool {
    if first > 32 || first + layout.len() <= 240 {
        return false;
    }
    let cell = |code: usize| layout.cell(code - first);
    let is_block = |ink: Rect| 10 * mask.count(ink) >= 9 * ink.width * ink.height;
    let shows_lines = mask.bounds(cell(179)).is_some_and(|ink| ink.height > ink.width)
        && mask.bounds(cell(196)).is_some_and(|ink| ink.width > ink.height)
        && mask.bounds(cell(219)).is_some_and(is_block)
        && has_three_bars(picture, ground, cell(240));
    let count = |start: u8, letters: &[u8], choices: &[u8]| {
        let codes = letters.iter().zip(usize::from(start)..);
        let bases = Bases::of(mask, specimen, first, choices);
        codes.filter(|&(&letter, code)| bases.under_accent(cell(code)) == Some(letter)).count()
    };
    let cp850 = || CP850_LETTERS.map(|(start, letters)| count(start, letters, b"AEOUHTLX"));
    shows_lines || count(129, CP437_LETTERS, b"aceouyn") >= 16 && cp850().iter().sum::<usize>() < 6
}

/// Some of a sheet's own letters, to be found again under accents.
struct Bases<'a> {
    mask: &'a Mask,
    mean: Shape,
    /// Each letter, its rows in a cell, and its shape.
    letters: Vec<(u8, [usize; 2], Shape)>,
}

impl<'a> Bases<'a> {
    fn of(mask: &'a Mask, specimen: &Specimen, first: usize, letters: &[u8]) -> Self {
        let base = |&letter: &u8| {
            let glyph = specimen.in_cell(usize::from(letter) - first)?;
            Some((letter, glyph.span(), Shape::of(mask, glyph.ink, 0.0)))
        };
        let letters: Vec<_> = letters.iter().filter_map(base).collect();
        Self { mask, mean: Shape::mean(letters.iter().map(|letter| &letter.2)), letters }
    }

    /// The letter that a cell holds, if only that letter's rows are looked at.
    fn under_accent(&self, cell: Rect) -> Option<u8> {
        let likeness = |(letter, [top, bottom], shape): &(u8, [usize; 2], Shape)| {
            let height = cell.height.min(*bottom).checked_sub(*top)?;
            let ink = self.mask.bounds(Rect { y: cell.y + top, height, ..cell })?;
            let found = Shape::of(self.mask, ink, 0.0).apart_from(&self.mean);
            Some((found.likeness(&shape.apart_from(&self.mean)), *letter))
        };
        let best = self.letters.iter().filter_map(likeness).max_by(|a, b| a.0.total_cmp(&b.0));
        best.filter(|best| best.0 > 0.4).map(|best| best.1)
    }
}

/// Whether a cell holds `≡`. Blur or a shadow may join the bars, so strong ink is also tried alone.
fn has_three_bars(picture: &Picture, ground: Ground, cell: Rect) -> bool {
    let strongest_of = |row: &[u32]| row.iter().map(|&it| ground.contrast(it)).max().unwrap_or(0);
    let rows: Vec<u32> = cell.rows(picture).map(strongest_of).collect();
    let strongest = rows.iter().copied().max().unwrap_or(0);
    [0, strongest / 2]
        .into_iter()
        .any(|faint| rows.split(|&row| row <= faint).filter(|bar| !bar.is_empty()).count() == 3)
}
