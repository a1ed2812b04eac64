//! A textured triangle from a vertex buffer. Without it the linker would drop wgpu's shader
//! compiler, textures and uploads, and the first library to draw would be billed for them.

use anyhow::Result;
use headless::Gpu;

const SHADER: &str = "
    @group(0) @binding(0) var shade: texture_2d<f32>;
    @vertex fn vertex(@location(0) corner: vec4<f32>) -> @builtin(position) vec4<f32> {
        return corner;
    }
    @fragment fn fragment() -> @location(0) vec4<f32> {
        return textureLoad(shade, vec2(0), 0);
    }";

const CORNERS: [u8; 12] = [0, 0, 0, 255, 255, 0, 0, 255, 0, 255, 0, 255];

pub fn draw(gpu: &Gpu) -> Result<()> {
    let layout = wgpu::VertexBufferLayout {
        array_stride: 4,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Unorm8x4],
    };
    let pipeline = gpu.pipeline(SHADER, &[], layout);
    let shade = gpu.bind_mask(&pipeline, [1, 1], &[255]);
    let corners = gpu.vertex_buffer(CORNERS.len());
    gpu.queue.write_buffer(&corners, 0, &CORNERS);
    gpu.draw(gpu.encoder(), |pass| {
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &shade, &[]);
        pass.set_vertex_buffer(0, corners.slice(..));
        pass.draw(0..3, 0..1);
    })
}
