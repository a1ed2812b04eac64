//! The solids of the 3D scenes, each a profile turned about the y axis.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use glam::Vec3;

/// All but the gem stand on y = 0 and are one unit high.
#[derive(Clone, Copy)]
pub enum Shape {
    Gem,
    Block,
    Disc,
    Rock,
    Pine,
    Pawn,
}

impl Shape {
    pub const ALL: [Self; 6] =
        [Self::Gem, Self::Block, Self::Disc, Self::Rock, Self::Pine, Self::Pawn];

    /// The corners of its triangles, anticlockwise from outside.
    pub fn triangles(self) -> Vec<Vec3> {
        #[rustfmt::skip]
        let (sides, is_faceted, profile): (_, _, &[[f32; 2]]) = match self {
            Self::Gem => (8, true, &[[0.0, -1.05], [0.58, -0.42], [1.0, 0.16], [0.86, 0.46], [0.56, 0.68], [0.0, 0.68]]),
            Self::Block => (4, false, &[[0.0, 0.0], [FRAC_1_SQRT_2, 0.0], [FRAC_1_SQRT_2, 1.0], [0.0, 1.0]]),
            Self::Disc => (16, false, &[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]),
            Self::Rock => (16, true, &[[0.0, 0.0], [0.45, 0.25], [0.85, 0.65], [0.97, 1.0], [0.0, 1.0]]),
            Self::Pine => (7, false, &[[0.06, 0.0], [0.06, 0.15], [0.34, 0.15], [0.13, 0.48], [0.25, 0.48], [0.0, 1.0]]),
            Self::Pawn => (8, false, &[[0.3, 0.0], [0.27, 0.15], [0.11, 0.56], [0.2, 0.66], [0.22, 0.8], [0.14, 0.95], [0.0, 1.0]]),
        };
        let corner = |ring: usize, side: u32| {
            let [radius, height] = profile[ring];
            // Turning each ring half a side past the last splits the faces into facets.
            let twist = if is_faceted { ring as f32 / 2.0 } else { 0.5 };
            let (sin, cos) = ((side as f32 + twist) / sides as f32 * TAU).sin_cos();
            Vec3::new(radius * sin, height, radius * cos)
        };
        let faces = (1..profile.len()).flat_map(|ring| (0..sides).map(move |side| (ring, side)));
        faces
            .flat_map(|(ring, side)| {
                let [a, b] = [corner(ring - 1, side), corner(ring - 1, side + 1)];
                let [c, d] = [corner(ring, side), corner(ring, side + 1)];
                [a, b, c, c, b, d]
            })
            .collect()
    }
}
