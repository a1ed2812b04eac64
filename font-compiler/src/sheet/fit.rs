//! How well a cut's boxes fit its glyphs. Letters look much the same in a grid that is slightly off,
//! so the model cannot tell that.

use super::baseline::{has_flat_foot, stands_on_it};
use super::layout::{Grid, Layout, Rect};
use super::read::DIGITS;
use super::view::{View, quantile};
use crate::picture::Picture;

/// The price of a glyph whose strokes run out of its box.
const CUT_THROUGH: f32 = 3.0;
/// The most that a letter loses by rows that do not line up.
const UNEVEN: f32 = 2.0;
/// What each glyph gains by a box that the artist drew. A box of bare ink fits any glyph.
const DRAWN_BOX: f32 = 0.3;
/// What a grid gains by filling its image.
const FILLS: f32 = 4.0;

/// A glyph that has a character.
#[derive(Clone, Copy)]
pub(super) struct Named {
    pub character: char,
    pub cell: Rect,
    pub ink: Rect,
    /// From the top of the line down to the ink.
    pub top: usize,
}

/// The inked boxes that have characters.
pub(super) fn named(view: &View, layout: &Layout, characters: &[Option<char>]) -> Vec<Named> {
    let named = |(index, character): (usize, &Option<char>)| {
        let (character, cell) = ((*character)?, layout.cell(index));
        view.bounds(cell).map(|ink| Named {
            character,
            cell,
            ink,
            top: ink.y - cell.y + layout.drop(index),
        })
    };
    characters.iter().enumerate().filter_map(named).collect()
}

/// A character that two readings would draw differently: with other ink, or at another height.
pub(super) fn difference(one: &[Named], other: &[Named], counts_height: bool) -> Option<char> {
    let twin = |a: &Named| {
        other
            .iter()
            .find(|b| a.character == b.character)
            .map(|b| (a.character, a.ink == b.ink, a.top.wrapping_sub(b.top)))
    };
    let pairs = Vec::from_iter(one.iter().filter_map(twin));
    pairs
        .iter()
        .find(|(_, is_same, lift)| !is_same || counts_height && *lift != pairs[0].2)
        .map(|it| it.0)
}

/// The letters and digits of any script, or all of the glyphs if there are none.
pub(super) fn letters(glyphs: &[Named]) -> Vec<Named> {
    let has_latin = glyphs.iter().any(|it| it.character.is_ascii_alphabetic());
    let is_letter =
        |it: &&Named| it.character.is_alphanumeric() && (it.character.is_ascii() || !has_latin);
    let letters: Vec<Named> = glyphs.iter().filter(is_letter).copied().collect();
    if letters.is_empty() { glyphs.to_vec() } else { letters }
}

/// A score to add to the evidence of a reading.
pub(super) fn score(view: &View, layout: &Layout, letters: &[Named]) -> f32 {
    let cut_through = |glyph: &Named| {
        let pixels: f32 = crossings(view, glyph.cell).iter().sum();
        CUT_THROUGH * pixels / (pixels + 0.1) + pixels / (pixels + glyph.ink.height as f32)
    };
    let count = letters.len() as f32;
    let boxes = match layout {
        Layout::Grid(grid) => {
            // Only the size of the image can vouch for a grid that cuts the tails off letters.
            let is_drawn = grid.fills_its_image()
                || letters.iter().all(|it| crossings(view, it.cell)[3] < 0.5);
            placing(grid, letters)
                + count * DRAWN_BOX * (f32::from(is_drawn) - wander(letters).ln_1p())
                - uneven_rows(letters)
        }
        _ if layout.is_bare() => 0.0,
        _ => FILLS + count * DRAWN_BOX,
    };
    // Half of the true pitch leaves every other cell blank.
    let pitch = layout.grid().map_or(0, |grid| grid.pitch()[0]);
    let is_apart = |pair: &&[Named]| {
        pair[0].cell.y == pair[1].cell.y && pair[1].cell.x == pair[0].cell.x + 2 * pitch
    };
    boxes
        - letters.windows(2).filter(is_apart).count() as f32
        - letters.iter().map(cut_through).sum::<f32>()
}

/// The pixels of ink that run out of a box: at its left, right, top and bottom.
fn crossings(view: &View, Rect { x, y, width, height }: Rect) -> [f32; 4] {
    let [left, right] = [x, x + width].map(|x| view.crossing(Rect { x, y, width: 1, height }, 0));
    let [top, bottom] = [y, y + height].map(|y| view.crossing(Rect { x, y, width, height: 1 }, 1));
    [left, right, top, bottom].map(|levels| levels as f32 / 255.0)
}

/// What a grid gains by filling its image, or else loses by a margin that nothing accounts for. One row
/// fills any image, but it should not be far higher than its letters.
fn placing(grid: &Grid, letters: &[Named]) -> f32 {
    let is_too_high = grid.count[1] == 1
        && grid.cell[1] > grid.cell[0]
        && letters.iter().all(|it| 5 * (it.top + it.ink.height) <= 3 * grid.cell[1]);
    match (grid.fills_its_image(), grid.origin) {
        (true, _) if !is_too_high => FILLS,
        (_, [0, 0]) if !is_too_high => 0.0,
        (_, [0, 0]) => -FILLS / 4.0,
        _ => -FILLS / 2.0,
    }
}

/// Whether nearly every box holds two things of about one size, one above the other.
pub(super) fn is_stacked(view: &View, letters: &[Named]) -> bool {
    let has_gap = |&&Named { ink, .. }: &&Named| {
        let is_blank = |y: usize| view.sum(Rect { y, height: 1, ..ink }) == 0;
        // Stripes come in numbers.
        let edges = (ink.y + 1..ink.bottom()).filter(|&y| is_blank(y) && !is_blank(y - 1)).count();
        edges <= 3
            && ink.height >= 10
            && (ink.y + ink.height / 3..ink.bottom() - ink.height / 3)
                .filter(|&y| is_blank(y))
                .count()
                >= 2
    };
    letters.len() >= DIGITS && 4 * letters.iter().filter(has_gap).count() > 3 * letters.len()
}

/// Whether the letters' boxes are solid. What was taken for ink is then their ground.
pub(super) fn is_solid(view: &View, letters: &[Named]) -> bool {
    let is_solid = |it: &&Named| {
        it.ink == it.cell
            && (it.cell.y..it.cell.bottom())
                .all(|y| !view.levels[y * view.width..][it.cell.x..it.cell.right()].contains(&0))
    };
    letters.len() >= DIGITS && 10 * letters.iter().filter(is_solid).count() > 9 * letters.len()
}

/// Whether most letters have clear pixels in their boxes. No colour can then be their ground.
pub(super) fn stand_on_nothing(picture: &Picture, letters: &[Named]) -> bool {
    let is_clear = |it: &&Named| it.ink.rows(picture).any(|row| row.contains(&0));
    2 * letters.iter().filter(is_clear).count() > letters.len()
}

/// How far glyphs are from lining up in their cells, in pixels: at the left, the middle or the right.
fn wander(letters: &[Named]) -> f32 {
    let spread = |halves: usize| {
        let places: Vec<usize> =
            letters.iter().map(|it| 2 * (it.ink.x - it.cell.x) + halves * it.ink.width).collect();
        let usual = quantile(places.clone(), 0.5).unwrap_or(0);
        places.iter().map(|place| place.abs_diff(usual)).sum::<usize>()
    };
    (0..3).map(spread).min().unwrap_or(0) as f32 / (2 * letters.len().max(1)) as f32
}

/// The price of the rows of a grid whose glyphs stand higher or lower than the others.
fn uneven_rows(letters: &[Named]) -> f32 {
    let (digits, others) =
        (unevenness(letters, |it| it.is_ascii_digit()), unevenness(letters, is_flat_letter));
    // Round letters may dip and digits may be raised, so that speaks less than the size of the image does.
    digits
        + others
        + unevenness(letters, stands_on_it).min(FILLS / 4.0)
        + unevenness_of_another_script(letters)
}

/// Which letters of another script stand on the baseline is not known, but most do.
fn unevenness_of_another_script(letters: &[Named]) -> f32 {
    let others = Vec::from_iter(letters.iter().filter(|it| !it.character.is_ascii()));
    let foot = |row: &[&Named]| {
        quantile(row.iter().map(|it| it.top + it.ink.height).collect(), 0.3).unwrap_or(0)
    };
    let (usual, rows) = (foot(&others), others.chunk_by(|a, b| a.cell.y == b.cell.y));
    rows.map(|row| (row.len() * foot(row).abs_diff(usual).min(2)) as f32 * UNEVEN / 4.0).sum()
}

/// How far the mean foot of each row is from that of all, beside how much the feet in a row vary.
fn unevenness(letters: &[Named], counts: fn(char) -> bool) -> f32 {
    let Feet { count, between, within } = Feet::of(letters, counts);
    (count * between / (2.0 * within + 0.1)).min(UNEVEN * count)
}

/// Whether nothing settles how high the letters stand: they bob, in bare rows or in a grid with spare
/// pixels. An atlas that hangs its glyphs from their tops is one such.
pub(super) fn has_open_height(layout: &Layout, letters: &[Named]) -> bool {
    let height = quantile(letters.iter().map(|it| it.ink.height).collect(), 0.5).unwrap_or(0);
    let has_rows = letters.iter().any(|it| it.cell.y != letters[0].cell.y);
    let is_loose =
        layout.is_bare() || matches!(layout, Layout::Grid(grid) if !grid.fills_its_image());
    is_loose
        && has_rows
        && Feet::of(letters, is_flat_letter).within.sqrt() > 0.5_f32.max(height as f32 / 20.0)
}

fn is_flat_letter(character: char) -> bool {
    character.is_alphabetic() && has_flat_foot(character)
}

/// The variance of where some glyphs end in their cells, between rows and within them.
struct Feet {
    count: f32,
    between: f32,
    within: f32,
}

impl Feet {
    fn of(letters: &[Named], counts: fn(char) -> bool) -> Self {
        let feet = letters
            .iter()
            .filter(|it| counts(it.character))
            .map(|it| (it.cell.y, (it.top + it.ink.height) as f32));
        let mut feet = Vec::from_iter(feet);
        feet.sort_by_key(|foot| foot.0);
        let count = feet.len().max(1) as f32;
        let variance = |feet: &[(usize, f32)]| {
            let mean = feet.iter().map(|it| it.1).sum::<f32>() / feet.len() as f32;
            feet.iter().map(|it| (it.1 - mean).powi(2)).sum::<f32>() / count
        };
        let within = feet.chunk_by(|a, b| a.0 == b.0).map(variance).sum();
        Self { count, between: variance(&feet) - within, within }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ink::Ground;

    const INK: u32 = 0xffff_ffff;

    /// A row of 26 upright strokes that are 4 pixels apart and 6 high, in an image with spare pixels.
    /// The last has a tail of 2 more.
    fn strokes() -> Picture {
        let (width, height) = (26 * 4 + 1, 11);
        let is_ink = |x: usize, y: usize| x % 4 == 1 && y < if x == 101 { 8 } else { 6 };
        let pixels = (0..width * height).map(|at| INK * u32::from(is_ink(at % width, at / width)));
        Picture { width, height, pixels: pixels.collect() }
    }

    #[test]
    fn a_grid_that_cuts_off_one_tail_fits_worse_than_bare_ink() {
        let picture = strokes();
        let view = View::of_ink(&picture, Ground::new(0, None));
        let fit = |height: usize| {
            let layout = Layout::Grid(Grid::filling(&picture, [0, 0], [4, height], [0, 0]));
            score(&view, &layout, &named(&view, &layout, &Vec::from_iter(('a'..='z').map(Some))))
        };
        assert!(fit(7) < 0.0 && fit(8) > 0.0, "{} and {}", fit(7), fit(8));
    }

    #[test]
    fn letters_with_clear_pixels_have_no_other_ground() {
        let mut picture = strokes();
        let cell = Rect { x: 0, y: 0, width: 4, height: 8 };
        let letters = [Named { character: 'l', cell, ink: cell, top: 0 }];
        assert!(stand_on_nothing(&picture, &letters));
        picture.pixels.iter_mut().for_each(|pixel| *pixel |= 0xff);
        assert!(!stand_on_nothing(&picture, &letters));
    }
}
