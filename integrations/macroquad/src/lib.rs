//! All that it takes to draw a `QuadBatch` in macroquad.

use font_runtime::quads::{self, QuadBatch};
use macroquad::prelude::*;

/// macroquad cuts a draw off at 5,000 indices.
const MOST_QUADS: usize = 800;

/// Draws a batch. `textures` starts empty, and is kept with the batch.
pub fn draw(batch: &mut QuadBatch, textures: &mut Vec<Texture2D>) {
    for change in batch.take_changes() {
        let page = &batch.pages()[change.page];
        let [width, height] = page.size();
        let has_size = |texture: &&Texture2D| texture.size() == vec2(width as f32, height as f32);
        if let Some(texture) = textures.get(change.page).filter(has_size) {
            texture.update_from_bytes(width, height, page.pixels());
        } else {
            let texture = Texture2D::from_rgba8(width as u16, height as u16, page.pixels());
            texture.set_filter(FilterMode::Nearest);
            textures.splice(change.page..textures.len().min(change.page + 1), [texture]);
        }
    }
    for quads::Mesh { page, vertices, indices, .. } in batch.meshes(MOST_QUADS) {
        let vertex = |quads::Vertex { position: [x, y], uv: [u, v], color, .. }| {
            Vertex::new(x, y, 0.0, u, v, Color::from_rgba(color.r, color.g, color.b, color.a))
        };
        let vertices = vertices.into_iter().map(vertex).collect();
        draw_mesh(&Mesh { vertices, indices, texture: Some(textures[page].clone()) });
    }
}
