//! The atlas that all texts share, as images.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use font_runtime::quads::QuadBatch;

#[derive(Resource, Default)]
pub struct Pages {
    pub batch: QuadBatch,
    pub images: Vec<Handle<Image>>,
}

pub fn upload(mut pages: ResMut<Pages>, mut assets: ResMut<Assets<Image>>) -> Result {
    let Pages { batch, images } = &mut *pages;
    images.resize_with(images.len().max(batch.pages().len()), || assets.reserve_handle());
    for change in batch.take_changes() {
        let page = &batch.pages()[change.page];
        let ([width, height], pixels) = (page.size(), page.pixels().to_vec());
        let size = Extent3d { width, height, ..default() };
        let image = Image::new(
            size,
            TextureDimension::D2,
            pixels,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        );
        assets.insert(&images[change.page], Image { sampler: ImageSampler::nearest(), ..image })?;
    }
    Ok(())
}
