//! Pages of pictures. Unlike the GPU's atlas it never moves one, since engines keep their meshes.

use alloc::{collections::BTreeMap, vec::Vec};
use core::fmt;

use font_format::Packed;

use crate::bitmap::{Bitmap, Variant};
use crate::{Color, Font, math};

/// Clear pixels around each picture, for renderers that filter.
const PADDING: u32 = 1;
/// Each page starts with a white square this wide. Filtering cannot tint its middle pixel.
const WHITE_SIDE: u32 = 3;
pub(super) const WHITE_TEXELS: [f64; 4] = [2.0, 2.0, 3.0, 3.0];

/// An image that quads show parts of.
#[derive(Clone)]
pub struct Page {
    size: [u32; 2],
    pixels: Vec<[u8; 4]>,
    shelves: Vec<Shelf>,
    /// Left, top, right and bottom.
    changed: Option<[u32; 4]>,
}

#[derive(Clone, Copy)]
struct Shelf {
    top: u32,
    height: u32,
    /// Where its free room starts.
    end: u32,
}

/// A part of a page that has new pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The page's index.
    pub page: usize,
    /// `[x, y, width, height]`.
    pub area: [u32; 4],
}

impl Page {
    /// Width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// RGBA bytes in sRGB, row by row from the top. With straight alpha, clear pixels are white.
    pub fn pixels(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    fn new(size: [u32; 2], clear: [u8; 4]) -> Self {
        let (pixels, changed) =
            (alloc::vec![clear; (size[0] * size[1]) as usize], Some([0, 0, size[0], size[1]]));
        let mut page = Self { size, pixels, shelves: Vec::new(), changed };
        page.take_room([WHITE_SIDE; 2]);
        (0..WHITE_SIDE)
            .for_each(|y| page.row([PADDING, PADDING + y])[..WHITE_SIDE as usize].fill([255; 4]));
        page
    }

    fn row(&mut self, [x, y]: [u32; 2]) -> &mut [[u8; 4]] {
        &mut self.pixels[(y * self.size[0] + x) as usize..]
    }

    /// The corner of room for a picture, on the first shelf that it nearly fills or else on a new one.
    fn take_room(&mut self, size: [u32; 2]) -> Option<[u32; 2]> {
        let [width, height] = size.map(|side| side + PADDING);
        let suits = |it: &Shelf| {
            (height..2 * height).contains(&it.height) && it.end + width <= self.size[0]
        };
        let index = self.shelves.iter().position(suits).or_else(|| {
            let top = self.shelves.last().map_or(PADDING, |last| last.top + last.height);
            let fits = top + height <= self.size[1] && PADDING + width <= self.size[0];
            fits.then(|| self.shelves.push(Shelf { top, height, end: PADDING }))?;
            Some(self.shelves.len() - 1)
        })?;
        let Shelf { top, end: left, .. } = self.shelves[index];
        self.shelves[index].end += width;
        let [right, bottom] = [left + size[0], top + size[1]];
        let old = self.changed.unwrap_or([left, top, right, bottom]);
        self.changed =
            Some([old[0].min(left), old[1].min(top), old[2].max(right), old[3].max(bottom)]);
        Some([left, top])
    }
}

impl fmt::Debug for Page {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Page").field("size", &self.size).finish_non_exhaustive()
    }
}

/// Where a glyph's picture is.
#[derive(Clone, Copy)]
pub(super) struct Sprite {
    pub page: usize,
    pub corner: [u32; 2],
    pub size: [u32; 2],
    /// From the pen, at the top of its font's line.
    pub offset: [i32; 2],
}

/// The sprites of one variant of a font.
#[derive(Clone, Copy)]
pub(super) struct SpriteSet<'f> {
    font: Font<'f>,
    variant: Variant,
    index: usize,
}

#[derive(Clone)]
pub(super) struct Atlas {
    pub side: u32,
    pub is_premultiplied: bool,
    pub pages: Vec<Page>,
    /// By a font's id and a variant, an index into `sets`.
    set_indices: BTreeMap<(u64, Variant), usize>,
    /// By glyph, what is known of those that have been asked for.
    sets: Vec<Vec<Option<Option<Sprite>>>>,
}

impl Atlas {
    pub fn new(side: u32, is_premultiplied: bool) -> Self {
        Self {
            side: side.clamp(8, 8192),
            is_premultiplied,
            pages: Vec::new(),
            set_indices: BTreeMap::new(),
            sets: Vec::new(),
        }
    }

    /// A colour as pages and quads hold it.
    #[inline]
    pub fn stored(&self, color: Color) -> Color {
        let channel =
            |level| if self.is_premultiplied { math::byte_product(level, color.a) } else { level };
        Color::rgba(channel(color.r), channel(color.g), channel(color.b), color.a)
    }

    /// Looks up a font's variant once, for all the glyphs of a run.
    #[inline]
    pub fn set<'f>(&mut self, font: Font<'f>, variant: Variant) -> SpriteSet<'f> {
        let index = *self.set_indices.entry((font.id(), variant)).or_insert_with(|| {
            self.sets.push(Vec::new());
            self.sets.len() - 1
        });
        SpriteSet { font, variant, index }
    }

    /// `None` for a blank glyph.
    #[inline]
    pub fn sprite(&mut self, set: SpriteSet, glyph: u32) -> Option<Sprite> {
        let (known, at) = (&self.sets[set.index], glyph as usize);
        known.get(at).copied().flatten().unwrap_or_else(|| {
            let sprite = self.draw(&set.font.packed(), glyph, set.variant);
            let known = &mut self.sets[set.index];
            known.resize(known.len().max(at + 1), None);
            *known[at].insert(sprite)
        })
    }

    /// Any page has white for a rectangle, but there must be one.
    pub fn ensure_page(&mut self) {
        if self.pages.is_empty() {
            self.add_page([0; 2]);
        }
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        let take = |(index, page): (usize, &mut Page)| {
            let [left, top, right, bottom] = page.changed.take()?;
            Some(Change { page: index, area: [left, top, right - left, bottom - top] })
        };
        self.pages.iter_mut().enumerate().filter_map(take).collect()
    }

    /// One that has room for a picture.
    fn add_page(&mut self, size: [u32; 2]) {
        let size = size.map(|side| self.side.max(side + WHITE_SIDE + 3 * PADDING));
        self.pages.push(Page::new(size, self.stored(Color::WHITE.faded(0)).to_bytes()));
    }

    #[cold]
    fn draw(&mut self, font: &Packed, glyph: u32, variant: Variant) -> Option<Sprite> {
        let bitmap = Bitmap::new(font, glyph, variant);
        let size = Some(bitmap.size()).filter(|size| size[0] != 0)?;
        let corner = self.pages.last_mut().and_then(|page| page.take_room(size)).or_else(|| {
            self.add_page(size);
            self.pages.last_mut()?.take_room(size)
        })?;
        let page = self.pages.len() - 1;
        for y in 0..size[1] {
            bitmap.row(y, 0..size[0], &mut |run, color| {
                let pixel = self.stored(color).to_bytes();
                self.pages[page].row([corner[0] + run.start, corner[1] + y])[..run.len()]
                    .fill(pixel);
            });
        }
        Some(Sprite { page, corner, size, offset: bitmap.offset() })
    }
}
