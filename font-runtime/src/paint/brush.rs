//! What painting gives to a back end.

use super::gradient::Gradient;
use crate::bitmap::{Bitmap, Neighbors, Variant};
use crate::layout::{Placed, Transform};
use crate::math::Bounds;
use crate::{Color, Font};

/// Takes the quads of a text. Places are in whole font pixels, which a transform maps to the target.
/// For a scalable font, they are the texels of its pictures.
pub(crate) trait Sink {
    /// Clusters that are placed from `origin`, which is at the top of their font's line.
    fn glyphs(
        &mut self,
        brush: &Brush,
        transform: &Transform,
        origin: [i64; 2],
        clusters: &[Placed],
    );

    /// Only a rule's top and bottom are antialiased, so that rectangles join their neighbours.
    fn rectangle(&mut self, transform: &Transform, area: Bounds, is_rule: bool, color: Color);

    /// The scale at which to draw a scalable font's pictures, for text at some scale.
    fn size_for(&mut self, scale: f64) -> f64 {
        scale
    }
}

/// How some glyphs are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Brush<'a> {
    pub font: Font<'a>,
    pub variant: Variant,
    /// Those that are cut out of a translucent outline. With any, there is only one glyph.
    pub neighbors: &'a Neighbors,
    pub color: Color,
    pub gradient: Option<Gradient>,
    /// Whether enlarged font pixels are blended.
    pub is_smooth: bool,
}

impl<'a> Brush<'a> {
    pub(super) fn is_clear(&self) -> bool {
        self.color.a == 0 && self.gradient.is_none()
    }

    pub fn bitmap(&self, glyph: u32) -> Bitmap<'a> {
        Bitmap::new(self.font, glyph, self.variant).without(*self.neighbors)
    }
}
