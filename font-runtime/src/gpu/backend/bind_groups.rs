//! Binding one set of resources for each shader that draws with it.
//!
//! wgpu derives each pipeline's layout from its shader, so a group suits one pipeline only.

use alloc::vec::Vec;

use super::pipelines::Pipelines;
use super::wgpu;
use crate::gpu::shaders::{self, Shader};

/// The numbers of the groups in the shaders.
pub(super) const VIEW: u32 = 0;
pub(super) const ATLAS: u32 = 1;
pub(super) const RECORDS: u32 = 2;

#[derive(Default)]
pub(super) struct BindGroups([Option<wgpu::BindGroup>; shaders::COUNT]);

impl BindGroups {
    #[inline]
    pub fn get(&self, shader: &Shader) -> Option<&wgpu::BindGroup> {
        self.0[shader.index].as_ref()
    }

    /// The resources are in the order of their bindings.
    #[cold]
    pub fn add(
        &mut self,
        pipelines: &Pipelines,
        shader: &Shader,
        number: u32,
        resources: &[wgpu::BindingResource],
    ) {
        let entries = (0..)
            .zip(resources.iter().cloned())
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
        self.0[shader.index] =
            Some(pipelines.context.device.raw.create_bind_group(&wgpu::BindGroupDescriptor {
                label: Some("text"),
                layout: &pipelines.get(shader).get_bind_group_layout(number),
                entries: &Vec::from_iter(entries),
            }));
    }
}
