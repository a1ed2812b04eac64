//! What all batches on a device can share: the atlas and its textures.

use alloc::sync::Arc;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::atlas_textures::AtlasTextures;
use super::device::Device;
use super::wgpu;
use crate::atlas::Atlas;
use crate::gpu::sprites::SharedAtlas;

pub(super) struct Context {
    pub device: Device,
    pub atlas: SharedAtlas,
    textures: Mutex<Option<Arc<AtlasTextures>>>,
    sampler: OnceLock<wgpu::Sampler>,
}

impl Context {
    pub fn new(device: Device) -> Self {
        // GL may need a spare layer.
        let most_pages =
            device.most_layers.saturating_sub((device.backend == wgpu::Backend::Gl).into());
        Self {
            device,
            atlas: SharedAtlas::new(most_pages),
            textures: Mutex::new(None),
            sampler: OnceLock::new(),
        }
    }

    pub fn bilinear_sampler(&self) -> wgpu::Sampler {
        let filter = wgpu::FilterMode::Linear;
        let descriptor = wgpu::SamplerDescriptor {
            mag_filter: filter,
            min_filter: filter,
            lod_max_clamp: 0.0,
            ..Default::default()
        };
        self.sampler.get_or_init(|| self.device.raw.create_sampler(&descriptor)).clone()
    }

    /// Textures that hold all that the atlas now does, and the bytes that this call uploaded.
    pub fn textures(&self, atlas: &mut Atlas) -> (Arc<AtlasTextures>, usize) {
        let mut kept = self.textures.lock().unwrap_or_else(PoisonError::into_inner);
        let textures = match kept.take() {
            Some(textures) if atlas.changed.is_empty() || textures.suit(atlas) => textures,
            old => Arc::new(AtlasTextures::new(&self.device, atlas, old.as_deref())),
        };
        let uploaded_bytes = textures.upload(&self.device, atlas);
        (kept.insert(textures).clone(), uploaded_bytes)
    }
}
