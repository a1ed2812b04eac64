//! The pipelines for one kind of pass, each made when it is first needed.

use alloc::sync::Arc;
use std::sync::OnceLock;

use super::{context::Context, wgpu};
use crate::gpu::instance::Instance;
use crate::gpu::minify::shader_source;
use crate::gpu::view::PassTraits;

/// Not an enum, so that a program links only the sources that it can reach.
pub(super) struct Shader {
    /// Below [`SHADERS`].
    pub slot: usize,
    label: &'static str,
    source: &'static str,
    /// It also has an entry point that gives the depth.
    pub reads_records: bool,
}

pub(super) const SHADERS: usize = 3;
pub(super) static PLAIN: Shader =
    Shader { slot: 0, label: "plain text", source: shader_source!("plain"), reads_records: false };
pub(super) static GENERAL: Shader =
    Shader { slot: 1, label: "text", source: shader_source!("general"), reads_records: true };
pub(super) static GRID: Shader =
    Shader { slot: 2, label: "text grid", source: shader_source!("grid"), reads_records: false };

pub(super) struct Pipelines {
    pub context: Arc<Context>,
    pub pass: PassTraits,
    /// Whether the clear parts of a quad would leave a trace, so that they must be discarded.
    pub leaves_traces: bool,
    format: wgpu::TextureFormat,
    sample_count: u32,
    depth_stencil: Option<wgpu::DepthStencilState>,
    made: [OnceLock<wgpu::RenderPipeline>; SHADERS],
}

impl Pipelines {
    pub fn new(
        context: Arc<Context>,
        format: wgpu::TextureFormat,
        sample_count: u32,
        mut depth_stencil: Option<wgpu::DepthStencilState>,
    ) -> Self {
        use wgpu::{CompareFunction as Compare, TextureFormat as Format};

        let mut near_depth = 0.0;
        if let Some(compare) = depth_stencil.as_mut().and_then(|state| state.depth_compare.as_mut())
        {
            // A glyph has the same depth as its shadow and its neighbours, and must not lose to them.
            (*compare, near_depth) = match *compare {
                Compare::Less => (Compare::LessEqual, 0.0),
                Compare::Greater | Compare::GreaterEqual => (Compare::GreaterEqual, 1.0),
                other => (other, 0.0),
            };
        }
        let is_float = matches!(
            format,
            Format::R16Float
                | Format::Rg16Float
                | Format::Rgba16Float
                | Format::R32Float
                | Format::Rg32Float
                | Format::Rgba32Float
                | Format::Rg11b10Ufloat
        );
        Self {
            context,
            pass: PassTraits {
                is_linear: is_float || format.remove_srgb_suffix() != format,
                near_depth,
            },
            leaves_traces: depth_stencil.as_ref().is_some_and(|state| {
                !state.is_depth_read_only() || !state.stencil.is_read_only(None)
            }),
            format,
            sample_count,
            depth_stencil,
            made: Default::default(),
        }
    }

    pub fn get(&self, shader: &Shader) -> &wgpu::RenderPipeline {
        self.made[shader.slot].get_or_init(|| self.make(shader))
    }

    fn make(&self, shader: &Shader) -> wgpu::RenderPipeline {
        let device = &self.context.device;
        let writes_depth =
            self.depth_stencil.as_ref().is_some_and(|state| !state.is_depth_read_only());
        let fragment =
            if shader.reads_records && writes_depth { "fragment_with_depth" } else { "fragment" };
        let label = Some(shader.label);
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label,
            source: wgpu::ShaderSource::Wgsl(shader.source.into()),
        });
        let instances = wgpu::VertexBufferLayout {
            array_stride: size_of::<Instance>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Uint16x2, 1 => Uint8x4, 2 => Uint32],
        };
        let target = wgpu::ColorTargetState {
            format: self.format,
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            write_mask: wgpu::ColorWrites::ALL,
        };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("vertex"),
                compilation_options: Default::default(),
                buffers: &[Some(instances)],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: self.depth_stencil.clone(),
            multisample: wgpu::MultisampleState { count: self.sample_count, ..Default::default() },
            multiview_mask: None,
            cache: None,
        })
    }
}
