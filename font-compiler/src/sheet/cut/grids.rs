//! The grids that a sheet might be cut by.

use super::pitch::Axis;
use crate::sheet::{
    layout::{Grid, Layout},
    view::View,
};
use crate::{options::Options, picture::Picture};

const WIDEST_GAP: usize = 8;
const WIDEST_MARGIN: usize = 64;
const LONGEST_PITCH: usize = 512;
/// How many times wider than high a cell may be, and how many times higher than wide.
const SLIMMEST: [usize; 2] = [3, 5];
/// How many pairs of pitches are tried.
const PITCHES: usize = 20;

/// The grids that the ink suggests and the options allow, likeliest first.
pub(super) fn likely(picture: &Picture, view: &View, options: &Options) -> Vec<Grid> {
    let Some(axes) = Axis::both(view) else { return Vec::new() };
    let [across, down] = [0, 1].map(|at| match options.cell {
        Some(cell) => (0..=WIDEST_GAP).map(|gap| (gap as f32, cell[at] + gap)).collect(),
        None => axes[at].pitches(LONGEST_PITCH.min(SLIMMEST[at] * axes[1 - at].size)),
    });
    let least = options.chars.as_ref().map_or(10, |it| it.chars().filter(|&it| it != '\n').count());
    let mut pitches = Vec::new();
    for (&(x_cost, x), &(y_cost, y)) in across.iter().flat_map(|x| down.iter().map(move |y| (x, y)))
    {
        let is_likely = match options.cell {
            Some(cell) => x - cell[0] == y - cell[1] || options.gap.is_some(),
            None => x <= SLIMMEST[0] * y && (y <= SLIMMEST[1] * x || y == view.height),
        };
        if is_likely && view.width.div_ceil(x) * view.height.div_ceil(y) >= least {
            pitches.push((x_cost + y_cost, [x, y]));
        }
    }
    pitches.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut pitches = Vec::from_iter(pitches.into_iter().map(|it| it.1).take(PITCHES));
    // A few rows show little of their pitch, but their cells are often square or fill the height.
    if let (Some(&[x, _]), None) = (pitches.first(), options.cell) {
        let even =
            (2..=4).filter(|&rows| view.height.is_multiple_of(rows)).map(|rows| view.height / rows);
        for y in even.filter(|&y| x <= SLIMMEST[0] * y && y <= SLIMMEST[1] * x).chain([x]) {
            let place = usize::from(pitches[0] != [x, y]);
            pitches.retain(|&pitch| pitch != [x, y]);
            pitches.insert(place, [x, y]);
        }
    }
    let placed = pitches.into_iter().flat_map(|pitch| placings(&axes, pitch, options));
    let allowed = placed.filter(|[_, cell, _]| options.cell.is_none_or(|given| given == *cell));
    allowed.map(|[origin, cell, gap]| Grid::filling(picture, origin, cell, gap)).collect()
}

/// The origin, cell and gap of each likely grid of one pitch. Letters look alike in a cell that is
/// a pixel or a gutter off, so the size of the picture comes first, and then the edges of its ink.
fn placings(axes: &[Axis; 2], pitch: [usize; 2], options: &Options) -> Vec<[[usize; 2]; 3]> {
    let less = |gap: [usize; 2]| [0, 1].map(|at| pitch[at].saturating_sub(gap[at]).max(1));
    match (options.origin, options.gap) {
        (Some(origin), Some(gap)) => return vec![[origin, less(gap), gap]],
        (Some(origin), None) => return [[0, 0], [1, 1]].map(|gap| [origin, less(gap), gap]).into(),
        (None, Some(gap)) => return [[0, 0], gap].map(|origin| [origin, less(gap), gap]).into(),
        (None, None) => {}
    }
    // The cells that fill the picture with this margin and gutter, if the gutter is clear or ruled.
    let even = |(margin, gap): (usize, usize)| {
        let length = |axis: &Axis, pitch: usize| {
            let is_gutter =
                |line| !(1e-9..0.9).contains(&axis.ink_at(pitch, margin + pitch - line));
            let is_clear = margin <= axis.extent.start.min(axis.size - axis.extent.end);
            match axis.size.checked_sub(2 * margin)? {
                room if pitch == axis.size => is_clear.then_some(room),
                room if gap + 1 < pitch && (room + gap).is_multiple_of(pitch) => {
                    ((is_clear || margin == gap) && (1..=gap).all(is_gutter)).then(|| pitch - gap)
                }
                _ => None,
            }
        };
        // With one row, only the width speaks for a gutter, and a blank end can fit it by chance.
        let has_blank_end = axes[0].extent.end + margin + pitch[0] <= axes[0].size;
        if gap != 0 && pitch[1] == axes[1].size && has_blank_end {
            return None;
        }
        let cell = [length(&axes[0], pitch[0])?, length(&axes[1], pitch[1])?];
        Some([[margin; 2], cell, [gap; 2]]).filter(|_| options.cell.is_none_or(|it| it == cell))
    };
    let gutters = (0..=WIDEST_GAP).flat_map(|gap| [(0, gap), (gap, gap)]);
    let margins = (1..=WIDEST_MARGIN).map(|margin| (margin, 0));
    let mut placings = Vec::from_iter(gutters.chain(margins).find_map(even));
    let by_ink = [0, 1].map(|at| match axes[at].best_origin(pitch[at]) {
        best if axes[at].leak(pitch[at], best) < axes[at].leak(pitch[at], 0) => best,
        _ => 0,
    });
    let gap = options.cell.map_or([0, 0], |cell| [0, 1].map(|at| pitch[at] - cell[at]));
    for origin in [[0, 0], [0, by_ink[1]], by_ink] {
        if placings.iter().all(|placing| placing[0] != origin) {
            placings.push([origin, less(gap), gap]);
        }
    }
    placings
}

/// The orders that a grid's cells may be in: all of them along the rows, the same without the blank
/// columns at the sides, and down the columns.
pub(in crate::sheet) fn orders(mut grid: Grid, view: &View, options: &Options) -> Vec<Layout> {
    grid.by_column = options.by_column == Some(true);
    if let Some(columns) = options.columns {
        let narrowed = Grid { count: [columns, grid.count[1]], ..grid };
        return Vec::from_iter((columns <= grid.count[0]).then_some(Layout::Grid(narrowed)));
    }
    let mut grids = vec![grid];
    if let (Some(ink), 2..) = (view.bounds(view.area()), grid.count[1]) {
        let column_of = |x: usize| x.saturating_sub(grid.origin[0]) / grid.pitch()[0];
        let end = grid.count[0].min(column_of(ink.right() - 1) + 1);
        let first = if options.origin.is_none() { column_of(ink.x).min(end - 1) } else { 0 };
        grids.extend(
            [0, first].map(|first| Grid { count: [end, grid.count[1]], ..grid }.from([first, 0])),
        );
        grids.dedup();
        if options.by_column.is_none() && grid.count[0] > 1 && grid.count[1] >= 8 {
            grids.push(Grid { by_column: true, ..grid });
        }
    }
    grids.into_iter().map(Layout::Grid).collect()
}
