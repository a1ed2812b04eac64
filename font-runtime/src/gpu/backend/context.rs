//! What all batches on a device can share: the atlas and its textures.

use alloc::{format, sync::Arc};
use std::sync::{Mutex, PoisonError};

use super::atlas_textures::AtlasTextures;
use super::{Error, wgpu};
use crate::atlas::PAGE_SIDE;
use crate::gpu::font_store::FontStore;
use crate::gpu::instance::Instance;

pub(super) struct Context {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub fonts: FontStore,
    /// The most quads in one batch.
    pub instance_limit: usize,
    pub backend: wgpu::Backend,
    textures: Mutex<Option<Arc<AtlasTextures>>>,
}

impl Context {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Result<Self, Error> {
        let limits = device.limits();
        if limits.max_texture_dimension_2d < PAGE_SIDE {
            return Err(Error(format!(
                "text needs textures {PAGE_SIDE} wide, but the device allows {}",
                limits.max_texture_dimension_2d
            )));
        }
        let (backend, most_layers) =
            (device.adapter_info().backend, limits.max_texture_array_layers);
        let instance_limit = (limits.max_buffer_size / size_of::<Instance>() as u64).min(1 << 24);
        Ok(Self {
            device: device.clone(),
            queue: queue.clone(),
            // GL may need a spare layer.
            fonts: FontStore::new(
                most_layers.saturating_sub((backend == wgpu::Backend::Gl).into()),
            ),
            instance_limit: instance_limit as usize,
            backend,
            textures: Mutex::new(None),
        })
    }

    /// Textures that hold all that the atlas now does, and the bytes that this call uploaded.
    #[cold]
    pub fn atlas_textures(&self) -> (Arc<AtlasTextures>, usize) {
        let atlas = &mut self.fonts.lock().atlas;
        let mut kept = self.textures.lock().unwrap_or_else(PoisonError::into_inner);
        let textures = match kept.take() {
            Some(textures) if textures.suit(atlas) => textures,
            old => Arc::new(AtlasTextures::new(self, atlas, old.as_deref())),
        };
        let uploaded_bytes = textures.upload(self, atlas);
        (kept.insert(textures).clone(), uploaded_bytes)
    }

    pub fn texture(
        &self,
        label: &str,
        format: wgpu::TextureFormat,
        size: [u32; 3],
        dimension: wgpu::TextureViewDimension,
    ) -> wgpu::TextureView {
        let texture = self.device.create_texture(&texture_descriptor! {
            label: Some(label),
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
        });
        texture.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(dimension),
            ..Default::default()
        })
    }

    /// Writes a rectangle of tightly packed texels into one layer.
    pub fn write_texture(
        &self,
        texture: &wgpu::TextureView,
        [x, y, z]: [u32; 3],
        [width, height]: [u32; 2],
        bytes: &[u8],
    ) {
        let origin = wgpu::Origin3d { x, y, z };
        let bytes_per_row = Some(bytes.len() as u32 / height);
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..texture.texture().as_image_copy() },
            bytes,
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: None },
            extent([width, height, 1]),
        );
    }

    pub fn buffer(&self, label: &str, usage: wgpu::BufferUsages, size: usize) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size: size as u64,
            usage,
            mapped_at_creation: false,
        })
    }
}

fn extent([width, height, depth_or_array_layers]: [u32; 3]) -> wgpu::Extent3d {
    wgpu::Extent3d { width, height, depth_or_array_layers }
}
