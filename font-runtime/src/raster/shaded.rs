//! Drawing through a gradient.

use super::target::Target;
use crate::Color;
use crate::layout::Transform;
use crate::math::Bounds;
use crate::paint::Gradient;

/// Tints whatever is drawn into it by its height in a line.
pub(super) struct Shaded<'t> {
    pub target: &'t mut dyn Target,
    pub transform: &'t Transform,
    /// The top of the font's line, in font pixels.
    pub line_top: i64,
    pub top_color: Color,
    pub gradient: Gradient,
}

impl Target for Shaded<'_> {
    fn bounds(&self) -> Bounds {
        self.target.bounds()
    }

    /// Turned text comes a pixel at a time, so a row of an area has one colour.
    fn fill(&mut self, [left, top, right, bottom]: Bounds, color: Color) {
        for y in top..bottom {
            let [_, down] = self.transform.unproject([left as f64 + 0.5, y as f64 + 0.5]);
            let (down, scale) = (down - self.line_top as f64, self.transform.scale);
            let ink = color.times(self.gradient.color_at(self.top_color, down, scale));
            if ink.a != 0 {
                self.target.fill([left, y, right, y + 1], ink);
            }
        }
    }
}
