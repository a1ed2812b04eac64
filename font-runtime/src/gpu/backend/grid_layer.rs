//! A console grid on the GPU.

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use super::pipelines::{Pipelines, Shader};
use super::renderer::Renderer;
use super::{Stats, wgpu};
use crate::gpu::font_store::GpuFont;
use crate::gpu::view::grid_uniform;
use crate::grid::cell::Slot;
use crate::{Fit, Grid};

/// Draws a [`Grid`] in one call, at 12 bytes a cell, and uploads only the rows that changed.
///
/// Make one with [`TextBatch::grid_layer`](super::TextBatch::grid_layer), for each grid.
pub struct GridLayer {
    renderer: Renderer,
    font: Option<Arc<GpuFont>>,
    /// The cells as last prepared. Comparing with these also spots a row that was wiped and redrawn.
    shown: Vec<Slot>,
}

impl GridLayer {
    pub(super) fn with(pipelines: Arc<Pipelines>) -> Self {
        Self { renderer: Renderer::new(pipelines), font: None, shown: Vec::new() }
    }

    /// Uploads the rows that changed, for a target or viewport of `size` pixels.
    pub fn prepare(&mut self, grid: &Grid, fit: Fit, size: [u32; 2]) {
        self.note_changes(grid);
        let Pipelines { context, pass, .. } = &*self.renderer.pipelines;
        if self.font.as_ref().is_none_or(|font| font.id != grid.font().id()) {
            self.font = context.fonts.hold(grid.font()).ok();
        }
        let font = self.font.as_ref().filter(|_| self.shown.len() <= context.instance_limit);
        let uniform = font.and_then(|font| grid_uniform(grid, fit, font.first_glyph, size, *pass));
        self.renderer.prepare(Shader::Grid, &self.shown, &[], uniform);
        self.renderer.stats.skipped_texts = usize::from(font.is_none());
    }

    fn note_changes(&mut self, grid: &Grid) {
        if self.shown.len() != grid.slots.len() {
            self.shown.clone_from(&grid.slots);
            return self.renderer.instances.invalidate(0..self.shown.len());
        }
        let columns = grid.size()[0].max(1) as usize;
        for (row, (shown, cells)) in
            self.shown.chunks_mut(columns).zip(grid.slots.chunks(columns)).enumerate()
        {
            if shown != cells {
                shown.copy_from_slice(cells);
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
