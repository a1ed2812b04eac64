//! Where the cells of a sheet are.

use crate::options::{Options, Value, color_text};
use crate::{Error, ink::Ground, picture::Picture};

/// The options that speak of a grid.
pub(super) const GRID_OPTIONS: &[&str] = &["cell", "origin", "gap", "columns", "by_column"];

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

    /// The least rectangle that holds both.
    pub(super) fn joined(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self {
            x,
            y,
            width: self.right().max(other.right()) - x,
            height: self.bottom().max(other.bottom()) - y,
        }
    }

    /// The rectangle's part of each row of a picture.
    pub(super) fn rows(self, picture: &Picture) -> impl Iterator<Item = &[u32]> {
        (self.y..self.bottom()).map(move |y| &picture.row(y)[self.x..self.right()])
    }

    /// The colour of every pixel in the rectangle, if they all have the same.
    pub(super) fn only_color(self, picture: &Picture) -> Option<u32> {
        let first = self.rows(picture).next()?;
        let is_flat = first.get(1..)? == &first[..first.len() - 1];
        (is_flat && self.rows(picture).all(|row| row == first)).then(|| first[0])
    }

    /// The bounds of the ink in the rectangle.
    pub(super) fn ink(self, picture: &Picture, ground: Ground) -> Option<Self> {
        let (mut left, mut right, mut top, mut bottom) = (self.width, 0, self.height, 0);
        let (pixels, mut y) = (&picture.pixels[..], 0);
        while y < self.height {
            let row = (self.y + y) * picture.width + self.x;
            let (mut start, mut end) = (0, self.width);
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
        let (width, height) = (right.checked_sub(left)?, bottom.checked_sub(top)?);
        (bottom != 0).then_some(Self { x: self.x + left, y: self.y + top, width, height })
    }
}

/// The cells of a sheet, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Grid(Grid),
    /// Cells of their own sizes. Those of a row share their top.
    Boxes {
        cells: Vec<Rect>,
        edges: Edges,
    },
}

/// What gave each cell its size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Edges {
    Widths,
    /// A frame of this colour, or marks of it along the top of a strip.
    Frame(u32),
    /// Columns of this colour at the sides of a grid's cells.
    Padding(Grid, u32),
    /// Marks that no option describes, such as marker dots or a width rule.
    Marks,
    /// Rows and columns of nothing but the background. A row of cells is only as high as its ink,
    /// so each cell comes with its distance from the top of the line.
    Clear {
        background: u32,
        drops: Vec<usize>,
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
    /// The size of the image, which may cut the last column and row short.
    pub size: [usize; 2],
}

impl Grid {
    /// As many cells as fit in a picture, which may be none. A last column or row counts though it
    /// is a pixel or two short, if something is drawn in it.
    pub(super) fn filling(
        picture: &Picture,
        origin: [usize; 2],
        cell: [usize; 2],
        gap: [usize; 2],
    ) -> Self {
        let size = picture.size();
        let fit = |axis: usize| {
            let pitch = cell[axis] + gap[axis];
            let whole = (size[axis] + gap[axis]).saturating_sub(origin[axis]) / pitch;
            let mut corner = [0, 0];
            corner[axis] = origin[axis] + whole * pitch;
            let [width, height] = [0, 1].map(|axis| size[axis].saturating_sub(corner[axis]));
            let length = [width, height][axis];
            let is_nearly_whole = length + 2 >= cell[axis] && 2 * length > cell[axis];
            let rest = Rect { x: corner[0], y: corner[1], width, height };
            whole + usize::from(is_nearly_whole && rest.only_color(picture).is_none())
        };
        Self { origin, cell, gap, count: [fit(0), fit(1)], by_column: false, size }
    }

    /// From one cell to the next.
    pub(super) fn pitch(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.cell[axis] + self.gap[axis])
    }

    /// Whether the margins at the right and bottom are those at the left and top.
    pub(super) fn fills_its_image(&self) -> bool {
        let is_even = |axis: usize| {
            (self.size[axis] + self.gap[axis])
                .checked_sub(2 * self.origin[axis])
                .is_some_and(|room| room.is_multiple_of(self.pitch()[axis]))
        };
        self.origin[0] == self.origin[1] && is_even(0) && is_even(1)
    }

    /// The cells from this column and row on.
    pub(super) fn from(self, corner: [usize; 2]) -> Self {
        let origin = [0, 1].map(|axis| self.origin[axis] + corner[axis] * self.pitch()[axis]);
        Self { origin, count: [0, 1].map(|axis| self.count[axis] - corner[axis]), ..self }
    }

    fn rect(&self, index: usize) -> Rect {
        let Self { origin, cell, gap, count, size, .. } = self;
        let (column, row) = match self.by_column {
            true => (index / count[1], index % count[1]),
            false => (index % count[0], index / count[0]),
        };
        let x = origin[0] + column * (cell[0] + gap[0]);
        let y = origin[1] + row * (cell[1] + gap[1]);
        Rect { x, y, width: cell[0].min(size[0] - x), height: cell[1].min(size[1] - y) }
    }

    /// The grid that the options spell out.
    pub(super) fn given(
        picture: &Picture,
        cell: [usize; 2],
        options: &Options,
    ) -> Result<Self, Error> {
        let origin = options.origin.unwrap_or_default();
        let mut grid = Self::filling(picture, origin, cell, options.gap.unwrap_or_default());
        let ([width, height], [cell_width, cell_height], [x, y]) = (grid.size, cell, origin);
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
        Ok(Self::Boxes { cells, edges: Edges::Widths })
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.count[0] * grid.count[1],
            Self::Boxes { cells, .. } => cells.len(),
        }
    }

    pub(super) fn cell(&self, index: usize) -> Rect {
        match self {
            Self::Grid(grid) => grid.rect(index),
            Self::Boxes { cells, .. } => cells[index],
        }
    }

    /// The grid that the cells lie in, though padding may narrow them.
    pub(super) fn grid(&self) -> Option<&Grid> {
        match self {
            Self::Grid(grid) | Self::Boxes { edges: Edges::Padding(grid, _), .. } => Some(grid),
            Self::Boxes { .. } => None,
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Rect> {
        (0..self.len()).map(|index| self.cell(index))
    }

    /// The cells from one on. Each row of a grid then starts under that cell.
    pub(super) fn from(&self, index: usize) -> Self {
        match self {
            Self::Grid(grid) => {
                Self::Grid(grid.from([index % grid.count[0], index / grid.count[0]]))
            }
            Self::Boxes { cells, .. } => {
                Self::Boxes { cells: cells[index..].to_vec(), edges: Edges::Marks }
            }
        }
    }

    /// From the top of the line down to the top of a cell.
    pub(super) fn drop(&self, index: usize) -> usize {
        match self {
            Self::Boxes { edges: Edges::Clear { drops, .. }, .. } => drops[index],
            _ => 0,
        }
    }

    /// The colour that sets the glyphs apart.
    pub(super) fn separator(&self) -> Option<u32> {
        let Self::Boxes { edges, .. } = self else { return None };
        match *edges {
            Edges::Widths | Edges::Marks => None,
            Edges::Frame(color) | Edges::Padding(_, color) => Some(color),
            Edges::Clear { background, .. } => Some(background),
        }
    }

    /// Whether the cells are bare ink, so that there is none for a space.
    pub(super) fn is_bare(&self) -> bool {
        matches!(self, Self::Boxes { edges: Edges::Clear { .. }, .. })
    }

    pub(super) fn is_marked(&self) -> bool {
        matches!(self, Self::Boxes { edges: Edges::Marks, .. })
    }

    /// The first cell of the row (or column) after the one that holds a cell.
    pub(super) fn next_line(&self, index: usize) -> usize {
        match (self, self.grid()) {
            (_, Some(grid)) => {
                let length = grid.count[usize::from(grid.by_column)];
                (index / length + 1) * length
            }
            (Self::Boxes { cells, .. }, _) if index < cells.len() => {
                cells.partition_point(|other| other.y <= cells[index].y)
            }
            _ => index,
        }
    }

    /// As `128 cells of 8x8 (16 by 8)`.
    pub(super) fn describe(&self) -> String {
        let total = self.len();
        match (self.grid(), self.separator().map(color_text)) {
            (Some(Grid { cell: [width, height], count: [columns, rows], .. }), padding) => {
                let padding = padding.map_or(String::new(), |it| format!(", padded with {it}"));
                format!("{total} cells of {width}x{height} ({columns} by {rows}){padding}")
            }
            _ if self.is_bare() => format!("{total} glyphs between clear columns"),
            _ if self.is_marked() => format!("{total} glyphs between marks"),
            (None, Some(color)) => format!("{total} glyphs framed by {color}"),
            (None, None) => format!("{total} glyphs in a strip"),
        }
    }

    /// The options that cut a picture in this way.
    pub(super) fn options(&self, picture: &Picture) -> Vec<(&'static str, Value)> {
        let mut options = Vec::new();
        if let Some(&Grid { origin, cell, gap, count, by_column, .. }) = self.grid() {
            let fitting = Grid::filling(picture, origin, cell, gap).count[0];
            options.push(("cell", Value::pair(cell)));
            options.extend((origin != [0, 0]).then(|| ("origin", Value::pair(origin))));
            options.extend((gap != [0, 0]).then(|| ("gap", Value::pair(gap))));
            options.extend((count[0] != fitting).then(|| ("columns", Value::number(count[0]))));
            options.extend(by_column.then_some(("by_column", Value::Bool(true))));
        }
        options.extend(self.separator().map(|it| ("separator", Value::Text(color_text(it)))));
        options
    }
}
