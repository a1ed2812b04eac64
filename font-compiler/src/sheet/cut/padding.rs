//! Grids whose cells are padded with a colour to give each glyph's width, as GB Studio's are.

use crate::picture::{Picture, greatest_divisor};
use crate::sheet::layout::{Edges, Grid, Layout, Rect};
use crate::{Error, limits::Budget};

/// Takes from each cell's sides the columns that are wholly the separator.
pub(in crate::sheet) fn trim(
    picture: &Picture,
    grid: Grid,
    separator: u32,
) -> Result<Layout, Error> {
    let (layout, mut budget) = (Layout::Grid(grid), Budget::default());
    let mut cells = Vec::new();
    for cell in layout.cells() {
        budget.glyph(cell.width, cell.height).map_err(|error| error.blame("cell"))?;
        let is_glyph = |&x: &usize| {
            (cell.y..cell.bottom()).any(|y| picture.pixels[y * picture.width + x] != separator)
        };
        let left = (cell.x..cell.right()).find(is_glyph).unwrap_or(cell.x);
        let right = (left..cell.right()).rfind(is_glyph).map_or(left, |last| last + 1);
        cells.push(Rect { x: left, width: right - left, ..cell });
    }
    Ok(Layout::Boxes { cells, edges: Edges::Padding(grid, separator) })
}

/// The grids that a colour may pad. Padding comes in columns that are whole cells high,
/// and never in the middle of a cell.
pub(super) fn grids(picture: &Picture, separator: u32) -> Vec<Grid> {
    const LEAST: usize = 4;
    let Picture { width, height, .. } = *picture;
    let mut cell_height = 0;
    for y in 1..height {
        let (above, row, mut x) = (picture.row(y - 1), picture.row(y), 0);
        while x < width && (above[x] == separator) == (row[x] == separator) {
            x += 1;
        }
        if x < width {
            cell_height = greatest_divisor(cell_height, y);
            if cell_height < LEAST {
                return Vec::new();
            }
        }
    }
    let cell_height = if cell_height == 0 { height } else { cell_height };
    // Wider cells than the true ones would hold two glyphs, with padding between them.
    let holds_one_glyph = |cell: &[u32]| {
        cell.split(|&pixel| pixel == separator).filter(|part| !part.is_empty()).nth(1).is_none()
    };
    let fits = |&cell_width: &usize| {
        let mut rows = (0..height).step_by(cell_height).map(|y| picture.row(y));
        rows.all(|row| row.chunks(cell_width).all(holds_one_glyph))
    };
    let mut widths: Vec<usize> =
        (LEAST..=width.min(3 * cell_height).min(256)).rev().filter(fits).collect();
    if widths.iter().any(|&it| width.is_multiple_of(it)) {
        widths.retain(|&it| width.is_multiple_of(it));
    }
    // Rows that are padded alike show no edge between them.
    let heights =
        (1..=4).filter(|&rows| cell_height.is_multiple_of(rows)).map(|rows| cell_height / rows);
    let cells = heights
        .filter(|&it| it >= LEAST)
        .flat_map(|height| widths.iter().take(3).map(move |&width| [width, height]));
    cells.map(|cell| Grid::filling(picture, [0, 0], cell, [0, 0])).collect()
}
