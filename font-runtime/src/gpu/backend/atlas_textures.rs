//! The atlas's images on the GPU.
//!
//! New sprites are written into them in place, where no recorded draw reads. When an image grows,
//! it gets a new texture, and earlier draws keep the old one.

use super::bind_groups::texture_entry;
use super::context::Context;
use super::wgpu::{self, TextureFormat, TextureViewDimension};
use crate::atlas::{Atlas, Image, PAGE_SIDE};
use crate::gpu::shaders::Shader;

const KINDS: [(&str, TextureFormat, TextureViewDimension); 3] = [
    ("text sprites", TextureFormat::Rgba32Uint, TextureViewDimension::D2),
    ("text masks", TextureFormat::R8Unorm, TextureViewDimension::D2Array),
    ("text colors", TextureFormat::Rgba8Unorm, TextureViewDimension::D2Array),
];

#[derive(Clone)]
struct Texture {
    view: wgpu::TextureView,
    /// The width and rows of the image that it was made for.
    shape: [u32; 2],
    bytes: usize,
}

pub(super) struct AtlasTextures {
    /// In the order of [`Atlas::images`].
    textures: [Texture; 3],
    sampler: wgpu::Sampler,
    repacks: usize,
}

impl AtlasTextures {
    /// Textures for the atlas as it now is, sharing with `old` the sheets that still suit.
    pub fn new(context: &Context, atlas: &mut Atlas, old: Option<&Self>) -> Self {
        let repacks = atlas.repacks;
        let old = old.filter(|old| old.repacks == repacks);
        let images = atlas.images();
        let textures = core::array::from_fn(|index| match old.map(|old| &old.textures[index]) {
            // The sprite table is never shared, since it would lead old draws into new sheets.
            Some(sheet) if index != 0 && sheet.shape == shape_of(images[index]) => sheet.clone(),
            _ => {
                images[index].mark_all_dirty();
                Texture::new(context, index, images[index])
            }
        });
        let filter = wgpu::FilterMode::Linear;
        let descriptor = wgpu::SamplerDescriptor {
            mag_filter: filter,
            min_filter: filter,
            lod_max_clamp: 0.0,
            ..Default::default()
        };
        Self { textures, sampler: context.device.create_sampler(&descriptor), repacks }
    }

    pub fn suit(&self, atlas: &mut Atlas) -> bool {
        let fits = |(texture, image): (&Texture, &mut Image)| texture.shape == shape_of(image);
        self.repacks == atlas.repacks && self.textures.iter().zip(atlas.images()).all(fits)
    }

    /// Writes the rows that changed, and gives their bytes.
    pub fn upload(&self, context: &Context, atlas: &mut Atlas) -> usize {
        let mut uploaded = 0;
        for (texture, image) in self.textures.iter().zip(atlas.images()) {
            let (row_bytes, rows, side) = (image.row_bytes(), image.rows(), PAGE_SIDE as usize);
            image.dirty_rows.drain(rows as usize, |mut rows| {
                while !rows.is_empty() {
                    let count = rows.len().min(side - rows.start % side);
                    let origin = [0, rows.start % side, rows.start / side].map(|at| at as u32);
                    let bytes = &image.bytes[rows.start * row_bytes..][..count * row_bytes];
                    context.write_texture(
                        &texture.view,
                        origin,
                        [image.width, count as u32],
                        bytes,
                    );
                    (rows.start, uploaded) = (rows.start + count, uploaded + bytes.len());
                }
            });
        }
        uploaded
    }

    pub fn bytes(&self) -> usize {
        self.textures.iter().map(|texture| texture.bytes).sum()
    }

    /// Lends the entries that a shader uses.
    pub fn with_entries(&self, shader: Shader, bind: impl FnOnce(&[wgpu::BindGroupEntry])) {
        let [sprites, masks, colors] =
            [0, 1, 2].map(|at| texture_entry(at, &self.textures[at as usize].view));
        let resource = wgpu::BindingResource::Sampler(&self.sampler);
        let entries = [sprites, masks, colors, wgpu::BindGroupEntry { binding: 3, resource }];
        bind(match shader {
            Shader::Plain => &entries[..2],
            Shader::Grid => &entries[..3],
            Shader::Enlarging | Shader::General => &entries,
        });
    }
}

impl Texture {
    fn new(context: &Context, index: usize, image: &Image) -> Self {
        let (label, format, dimension) = KINDS[index];
        let (height, mut layers) = (image.rows().min(PAGE_SIDE), image.rows().div_ceil(PAGE_SIDE));
        // GL takes one layer for a plain texture, and each six square ones for a cube.
        let is_array = dimension == TextureViewDimension::D2Array;
        if context.backend == wgpu::Backend::Gl && is_array && (layers == 1 || layers % 6 == 0) {
            layers += 1;
        }
        Self {
            view: context.texture(label, format, [image.width, height, layers], dimension),
            shape: shape_of(image),
            bytes: image.row_bytes() * (height * layers) as usize,
        }
    }
}

fn shape_of(image: &Image) -> [u32; 2] {
    [image.width, image.rows()]
}
