//! Pages of texels, packed in shelves.
//!
//! A shelf spans the sheet and belongs to one font, so a font that goes frees whole rows. The sheet
//! grows to the right, downwards and by pages, so nothing in it ever moves.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::free_list::FreeList;
use crate::Color;
use crate::dirty::DirtyRanges;

/// The width and height of a full page, which is WebGL2's least limit. Sides are always powers of
/// two, so that the centre of a texel is an exact texture coordinate.
pub(crate) const PAGE_SIDE: u32 = 2048;
const LEAST_WIDTH: u32 = 128;
/// A sheet that would be larger refuses a font, rather than run the device out of memory.
const MOST_BYTES: u32 = 512 << 20;

/// The rows of a sheet that one font has taken.
#[derive(Default)]
pub(super) struct Shelves {
    rows: Vec<Range<u32>>,
    /// The last shelf of each height, and how much of its width is used.
    open: Vec<(Range<u32>, u32)>,
}

/// Texels as a texture should hold them. Rows are counted on through the pages.
pub(crate) struct Image {
    pub bytes_per_texel: u32,
    pub width: u32,
    pub bytes: Vec<u8>,
    pub dirty_rows: DirtyRanges,
    /// Those below have never been written.
    used_rows: usize,
}

impl Image {
    /// One clear texel.
    pub(super) fn new(bytes_per_texel: u32) -> Self {
        let bytes = vec![0; bytes_per_texel as usize];
        Self { bytes_per_texel, width: 1, bytes, dirty_rows: DirtyRanges::default(), used_rows: 0 }
    }

    pub fn row_bytes(&self) -> usize {
        (self.width * self.bytes_per_texel) as usize
    }

    pub fn rows(&self) -> u32 {
        (self.bytes.len() / self.row_bytes()) as u32
    }

    /// For a texture that starts empty.
    pub fn mark_all_dirty(&mut self) {
        self.dirty_rows.add(0..self.used_rows);
    }

    pub(super) fn grow(&mut self, width: u32, rows: u32) {
        let row_bytes = (width * self.bytes_per_texel) as usize;
        let mut bytes = vec![0; row_bytes * rows as usize];
        for (new, old) in bytes.chunks_mut(row_bytes).zip(self.bytes.chunks(self.row_bytes())) {
            new[..old.len()].copy_from_slice(old);
        }
        (self.width, self.bytes) = (width, bytes);
    }

    /// Some texels of a row, to be changed.
    pub(super) fn edit(&mut self, row: u32, columns: Range<u32>) -> &mut [u8] {
        let (start, size) = (row as usize * self.row_bytes(), self.bytes_per_texel as usize);
        self.dirty_rows.add(row as usize..row as usize + 1);
        self.used_rows = self.used_rows.max(row as usize + 1);
        &mut self.bytes[start..][columns.start as usize * size..columns.end as usize * size]
    }
}

pub(super) struct Sheet {
    /// One byte of coverage a texel, or four of colour. Colour is premultiplied, as filtering needs.
    pub image: Image,
    /// How wide shelves may be. The image catches up in [`allocate`](Self::allocate).
    pub width: u32,
    row_limit: u32,
    free_rows: FreeList,
}

impl Sheet {
    pub fn new(bytes_per_texel: u32, most_pages: u32) -> Self {
        let row_limit =
            (most_pages.min(1 << 16) * PAGE_SIDE).min(MOST_BYTES / PAGE_SIDE / bytes_per_texel);
        let (image, free_rows) = (Image::new(bytes_per_texel), FreeList::new(0..row_limit));
        Self { image, width: 1, row_limit, free_rows }
    }

    /// The most bytes that it could hold.
    pub fn capacity(&self) -> usize {
        (self.row_limit * PAGE_SIDE * self.image.bytes_per_texel) as usize
    }

    /// Finds room for a picture, and gives its column and row.
    pub fn place(&mut self, shelves: &mut Shelves, [width, height]: [u32; 2]) -> Option<[u32; 2]> {
        if width == 0 {
            return Some([0; 2]);
        }
        // Pictures of nearly one height share a shelf.
        let height = height.next_multiple_of((height.next_power_of_two() / 16).max(4));
        let open = shelves.open.iter().position(|(rows, _)| rows.end - rows.start == height);
        let has_room = |sheet_width| open.filter(|&at| shelves.open[at].1 + width <= sheet_width);
        if has_room(self.width).is_none() {
            // Staying about square keeps a small atlas small.
            let wanted = width.max(self.free_rows.taken_count() + 1).clamp(LEAST_WIDTH, PAGE_SIDE);
            self.width = self.width.max(wanted.next_power_of_two());
        }
        let index = match has_room(self.width) {
            Some(index) => index,
            None if width > self.width => return None,
            None => {
                let rows = self.free_rows.take(height, PAGE_SIDE)?;
                shelves.rows.push(rows.clone());
                shelves.open.retain(|(full, _)| full.end - full.start != height);
                shelves.open.push((rows, 0));
                shelves.open.len() - 1
            }
        };
        let (rows, used) = &mut shelves.open[index];
        *used += width;
        Some([*used - width, rows.start])
    }

    pub fn release(&mut self, shelves: Shelves) {
        shelves.rows.into_iter().for_each(|rows| self.free_rows.give_back(rows));
    }

    /// Makes the image hold all that is placed. A quarter is spare, so that it seldom grows.
    pub fn allocate(&mut self) {
        let (needed, mut rows) = (self.free_rows.taken_end(), self.image.rows());
        if needed > rows {
            rows = match needed + needed / 4 {
                wanted @ ..=PAGE_SIDE => wanted.next_power_of_two(),
                wanted => wanted.next_multiple_of(PAGE_SIDE).min(self.row_limit),
            };
        }
        if (self.width, rows) != (self.image.width, self.image.rows()) {
            self.image.grow(self.width, rows);
        }
    }

    /// Whether starting afresh would give back most of a large image.
    pub fn is_mostly_free(&self) -> bool {
        self.image.bytes.len() > 1 << 20 && self.free_rows.taken_count() < self.image.rows() / 8
    }

    pub fn is_half_full(&self) -> bool {
        self.free_rows.taken_count() > self.row_limit / 2
    }

    /// Writes one row of a picture, whose ink `draw` gives as runs.
    pub fn write_row(
        &mut self,
        row: u32,
        columns: Range<u32>,
        draw: impl FnOnce(crate::bitmap::Visit),
    ) {
        let is_mask = self.image.bytes_per_texel == 1;
        let bytes = self.image.edit(row, columns);
        bytes.fill(0);
        draw(&mut |run, color| {
            let run = run.start as usize..run.end as usize;
            if is_mask {
                bytes[run].fill(color.a);
            } else {
                let premultiplied = color.times(Color::rgb(color.a, color.a, color.a));
                bytes.as_chunks_mut().0[run].fill(premultiplied.to_bytes());
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{intersect, is_empty};

    #[test]
    fn pictures_never_overlap_or_cross_a_page() {
        let (mut sheet, mut fonts) = (Sheet::new(1, 3), [Shelves::default(), Shelves::default()]);
        let mut placed: Vec<[i64; 4]> = Vec::new();
        for index in 0..600 {
            let size = [1 + index * 37 % 200, 1 + index * 53 % 150];
            let [x, y] = sheet.place(&mut fonts[index as usize % 2], size).unwrap();
            sheet.allocate();
            assert!(x + size[0] <= sheet.image.width && y + size[1] <= sheet.image.rows());
            assert_eq!(y / PAGE_SIDE, (y + size[1] - 1) / PAGE_SIDE);
            let area = [x, y, x + size[0], y + size[1]].map(i64::from);
            assert!(placed.iter().all(|&other| is_empty(intersect(area, other))));
            placed.push(area);
        }
        assert!(sheet.image.rows() > PAGE_SIDE && !sheet.is_mostly_free());
        fonts.into_iter().for_each(|shelves| sheet.release(shelves));
        assert!(sheet.is_mostly_free());
    }
}
