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
    /// The rows would be about as level at another pitch.
    Stepped,
    /// They would be level at a pitch that is one pixel off, but the size of the image speaks for
    /// this one. Digits are often drawn a pixel above the letters.
    Undecided,
    /// The glyphs move one way.
    Sliding,
}

/// Glyphs whose feet are level with each other's. Round ones may overshoot the baseline.
const FLAT_FOOTED: &str = "1247ABDEFHIKLMNPRTXYZhiklmnrxz";
const ROUND_FOOTED: &str = "068CGOSUaceos";

pub(super) fn of(grid: &Grid, mask: &Mask, glyphs: &[(char, &Glyph)]) -> Drift {
    let is_flat_footed = |it: &&(char, &Glyph)| FLAT_FOOTED.contains(it.0);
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
    let step = rival_step(grid, mask, glyphs);
    match baselines.len() {
        _ if slides_across(grid, glyphs) => Drift::Sliding,
        3.. if is_one_way => Drift::Sliding,
        _ if step.is_some_and(|step| step.abs() == 1) && is_full(grid, mask) => Drift::Undecided,
        // Two rows cannot show a trend, so they get no benefit of the doubt.
        2 if count == 2 && !grid.fills_its_image() => Drift::Sliding,
        _ if step.is_some() => Drift::Stepped,
        0 | 1 => Drift::None,
        _ => Drift::Uneven,
    }
}

/// Whether a grid fills the image, and needs its last row.
fn is_full(grid: &Grid, mask: &Mask) -> bool {
    let last_row = grid.origin[1] + (grid.count[1] - 1) * grid.pitch()[1];
    grid.fills_its_image() && mask.bounds(mask.area()).is_some_and(|ink| ink.bottom() > last_row)
}

/// A change of pitch that would line up the glyphs' feet about as well, or better. This needs no
/// baseline for each row, so it holds for a short last row, and for letters that bob up and down.
fn rival_step(grid: &Grid, mask: &Mask, glyphs: &[(char, &Glyph)]) -> Option<isize> {
    const LONGEST_STEP: isize = 12;
    let feet = [FLAT_FOOTED, ROUND_FOOTED].map(|kind| {
        let foot = |&(_, glyph): &(char, &Glyph)| {
            let row = (glyph.cell.y - grid.origin[1]) / grid.pitch()[1];
            (row as isize, body_bottom(mask, glyph) as isize)
        };
        Vec::from_iter(glyphs.iter().filter(|it| kind.contains(it.0)).map(foot))
    });
    let in_line = |step: isize| {
        let most = |feet: &Vec<(isize, isize)>| {
            let mut levels = Vec::from_iter(feet.iter().map(|(row, y)| y - step * row));
            levels.sort_unstable();
            levels.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap_or(0)
        };
        most(&feet[0]) + most(&feet[1])
    };
    let (now, all) = (in_line(0), feet[0].len() + feet[1].len());
    let is_one_row = glyphs.iter().all(|it| it.1.cell.y == glyphs[0].1.cell.y);
    if now == all || is_one_row {
        return None;
    }
    let enough = match grid.fills_its_image() {
        true => (now + 1).max(all * 4 / 5),
        // Nothing else speaks for this pitch, so the more the feet stray, the clearer it must win.
        false if 3 * now < 2 * all => 0,
        false => (now + 1).saturating_sub((all - now) / 3),
    };
    let steps = (-LONGEST_STEP..=LONGEST_STEP).filter(|&step| step != 0);
    let (most, step) = steps.map(|step| (in_line(step), step)).max()?;
    (most >= enough).then_some(step)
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

/// Whether the ink moves by most of a pixel, or more, for each column.
fn slides_across(grid: &Grid, glyphs: &[(char, &Glyph)]) -> bool {
    const MOST: f32 = 0.6;
    // Marks may sit anywhere in their cells.
    let glyphs = Vec::from_iter(glyphs.iter().filter(|it| it.0.is_ascii_alphanumeric()));
    let [left, middle, right] = [0.0, 0.5, 1.0].map(|share| {
        let point = |&&(_, &Glyph { cell, ink, .. }): &&(char, &Glyph)| {
            let column = (cell.x - grid.origin[0]) / grid.pitch()[0];
            [column as f32, (ink.x - cell.x) as f32 + share * ink.width as f32]
        };
        Trend::of(&Vec::from_iter(glyphs.iter().map(point)))
    });
    // Letters of many widths line up on one side or in the middle, and are ragged elsewhere.
    let steadiest = [middle, right].into_iter().fold(left, Trend::steadier);
    grid.count[0] >= 5
        && (left.slope.min(right.slope) > MOST
            || left.slope.max(right.slope) < -MOST
            || steadiest.slope.abs() > MOST.max(3.0 * steadiest.error))
}

/// The straight line that is nearest to some points.
#[derive(Clone, Copy)]
struct Trend {
    slope: f32,
    /// The standard error of the slope.
    error: f32,
}

impl Trend {
    fn of(points: &[[f32; 2]]) -> Self {
        let count = points.len() as f32;
        let mean = [0, 1].map(|axis| points.iter().map(|it| it[axis]).sum::<f32>() / count);
        let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
        for point in points {
            let (x, y) = (point[0] - mean[0], point[1] - mean[1]);
            (xx, xy, yy) = (xx + x * x, xy + x * y, yy + y * y);
        }
        let slope = xy / xx;
        Self { slope, error: ((yy - slope * xy).max(0.0) / xx / count).sqrt() }
    }

    fn steadier(self, other: Self) -> Self {
        if other.error < self.error { other } else { self }
    }
}
