//! One image of an atlas, packed in shelves.

use alloc::vec::Vec;
use core::fmt;

/// An image that quads show parts of.
#[derive(Clone)]
pub struct Page {
    size: [u32; 2],
    texel_bytes: usize,
    bytes: Vec<u8>,
    shelves: Vec<Shelf>,
    /// Whether its changes have never been taken.
    pub(crate) is_new: bool,
}

/// A row of pictures of nearly one height.
#[derive(Clone, Copy)]
struct Shelf {
    top: u32,
    height: u32,
    /// Where its free room starts.
    end: u32,
    /// Where that started when its changes were last taken.
    taken_end: u32,
}

impl Page {
    /// Width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// RGBA bytes in sRGB, row by row from the top. With straight alpha, clear pixels are white.
    pub fn pixels(&self) -> &[u8] {
        &self.bytes
    }

    /// `clear` is one texel.
    pub(super) fn new(size: [u32; 2], clear: &[u8]) -> Self {
        let bytes = clear.repeat(size[0] as usize * size[1] as usize);
        Self { size, texel_bytes: clear.len(), bytes, shelves: Vec::new(), is_new: true }
    }

    /// Makes it larger. No picture moves.
    pub(super) fn grow(&mut self, size: [u32; 2], clear: &[u8]) {
        let old = core::mem::replace(self, Self::new(size, clear));
        self.copy([0; 2], &old, [0; 2], old.size);
        self.shelves = old.shelves;
    }

    /// Where a texel starts among its bytes.
    pub(crate) fn index_of(&self, [x, y]: [u32; 2]) -> usize {
        (y as usize * self.size[0] as usize + x as usize) * self.texel_bytes
    }

    /// So many texels, from one on.
    pub(super) fn row(&self, start: [u32; 2], len: u32) -> &[u8] {
        &self.bytes[self.index_of(start)..][..len as usize * self.texel_bytes]
    }

    pub(super) fn row_mut(&mut self, start: [u32; 2], len: u32) -> &mut [u8] {
        let index = self.index_of(start);
        &mut self.bytes[index..][..len as usize * self.texel_bytes]
    }

    /// Copies a rectangle from another page.
    pub(super) fn copy(
        &mut self,
        to: [u32; 2],
        other: &Self,
        from: [u32; 2],
        [width, height]: [u32; 2],
    ) {
        for y in 0..height {
            self.row_mut([to[0], to[1] + y], width)
                .copy_from_slice(other.row([from[0], from[1] + y], width));
        }
    }

    /// The corner of room for a picture, which has `padding` clear texels on every side.
    pub(super) fn take_room(&mut self, size: [u32; 2], padding: u32) -> Option<[u32; 2]> {
        let [width, height] = size.map(|side| side + padding);
        let rounded = height.next_multiple_of((height.next_power_of_two() / 16).max(4));
        let suits =
            |it: &Shelf| (height..=rounded).contains(&it.height) && it.end + width <= self.size[0];
        let index = self.shelves.iter().rposition(suits).or_else(|| {
            let top = self.shelves.last().map_or(padding, |last| last.top + last.height);
            let fits = top + height <= self.size[1] && padding + width <= self.size[0];
            let height = fits.then(|| rounded.min(self.size[1] - top))?;
            self.shelves.push(Shelf { top, height, end: padding, taken_end: padding });
            Some(self.shelves.len() - 1)
        })?;
        let shelf = &mut self.shelves[index];
        shelf.end += width;
        Some([shelf.end - width, shelf.top])
    }

    /// Visits each `[x, y, width, height]` that has gained pictures since the last call.
    pub(crate) fn take_changes(&mut self, mut visit: impl FnMut(&Self, [u32; 4])) {
        for index in 0..self.shelves.len() {
            let Shelf { top, height, end, taken_end } = self.shelves[index];
            let start = if self.is_new { 0 } else { taken_end };
            if start != end {
                visit(self, [start, top, end - start, height]);
            }
            self.shelves[index].taken_end = end;
        }
        self.is_new = false;
    }
}

impl fmt::Debug for Page {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Page").field("size", &self.size).finish_non_exhaustive()
    }
}
