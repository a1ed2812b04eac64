//! Pages of one kind of texel. A sheet grows to the right, downwards and by pages, so nothing moves.

use alloc::vec::Vec;

use super::page::Page;
use crate::Color;
use crate::bitmap::Rows;

/// A sheet refuses a picture beyond this, and does not run the device out of memory.
const MOST_BYTES: usize = 512 << 20;
/// Filtering cannot tint the middle of a white square this wide.
const WHITE_SIDE: u32 = 3;
/// Left, top, right and bottom of that middle, in each page of a sheet [for meshes](Format::is_for_meshes).
pub(crate) const WHITE_TEXEL: [u32; 4] = [2, 2, 3, 3];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Texel {
    /// One byte of alpha.
    Coverage,
    Straight,
    Premultiplied,
}

impl Texel {
    /// A colour as it is stored. Coverage is only the last byte.
    pub fn stored(self, color: Color) -> Color {
        match self {
            Self::Premultiplied => color.times(Color::rgb(color.a, color.a, color.a)),
            Self::Coverage | Self::Straight => color,
        }
    }

    pub fn len(self) -> usize {
        if self == Self::Coverage { 1 } else { 4 }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Format {
    pub texel: Texel,
    /// The first page starts with this side, and doubles up to `side`. Later ones start whole.
    pub first_side: u32,
    pub side: u32,
    pub most_pages: u16,
    /// Pictures have a clear border, for samplers that filter, and each page has white for rectangles.
    pub is_for_meshes: bool,
}

#[derive(Clone)]
pub(crate) struct Sheet {
    pub format: Format,
    pub pages: Vec<Page>,
}

impl Sheet {
    pub(super) fn new(format: Format) -> Self {
        Self { format, pages: Vec::new() }
    }

    /// Finds room for a picture, and gives its page and its corner.
    pub(super) fn take_room(&mut self, size: [u32; 2]) -> Option<(u16, [u32; 2])> {
        let Format { texel, side, is_for_meshes, .. } = self.format;
        let clear = self.clear_texel();
        loop {
            let Some(page) = self.pages.last_mut() else {
                self.add_page(size)?;
                continue;
            };
            let [width, height] = page.size();
            match page.take_room(size, is_for_meshes.into()) {
                Some(corner) => return Some((self.pages.len() as u16 - 1, corner)),
                None if height < side => {
                    let larger = if width == height { [2 * width, height] } else { [width; 2] };
                    page.grow(larger, &clear[4 - texel.len()..]);
                }
                None => self.add_page(size)?,
            }
        }
    }

    /// Adds a page that has room for a picture, or can grow to have it, unless the sheet is full.
    pub fn add_page(&mut self, picture: [u32; 2]) -> Option<()> {
        let Format { texel, first_side, side, most_pages, is_for_meshes } = self.format;
        let is_full = self.pages.len() >= most_pages.into()
            || self.pages.len() * (side * side) as usize * texel.len() >= MOST_BYTES;
        if is_full || !is_for_meshes && picture[0].max(picture[1]) > side {
            return None;
        }
        let side = if self.pages.is_empty() { first_side } else { side };
        let size =
            picture.map(|it| if is_for_meshes { side.max(it + WHITE_SIDE + 3) } else { side });
        let mut page = Page::new(size, &self.clear_texel()[4 - texel.len()..]);
        if is_for_meshes {
            let [left, top] = page.take_room([WHITE_SIDE; 2], 1)?;
            (top..top + WHITE_SIDE).for_each(|y| page.row_mut([left, y], WHITE_SIDE).fill(255));
        }
        self.pages.push(page);
        Some(())
    }

    /// Draws a picture into room that was taken for it.
    pub(super) fn draw(
        &mut self,
        page: u16,
        [left, top]: [u32; 2],
        (rows, [width, height]): (Rows, [u32; 2]),
    ) {
        let (texel, page) = (self.format.texel, &mut self.pages[usize::from(page)]);
        for y in 0..height {
            rows(y, 0..width, &mut |run, color| {
                let bytes = page.row_mut([left + run.start, top + y], run.end - run.start);
                match texel {
                    Texel::Coverage => bytes.fill(color.a),
                    _ => bytes.as_chunks_mut().0.fill(texel.stored(color).to_bytes()),
                }
            });
        }
    }

    fn clear_texel(&self) -> [u8; 4] {
        self.format.texel.stored(Color::WHITE.faded(0)).to_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Bounds, intersect, is_empty};

    #[test]
    fn pictures_never_overlap_or_leave_their_page() {
        for (is_for_meshes, first_side, side) in [(false, 64, 1024), (true, 128, 128)] {
            let texel = Texel::Straight;
            let mut sheet =
                Sheet::new(Format { texel, first_side, side, most_pages: 999, is_for_meshes });
            let mut placed: Vec<(u16, Bounds)> = Vec::new();
            for index in 0..300 {
                let size = [1 + index * 37 % 200, 1 + index * 53 % 150];
                let (page, [x, y]) = sheet.take_room(size).unwrap();
                let [right, bottom] =
                    [x + size[0], y + size[1]].map(|end| end + u32::from(is_for_meshes));
                let ([width, height], area) =
                    (sheet.pages[page as usize].size(), [x, y, right, bottom].map(i64::from));
                assert!(right <= width && bottom <= height);
                assert!(
                    placed
                        .iter()
                        .all(|other| other.0 != page || is_empty(intersect(area, other.1)))
                );
                placed.push((page, area));
            }
            assert!(sheet.pages.len() > 1);
        }
    }
}
