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
//! text, the edges are as the renderer's sampler makes them.

mod atlas;
mod clip;
mod mesh;
mod writer;

use alloc::vec::Vec;
use core::fmt;

use atlas::Atlas;
pub use atlas::{Change, Page};
pub use mesh::{Mesh, Vertex};
use writer::Writer;

use crate::font::PackedLibrary;
use crate::layout::Frame;
use crate::math::FAR;
use crate::paint::{self, Fill, Rectangles};
use crate::{Color, Fit, Grid, Style, Text};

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
}

/// Turns texts and grids into [quads](Quad), and keeps their pictures in [pages](Page).
///
/// A picture never moves, so quads stay good for as long as their batch lives. Nor is one ever freed:
/// after many changes of font, start a new batch.
#[derive(Clone)]
pub struct QuadBatch {
    atlas: Atlas,
    quads: Vec<Quad>,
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
        Self { atlas: Atlas::new(512, false), quads: Vec::new(), is_y_up: false }
    }

    /// Starts afresh with pages of another side, up to 8,192. A larger glyph gets a page of its own size.
    #[must_use]
    pub fn page_size(self, side: u32) -> Self {
        Self { atlas: Atlas::new(side, self.atlas.is_premultiplied), quads: Vec::new(), ..self }
    }

    /// Starts afresh, with the colours of pages and quads multiplied by their alpha, as egui takes them.
    #[must_use]
    pub fn premultiplied(self) -> Self {
        Self { atlas: Atlas::new(self.atlas.side, true), quads: Vec::new(), ..self }
    }

    /// Makes y go up, in the positions of texts and fills, in clip rectangles, and in quads. Text still
    /// hangs below its position, and a clip rectangle then starts at its bottom left.
    #[must_use]
    pub fn y_up(self) -> Self {
        Self { is_y_up: true, quads: Vec::new(), ..self }
    }

    /// Forgets the quads, and keeps the pages.
    pub fn clear(&mut self) {
        self.quads.clear();
    }

    /// Adds a text over what is there.
    pub fn add_text(&mut self, position: [f32; 2], text: &Text) {
        let (position, library) = (self.downward(position), &PackedLibrary::new(text.font));
        let Some(writer) = self.writer(library, position, &text.style) else { return };
        let window = writer.clip.unwrap_or([-FAR, -FAR, FAR, FAR].map(|side| side as f64));
        paint::paint_whole(text, library, position, window, writer);
    }

    /// As [`Canvas::fill`](crate::Canvas::fill). The rectangle always counts down from the position.
    pub fn fill(&mut self, position: [f32; 2], rectangle: [f32; 4], style: &Style) {
        let position = self.downward(position);
        if let Some(mut writer) = self.writer((), position, style)
            && let Some(Fill { transform, area, color }) = Fill::new(position, rectangle, style)
        {
            writer.rectangle(&transform, area, false, color);
        }
    }

    /// Adds a grid over what is there. With y up, the fit's origin still counts down from y = 0.
    pub fn add_grid(&mut self, grid: &Grid, fit: Fit) {
        if let Some(mut writer) = self.writer((), [0.0; 2], const { &Style::new() }) {
            writer.grid(grid, fit);
        }
    }

    /// In drawing order.
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    /// Every page so far. A page keeps its index and its size.
    pub fn pages(&self) -> &[Page] {
        &self.atlas.pages
    }

    /// What has been drawn in the pages since the last call. The first change of a page is all of it.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.atlas.take_changes()
    }

    fn downward(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x, if self.is_y_up { -y } else { y }]
    }

    fn writer<'w, L>(
        &'w mut self,
        library: L,
        position: [f32; 2],
        style: &'w Style,
    ) -> Option<Writer<'w, L>> {
        let downward = |[left, top, right, bottom]: [f64; 4]| match self.is_y_up {
            true => [left, -bottom, right, -top],
            false => [left, top, right, bottom],
        };
        let clip = Frame::clip_of(style).map(downward);
        let can_show = clip.is_none_or(|[left, top, right, bottom]| left < right && top < bottom);
        (can_show && Frame::can_show(style, position)).then_some(Writer {
            batch: self,
            library,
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
