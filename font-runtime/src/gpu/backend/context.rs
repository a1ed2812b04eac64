//! What all batches on a device can share: the fonts and their textures.

use alloc::{format, sync::Arc};
use std::sync::{Mutex, PoisonError};

use super::{Error, wgpu};
use crate::gpu::atlas::{self, Atlas};
use crate::gpu::font_store::FontStore;
use crate::gpu::instance::Instance;

/// Never written after it is made: a new font gives new textures, so recorded draws keep theirs.
pub(super) struct FontTextures {
    pub pixels: wgpu::TextureView,
    pub glyphs: wgpu::TextureView,
    pub bytes: usize,
    pub generation: usize,
}

pub(super) struct Context {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub fonts: FontStore,
    /// The most quads in one batch.
    pub instance_limit: usize,
    textures: Mutex<Option<Arc<FontTextures>>>,
}

impl Context {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Result<Self, Error> {
        let limits = device.limits();
        if (limits.max_texture_dimension_2d as usize) < atlas::WIDTH {
            return Err(Error(format!(
                "text needs textures {} wide, but the device allows {}",
                atlas::WIDTH,
                limits.max_texture_dimension_2d
            )));
        }
        Ok(Self {
            device: device.clone(),
            queue: queue.clone(),
            fonts: FontStore::new(limits.max_texture_array_layers),
            instance_limit: (limits.max_buffer_size / size_of::<Instance>() as u64).min(1 << 24)
                as usize,
            textures: Mutex::new(None),
        })
    }

    /// Textures with every font that is held now.
    #[cold]
    pub fn font_textures(&self) -> Option<Arc<FontTextures>> {
        let mut textures = self.textures.lock().unwrap_or_else(PoisonError::into_inner);
        let known = textures.as_ref().map_or(0, |textures| textures.generation);
        if let Some((atlas, generation)) = self.fonts.atlas_after(known) {
            *textures = Some(Arc::new(self.upload(&atlas, generation)));
        }
        textures.clone()
    }

    fn upload(&self, atlas: &Atlas, generation: usize) -> FontTextures {
        let filled = [
            atlas::WIDTH,
            atlas.layer_height,
            atlas.pixels.len() / (atlas::WIDTH * atlas.layer_height),
        ];
        // GL cannot view a texture of one layer as an array.
        let size = [filled[0], filled[1], filled[2].max(2)];
        let (pixels, pixel_view) =
            self.texture("text font pixels", wgpu::TextureFormat::R8Unorm, size);
        self.write_texture(&pixels, [0, 0], filled, &atlas.pixels);

        let table_size =
            [atlas.glyphs.len().min(atlas::WIDTH), atlas.glyphs.len().div_ceil(atlas::WIDTH), 1];
        let (table, table_view) =
            self.texture("text font glyphs", wgpu::TextureFormat::Rgba32Uint, table_size);
        self.write_texture(&table, [0, 0], table_size, bytemuck::cast_slice(&atlas.glyphs));

        FontTextures {
            pixels: pixel_view,
            glyphs: table_view,
            bytes: size.iter().product::<usize>() + size_of_val(&atlas.glyphs[..]),
            generation,
        }
    }

    pub fn texture(
        &self,
        label: &str,
        format: wgpu::TextureFormat,
        size: [usize; 3],
    ) -> (wgpu::Texture, wgpu::TextureView) {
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
        let view = texture.create_view(&Default::default());
        (texture, view)
    }

    /// Writes tightly packed texels.
    pub fn write_texture(
        &self,
        texture: &wgpu::Texture,
        [x, y]: [usize; 2],
        size: [usize; 3],
        bytes: &[u8],
    ) {
        let origin = wgpu::Origin3d { x: x as u32, y: y as u32, z: 0 };
        let bytes_per_row = Some((bytes.len() / (size[1] * size[2])) as u32);
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row,
            rows_per_image: Some(size[1] as u32),
        };
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() },
            bytes,
            layout,
            extent(size),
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

fn extent([width, height, layers]: [usize; 3]) -> wgpu::Extent3d {
    wgpu::Extent3d {
        width: width as u32,
        height: height as u32,
        depth_or_array_layers: layers as u32,
    }
}
