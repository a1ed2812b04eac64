//! Judges from the shapes of its ink whether a sheet was cut and ordered rightly.

use std::collections::BTreeMap;

use super::layout::{Grid, Layout, Rect};
use super::{baseline, mapping::AsciiCells};
use crate::ink::{self, Ground};
use crate::picture::Picture;

/// A character's code, its cell, and the bounds of its ink in that.
type Found = (u8, Rect, Rect);

/// A picture whose ink is known from its ground.
#[derive(Clone, Copy)]
pub(super) struct Inked<'a> {
    pub picture: &'a Picture,
    pub ground: Ground,
}

impl Inked<'_> {
    /// The bounds of a cell's ink, from the cell's corner.
    pub(super) fn bounds(self, cell: Rect) -> Option<Rect> {
        let (mut left, mut right, mut top, mut bottom) = (cell.width, 0, cell.height, 0);
        let (pixels, ground) = (&self.picture.pixels[..], self.ground);
        let mut y = 0;
        while y < cell.height {
            let row = (cell.y + y) * self.picture.width + cell.x;
            let (mut start, mut end) = (0, cell.width);
            while start < end && !ground.is_ink(pixels[row + start]) {
                start += 1;
            }
            while start < end && !ground.is_ink(pixels[row + end - 1]) {
                end -= 1;
            }
            if start < end {
                (left, right) = (left.min(start), right.max(end));
                (top, bottom) = (top.min(y), y + 1);
            }
            y += 1;
        }
        (bottom != 0).then(|| Rect { x: left, y: top, width: right - left, height: bottom - top })
    }

    /// Whether these cells hold printable ASCII.
    pub(super) fn holds_ascii(self, layout: &Layout, cells: &AsciiCells) -> bool {
        let cell = |code: u8| cells[usize::from(code - b' ')];
        if cell(b'~').is_none_or(|last| last >= layout.len()) {
            return false;
        }
        let ink = |code: u8| self.bounds(layout.cell(cell(code).filter(|&at| at < layout.len())?));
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
            && (b'!'..=b'~')
                .filter(|&code| code != b'_')
                .map(|code| Some((code, layout.cell(cell(code)?), ink(code)?)))
                .collect::<Option<Vec<_>>>()
                .is_some_and(|glyphs| match layout {
                    Layout::Grid(grid) => {
                        !slides_across(grid, &glyphs) && !self.slides_down(&glyphs)
                    }
                    Layout::Boxes { .. } => true,
                })
    }

    /// Whether the baseline moves one way from row to row, as it does when the cells' height is
    /// a little off.
    fn slides_down(self, glyphs: &[Found]) -> bool {
        let mut bottoms: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (_, cell, _) in glyphs.iter().filter(|glyph| baseline::stands_on_it(glyph.0.into())) {
            bottoms.entry(cell.y).or_default().push(self.body_bottom(*cell));
        }
        let mut baselines: Vec<usize> = (bottoms.into_values())
            .filter(|row| row.len() >= 3)
            .filter_map(baseline::commonest)
            .collect();
        baselines.dedup();
        baselines.len() >= 3 && (baselines.is_sorted() || baselines.iter().rev().is_sorted())
    }

    /// The row under the longest run of inked rows, which leaves out scraps of a neighbour.
    fn body_bottom(self, cell: Rect) -> usize {
        let (mut run, mut longest, mut bottom) = (0, 0, 0);
        for y in 0..cell.height {
            run = self.bounds(Rect { y: cell.y + y, height: 1, ..cell }).map_or(0, |_| run + 1);
            if run > longest {
                (longest, bottom) = (run, y + 1);
            }
        }
        bottom
    }

    /// Whether a grid's gutter is ruled lines, or free of the glyphs' colours. If it is neither,
    /// the grid would shave the glyphs.
    pub(super) fn has_clean_gutter(self, layout: &Layout) -> bool {
        let grid = match layout {
            Layout::Grid(grid) if grid.gap != [0, 0] => grid,
            _ => return true,
        };
        let in_cell = |axis: usize, at: usize| {
            let pitch = grid.cell[axis] + grid.gap[axis];
            at.checked_sub(grid.origin[axis]).is_some_and(|at| at % pitch < grid.cell[axis])
        };
        let columns: Vec<bool> = (0..self.picture.width).map(|x| in_cell(0, x)).collect();
        // Whether each ink colour was met in a cell. The last answer is kept, for speed.
        let (mut places, mut last) = (BTreeMap::new(), (0, false));
        let (mut is_ruled, mut shares_a_color) = (true, false);
        for y in 0..self.picture.height {
            let (row, columns, is_cell_row) = (self.picture.row(y), &columns[..], in_cell(1, y));
            let mut x = 0;
            while x < self.picture.width {
                let (pixel, is_inside) = (row[x], is_cell_row && columns[x]);
                if !self.ground.is_ink(pixel) {
                    is_ruled &= is_inside;
                } else if pixel != last.0 || is_inside != last.1 {
                    last = (pixel, is_inside);
                    shares_a_color |= *places.entry(pixel).or_insert(is_inside) != is_inside;
                }
                x += 1;
            }
        }
        is_ruled || !shares_a_color
    }

    /// Whether the cells for 179, 196, 219 and 240 hold `│`, `─`, `█` and `≡`.
    pub(super) fn holds_cp437(self, layout: &Layout, first: u32) -> bool {
        let cell = |code: usize| layout.cell(code - first as usize);
        let is_block = |ink: Rect| {
            let pixels = cell(219).rows(self.picture).flatten();
            let inked = pixels.filter(|&&pixel| self.ground.is_ink(pixel)).count();
            10 * inked >= 9 * ink.width * ink.height
        };
        first as usize + layout.len() > 240
            && self.bounds(cell(179)).is_some_and(|ink| ink.height > ink.width)
            && self.bounds(cell(196)).is_some_and(|ink| ink.width > ink.height)
            && self.bounds(cell(219)).is_some_and(is_block)
            && self.has_three_bars(cell(240))
    }

    /// Blur or a shadow may join the bars, so the strong ink is also tried alone.
    fn has_three_bars(self, cell: Rect) -> bool {
        let strength = |&pixel: &u32| match self.ground.is_ink(pixel) {
            true => (1 + ink::distance(pixel, self.ground.background)) * (pixel & 0xff),
            false => 0,
        };
        let rows: Vec<u32> = (cell.rows(self.picture))
            .map(|row| row.iter().map(strength).max().unwrap_or(0))
            .collect();
        let strongest = rows.iter().copied().max().unwrap_or(0);
        [0, strongest / 2]
            .into_iter()
            .any(|faint| rows.split(|&row| row <= faint).filter(|bar| !bar.is_empty()).count() == 3)
    }
}

/// Whether the ink slides across the cells, as it does when their width is a little off.
fn slides_across(grid: &Grid, glyphs: &[Found]) -> bool {
    let slope = |edge: fn(Rect) -> usize| {
        let pitch = (grid.cell[0] + grid.gap[0]) as f64;
        let points = || glyphs.iter().map(|&(_, cell, ink)| (cell.x as f64 / pitch, edge(ink)));
        let mean = points().map(|(x, _)| x).sum::<f64>() / glyphs.len() as f64;
        points().map(|(x, y)| (x - mean) * y as f64).sum::<f64>()
            / points().map(|(x, _)| (x - mean) * (x - mean)).sum::<f64>()
    };
    // Then both edges move by a pixel or more for each column.
    grid.count[0] >= 8 && {
        let (left, right) = (slope(|ink| ink.x), slope(Rect::right));
        left.min(right) > 0.6 || left.max(right) < -0.6
    }
}
