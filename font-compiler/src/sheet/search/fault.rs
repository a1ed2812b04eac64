//! How badly a grid treats its glyphs. Letters are still recognised in a cut that is a little off.

use super::drift::{self, Drift};
use super::judge::Trust;
use crate::sheet::layout::{Grid, Rect};
use crate::sheet::recognize::{Glyph, Mask};

/// The fault of a grid that leaves spare pixels, so that the size of the image does not bear it out.
const SPARE: f32 = 0.01;
/// The fault of rows with different baselines.
const UNEVEN: f32 = 2.0 * SPARE;

/// The fault of a grid that is plainly off. It loses to a sound grid that shows as much.
const OFF: f32 = 0.15;

/// What is wrong with a cut.
pub(super) struct Fault {
    /// 0 for a cut through no ink that leaves the baselines level, and more for a worse one.
    pub size: f32,
    /// Whether the cut must be neither used nor advised.
    pub rules_out: bool,
}

impl Fault {
    pub(super) const NONE: Self = Self { size: 0.0, rules_out: false };
}

/// The fault of a grid that names these glyphs, or `None` if the grid says nothing of the sheet.
pub(super) fn of(
    grid: &Grid,
    mask: &Mask,
    glyphs: &[(char, &Glyph)],
    trust: Trust,
) -> Option<Fault> {
    let drift = drift::of(grid, mask, glyphs);
    if trust == Trust::Punctuation {
        let size = if drift == Drift::None { 0.0 } else { UNEVEN };
        return (drift != Drift::Sliding).then_some(Fault { size, rules_out: false });
    }
    let leaks = glyphs.iter().map(|(_, it)| mask.leaks_from(it.cell) as f32 / it.ink.height as f32);
    let leak = leaks.sum::<f32>() / glyphs.len().max(1) as f32;
    if splits_a_line(grid, mask, glyphs, leak)? {
        return None;
    }
    let has_spare = !grid.fills_its_image();
    let (size, rules_out) = match drift {
        _ if has_spare && glyphs.iter().any(|it| is_cut_short(grid, mask, it.1)) => (OFF, true),
        Drift::None => (0.0, false),
        Drift::Uneven => (UNEVEN, false),
        Drift::Undecided => (SPARE / 2.0, true),
        Drift::Stepped | Drift::Sliding => (OFF, true),
    };
    let size = size + leak;
    Some(Fault { size: if has_spare { 1.25 * size + SPARE } else { size }, rules_out })
}

/// The upper or lower parts of one line of letters can pass for whole ones.
fn splits_a_line(grid: &Grid, mask: &Mask, glyphs: &[(char, &Glyph)], leak: f32) -> Option<bool> {
    let (height, first) = (mask.bounds(mask.area())?.height, glyphs.first()?.1.cell);
    let row = Rect { y: first.y, height: first.height, ..mask.area() };
    let is_halved = leak > 0.5 && height <= 2 * grid.cell[0] && grid.cell[0] > grid.cell[1];
    let is_clipped = 10 * height < 17 * grid.cell[1]
        && glyphs.iter().all(|(_, it)| it.cell.y == row.y)
        && mask.leaks_from(row) != 0;
    Some(is_halved || is_clipped)
}

/// Whether a cell's edge goes through ink that is not just two glyphs touching: there is no cell
/// beyond it, or a blank line nearby shows where they really part.
fn is_cut_short(grid: &Grid, mask: &Mask, &Glyph { cell, ink, .. }: &Glyph) -> bool {
    let area = mask.area();
    let [right, bottom] =
        [0, 1].map(|axis| grid.origin[axis] + grid.count[axis] * grid.pitch()[axis]);
    let is_crossed =
        |axis: usize, at: usize| mask.crossings[axis].get(at).is_some_and(|&it| it != 0);
    let is_blank_row = |y: usize| y < area.height && mask.count(Rect { y, height: 1, ..area }) == 0;
    let is_blank_column =
        |x: usize| x < area.width && mask.count(Rect { x, width: 1, ..area }) == 0;
    let (x, y, reach) = (cell.right(), cell.bottom(), cell.height * 3 / 4);
    let is_cut_across = is_crossed(1, y) && (y - reach..=y + reach).any(is_blank_row);
    let is_cut_down = is_crossed(0, x)
        && (x == right || grid.count[1] == 1 && (x.saturating_sub(2)..=x + 1).any(is_blank_column));
    // A tail that goes on at a slant crosses no edge squarely.
    let has_lost_its_tail = [y, ink.bottom()] == [bottom; 2]
        && y < area.height
        && mask.count(Rect { y, height: 1, ..cell }) != 0;
    has_lost_its_tail || (is_cut_across || is_cut_down) && mask.leaks_from(cell) != 0
}
