//! Cuts a sheet whose glyphs are set apart by a separator colour.

use crate::sheet::layout::{Edges, Layout, Rect};
use crate::{Error, limits, options::color_text, picture::Picture};

/// Why a frame could not be cut.
pub(in crate::sheet) struct BadFrame {
    pub error: Error,
    /// How many clean boxes came before the fault, of a size to hold a letter.
    pub boxes: usize,
}

/// Finds the boxes in a frame, or the pieces of a strip.
pub(super) fn cut(picture: &Picture, separator: u32) -> Result<Layout, BadFrame> {
    let frame = Frame { picture, separator };
    let mut cells = Vec::new();
    let outcome = if frame.is_strip() { frame.split(&mut cells) } else { frame.boxes(&mut cells) };
    let message = match outcome {
        Ok(()) if !cells.is_empty() => {
            return Ok(Layout::Boxes { cells, edges: Edges::Frame(separator) });
        }
        Ok(()) => format!("every pixel is {}, the separator", color_text(separator)),
        Err(Fault::TooMany) => format!("the font is above the limit of {} glyphs", limits::GLYPHS),
        Err(Fault::Stray(x, y)) => format!(
            "the {color} frame does not cut into clean rectangles: the pixel at ({x}, {y}) is \
             {found}\npaint the frame {color} there, or give `cell` in place of `separator`",
            color = color_text(separator),
            found = color_text(picture.row(y)[x]),
        ),
    };
    let boxes = cells.iter().filter(|cell| cell.width >= 3 && cell.height >= 5).count();
    Err(BadFrame { error: Error::new(message).blame("separator"), boxes })
}

enum Fault {
    Stray(usize, usize),
    TooMany,
}

struct Frame<'a> {
    picture: &'a Picture,
    separator: u32,
}

impl Frame<'_> {
    /// Whether a pixel is in the image and not the separator.
    fn is_glyph(&self, x: usize, y: usize) -> bool {
        let Picture { width, height, pixels } = self.picture;
        x < *width && y < *height && pixels[y * *width + x] != self.separator
    }

    /// The first column from `x` to `end` that is, or is not, part of a glyph; else `end`.
    fn seek(&self, mut x: usize, end: usize, y: usize, is_glyph: bool) -> usize {
        let row = self.picture.row(y);
        while x < end && (row[x] != self.separator) != is_glyph {
            x += 1;
        }
        x
    }

    /// A strip has glyphs in its top row, and no further row of them under a line of separator.
    /// One or two rows of pixels there are descenders.
    fn is_strip(&self) -> bool {
        let Picture { width, height, .. } = *self.picture;
        let is_line = |y| self.seek(0, width, y, true) == width;
        match (0..height).find(|&y| is_line(y)) {
            Some(line) => line != 0 && (line..height).filter(|&y| !is_line(y)).count() < 3,
            None => true,
        }
    }

    /// Splits the image where its top row has the separator.
    fn split(&self, cells: &mut Vec<Rect>) -> Result<(), Fault> {
        let Picture { width, height, .. } = *self.picture;
        let mut x = self.seek(0, width, 0, true);
        while x < width {
            let end = self.seek(x, width, 0, false);
            push(cells, Rect { x, y: 0, width: end - x, height })?;
            x = self.seek(end, width, 0, true);
        }
        Ok(())
    }

    /// Finds rows of boxes that hang from a common top.
    fn boxes(&self, cells: &mut Vec<Rect>) -> Result<(), Fault> {
        let Picture { width, height, .. } = *self.picture;
        let mut top = 0;
        while top < height {
            let row_start = cells.len();
            let mut x = self.seek(0, width, top, true);
            while x < width {
                let cell = self.measure(x, top);
                self.check(cell)?;
                push(cells, cell)?;
                x = self.seek(cell.right(), width, top, true);
            }
            let row = &cells[row_start..];
            let bottom = row.iter().map(|cell| cell.bottom()).max().unwrap_or(top + 1);
            for y in top + 1..bottom {
                self.check_between(row, y)?;
            }
            top = bottom;
        }
        find_speck(cells).map_or(Ok(()), |speck| Err(Fault::Stray(speck.x, speck.y)))
    }

    /// The box with this top left corner. The separator may occur inside it.
    fn measure(&self, x: usize, y: usize) -> Rect {
        let end = self.seek(x, self.picture.width, y, false);
        let is_inside = |y| match (self.is_glyph(x, y), self.is_glyph(end - 1, y)) {
            (true, true) => true,
            (false, false) => false,
            // A notch in the side. More separator than that is frame, with a stray on it.
            _ => (x..end).filter(|&x| !self.is_glyph(x, y)).count() <= 2.min((end - x - 1) / 2),
        };
        Rect { x, y, width: end - x, height: (y..).take_while(|&y| is_inside(y)).count() }
    }

    /// Checks that the frame runs all round a box, and nowhere through it.
    fn check(&self, cell: Rect) -> Result<(), Fault> {
        let (top, bottom) = (cell.y, cell.bottom());
        for y in top + 1..=bottom {
            for x in [cell.x.wrapping_sub(1), cell.right()] {
                if self.is_glyph(x, y) {
                    // If a wider box starts here, what was measured is a mark on top of it.
                    let is_mark = y == top + 1 && self.is_glyph(x, y + 1);
                    return Err(if is_mark {
                        Fault::Stray(cell.x, top)
                    } else {
                        Fault::Stray(x, y)
                    });
                }
            }
        }
        for x in cell.x..cell.right() {
            // A column of frame under the top edge: that pixel bridges two boxes, or widens one.
            if !self.is_glyph(x, bottom - 1) && !(top + 1..bottom).any(|y| self.is_glyph(x, y)) {
                return Err(Fault::Stray(x, top));
            }
            if self.is_glyph(x, bottom) {
                return Err(Fault::Stray(x, bottom));
            }
        }
        Ok(())
    }

    /// Checks that a row of pixels is all frame outside a row of boxes.
    fn check_between(&self, row: &[Rect], y: usize) -> Result<(), Fault> {
        let crossing = row.iter().filter(|cell| y < cell.bottom());
        let right_edge = (self.picture.width, self.picture.width);
        let mut x = 0;
        for (start, end) in crossing.map(|cell| (cell.x, cell.right())).chain([right_edge]) {
            let stray = self.seek(x, start, y, true);
            if stray < start {
                return Err(Fault::Stray(stray, y));
            }
            x = end;
        }
        Ok(())
    }
}

/// A box too small to be a glyph: a dot, or a row of nothing but scratches. In a wide frame it
/// cuts cleanly, and would move every character after it.
fn find_speck(cells: &[Rect]) -> Option<&Rect> {
    cells.iter().find(|cell| cell.height > 4)?;
    let is_scratch = |cell: &Rect| cell.height == 1 || cell.height == 2 && cell.width <= 2;
    cells.chunk_by(|a, b| a.y == b.y).find_map(|row| match row.iter().all(is_scratch) {
        true => row.first(),
        false => row.iter().find(|cell| (cell.width, cell.height) == (1, 1)),
    })
}

fn push(cells: &mut Vec<Rect>, cell: Rect) -> Result<(), Fault> {
    cells.push(cell);
    if cells.len() > limits::GLYPHS { Err(Fault::TooMany) } else { Ok(()) }
}
