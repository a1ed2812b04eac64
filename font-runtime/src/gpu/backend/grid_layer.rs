//! A console grid on the GPU.

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use super::pipelines::{GRID, Pipelines};
use super::renderer::Renderer;
use super::{Stats, wgpu};
use crate::gpu::font_store::GpuFont;
use crate::gpu::row_hash::row_hash;
use crate::gpu::view::grid_uniform;
use crate::{Fit, Grid};

/// Draws a [`Grid`] in one call, at 12 bytes a cell, and uploads only the rows that changed.
///
/// Make one with [`TextBatch::grid_layer`](super::TextBatch::grid_layer), for each grid.
pub struct GridLayer {
    renderer: Renderer,
    font: Option<Arc<GpuFont>>,
    size: [u32; 2],
    /// Of the rows as last prepared. These also spot a row that was wiped and redrawn the same.
    row_hashes: Vec<Option<u64>>,
}

impl GridLayer {
    pub(super) fn with(pipelines: Arc<Pipelines>) -> Self {
        Self {
            renderer: Renderer::new(pipelines),
            font: None,
            size: [0; 2],
            row_hashes: Vec::new(),
        }
    }

    /// Uploads the rows that changed, for a target or viewport of `size` pixels.
    pub fn prepare(&mut self, grid: &Grid, fit: Fit, size: [u32; 2]) {
        self.note_changes(grid);
        let Pipelines { context, pass, .. } = &*self.renderer.pipelines;
        if self.font.as_ref().is_none_or(|font| font.id != grid.font().id()) {
            self.font = context.fonts.hold(grid.font()).ok();
        }
        let font = self.font.as_ref().filter(|_| grid.slots.len() <= context.instance_limit);
        let uniform = font.and_then(|font| grid_uniform(grid, fit, font.first_glyph, size, *pass));
        self.renderer.prepare(&GRID, &grid.slots, &[], uniform);
        self.renderer.stats.skipped_texts = usize::from(font.is_none());
    }

    fn note_changes(&mut self, grid: &Grid) {
        if self.size != grid.size() {
            self.size = grid.size();
            self.row_hashes.clear();
            self.row_hashes.resize(self.size[1] as usize, None);
        }
        let columns = self.size[0].max(1) as usize;
        for (row, (known, cells)) in
            self.row_hashes.iter_mut().zip(grid.slots.chunks(columns)).enumerate()
        {
            let hash = row_hash(cells);
            if known.replace(hash) != Some(hash) {
                self.renderer.instances.invalidate(row * columns..(row + 1) * columns);
            }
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
