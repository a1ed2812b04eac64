//! A console grid on the GPU.

use alloc::sync::Arc;
use core::fmt;

use super::pipelines::Pipelines;
use super::renderer::Renderer;
use super::wgpu;
use crate::gpu::{cells::Cells, shaders, stats::Stats, view::Uniform};
use crate::{Fit, Grid};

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
    cells: Cells,
}

impl GridLayer {
    pub(super) fn with(pipelines: Arc<Pipelines>) -> Self {
        Self {
            cells: Cells::new(pipelines.context.atlas.clone()),
            renderer: Renderer::new(pipelines),
        }
    }

    /// Uploads the rows that changed, for a target or viewport of `size` pixels.
    pub fn prepare(&mut self, grid: &Grid, fit: Fit, size: [u32; 2]) {
        let Self { renderer, cells } = self;
        cells.update(grid, |changed| renderer.invalidate_instances(changed));
        let fits = cells.list.len() <= renderer.pipelines.context.device.instance_limit;
        let uniform = Uniform::for_grid(grid, fit, size).filter(|_| fits);
        renderer.prepare(&shaders::GRID, bytemuck::cast_slice(&cells.list), &[], uniform);
        renderer.stats.skipped_texts = usize::from(!fits || !cells.is_complete);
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
