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
    /// The quads in drawing order, cut where the page changes and after `most_quads`, or 16,384.
    pub fn meshes(&self, most_quads: usize) -> impl Iterator<Item = Mesh> + '_ {
        let runs = self.quads.chunk_by(|a, b| a.page == b.page);
        runs.flat_map(move |run| run.chunks(most_quads.clamp(1, MOST_QUADS))).map(|quads| {
            let page = quads[0].page;
            let size = self.pages()[page].size();
            let vertices_of = |&Quad { corners, texels, color, .. }: &Quad| {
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
        })
    }
}
