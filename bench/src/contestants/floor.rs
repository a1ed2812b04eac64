//! The least that instanced text can do: a 256-entry table, 12-byte instances trimmed to their
//! ink, and one `write_buffer`. It knows no UTF-8, kerning, line breaks or clipping.

use super::Contestant;
use crate::scene::Scene;
use bytemuck::{Pod, Zeroable};
use font_runtime::{Font, Style};
use headless::Gpu;

const CELL: [u8; 2] = [8, 16];
/// Sixteen cells each way, so that a byte holds any coordinate.
const ATLAS: [u32; 2] = [128, 256];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Instance {
    position: [i16; 2],
    /// Left, top, width and height in the atlas.
    ink: [u8; 4],
    color: [u8; 4],
}

#[derive(Clone, Copy, Default)]
struct Glyph {
    /// From the cell's corner to the ink's.
    offset: [i16; 2],
    ink: [u8; 4],
}

pub struct Floor {
    table: [Glyph; 256],
    instances: Vec<Instance>,
    count: usize,
    buffer: wgpu::Buffer,
    pipeline: wgpu::RenderPipeline,
    atlas: wgpu::BindGroup,
}

impl Floor {
    pub fn new(gpu: &Gpu, scene: &Scene) -> Self {
        let (table, texels) = cut_glyphs(scene.face.bitmap);
        let screen = [("screen_width", gpu.size[0].into()), ("screen_height", gpu.size[1].into())];
        let layout = wgpu::VertexBufferLayout {
            array_stride: size_of::<Instance>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Sint16x2, 1 => Uint8x4, 2 => Unorm8x4],
        };
        let pipeline = gpu.pipeline(include_str!("floor.wgsl"), &screen, layout);
        let atlas = gpu.bind_mask(&pipeline, ATLAS, &texels);
        // Every frame of a plain scene has as many bytes as any other.
        let capacity = scene.decoy().items.iter().map(|item| item.text.len()).sum();
        let buffer = gpu.vertex_buffer(capacity * size_of::<Instance>());
        let instances = vec![Instance::zeroed(); capacity];
        Self { table, instances, count: 0, buffer, pipeline, atlas }
    }
}

impl Contestant for Floor {
    fn prepare(&mut self, gpu: &Gpu, _: &mut wgpu::CommandEncoder, scene: &Scene) {
        let (instances, mut count) = (self.instances.as_mut_slice(), 0);
        for item in &scene.items {
            let [mut x, y] = item.position.map(|coordinate| coordinate as i16);
            for &byte in item.text.as_bytes() {
                let Glyph { offset, ink } = self.table[byte as usize];
                let position = [x + offset[0], y + offset[1]];
                instances[count] = Instance { position, ink, color: [255; 4] };
                // A blank is overwritten by the next glyph, since a branch on it is mispredicted.
                count += (ink[2] != 0) as usize;
                x += CELL[0] as i16;
            }
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(&instances[..count]));
        self.count = count;
    }

    fn render(&self, pass: &mut wgpu::RenderPass<'static>) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.atlas, &[]);
        pass.set_vertex_buffer(0, self.buffer.slice(..));
        pass.draw(0..4, 0..self.count as u32);
    }
}

/// The table and the atlas of a font's printable ASCII.
fn cut_glyphs(font: Font) -> ([Glyph; 256], Vec<u8>) {
    let mut table = [Glyph::default(); 256];
    let mut texels = vec![0; (ATLAS[0] * ATLAS[1]) as usize];
    for byte in b'!'..=b'~' {
        let [left, top] = [byte % 16 * CELL[0], byte / 16 * CELL[1]];
        let (mut min, mut max) = (CELL, [0, 0]);
        font.rasterize(&char::from(byte).to_string(), &Style::new(), |x, y, color| {
            let (x, y) = (x as u8, y as u8);
            texels[usize::from(top + y) * ATLAS[0] as usize + usize::from(left + x)] = color.a;
            min = [min[0].min(x), min[1].min(y)];
            max = [max[0].max(x + 1), max[1].max(y + 1)];
        });
        let ink = [left + min[0], top + min[1], max[0] - min[0], max[1] - min[1]];
        table[usize::from(byte)] = Glyph { offset: min.map(i16::from), ink };
    }
    (table, texels)
}
