//! The atlas on the GPU.
//!
//! New sprites are written in place, where no recorded draw reads. When a sheet grows or sprites
//! move, there are new textures, and earlier draws keep the old ones.

use super::device::{Device, texture_entry};
use super::wgpu::{self, TextureFormat};
use crate::atlas::sprite::Sprite;
use crate::atlas::{Atlas, Sheet};
use crate::gpu::instance::SPRITES_IN_ROW;

const SHEETS: [(&str, TextureFormat); 2] =
    [("text masks", TextureFormat::R8Unorm), ("text colors", TextureFormat::Rgba8Unorm)];

pub(super) struct AtlasTextures {
    sprites: wgpu::TextureView,
    sheets: [wgpu::TextureView; 2],
    generation: u64,
    pub bytes: usize,
}

impl AtlasTextures {
    /// Textures for the atlas as it now is, sharing with `old` the sheets that still suit.
    pub fn new(device: &Device, atlas: &mut Atlas, old: Option<&Self>) -> Self {
        let old = old.filter(|old| old.generation == atlas.generation);
        let sheets = core::array::from_fn(|index| match old.map(|old| &old.sheets[index]) {
            Some(texture) if holds(texture, &atlas.sheets[index]) => texture.clone(),
            _ => texture_for(device, &mut atlas.sheets[index], SHEETS[index]),
        });
        // The sprites are never shared, since they would lead old draws into new sheets.
        let (rows, row_bytes) = (
            atlas.sprites.len().div_ceil(SPRITES_IN_ROW).next_power_of_two(),
            SPRITES_IN_ROW * size_of::<Sprite>(),
        );
        atlas.changed = 0..atlas.sprites.len();
        let bytes_of = |(texture, sheet): (&wgpu::TextureView, &Sheet)| {
            let wgpu::Extent3d { width, height, depth_or_array_layers } = texture.texture().size();
            (width * height) as usize * depth_or_array_layers as usize * sheet.format.texel.len()
        };
        Self {
            sprites: device.table("text sprites", row_bytes, rows),
            bytes: rows * row_bytes + sheets.iter().zip(&atlas.sheets).map(bytes_of).sum::<usize>(),
            sheets,
            generation: atlas.generation,
        }
    }

    pub fn suit(&self, atlas: &Atlas) -> bool {
        self.generation == atlas.generation
            && self.sprites.texture().height() as usize * SPRITES_IN_ROW >= atlas.sprites.len()
            && self.sheets.iter().zip(&atlas.sheets).all(|(texture, sheet)| holds(texture, sheet))
    }

    /// Writes what has changed, and gives its bytes.
    pub fn upload(&self, device: &Device, atlas: &mut Atlas) -> usize {
        let changed = core::mem::take(&mut atlas.changed);
        if changed.is_empty() {
            return 0;
        }
        let mut uploaded = changed.len() * size_of::<Sprite>();
        device.write_table(
            &self.sprites,
            changed.start * size_of::<Sprite>(),
            bytemuck::cast_slice(&atlas.sprites[changed]),
        );
        for (texture, Sheet { format, pages }) in self.sheets.iter().zip(&mut atlas.sheets) {
            for (layer, page) in (0..).zip(pages) {
                page.take_changes(|page, area @ [x, y, width, height]| {
                    device.write_texture(
                        texture,
                        layer,
                        area,
                        &page.pixels()[page.index_of([x, y])..],
                        page.index_of([0, 1]),
                    );
                    uploaded += (width * height) as usize * format.texel.len();
                });
            }
        }
        uploaded
    }

    /// Lends the entries of its bind group, for a shader that has a sampler or has none.
    pub fn with_entries(
        &self,
        sampler: Option<&wgpu::Sampler>,
        bind: impl FnOnce(&[wgpu::BindGroupEntry]),
    ) {
        let [sprites, masks, colors] =
            [(0, &self.sprites), (1, &self.sheets[0]), (2, &self.sheets[1])]
                .map(|(at, view)| texture_entry(at, view));
        match sampler.map(wgpu::BindingResource::Sampler) {
            Some(resource) => {
                bind(&[sprites, masks, colors, wgpu::BindGroupEntry { binding: 3, resource }])
            }
            None => bind(&[sprites, masks, colors]),
        }
    }
}

/// Whether a texture has a layer of the right size for each page of a sheet.
fn holds(texture: &wgpu::TextureView, sheet: &Sheet) -> bool {
    let wgpu::Extent3d { width, height, depth_or_array_layers } = texture.texture().size();
    sheet.pages.len() <= depth_or_array_layers as usize
        && sheet.pages.first().is_none_or(|page| page.size() == [width, height])
}

/// An empty texture, into which all of the sheet must then be written.
fn texture_for(
    device: &Device,
    sheet: &mut Sheet,
    (label, format): (&str, TextureFormat),
) -> wgpu::TextureView {
    sheet.pages.iter_mut().for_each(|page| page.is_new = true);
    let [width, height] = sheet.pages.first().map_or([1; 2], |page| page.size());
    // A quarter is spare, so that it seldom grows.
    let mut layers = (sheet.pages.len() as u32 * 5 / 4).min(sheet.format.most_pages.into()).max(1);
    // GL takes one layer for a plain texture, and each six square ones for a cube.
    if device.backend == wgpu::Backend::Gl && (layers == 1 || layers.is_multiple_of(6)) {
        layers += 1;
    }
    device.texture(label, format, [width, height, layers], wgpu::TextureViewDimension::D2Array)
}
