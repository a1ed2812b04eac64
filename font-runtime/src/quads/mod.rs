//! Text as textured quads, for any renderer. This needs the `alloc` feature.
//!
//! ```
//! use font_runtime::{Style, Text, fonts::MONO, quads::QuadBatch};
//!
//! let mut batch = QuadBatch::new(); // once
//!
//! batch.clear();
//! batch.add_text([8.0, 8.0], &Text::new(MONO, "Hi", &Style::new()));
//! for change in batch.take_changes() {
//!     let page = &batch.pages()[change.page];
//!     // Upload `page.pixels()`, or only `change.area` of them, to a texture that is not filtered.
//! }
//! for mesh in batch.meshes(usize::MAX) {
//!     // Draw `mesh.vertices` by `mesh.indices`, with the texture of `mesh.page` times their colours.
//! #   assert_eq!(mesh.indices.len(), 12);
//! }
//! ```
//!
//! At whole scales the pixels are those of a [`Canvas`](crate::Canvas). At other scales, and in turned
//! text, the edges are as the renderer's sampler makes them. A shader can match the canvas there too, by
//! averaging the part of each quad's [`picture`](Quad::picture) that a pixel covers.

mod clip;
mod mesh;
mod writer;

use alloc::vec::Vec;
use core::{fmt, mem};

pub use mesh::{Mesh, Vertex};
use writer::Writer;

pub use crate::atlas::Page;
use crate::atlas::{Atlas, Format, SpriteCache, Texel};
use crate::layout::Frame;
use crate::paint::Typesetter;
use crate::shape::AsciiCaches;
use crate::{Color, Fit, Grid, Style, Text, paint};

/// A piece of a page, to be multiplied by a colour and blended over the target.
///
/// It is a rectangle, perhaps turned, unless a clip rectangle has cut a turned one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quad {
    /// An index into [`QuadBatch::pages`].
    pub page: usize,
    /// In the target's pixels: the picture's top left, top right, bottom right and bottom left.
    pub corners: [[f32; 2]; 4],
    /// The same corners in the page's pixels, from its top left.
    pub texels: [[f32; 2]; 4],
    /// In sRGB.
    pub color: Color,
    /// `[x, y, width, height]` of the whole picture in the page, of which the quad may show a part. A
    /// shader that filters should read nothing beyond it.
    pub picture: [u16; 4],
    /// Whether the picture's left, top, right and bottom join a neighbour. To fade such an edge would
    /// leave a seam.
    pub hard_edges: [bool; 4],
    /// Whether its pixels should be [blended](Style::smooth) when it is enlarged.
    pub is_smooth: bool,
    /// Whether its piece of the page has colours of its own.
    is_colored: bool,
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

/// Turns texts and grids into [quads](Quad), and keeps their pictures in [pages](Page).
///
/// Quads that you keep after [`clear`](Self::clear) stay good until the [`generation`](Self::generation) changes.
#[derive(Clone)]
pub struct QuadBatch {
    atlas: Atlas,
    sprites: SpriteCache,
    quads: Vec<Quad>,
    fonts: AsciiCaches,
    typesetter: Typesetter,
    is_y_up: bool,
}

impl Default for QuadBatch {
    fn default() -> Self {
        Self::new()
    }
}

impl QuadBatch {
    /// With pages of 512 pixels square, straight alpha, and y down.
    pub fn new() -> Self {
        Self::with(512, Texel::Straight, false)
    }

    /// Starts afresh with pages of another side, up to 8,192. A larger glyph gets a page of its own size.
    #[must_use]
    pub fn page_size(self, side: u32) -> Self {
        Self::with(side.clamp(8, 8192), self.format().texel, self.is_y_up)
    }

    /// Starts afresh, with the colours of pages and quads multiplied by their alpha, as egui takes them.
    #[must_use]
    pub fn premultiplied(self) -> Self {
        Self::with(self.format().side, Texel::Premultiplied, self.is_y_up)
    }

    /// Makes y go up, in the positions of texts and fills, in clip rectangles, and in quads. Text still
    /// hangs below its position, and a clip rectangle then starts at its bottom left.
    #[must_use]
    pub fn y_up(self) -> Self {
        Self { is_y_up: true, quads: Vec::new(), ..self }
    }

    /// Forgets the quads. If the pages hold over a million pixels that have long been unused, it
    /// starts a new [`generation`](Self::generation).
    pub fn clear(&mut self) {
        self.quads.clear();
        if self.sprites.tick() {
            self.sprites.sweep(&mut self.atlas);
            self.fonts.clear_if_full();
        }
    }

    /// Counts the times that the pages were emptied. After that they may be fewer or of other sizes,
    /// and quads from before must be made again.
    pub fn generation(&self) -> u64 {
        self.atlas.generation
    }

    /// Adds a text over what is there.
    pub fn add_text(&mut self, position: [f32; 2], text: &Text) {
        let position = self.downward(position);
        // The writer borrows the whole batch.
        let (mut fonts, mut typesetter) =
            (mem::take(&mut self.fonts), mem::take(&mut self.typesetter));
        if let Some(mut writer) = self.writer(position, &text.data.style) {
            let face = fonts.face_of(text.data.font);
            typesetter.paint(text, face, position, writer.clip, &mut writer);
        }
        (self.fonts, self.typesetter) = (fonts, typesetter);
    }

    /// As [`Canvas::fill`](crate::Canvas::fill). The rectangle always counts down from the position.
    pub fn fill(&mut self, position: [f32; 2], rectangle: [f32; 4], style: &Style) {
        let position = self.downward(position);
        if let Some(mut writer) = self.writer(position, style) {
            paint::fill(position, rectangle, style, &mut writer);
        }
    }

    /// Adds a grid over what is there. With y up, the fit's origin still counts down from y = 0.
    pub fn add_grid(&mut self, grid: &Grid, fit: Fit) {
        if let Some(mut writer) = self.writer([0.0; 2], const { &Style::new() }) {
            writer.grid(grid, fit);
        }
    }

    /// In drawing order.
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    /// Every page so far. Within a generation, a page keeps its index and its size.
    pub fn pages(&self) -> &[Page] {
        &self.atlas.sheets[0].pages
    }

    /// What has been drawn in the pages since the last call. The first change of a page is all of it.
    pub fn take_changes(&mut self) -> Vec<Change> {
        let take = |(index, page): (usize, &mut Page)| {
            let mut hull = page.is_new.then_some([0, 0, page.size()[0], page.size()[1]]);
            page.take_changes(|_, [x, y, width, height]| {
                let [left, top, right, bottom] = hull.unwrap_or([x, y, x, y]);
                hull =
                    Some([left.min(x), top.min(y), right.max(x + width), bottom.max(y + height)]);
            });
            hull.map(|[left, top, right, bottom]| Change {
                page: index,
                area: [left, top, right - left, bottom - top],
            })
        };
        self.atlas.sheets[0].pages.iter_mut().enumerate().filter_map(take).collect()
    }

    fn with(side: u32, texel: Texel, is_y_up: bool) -> Self {
        let format =
            Format { texel, first_side: side, side, most_pages: u16::MAX, is_for_meshes: true };
        Self {
            atlas: Atlas::new(&[format]),
            sprites: SpriteCache::default(),
            quads: Vec::new(),
            fonts: AsciiCaches::default(),
            typesetter: Typesetter::default(),
            is_y_up,
        }
    }

    fn format(&self) -> Format {
        self.atlas.sheets[0].format
    }

    fn downward(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x, if self.is_y_up { -y } else { y }]
    }

    fn writer<'w>(&'w mut self, position: [f32; 2], style: &'w Style) -> Option<Writer<'w>> {
        let downward = |[left, top, right, bottom]: [f64; 4]| match self.is_y_up {
            true => [left, -bottom, right, -top],
            false => [left, top, right, bottom],
        };
        let clip = Frame::clip_of(style).map(downward);
        let can_show = clip.is_none_or(|[left, top, right, bottom]| left < right && top < bottom);
        (can_show && Frame::can_show(style, position)).then_some(Writer {
            batch: self,
            style,
            clip,
        })
    }
}

impl fmt::Debug for QuadBatch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("QuadBatch")
            .field("quads", &self.quads.len())
            .field("pages", &self.pages())
            .finish_non_exhaustive()
    }
}
