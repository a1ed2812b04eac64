//! Places to put pixels.

use font_format::Packed;

use crate::Color;
use crate::math::Bounds;

/// Somewhere to put pixels.
pub(crate) trait Target {
    fn bounds(&self) -> Bounds;

    /// Lays a colour over a rectangle that is within the bounds.
    fn fill(&mut self, area: Bounds, color: Color);

    /// Paints the set bits of a one-bit, unscaled glyph that has ink and is within the bounds, if
    /// that can be done faster than run by run.
    #[inline]
    fn stamp(&mut self, _font: Packed, _first_pixel: u32, _area: Bounds, _color: Color) -> bool {
        false
    }
}

pub(crate) struct Callback<F>(pub F);

impl<F: FnMut(i32, i32, Color)> Target for Callback<F> {
    fn bounds(&self) -> Bounds {
        [i32::MIN, i32::MIN, i32::MAX, i32::MAX].map(i64::from)
    }

    #[inline]
    fn fill(&mut self, [left, top, right, bottom]: Bounds, color: Color) {
        for y in top..bottom {
            for x in left..right {
                (self.0)(x as i32, y as i32, color);
            }
        }
    }
}

/// Notes the least rectangle that holds all that is drawn.
pub(crate) struct InkBounds(pub Option<Bounds>);

impl Target for InkBounds {
    fn bounds(&self) -> Bounds {
        [i32::MIN, i32::MIN, i32::MAX, i32::MAX].map(i64::from)
    }

    fn fill(&mut self, area: Bounds, _: Color) {
        let [left, top, right, bottom] = self.0.unwrap_or(area);
        self.0 =
            Some([left.min(area[0]), top.min(area[1]), right.max(area[2]), bottom.max(area[3])]);
    }
}
