//! Describing the pass that a batch draws in.

use alloc::{format, string::String, sync::Arc};
use core::pin::pin;
use core::task::{self, Poll, Waker};

use super::batch::TextBatch;
use super::context::Context;
use super::device::Device;
use super::pipelines::{Pipelines, Target};
use super::wgpu;
use crate::Font;
use crate::gpu::error::Error;
use crate::gpu::fonts::FontSet;
use crate::gpu::needs::Needs;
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

impl TextBatch {
    /// A batch for passes with one colour target of `format`, one sample and no depth attachment.
    ///
    /// # Errors
    ///
    /// If the device cannot blend into that format.
    pub fn new(
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        format: wgpu::TextureFormat,
        font: Font<'_>,
    ) -> Result<Self, Error> {
        Self::builder(format).build(device, queue, font)
    }

    /// Starts to describe a pass with multisampling or a depth attachment.
    pub fn builder(format: wgpu::TextureFormat) -> Builder {
        Builder(Target {
            format,
            sample_count: 1,
            depth_stencil: None,
            is_linear: None,
            srgb_antialiasing: None,
        })
    }
}

impl Builder {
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

    /// Whether soft edges are made as heavy as they would be if the target blended sRGB values. By
    /// default those of an antialiased font are, and those of a scaled pixel font are not.
    ///
    /// Blended in linear light, small dark letters look thin and light ones bold. This mends both,
    /// for text that contrasts with its ground. It does nothing where the output is not linear.
    pub fn srgb_antialiasing(self, is_wanted: bool) -> Self {
        Self(Target { srgb_antialiasing: Some(is_wanted), ..self.0 })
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

    /// Makes the batch.
    ///
    /// # Errors
    ///
    /// If the device cannot blend into such a pass.
    pub fn build(
        self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        font: Font<'_>,
    ) -> Result<TextBatch, Error> {
        let context = Arc::new(Context::new(Device::new(device, queue)?));
        Ok(TextBatch::with(self.pipelines(context, font)?, FontSet::new(font)))
    }

    /// Makes a batch with another's device, fonts and font textures, for a different kind of pass.
    ///
    /// # Errors
    ///
    /// If the device cannot blend into such a pass.
    pub fn build_sharing(self, other: &TextBatch) -> Result<TextBatch, Error> {
        Ok(other.sharing_fonts(self.pipelines(other.context().clone(), other.font())?))
    }

    /// The one that plain text in a font needs is made at once.
    fn pipelines(self, context: Arc<Context>, font: Font) -> Result<Arc<Pipelines>, Error> {
        self.check(&context.device)?;
        let device = context.device.raw.clone();
        let Target { format, sample_count, .. } = self.0;
        let pipelines = Pipelines::new(context, self.0);
        let needs = Needs { general_shader: !font.packed.is_mask(), ..Needs::default() };

        // What else an adapter allows, only wgpu can tell. Except on WebGPU, it answers at once.
        let is_webgpu = pipelines.context.device.backend == wgpu::Backend::BrowserWebGpu;
        let scope = (!is_webgpu).then(|| device.push_error_scope(wgpu::ErrorFilter::Validation));
        pipelines.get(needs.shader(&Camera::new(), pipelines.must_discard, None));
        match scope
            .map(|scope| pin!(scope.pop()).poll(&mut task::Context::from_waker(Waker::noop())))
        {
            Some(Poll::Ready(Some(cause))) => {
                Err(unsupported(format, sample_count, format!(": {cause}")))
            }
            _ => Ok(Arc::new(pipelines)),
        }
    }

    /// Catches what no device allows, and on WebGPU what its standard does not.
    fn check(&self, device: &Device) -> Result<(), Error> {
        let Target { format, sample_count, ref depth_stencil, .. } = self.0;
        let depth_format = depth_stencil.as_ref().map(|state| state.format);
        if let Some(format) = depth_format.filter(|format| !format.is_depth_stencil_format()) {
            return Err(Error(format!("{format:?} is not a depth or stencil format")));
        }
        let allowed = format.guaranteed_format_features(device.raw.features());
        let is_standard = allowed.allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT)
            && allowed.flags.contains(wgpu::TextureFormatFeatureFlags::BLENDABLE)
            && allowed.flags.sample_count_supported(sample_count);
        if format.is_depth_stencil_format()
            || !sample_count.is_power_of_two()
            || device.backend == wgpu::Backend::BrowserWebGpu && !is_standard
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
