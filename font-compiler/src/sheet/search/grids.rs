//! The grids that a sheet might be cut by.

use std::collections::BTreeMap;

use super::{judge::Trust, pitch::Axis};
use crate::sheet::layout::Grid;
use crate::sheet::recognize::Mask;
use crate::{ink::Ground, limits, options::Options, picture::Picture};

const WIDEST_GAP: usize = 8;
const WIDEST_MARGIN: usize = 64;

/// The grids that the ink suggests and the options allow, the likeliest first.
pub(super) fn likely(picture: &Picture, mask: &Mask, options: &Options) -> Vec<(Grid, Trust)> {
    const MOST_PITCHES: usize = 14;
    /// How many times wider than high a cell may be, and how many times higher than wide.
    const SLIMMEST: [usize; 2] = [3, 5];
    let Some(axes) = Axis::both(mask) else { return Vec::new() };
    let [across, down] = [0, 1].map(|axis| match options.cell {
        Some(cell) => (0..=WIDEST_GAP).map(|gap| (gap as f32, cell[axis] + gap)).collect(),
        None => axes[axis].pitches((SLIMMEST[axis] * axes[1 - axis].size).min(limits::GLYPH_SIDE)),
    });
    let mut pitches = Vec::new();
    for (&(x_cost, x), &(y_cost, y)) in across.iter().flat_map(|x| down.iter().map(move |y| (x, y)))
    {
        let cells = axes[0].extent.len().div_ceil(x) * axes[1].extent.len().div_ceil(y);
        let is_likely = match options.cell {
            Some(cell) => x - cell[0] == y - cell[1] || options.gap.is_some(),
            None => x <= SLIMMEST[0] * y && y <= SLIMMEST[1] * x,
        };
        if is_likely && cells >= 10 {
            // Digits alone are rarer than letters.
            let few = if cells < 26 { 0.5 } else { 0.0 };
            // Two or three rows of glyphs that touch show no pitch, but are usually square.
            let square = if x == y { 0.6 } else { 0.0 };
            pitches.push((x_cost + y_cost + few - square, [x, y]));
        }
    }
    pitches.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut candidates = Vec::new();
    let most = if options.cell.is_some() { pitches.len() } else { MOST_PITCHES };
    for &(_, pitch) in pitches.iter().take(most) {
        for Placing { origin, cell, gap, is_in_doubt } in placings(&axes, pitch, options) {
            let trust = if is_in_doubt { Trust::InDoubt } else { Trust::Full };
            if options.cell.is_none_or(|given| given == cell) {
                let grids = variants(Grid::filling(picture, origin, cell, gap), &axes, options);
                candidates.extend(grids.into_iter().map(|grid| (grid, trust)));
            }
        }
    }
    candidates
}

/// Where the cells of some pitch start, and how much of the pitch is gutter.
struct Placing {
    origin: [usize; 2],
    cell: [usize; 2],
    gap: [usize; 2],
    is_in_doubt: bool,
}

/// Letters look alike in a cell that is a pixel or a gutter off, so this is settled from the size
/// of the picture and the edges of its ink.
fn placings(axes: &[Axis; 2], pitch: [usize; 2], options: &Options) -> Vec<Placing> {
    /// What a cut may leak where the size of the picture speaks for it.
    const SLACK: f32 = 0.15;
    if options.origin.is_some() || options.gap.is_some() {
        let (origin, gap) = (options.origin.unwrap_or_default(), options.gap.unwrap_or_default());
        let cell = [0, 1].map(|at| pitch[at].saturating_sub(gap[at]));
        let is_clean = |at: usize| cell[at] > 1 && axes[at].is_clean(pitch[at], origin[at], SLACK);
        let placing = Placing { origin, cell, gap, is_in_doubt: false };
        return Vec::from_iter((is_clean(0) && is_clean(1)).then_some(placing));
    }
    // The cells that fill the picture with this margin and gutter, if they hold all of the ink.
    let even = |margin: usize, gap: usize| {
        let length = |axis: &Axis, pitch: usize| {
            if margin > axis.extent.start.min(axis.size - axis.extent.end) {
                return None;
            }
            if pitch == axis.size {
                return Some(pitch - 2 * margin);
            }
            let is_blank = |line| axis.ink_at(pitch, margin + pitch - line) == 0.0;
            let fits = gap + 1 < pitch
                && (axis.size + gap - 2 * margin).is_multiple_of(pitch)
                && (1..=gap).all(is_blank)
                && axis.is_clean(pitch, margin, if margin == 0 || gap == 0 { SLACK } else { 0.0 });
            fits.then(|| pitch - gap)
        };
        // With one row, only the width speaks for a gutter, and a blank end can fit it by chance.
        let has_blank_end = axes[0].extent.end + margin + pitch[0] <= axes[0].size;
        if gap != 0 && pitch[1] == axes[1].size && has_blank_end {
            return None;
        }
        let cell = [length(&axes[0], pitch[0])?, length(&axes[1], pitch[1])?];
        Some(Placing { origin: [margin; 2], cell, gap: [gap; 2], is_in_doubt: false })
    };
    if let Some(usual) = even(0, 0).or_else(|| even(0, 1)).or_else(|| even(1, 1)) {
        return vec![usual];
    }
    let guttered = (2..=WIDEST_GAP).find_map(|gap| even(0, gap).or_else(|| even(gap, gap)));
    let margined = (1..=WIDEST_MARGIN).find_map(|margin| even(margin, 0));
    let mut placings: Vec<Placing> = guttered.into_iter().chain(margined).collect();
    // A wide gutter all round is also a narrow margin round cells with room to spare.
    if let ([guttered, margined], None) = (&mut placings[..], options.cell) {
        (guttered.is_in_doubt, margined.is_in_doubt) = (true, true);
    }
    if placings.is_empty() {
        let origin = [0, 1].map(|at| {
            let slack = if axes[at].size.is_multiple_of(pitch[at]) { SLACK } else { 0.0 };
            if axes[at].is_clean(pitch[at], 0, slack) { 0 } else { axes[at].best_origin(pitch[at]) }
        });
        // A margin at the left may come with a gutter, which would be taken for part of a glyph.
        // One at the top is certain if it is clean, unless just a stroke or two speak for it.
        let leak = |origin| axes[1].leak(pitch[1], origin);
        let is_in_doubt =
            origin[0] != 0 || origin[1] != 0 && (leak(origin[1]) > 0.0 || leak(0) < 0.03);
        placings.push(Placing { origin, cell: pitch, gap: [0, 0], is_in_doubt });
    }
    placings
}

/// A grid, and the same without the blank columns at its sides, or read down its columns.
fn variants(mut grid: Grid, [across, _]: &[Axis; 2], options: &Options) -> Vec<Grid> {
    grid.by_column = options.by_column == Some(true);
    if let Some(columns) = options.columns {
        return Vec::from_iter(
            (columns <= grid.count[0]).then_some(Grid { count: [columns, grid.count[1]], ..grid }),
        );
    }
    let column_of = |x: usize| x.saturating_sub(grid.origin[0]) / grid.pitch()[0];
    let (first, end) = (column_of(across.extent.start), column_of(across.extent.end - 1) + 1);
    let narrowed = |first: usize| Grid {
        origin: [grid.origin[0] + first * grid.pitch()[0], grid.origin[1]],
        count: [end.min(grid.count[0]).saturating_sub(first), grid.count[1]],
        ..grid
    };
    let mut grids = vec![grid];
    if grid.count[1] > 1 {
        grids.push(narrowed(0));
        grids.extend(options.origin.is_none().then(|| narrowed(first)));
        grids.dedup();
    }
    grids.extend(turned(grid, options));
    grids
}

/// A table of 16 by 16 may run down its columns.
fn turned(grid: Grid, options: &Options) -> Option<Grid> {
    let may_turn = options.by_column.is_none() && grid.count == [16, 16];
    may_turn.then_some(Grid { by_column: true, ..grid })
}

/// Every grid that fills the image exactly and agrees with the options. A gutter lies between all
/// cells, and on both outer edges or on neither.
pub(super) fn exact(size: [usize; 2], options: &Options) -> Vec<Grid> {
    let mut grids = Vec::new();
    for gap in options.gap.map_or(vec![[0, 0], [1, 1]], |gap| vec![gap]) {
        let mut origins = options.origin.map_or(vec![[0, 0], gap], |origin| vec![origin]);
        origins.dedup();
        for origin in origins {
            let [across, down] = [0, 1].map(|axis| {
                // The far margin mirrors the near one, which a given `origin` need not do.
                let far = [origin[axis], gap[axis], 0];
                let far = &far[..if options.origin.is_some() { 3 } else { 1 }];
                let room = |far: &usize| size[axis].checked_sub(origin[axis] + far);
                let rooms: Vec<usize> = far.iter().filter_map(room).collect();
                divisions(&rooms, gap[axis], options.cell.map(|cell| cell[axis]))
            });
            for &(width, columns) in &across {
                if options.columns.is_some_and(|wanted| wanted != columns) {
                    continue;
                }
                for &(height, rows) in &down {
                    let (cell, count) = ([width, height], [columns, rows]);
                    let by_column = options.by_column == Some(true);
                    let grid = Grid { origin, cell, gap, count, by_column, size };
                    grids.push(grid);
                    grids.extend(turned(grid, options));
                }
            }
        }
    }
    grids
}

/// Each cell length that fills one of these lengths exactly, with the number of cells.
fn divisions(rooms: &[usize], gap: usize, given: Option<usize>) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    for length in given.map_or(2..=limits::GLYPH_SIDE, |length| length..=length) {
        for room in rooms {
            let division = (length, (room + gap) / (length + gap));
            if (room + gap).is_multiple_of(length + gap) && !found.contains(&division) {
                found.push(division);
            }
        }
    }
    found
}

/// Whether a grid's gutter is ruled lines, or free of the glyphs' colours. If it is neither, the
/// grid would shave the glyphs.
pub(super) fn has_clean_gutter(picture: &Picture, ground: Ground, grid: &Grid) -> bool {
    if grid.gap == [0, 0] {
        return true;
    }
    let pitch = grid.pitch();
    let in_cell = |axis: usize, at: usize| {
        at.checked_sub(grid.origin[axis]).is_some_and(|at| at % pitch[axis] < grid.cell[axis])
    };
    // The first rows of a huge sheet tell as much as all of them.
    let (width, height) =
        (picture.width.min(1 << 16), picture.height.min((1 << 20) / picture.width + 1));
    let columns: Vec<bool> = (0..width).map(|x| in_cell(0, x)).collect();
    // Whether each ink colour was met in a cell. The last answer is kept, for speed.
    let (mut places, mut last) = (BTreeMap::new(), (0, false));
    let (mut is_ruled, mut shares_a_color) = (true, false);
    for y in 0..height {
        let (row, columns, is_cell_row) = (picture.row(y), &columns[..], in_cell(1, y));
        let mut x = 0;
        while x < width {
            let (pixel, is_inside) = (row[x], is_cell_row && columns[x]);
            if !ground.is_ink(pixel) {
                is_ruled &= is_inside;
            } else if pixel != last.0 || is_inside != last.1 {
                last = (pixel, is_inside);
                let place = usize::from(is_inside);
                shares_a_color |= *places.entry(pixel).or_insert(place) != place;
            }
            x += 1;
        }
    }
    is_ruled || !shares_a_color
}
