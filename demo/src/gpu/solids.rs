//! Lit, flat-shaded solids.

use font_runtime::Color;
use glam::Mat4;
use wgpu::util::DeviceExt;

use super::{SAMPLE_COUNT, world_depth};
use crate::painter::Camera;
use crate::shapes::Shape;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    normal: [f32; 3],
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Instance {
    transform: [f32; 16],
    color_and_gloss: [u8; 4],
}

struct Mesh {
    vertices: wgpu::Buffer,
    vertex_count: u32,
    instances: Vec<Instance>,
}

impl Mesh {
    fn new(device: &wgpu::Device, shape: Shape) -> Self {
        let mut vertices = Vec::new();
        for &[a, b, c] in shape.triangles().as_chunks().0 {
            if let Some(normal) = (b - a).cross(c - a).try_normalize() {
                vertices.extend(
                    [a, b, c]
                        .map(|corner| Vertex { position: corner.into(), normal: normal.into() }),
                );
            }
        }
        Self {
            vertices: vertex_buffer(device, &vertices),
            vertex_count: vertices.len() as u32,
            instances: Vec::new(),
        }
    }
}

pub struct Solids {
    pub camera: Camera,
    pipeline: wgpu::RenderPipeline,
    uniform: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    meshes: [Mesh; Shape::ALL.len()],
}

impl Solids {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> Self {
        let layouts = [
            Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Vertex>() as u64,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3],
            }),
            Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Instance>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &wgpu::vertex_attr_array![
                    2 => Float32x4, 3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Unorm8x4
                ],
            }),
        ];
        let module = &device.create_shader_module(wgpu::include_wgsl!("solids.wgsl"));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("solids"),
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &layouts,
            },
            primitive: wgpu::PrimitiveState {
                cull_mode: Some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: Some(world_depth()),
            multisample: wgpu::MultisampleState { count: SAMPLE_COUNT, ..Default::default() },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(format.into())],
            }),
            multiview_mask: None,
            cache: None,
        });
        let uniform = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("camera"),
            size: size_of::<[[f32; 4]; 5]>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("camera"),
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: uniform.as_entire_binding() }],
        });
        let meshes = Shape::ALL.map(|shape| Mesh::new(device, shape));
        Self { camera: Camera::default(), pipeline, uniform, bindings, meshes }
    }

    pub fn add(&mut self, shape: Shape, transform: Mat4, Color { r, g, b, .. }: Color) {
        let gloss = if matches!(shape, Shape::Gem) { 255 } else { 0 };
        self.meshes[shape as usize].instances.push(Instance {
            transform: transform.to_cols_array(),
            color_and_gloss: [r, g, b, gloss],
        });
    }

    /// Draws what was added, and forgets it.
    pub fn draw(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        pass: &mut wgpu::RenderPass,
    ) {
        let [x, y, z, w] = self.camera.view_projection.to_cols_array_2d();
        let uniform = [x, y, z, w, self.camera.eye.extend(1.0).to_array()];
        queue.write_buffer(&self.uniform, 0, bytemuck::bytes_of(&uniform));
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        for mesh in self.meshes.iter_mut().filter(|mesh| !mesh.instances.is_empty()) {
            pass.set_vertex_buffer(0, mesh.vertices.slice(..));
            pass.set_vertex_buffer(1, vertex_buffer(device, &mesh.instances).slice(..));
            pass.draw(0..mesh.vertex_count, 0..mesh.instances.len() as u32);
            mesh.instances.clear();
        }
    }
}

fn vertex_buffer(device: &wgpu::Device, items: &[impl bytemuck::Pod]) -> wgpu::Buffer {
    device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
        label: None,
        contents: bytemuck::cast_slice(items),
        usage: wgpu::BufferUsages::VERTEX,
    })
}
