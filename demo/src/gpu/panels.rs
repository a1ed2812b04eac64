//! Flat rectangles behind the text.

use font_runtime::Color;

use super::pipeline;
use crate::rect::Rect;
use crate::stage::Stage;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Vertex {
    position: [f32; 2],
    color: [u8; 4],
}

pub struct Panels {
    pipeline: wgpu::RenderPipeline,
    vertices: Vec<Vertex>,
}

impl Panels {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> Self {
        let layout = wgpu::VertexBufferLayout {
            array_stride: size_of::<Vertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Unorm8x4],
        };
        let shader = wgpu::include_wgsl!("panels.wgsl");
        let depth = pipeline::depth_state(false);
        let pipeline = pipeline::create(device, format, shader, &[Some(layout)], depth);
        Self { pipeline, vertices: Vec::new() }
    }

    pub fn add(&mut self, stage: Stage, area: Rect, Color { r, g, b, .. }: Color) {
        let [width, height] = stage.target.map(|side| side as f32 / stage.zoom as f32);
        let [left, right] = [area.x, area.right()].map(|x| 2.0 * x / width - 1.0);
        let [top, bottom] = [area.y, area.bottom()].map(|y| 1.0 - 2.0 * y / height);
        let corners = [[left, top], [left, bottom], [right, top], [right, bottom]];
        let vertex = |corner: usize| Vertex { position: corners[corner], color: [r, g, b, 255] };
        self.vertices.extend([0, 1, 2, 2, 1, 3].map(vertex));
    }

    /// Draws what was added, and forgets it.
    pub fn draw(&mut self, device: &wgpu::Device, pass: &mut wgpu::RenderPass) {
        if self.vertices.is_empty() {
            return;
        }
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, pipeline::vertex_buffer(device, &self.vertices).slice(..));
        pass.draw(0..self.vertices.len() as u32, 0..1);
        self.vertices.clear();
    }
}
