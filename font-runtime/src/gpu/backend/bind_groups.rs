//! Binding one set of resources for each shader that draws with it.
//!
//! wgpu derives each pipeline's layout from its shader, so a group suits one pipeline only.

use super::pipelines::Pipelines;
use super::wgpu;
use crate::gpu::shaders::Shader;

/// The numbers of the groups in the shaders.
pub(super) const VIEW: u32 = 0;
pub(super) const ATLAS: u32 = 1;
pub(super) const RECORDS: u32 = 2;

#[derive(Default)]
pub(super) struct BindGroups([Option<wgpu::BindGroup>; Shader::ALL.len()]);

impl BindGroups {
    #[inline]
    pub fn get(&self, shader: Shader) -> Option<&wgpu::BindGroup> {
        self.0[shader as usize].as_ref()
    }

    #[cold]
    pub fn add(
        &mut self,
        pipelines: &Pipelines,
        shader: Shader,
        number: u32,
        entries: &[wgpu::BindGroupEntry],
    ) {
        self.0[shader as usize] =
            Some(pipelines.context.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: Some("text"),
                layout: &pipelines.get(shader).get_bind_group_layout(number),
                entries,
            }));
    }
}

pub(super) fn texture_entry(binding: u32, view: &wgpu::TextureView) -> wgpu::BindGroupEntry<'_> {
    wgpu::BindGroupEntry { binding, resource: wgpu::BindingResource::TextureView(view) }
}
