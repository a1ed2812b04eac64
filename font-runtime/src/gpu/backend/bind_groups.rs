//! Binding resources for the shader that draws with them.
//!
//! wgpu derives each pipeline's layout from its shader, so a group suits one pipeline only.

use super::pipelines::Pipelines;
use super::wgpu;
use crate::gpu::shaders::Shader;

/// The numbers of the groups in the shaders.
pub(super) const VIEW: u32 = 0;
pub(super) const ATLAS: u32 = 1;
pub(super) const RECORDS: u32 = 2;

/// The group for the shader that was used last.
#[derive(Default)]
pub(super) struct Binding(Option<(usize, wgpu::BindGroup)>);

impl Binding {
    pub fn get(&self, shader: &Shader) -> Option<&wgpu::BindGroup> {
        self.0.as_ref().filter(|(index, _)| *index == shader.index).map(|(_, group)| group)
    }

    #[cold]
    pub fn set(
        &mut self,
        pipelines: &Pipelines,
        shader: &Shader,
        number: u32,
        entries: &[wgpu::BindGroupEntry],
    ) {
        let layout = &pipelines.get(shader).get_bind_group_layout(number);
        let descriptor = wgpu::BindGroupDescriptor { label: Some("text"), layout, entries };
        self.0 = Some((shader.index, pipelines.context.device.raw.create_bind_group(&descriptor)));
    }
}
