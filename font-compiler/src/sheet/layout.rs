//! Where the cells of a sheet are.

use crate::options::{Options, Value, color_text};
use crate::{Error, picture::Picture};

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The left column.
    pub x: usize,
    /// The top row.
    pub y: usize,
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
}

impl Rect {
    pub(super) fn right(self) -> usize {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> usize {
        self.y + self.height
    }

    /// The rectangle's part of each row of a picture.
    pub(super) fn rows(self, picture: &Picture) -> impl Iterator<Item = &[u32]> {
        (self.y..self.bottom()).map(move |y| &picture.row(y)[self.x..self.right()])
    }
}

/// The cells of a sheet, in reading order.
#[derive(Clone, Debug)]
pub(super) enum Layout {
    Grid(Grid),
    /// Cut by a separator colour, or else by `widths`. The cells of a row share their top.
    Boxes {
        cells: Vec<Rect>,
        separator: Option<u32>,
    },
}

/// Cells of one size. Each pair is across, then down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grid {
    pub origin: [usize; 2],
    pub cell: [usize; 2],
    pub gap: [usize; 2],
    pub count: [usize; 2],
    pub by_column: bool,
}

impl Grid {
    /// As many cells as fit in an image, which may be none.
    pub(super) fn filling(
        size: [usize; 2],
        origin: [usize; 2],
        cell: [usize; 2],
        gap: [usize; 2],
    ) -> Self {
        let fit = |axis: usize| {
            (size[axis] + gap[axis]).saturating_sub(origin[axis]) / (cell[axis] + gap[axis])
        };
        Self { origin, cell, gap, count: [fit(0), fit(1)], by_column: false }
    }

    /// The grid that the options spell out.
    pub(super) fn given(
        size: [usize; 2],
        cell: [usize; 2],
        options: &Options,
    ) -> Result<Self, Error> {
        let origin = options.origin.unwrap_or_default();
        let mut grid = Self::filling(size, origin, cell, options.gap.unwrap_or_default());
        let ([width, height], [cell_width, cell_height], [x, y]) = (size, cell, origin);
        if grid.count.contains(&0) {
            let fits_at_corner = cell_width <= width && cell_height <= height;
            let option = if fits_at_corner { "origin" } else { "cell" };
            return Err(Error::new(format!(
                "no cell of {cell_width}x{cell_height} fits at ({x}, {y}) in an image of \
                 {width}x{height}\nmake `{option}` smaller"
            ))
            .blame(option));
        }
        let (fitting, columns) = (grid.count[0], options.columns.unwrap_or(grid.count[0]));
        if columns > fitting {
            return Err(Error::new(format!(
                "`columns` is {columns}, but an image of {width}x{height} holds {fitting} columns \
                 of {cell_width}x{cell_height}\nlower `columns` or change `cell`"
            ))
            .blame("columns"));
        }
        grid.count[0] = columns;
        grid.by_column = options.by_column == Some(true);
        Ok(grid)
    }
}

impl Layout {
    /// One row of cells with these widths.
    pub(super) fn strip(
        [image_width, image_height]: [usize; 2],
        widths: &[u16],
        options: &Options,
    ) -> Result<Self, Error> {
        let ([mut x, y], [gap, _]) =
            (options.origin.unwrap_or_default(), options.gap.unwrap_or_default());
        if x >= image_width || y >= image_height {
            return Err(Error::new(format!(
                "({x}, {y}) is outside an image of {image_width}x{image_height}\n\
                 make `origin` smaller"
            ))
            .blame("origin"));
        }
        let (mut cells, mut end) = (Vec::new(), x);
        for width in widths.iter().map(|&width| usize::from(width)) {
            cells.push(Rect { x: x.min(image_width), y, width, height: image_height - y });
            if width != 0 {
                end = x.saturating_add(width);
                x = end.saturating_add(gap);
            }
        }
        if end > image_width {
            return Err(Error::new(format!(
                "`widths` needs a strip of {end} pixels, but the image is {image_width} wide\n\
                 shorten `widths`, or give `cell` if the glyphs are in a grid"
            ))
            .blame("widths"));
        }
        Ok(Self::Boxes { cells, separator: None })
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.count[0] * grid.count[1],
            Self::Boxes { cells, .. } => cells.len(),
        }
    }

    pub(super) fn cell(&self, index: usize) -> Rect {
        match self {
            Self::Grid(Grid { origin, cell, gap, count, by_column }) => {
                let (column, row) = match by_column {
                    true => (index / count[1], index % count[1]),
                    false => (index % count[0], index / count[0]),
                };
                Rect {
                    x: origin[0] + column * (cell[0] + gap[0]),
                    y: origin[1] + row * (cell[1] + gap[1]),
                    width: cell[0],
                    height: cell[1],
                }
            }
            Self::Boxes { cells, .. } => cells[index],
        }
    }

    /// The first cell of the row (or column) after the one that holds a cell.
    pub(super) fn next_line(&self, index: usize) -> usize {
        match self {
            Self::Grid(grid) => {
                let length = grid.count[usize::from(grid.by_column)];
                (index / length + 1) * length
            }
            Self::Boxes { cells, .. } => match cells.get(index) {
                Some(cell) => cells.partition_point(|other| other.y <= cell.y),
                None => index,
            },
        }
    }

    /// As `128 cells of 8x8 (16 by 8)`.
    pub(super) fn describe(&self) -> String {
        let total = self.len();
        match self {
            Self::Grid(Grid { cell: [width, height], count: [columns, rows], .. }) => {
                format!("{total} cells of {width}x{height} ({columns} by {rows})")
            }
            Self::Boxes { separator: Some(color), .. } => {
                format!("{total} glyphs framed by {}", color_text(*color))
            }
            Self::Boxes { separator: None, .. } => format!("{total} glyphs in a strip"),
        }
    }

    /// The options that cut an image of this size in this way.
    pub(super) fn options(&self, size: [usize; 2]) -> Vec<(&'static str, Value)> {
        match *self {
            Self::Grid(Grid { origin, cell, gap, count, by_column }) => {
                let fitting = Grid::filling(size, origin, cell, gap).count[0];
                let options = [
                    ("cell", Value::pair(cell), true),
                    ("origin", Value::pair(origin), origin != [0, 0]),
                    ("gap", Value::pair(gap), gap != [0, 0]),
                    ("columns", Value::number(count[0]), count[0] != fitting),
                    ("by_column", Value::Bool(true), by_column),
                ];
                let needed = options.into_iter().filter(|&(.., is_needed)| is_needed);
                needed.map(|(name, value, _)| (name, value)).collect()
            }
            Self::Boxes { separator, .. } => {
                Vec::from_iter(separator.map(|color| ("separator", Value::Text(color_text(color)))))
            }
        }
    }
}
