//! Describing the pass that a batch draws in.

use alloc::{format, sync::Arc};

use super::context::Context;
use super::pipelines::{GENERAL, PLAIN, Pipelines};
use super::{Error, TextBatch, wgpu};
use crate::Font;

/// Makes a [`TextBatch`] for a pass with multisampling or a depth attachment.
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder {
    format: wgpu::TextureFormat,
    sample_count: u32,
    depth_stencil: Option<wgpu::DepthStencilState>,
}

impl Builder {
    pub(super) fn new(format: wgpu::TextureFormat) -> Self {
        Self { format, sample_count: 1, depth_stencil: None }
    }

    /// The pass's sample count. The default is 1.
    pub fn sample_count(self, sample_count: u32) -> Self {
        Self { sample_count, ..self }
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
        Self { depth_stencil: Some(state), ..self }
    }

    /// Makes the batch, and expands the font into a texture.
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
        self.check(context.device.features())?;
        let font = context.fonts.hold(font)?;
        context.font_textures();
        let pipelines = Pipelines::new(context, self.format, self.sample_count, self.depth_stencil);
        pipelines.get(if font.is_mask && !pipelines.leaves_traces { &PLAIN } else { &GENERAL });
        Ok(TextBatch::with(Arc::new(pipelines), font))
    }

    /// Catches the usual mistakes, which wgpu would answer with a panic.
    fn check(&self, features: wgpu::Features) -> Result<(), Error> {
        let Self { format, sample_count, .. } = *self;
        // With this feature the adapter decides, and only wgpu can ask it.
        let is_up_to_adapter =
            features.contains(wgpu::Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES);
        let allowed = format.guaranteed_format_features(features);
        let can_blend = allowed.allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT)
            && allowed.flags.contains(wgpu::TextureFormatFeatureFlags::BLENDABLE);
        if format.is_depth_stencil_format() || !can_blend && !is_up_to_adapter {
            return Err(Error(format!(
                "text is blended into its target, and {format:?} does not allow that on this device"
            )));
        }
        if !sample_count.is_power_of_two()
            || !allowed.flags.sample_count_supported(sample_count) && !is_up_to_adapter
        {
            return Err(Error(format!(
                "{format:?} cannot have {sample_count} samples on this device"
            )));
        }
        match &self.depth_stencil {
            Some(state) if !state.format.is_depth_stencil_format() => {
                Err(Error(format!("{:?} is not a depth or stencil format", state.format)))
            }
            _ => Ok(()),
        }
    }
}
