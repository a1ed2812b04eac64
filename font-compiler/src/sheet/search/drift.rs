//! Tells a grid of the right pitch from one that is a little off, in which glyphs slide along.

use crate::sheet::baseline;
use crate::sheet::layout::{Grid, Rect};
use crate::sheet::recognize::{Glyph, Mask};

/// How the letters sit in their cells, from one column or row to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Drift {
    None,
    /// Rows have different baselines, which may be how they were drawn.
    Uneven,
    /// The glyphs move one way.
    Sliding,
}

pub(super) fn of(grid: &Grid, mask: &Mask, glyphs: &[(char, &Glyph)]) -> Drift {
    // Round glyphs may overshoot the baseline, and a row may have more of them than of others.
    let is_flat_footed = |it: &&(char, &Glyph)| "1247ABDEFHIKLMNPRTXYZhiklmnrxz".contains(it.0);
    let mut standing: Vec<&Glyph> = glyphs.iter().filter(is_flat_footed).map(|it| it.1).collect();
    standing.sort_by_key(|glyph| glyph.cell.y);
    let baseline = |row: &[&Glyph]| {
        baseline::commonest(row.iter().map(|glyph| body_bottom(mask, glyph)).collect())
    };
    let rows = standing.chunk_by(|a, b| a.cell.y == b.cell.y);
    let least = grid.count[0].min(3);
    let mut baselines: Vec<usize> =
        rows.filter(|row| row.len() >= least).filter_map(baseline).collect();
    let count = baselines.len();
    baselines.dedup();
    let is_one_way = baselines.is_sorted() || baselines.iter().rev().is_sorted();
    match baselines.len() {
        _ if slides_across(grid, glyphs) => Drift::Sliding,
        0 | 1 => Drift::None,
        3.. if is_one_way => Drift::Sliding,
        // Two rows cannot show a trend, so they get no benefit of the doubt.
        2 if count == 2 && !grid.fills_its_image() => Drift::Sliding,
        _ => Drift::Uneven,
    }
}

/// The row under a glyph. Ink at the foot of its cell may be a scrap of the glyph below, so there
/// the longest run of inked rows counts.
fn body_bottom(mask: &Mask, glyph @ &Glyph { cell, .. }: &Glyph) -> usize {
    if glyph.ink.bottom() < cell.bottom() {
        return glyph.span()[1];
    }
    let (mut run, mut longest, mut bottom) = (0, 0, 0);
    for y in 0..cell.height {
        run = if mask.count(Rect { y: cell.y + y, height: 1, ..cell }) == 0 { 0 } else { run + 1 };
        if run > longest {
            (longest, bottom) = (run, y + 1);
        }
    }
    bottom
}

/// Whether both edges of the ink move by most of a pixel, or more, for each column.
fn slides_across(grid: &Grid, glyphs: &[(char, &Glyph)]) -> bool {
    let column = |glyph: &Glyph| ((glyph.cell.x - grid.origin[0]) / grid.pitch()[0]) as f32;
    // Marks may sit anywhere in their cells.
    let glyphs = Vec::from_iter(glyphs.iter().filter(|it| it.0.is_ascii_alphanumeric()));
    let mean = glyphs.iter().map(|it| column(it.1)).sum::<f32>() / glyphs.len() as f32;
    let (mut spread, mut left, mut right) = (0.0, 0.0, 0.0);
    for (_, glyph) in glyphs {
        let x = column(glyph) - mean;
        spread += x * x;
        left += x * (glyph.ink.x - glyph.cell.x) as f32;
        right += x * (glyph.ink.right() - glyph.cell.x) as f32;
    }
    grid.count[0] >= 5 && (left.min(right) > 0.6 * spread || left.max(right) < -0.6 * spread)
}
