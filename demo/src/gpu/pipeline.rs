//! What the demo's own two pipelines have in common.

use wgpu::util::DeviceExt;

use super::{DEPTH_FORMAT, SAMPLE_COUNT};

pub fn depth_state(is_in_world: bool) -> wgpu::DepthStencilState {
    use wgpu::CompareFunction::{Always, Less};
    wgpu::DepthStencilState {
        format: DEPTH_FORMAT,
        depth_write_enabled: Some(is_in_world),
        depth_compare: Some(if is_in_world { Less } else { Always }),
        stencil: Default::default(),
        bias: Default::default(),
    }
}

pub fn create(
    device: &wgpu::Device,
    format: wgpu::TextureFormat,
    shader: wgpu::ShaderModuleDescriptor,
    buffers: &[Option<wgpu::VertexBufferLayout>],
    depth: wgpu::DepthStencilState,
) -> wgpu::RenderPipeline {
    let label = shader.label;
    let module = &device.create_shader_module(shader);
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label,
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers,
        },
        primitive: wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() },
        depth_stencil: Some(depth),
        multisample: wgpu::MultisampleState { count: SAMPLE_COUNT, ..Default::default() },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(format.into())],
        }),
        multiview_mask: None,
        cache: None,
    })
}

pub fn vertex_buffer(device: &wgpu::Device, items: &[impl bytemuck::Pod]) -> wgpu::Buffer {
    device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
        label: None,
        contents: bytemuck::cast_slice(items),
        usage: wgpu::BufferUsages::VERTEX,
    })
}
