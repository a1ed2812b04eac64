//! Quads as triangles.

use alloc::vec::Vec;

use super::{Quad, QuadBatch};
use crate::Color;

/// The most whose vertices a `u16` can count.
const MOST_QUADS: usize = 1 << 14;

/// Triangles for one draw call.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// An index into [`QuadBatch::pages`].
    pub page: usize,
    /// Four for each quad.
    pub vertices: Vec<Vertex>,
    /// Three for each triangle, anticlockwise as it is seen.
    pub indices: Vec<u16>,
}

/// A corner of a [`Mesh`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vertex {
    /// In the target's pixels.
    pub position: [f32; 2],
    /// From `[0, 0]` at the page's top left to `[1, 1]`.
    pub uv: [f32; 2],
    /// In sRGB.
    pub color: Color,
}

impl QuadBatch {
    /// The quads as triangles, cut where the page changes and after `most_quads`, or 16,384.
    ///
    /// Draw them in order. Neighbouring quads of one flat colour look the same in any order, and so
    /// are grouped by page.
    pub fn meshes(&self, most_quads: usize) -> impl Iterator<Item = Mesh> + '_ {
        let mut quads: Vec<&Quad> = self.quads.iter().collect();
        for group in quads.chunk_by_mut(|a, b| a.color == b.color && !a.is_colored && !b.is_colored)
        {
            let first_page = group[0].page;
            group.sort_by_key(|quad| quad.page.wrapping_sub(first_page));
        }
        let runs = quads.chunk_by(|a, b| a.page == b.page);
        let parts = runs.flat_map(|run| run.chunks(most_quads.clamp(1, MOST_QUADS)));
        Vec::from_iter(parts.map(|quads| self.mesh_of(quads))).into_iter()
    }

    /// The quads are on one page.
    fn mesh_of(&self, quads: &[&Quad]) -> Mesh {
        let page = quads[0].page;
        let size = self.pages()[page].size();
        let vertices_of = |&&Quad { corners, texels, color, .. }: &&Quad| {
            [0, 1, 2, 3].map(|corner| {
                let uv = [0, 1].map(|axis| texels[corner][axis] / size[axis] as f32);
                Vertex { position: corners[corner], uv, color }
            })
        };
        let indices_of = |quad: u16| [0, 2, 1, 0, 3, 2].map(|corner| 4 * quad + corner);
        Mesh {
            page,
            vertices: quads.iter().flat_map(vertices_of).collect(),
            indices: (0..quads.len() as u16).flat_map(indices_of).collect(),
        }
    }
}
