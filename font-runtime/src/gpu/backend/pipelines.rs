//! The pipelines for one kind of pass, each made when it is first needed.

use alloc::sync::Arc;
use std::sync::OnceLock;

use super::{context::Context, wgpu};
use crate::gpu::instance::Instance;
use crate::gpu::shaders::{self, Input, PassTraits, Shader};

/// The pass that text is drawn in.
#[derive(Clone, Debug)]
pub(super) struct Target {
    pub format: wgpu::TextureFormat,
    pub sample_count: u32,
    pub depth_stencil: Option<wgpu::DepthStencilState>,
    /// Whether shaders write linear colour, where the format is not left to tell.
    pub is_linear: Option<bool>,
    /// `None` leaves it to each font.
    pub srgb_antialiasing: Option<bool>,
}

pub(super) struct Pipelines {
    pub context: Arc<Context>,
    /// Whether the pass writes depth or stencil, so that the clear parts of a quad must be discarded.
    pub must_discard: bool,
    target: Target,
    traits: PassTraits,
    made: [OnceLock<wgpu::RenderPipeline>; shaders::COUNT],
}

impl Pipelines {
    pub fn new(context: Arc<Context>, mut target: Target) -> Self {
        use wgpu::CompareFunction as Compare;

        let mut is_depth_reversed = false;
        if let Some(compare) =
            target.depth_stencil.as_mut().and_then(|it| it.depth_compare.as_mut())
        {
            // A glyph has the same depth as its shadow and its neighbours, and must not lose to them.
            (*compare, is_depth_reversed) = match *compare {
                Compare::Less => (Compare::LessEqual, false),
                Compare::Greater | Compare::GreaterEqual => (Compare::GreaterEqual, true),
                other => (other, false),
            };
        }
        let state = target.depth_stencil.as_ref();
        let writes_depth = state.is_some_and(|state| !state.is_depth_read_only());
        let is_linear = target.is_linear.unwrap_or_else(|| usually_takes_linear(target.format));
        Self {
            context,
            must_discard: writes_depth
                || state.is_some_and(|state| !state.stencil.is_read_only(None)),
            traits: PassTraits {
                is_linear,
                corrects_coverage: target.srgb_antialiasing,
                is_multisampled: target.sample_count > 1,
                writes_depth,
                is_depth_reversed,
            },
            target,
            made: Default::default(),
        }
    }

    pub fn get(&self, shader: &Shader) -> &wgpu::RenderPipeline {
        self.made[shader.index].get_or_init(|| self.make(shader))
    }

    fn make(&self, shader: &Shader) -> wgpu::RenderPipeline {
        let (device, label) = (&self.context.device.raw, Some(shader.label));
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label,
            source: wgpu::ShaderSource::Wgsl(shader.source(self.traits).into()),
        });
        let instances = wgpu::VertexBufferLayout {
            array_stride: size_of::<Instance>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: match shader.input {
                Input::Direct => {
                    &wgpu::vertex_attr_array![0 => Uint16x2, 1 => Unorm8x4, 2 => Uint32]
                }
                Input::WithRecords => {
                    &wgpu::vertex_attr_array![0 => Uint16x2, 1 => Uint32, 2 => Uint32]
                }
                Input::Cells => {
                    &wgpu::vertex_attr_array![0 => Uint32, 1 => Unorm8x4, 2 => Unorm8x4]
                }
            },
        };
        let target = wgpu::ColorTargetState {
            format: self.target.format,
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
                entry_point: Some("fragment"),
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: self.target.depth_stencil.clone(),
            multisample: wgpu::MultisampleState {
                count: self.target.sample_count,
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}

/// A float format holds linear values, and an sRGB one encodes them as they are written.
fn usually_takes_linear(format: wgpu::TextureFormat) -> bool {
    use wgpu::TextureFormat::*;

    let is_float = matches!(
        format,
        R16Float | Rg16Float | Rgba16Float | R32Float | Rg32Float | Rgba32Float | Rg11b10Ufloat
    );
    is_float || format.remove_srgb_suffix() != format
}
