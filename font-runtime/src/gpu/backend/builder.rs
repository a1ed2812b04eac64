//! Describing the pass that a batch draws in.

use alloc::{format, string::String, sync::Arc};
use core::pin::pin;
use core::task::{self, Poll, Waker};

use super::context::Context;
use super::pipelines::{Pipelines, Target};
use super::{Error, TextBatch, wgpu};
use crate::Font;
use crate::gpu::encode::Needs;
use crate::gpu::view::Camera;

/// Makes a [`TextBatch`] for a pass with multisampling, a depth attachment or an unusual target.
///
#[doc = example!("
let batch = TextBatch::builder(wgpu::TextureFormat::Bgra8UnormSrgb)
    .sample_count(4)
    .depth_overlay(wgpu::TextureFormat::Depth32Float)
    .build(device, queue, fonts::MONO)?;")]
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder(Target);

impl Builder {
    pub(super) fn new(format: wgpu::TextureFormat) -> Self {
        Self(Target {
            format,
            sample_count: 1,
            depth_stencil: None,
            is_linear: None,
            wants_srgb_antialiasing: false,
        })
    }

    /// The pass's sample count. The default is 1.
    pub fn sample_count(self, sample_count: u32) -> Self {
        Self(Target { sample_count, ..self.0 })
    }

    /// Whether the target takes linear colour from a shader, or sRGB values.
    ///
    /// By default float and `Srgb` formats take linear colour. Give `false` for a browser's
    /// `Rgba16Float` canvas, and for a surface whose colour space is `ExtendedSrgb`.
    pub fn linear_output(self, is_linear: bool) -> Self {
        Self(Target { is_linear: Some(is_linear), ..self.0 })
    }

    /// Makes antialiased edges as heavy as they would be if the target blended sRGB values.
    ///
    /// Blended in linear light, small dark letters look thin and light ones bold. This mends both,
    /// for text that contrasts with its ground. It does nothing where the output is not linear.
    pub fn srgb_antialiasing(self, is_wanted: bool) -> Self {
        Self(Target { wants_srgb_antialiasing: is_wanted, ..self.0 })
    }

    /// The pass has a depth attachment of this format, which text neither tests nor writes.
    pub fn depth_overlay(self, format: wgpu::TextureFormat) -> Self {
        let has_depth = format.has_depth_aspect();
        self.depth_stencil(wgpu::DepthStencilState {
            format,
            depth_write_enabled: has_depth.then_some(false),
            depth_compare: has_depth.then_some(wgpu::CompareFunction::Always),
            stencil: Default::default(),
            bias: Default::default(),
        })
    }

    /// Text tests and writes the pass's depth and stencil as `state` says. Only ink writes.
    ///
    /// `Less` and `Greater` also pass equal depths, so that glyphs do not cut each other. Screen
    /// text lies on the near plane: at depth 1 with `Greater` or `GreaterEqual`, else at 0.
    pub fn depth_stencil(self, state: wgpu::DepthStencilState) -> Self {
        Self(Target { depth_stencil: Some(state), ..self.0 })
    }

    /// Makes the batch, and expands the font into the atlas.
    ///
    /// # Errors
    ///
    /// If the device cannot blend into such a pass, or has no room for the font.
    pub fn build(
        self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        font: Font<'_>,
    ) -> Result<TextBatch, Error> {
        self.build_in(Arc::new(Context::new(device, queue)?), font)
    }

    /// Makes a batch with another's device, font and font textures, for a different kind of pass.
    ///
    /// # Errors
    ///
    /// If the device cannot blend into such a pass.
    pub fn build_sharing(self, other: &TextBatch) -> Result<TextBatch, Error> {
        self.build_in(other.context().clone(), other.font())
    }

    fn build_in(self, context: Arc<Context>, font: Font) -> Result<TextBatch, Error> {
        self.check(&context)?;
        let (font, device) = (context.fonts.hold(font)?, context.device.clone());
        let Target { format, sample_count, .. } = self.0;
        let pipelines = Pipelines::new(context, self.0);
        let needs = Needs { general_shader: !font.is_mask, ..Needs::default() };

        // What else an adapter allows, only wgpu can tell. Except on WebGPU, it answers at once.
        let is_webgpu = pipelines.context.backend == wgpu::Backend::BrowserWebGpu;
        let scope = (!is_webgpu).then(|| device.push_error_scope(wgpu::ErrorFilter::Validation));
        pipelines.get(needs.shader(&Camera::new(), pipelines.must_discard));
        match scope
            .map(|scope| pin!(scope.pop()).poll(&mut task::Context::from_waker(Waker::noop())))
        {
            Some(Poll::Ready(Some(cause))) => {
                Err(unsupported(format, sample_count, format!(": {cause}")))
            }
            _ => Ok(TextBatch::with(Arc::new(pipelines), font)),
        }
    }

    /// Catches what no device allows, and on WebGPU what its standard does not.
    fn check(&self, context: &Context) -> Result<(), Error> {
        let Target { format, sample_count, ref depth_stencil, .. } = self.0;
        let depth_format = depth_stencil.as_ref().map(|state| state.format);
        if let Some(format) = depth_format.filter(|format| !format.is_depth_stencil_format()) {
            return Err(Error(format!("{format:?} is not a depth or stencil format")));
        }
        let allowed = format.guaranteed_format_features(context.device.features());
        let is_standard = allowed.allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT)
            && allowed.flags.contains(wgpu::TextureFormatFeatureFlags::BLENDABLE)
            && allowed.flags.sample_count_supported(sample_count);
        if format.is_depth_stencil_format()
            || !sample_count.is_power_of_two()
            || context.backend == wgpu::Backend::BrowserWebGpu && !is_standard
        {
            return Err(unsupported(format, sample_count, String::new()));
        }
        Ok(())
    }
}

fn unsupported(format: wgpu::TextureFormat, sample_count: u32, cause: String) -> Error {
    let samples = if sample_count == 1 { "sample" } else { "samples" };
    Error(format!(
        "this device cannot blend text into {format:?} with {sample_count} {samples}{cause}"
    ))
}
