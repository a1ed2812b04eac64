//! A console grid on the GPU.

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use super::pipelines::Pipelines;
use super::renderer::Renderer;
use super::{Stats, wgpu};
use crate::atlas::AtlasFont;
use crate::bitmap::Variant;
use crate::gpu::shaders::Shader;
use crate::gpu::view::Uniform;
use crate::grid::cell::Slot;
use crate::{Fit, Font, Grid};

/// Draws a [`Grid`] in one call, at 12 bytes a cell, and uploads only the rows that changed.
///
/// Make one with [`TextBatch::grid_layer`](super::TextBatch::grid_layer), for each grid.
///
#[doc = example!("
let mut layer = TextBatch::new(device, queue, format, fonts::MONO)?.grid_layer(); // once
let mut grid = Grid::new(fonts::MONO, [80, 25]);

grid.set([10, 5], Cell::new('@'));
layer.draw(pass, &grid, grid.fit(size), size);")]
pub struct GridLayer {
    renderer: Renderer,
    /// The grid's font, and then one of the glyphs that it has made. Empty if the atlas refused either.
    fonts: Vec<Arc<AtlasFont>>,
    made_hash: u64,
    /// The cells as last prepared, and then their marks. These also spot a row that was wiped and redrawn the same.
    slots: Vec<Slot>,
    cell_count: usize,
}

impl GridLayer {
    pub(super) fn with(pipelines: Arc<Pipelines>) -> Self {
        Self {
            renderer: Renderer::new(pipelines),
            fonts: Vec::new(),
            made_hash: 0,
            slots: Vec::new(),
            cell_count: 0,
        }
    }

    /// Uploads the rows that changed, for a target or viewport of `size` pixels.
    pub fn prepare(&mut self, grid: &Grid, fit: Fit, size: [u32; 2]) {
        self.note_changes(grid);
        self.note_marks(grid);
        self.hold_fonts(grid);
        let fits = self.slots.len() <= self.renderer.pipelines.context.instance_limit;
        let sprite_of = |font: Option<&Arc<AtlasFont>>| font?.first_sprite(Variant::PLAIN);
        let sprites =
            sprite_of(self.fonts.first()).zip(sprite_of(self.fonts.last())).filter(|_| fits);
        let uniform =
            sprites.and_then(|sprites| Uniform::for_grid(grid, fit, sprites.into(), size));
        let cells = bytemuck::cast_slice(&self.slots);
        let uploaded_texture_bytes = self.renderer.follow_atlas().unwrap_or(0);
        self.renderer.prepare(Shader::Grid, cells, &[], &self.fonts, uniform);
        self.renderer.stats.uploaded_texture_bytes = uploaded_texture_bytes;
        self.renderer.stats.skipped_texts = usize::from(sprites.is_none());
    }

    fn hold_fonts(&mut self, grid: &Grid) {
        let (hash, pack_made) = grid.made_glyphs();
        if self.made_hash != hash || self.fonts.first().is_none_or(|it| it.id != grid.font().id()) {
            let (made, store) = (pack_made(), &self.renderer.pipelines.context.fonts);
            let fonts = [grid.font()].into_iter().chain(made.as_deref().map(Font::__from_words));
            self.fonts =
                fonts.map(|font| store.hold(font)).collect::<Result<_, _>>().unwrap_or_default();
            self.made_hash = hash;
        }
    }

    fn note_changes(&mut self, grid: &Grid) {
        if self.cell_count != grid.slots.len() {
            (self.slots, self.cell_count) = (grid.slots.clone(), grid.slots.len());
            return self.renderer.invalidate_instances(0..grid.slots.len());
        }
        let columns = grid.size()[0].max(1) as usize;
        let rows = self.slots.chunks_mut(columns).zip(grid.slots.chunks(columns));
        for (row, (known, cells)) in rows.enumerate() {
            // As bytes, rows are compared many cells at a time.
            if bytemuck::cast_slice::<_, u8>(known) != bytemuck::cast_slice::<_, u8>(cells) {
                known.copy_from_slice(cells);
                self.renderer.invalidate_instances(row * columns..(row + 1) * columns);
            }
        }
    }

    fn note_marks(&mut self, grid: &Grid) {
        if !grid.mark_slots().eq(self.slots[self.cell_count..].iter().copied()) {
            self.slots.splice(self.cell_count.., grid.mark_slots());
            self.renderer.invalidate_instances(self.cell_count..self.slots.len());
        }
    }

    /// As [`TextBatch::render`](super::TextBatch::render).
    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.renderer.render(pass);
    }

    /// [`prepare`](Self::prepare), then [`render`](Self::render).
    pub fn draw(&mut self, pass: &mut wgpu::RenderPass<'_>, grid: &Grid, fit: Fit, size: [u32; 2]) {
        self.prepare(grid, fit, size);
        self.render(pass);
    }

    /// What the last [`prepare`](Self::prepare) cost.
    pub fn stats(&self) -> Stats {
        self.renderer.stats
    }
}

impl fmt::Debug for GridLayer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("GridLayer").field("stats", &self.stats()).finish_non_exhaustive()
    }
}
