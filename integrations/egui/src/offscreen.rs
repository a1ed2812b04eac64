//! The work that eframe does, into a picture.

use anyhow::Result;
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};
use font_runtime::{fonts::MONO, wgpu30::TextBatch};
use headless::{FORMAT, Gpu};

/// egui on a device of its own.
pub struct Offscreen {
    gpu: Gpu,
    context: egui::Context,
    renderer: Renderer,
}

impl Offscreen {
    /// `size` is in physical pixels.
    pub fn new(size: [u32; 2]) -> Result<Self> {
        let gpu = Gpu::new(size)?;
        let options = RendererOptions { dithering: false, ..Default::default() };
        // With eframe, this is `render_state.renderer.write()`.
        let mut renderer = Renderer::new(&gpu.device, FORMAT, options);
        renderer.callback_resources.insert(TextBatch::new(&gpu.device, &gpu.queue, FORMAT, MONO)?);
        Ok(Self { gpu, context: egui::Context::default(), renderer })
    }

    /// Runs one frame, and gives its RGBA bytes.
    pub fn frame(
        &mut self,
        pixels_per_point: f32,
        interface: impl FnMut(&mut egui::Ui),
    ) -> Result<Vec<u8>> {
        let Self { gpu, context, renderer } = self;
        let size = egui::Vec2::from(gpu.size.map(|side| side as f32)) / pixels_per_point;
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
        let mut input = egui::RawInput { screen_rect, ..Default::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
            Some(pixels_per_point);
        let mut output = context.run_ui(input, interface);
        for (id, deltas) in output.textures_delta.set.drain() {
            for delta in &deltas {
                renderer.update_texture(&gpu.device, &gpu.queue, id, delta);
            }
        }
        let primitives = context.tessellate(output.shapes, pixels_per_point);
        let screen = ScreenDescriptor { size_in_pixels: gpu.size, pixels_per_point };
        let mut encoder = gpu.encoder();
        renderer.update_buffers(&gpu.device, &gpu.queue, &mut encoder, &primitives, &screen);
        gpu.draw(encoder, |pass| renderer.render(pass, &primitives, &screen))?;
        gpu.read_pixels()
    }
}
