//! Text as egui's own meshes, which any of its back ends can draw.

use egui::epaint::{Mesh, Vertex};
use egui::{Color32, ColorImage, Painter, Pos2, TextureHandle, TextureOptions};
use font_runtime::quads::{self, QuadBatch};

/// Paints a batch that is `premultiplied` and counts in physical pixels. `textures` starts empty, and
/// is kept with the batch.
pub fn paint(painter: &Painter, batch: &mut QuadBatch, textures: &mut Vec<TextureHandle>) {
    for change in batch.take_changes() {
        let page = &batch.pages()[change.page];
        let image = ColorImage::from_rgba_premultiplied(
            page.size().map(|side| side as usize),
            page.pixels(),
        );
        match textures.get_mut(change.page) {
            Some(texture) => texture.set(image, TextureOptions::NEAREST),
            None => {
                textures.push(painter.ctx().load_texture("glyphs", image, TextureOptions::NEAREST))
            }
        }
    }
    for mesh in batch.meshes(usize::MAX) {
        let vertex = |quads::Vertex { position, uv, color, .. }| Vertex {
            pos: Pos2::from(position) / painter.pixels_per_point(),
            uv: uv.into(),
            color: Color32::from_rgba_premultiplied(color.r, color.g, color.b, color.a),
        };
        painter.add(Mesh {
            texture_id: textures[mesh.page].id(),
            vertices: mesh.vertices.into_iter().map(vertex).collect(),
            indices: mesh.indices.into_iter().map(u32::from).collect(),
        });
    }
}
