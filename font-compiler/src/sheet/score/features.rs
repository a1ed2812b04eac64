//! What the model is told about a glyph: the directions of its edges, a thumbnail, and its size and
//! place on the line.

use crate::sheet::layout::Rect;
use crate::sheet::view::{View, quantile};

/// A glyph is resampled to a square of this side.
const SIDE: usize = 16;
/// Edges are summed in zones of that square: so many across and down.
const ZONES: [usize; 2] = [5, 6];
const DIRECTIONS: usize = 8;
const EDGES: usize = ZONES[0] * ZONES[1] * DIRECTIONS;
const THUMBNAIL: usize = SIDE * SIDE / 4;
const MEASURES: usize = 8;

/// The number of features.
pub const FEATURES: usize = EDGES + THUMBNAIL + MEASURES;

/// The resampled glyph, with a blank border.
type Square = [[f32; SIDE + 2]; SIDE + 2];

/// The ink of one box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::sheet) struct Ink {
    pub bounds: Rect,
    /// Its first row, counted from the top of its line.
    pub top: usize,
}

impl Ink {
    /// The row under it, counted from the top of its line.
    pub(in crate::sheet) fn bottom(self) -> usize {
        self.top + self.bounds.height
    }
}

/// Where capitals start and end, in rows from the top of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::sheet) struct Line {
    pub top: usize,
    pub baseline: usize,
}

impl Line {
    /// The line that most of these glyphs are on.
    pub(in crate::sheet) fn of(glyphs: &[Ink]) -> Option<Self> {
        let top = quantile(glyphs.iter().map(|ink| ink.top).collect(), 0.25)?;
        let baseline = quantile(glyphs.iter().map(|ink| ink.bottom()).collect(), 0.5)?;
        Some(Self { top, baseline: baseline.max(top + 1) })
    }

    /// Whether two lines differ by a tenth of their height at most.
    pub(in crate::sheet) fn is_near(self, other: Self) -> bool {
        10 * self.top.abs_diff(other.top).max(self.baseline.abs_diff(other.baseline))
            <= self.height()
    }

    pub(in crate::sheet) fn height(self) -> usize {
        self.baseline - self.top
    }
}

/// The features of a glyph.
pub(super) fn of(view: &View, Ink { bounds: ink, top }: Ink, line: Line) -> [f32; FEATURES] {
    let mut features = [0.0; FEATURES];
    let square = resample(view, ink);
    add_edges(&square, &mut features[..EDGES]);
    for at in 0..THUMBNAIL {
        let (x, y) = (at % (SIDE / 2) * 2 + 1, at / (SIDE / 2) * 2 + 1);
        features[EDGES + at] =
            (square[y][x] + square[y][x + 1] + square[y + 1][x] + square[y + 1][x + 1]) / 4.0;
    }
    let [width, height, capital] = [ink.width, ink.height, line.height()].map(|it| it as f32);
    let top = (top as f32 - line.top as f32) / capital;
    let bottom = top + height / capital - 1.0;
    let measures = [
        4.0 * top,
        4.0 * bottom,
        2.0 * (width / capital - 0.7),
        (width / height).ln(),
        (8.0 * top).tanh(),
        (8.0 * bottom).tanh(),
        5.0 / capital,
        2.0 / width,
    ];
    features[EDGES + THUMBNAIL..].copy_from_slice(&measures.map(|it| it.clamp(-4.0, 4.0)));
    features
}

/// Stretches a glyph over the square. A thin one is stretched less, so that `l` is not a block.
fn resample(view: &View, ink: Rect) -> Square {
    const THINNEST: f32 = 0.4;
    let borders = |start: usize, length: usize, other: usize| -> [f32; SIDE + 1] {
        let span = (length as f32).max(THINNEST * other as f32);
        let border = |at: usize| length as f32 / 2.0 + span * (at as f32 / SIDE as f32 - 0.5);
        std::array::from_fn(|at| start as f32 + border(at).clamp(0.0, length as f32))
    };
    let (xs, ys) = (borders(ink.x, ink.width, ink.height), borders(ink.y, ink.height, ink.width));
    let split = |at: f32, end: usize| {
        let whole = (at as usize).min(end - 1);
        (whole, at as f64 - whole as f64)
    };
    let columns = xs.map(|x| split(x, ink.right()));
    // The ink above and left of each corner, which may lie inside a pixel.
    let corners = ys.map(|y| {
        let (row, down) = split(y, ink.bottom());
        let (above, below) = (view.sums_above(row), view.sums_above(row + 1));
        columns.map(|(x, across)| {
            let upper = above[x] as f64 + across * (above[x + 1] - above[x]) as f64;
            let lower = below[x] as f64 + across * (below[x + 1] - below[x]) as f64;
            upper + down * (lower - upper)
        })
    });
    let [width, height] = [ink.width as f32, ink.height as f32];
    let area = width.max(THINNEST * height) * height.max(THINNEST * width) / (SIDE * SIDE) as f32;
    let (mut square, mut at) = ([[0.0; SIDE + 2]; SIDE + 2], 0);
    while at < SIDE * SIDE {
        let (x, y) = (at % SIDE, at / SIDE);
        let sum = corners[y + 1][x + 1] - corners[y + 1][x] - corners[y][x + 1] + corners[y][x];
        // Rounding must not make a blank part of the square differ from one sheet to the next.
        square[y + 1][x + 1] = if sum < 0.01 { 0.0 } else { sum as f32 / (255.0 * area) };
        at += 1;
    }
    square
}

/// Shares each edge between the two nearest directions, and the four nearest zones.
fn add_edges(square: &Square, edges: &mut [f32]) {
    let zones = ZONES.map(|count| {
        std::array::from_fn::<_, { SIDE + 1 }, _>(|at| {
            let place = (at * (count - 1)) as f32 / SIDE as f32;
            let zone = (place as usize).min(count - 2);
            (zone, place - zone as f32)
        })
    });
    let mut at = 0;
    while at < (SIDE + 1) * (SIDE + 1) {
        let (x, y) = (at % (SIDE + 1), at / (SIDE + 1));
        at += 1;
        let (falling, rising) =
            (square[y + 1][x + 1] - square[y][x], square[y][x + 1] - square[y + 1][x]);
        let (dx, dy) = (falling + rising, falling - rising);
        let (across, down) = (dx.abs(), dy.abs());
        if across + down < 0.02 {
            continue;
        }
        let (straight, straight_part, slanted_part) = match across > down {
            true => ((dx < 0.0) as usize, across - down, down),
            false => (2 + (dy < 0.0) as usize, down - across, across),
        };
        let slanted = 4 + (dx < 0.0) as usize + 2 * (dy < 0.0) as usize;
        let ((column, right), (row, lower)) = (zones[0][x], zones[1][y]);
        let mut add = |zone: usize, share: f32| {
            edges[zone * DIRECTIONS + straight] += share * straight_part;
            edges[zone * DIRECTIONS + slanted] += share * slanted_part * std::f32::consts::SQRT_2;
        };
        let zone = row * ZONES[0] + column;
        add(zone, (1.0 - right) * (1.0 - lower));
        add(zone + 1, right * (1.0 - lower));
        add(zone + ZONES[0], (1.0 - right) * lower);
        add(zone + ZONES[0] + 1, right * lower);
    }
    edges.iter_mut().for_each(|edge| *edge = edge.sqrt() / 2.0);
}
