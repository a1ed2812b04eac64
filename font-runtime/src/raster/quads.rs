//! Turning quads into pixels: exactly where that can be done, and else through a filter.

use font_format::Packed;

use super::{Target, exact::Exact, filtered::Filter};
use crate::bitmap::{Bitmap, box_glyphs, joining_edges};
use crate::layout::{Placed, Transform};
use crate::math::{Bounds, intersect, is_empty};
use crate::paint::Brush;
use crate::{Color, Style};

#[derive(Clone, Copy)]
pub(super) struct Quads<'s> {
    pub style: &'s Style,
    pub clip: Bounds,
}

impl Quads<'_> {
    /// The scale and the place of font pixel (0, 0), if font pixels are whole target pixels.
    #[inline]
    fn grid(&self, transform: &Transform) -> Option<(i64, [i64; 2])> {
        let (scale, origin) = (transform.scale as i64, transform.origin.map(|at| at as i64));
        let is_exact = scale as f64 == transform.scale && (scale == 1 || !self.style.is_smooth);
        (transform.is_upright() && is_exact).then_some((scale, origin))
    }

    #[inline(never)]
    pub fn glyphs(
        &self,
        font: &Packed,
        brush: &Brush,
        [left, top]: [i64; 2],
        glyphs: &[Placed],
        target: &mut impl Target,
    ) {
        let (variant, color, clip) = (brush.variant, brush.color, self.clip);
        if let Some((scale, [x, y])) = self.grid(brush.transform) {
            let pen = [x + left * scale, y + top * scale];
            return Exact { font, variant, scale, color, clip }.draw(pen, glyphs, target);
        }
        let filter =
            Filter { transform: brush.transform, is_smooth: self.style.is_smooth, color, clip };
        for &Placed { entry, x } in glyphs.iter().filter(|placed| placed.entry.has_ink) {
            let bitmap = Bitmap::new(font, entry.glyph, variant);
            let ([x_offset, y_offset], size) = (bitmap.offset().map(i64::from), bitmap.size());
            let (left, top) = (left + x + x_offset, top + y_offset);
            let area = [left, top, left + i64::from(size[0]), top + i64::from(size[1])];
            let draws_boxes = || box_glyphs(font).any(|glyph| glyph == entry.glyph);
            filter.draw(Some(&bitmap), area, || joining_edges(&bitmap, draws_boxes), target);
        }
    }

    pub fn rectangle(
        &self,
        transform: &Transform,
        area: Bounds,
        is_rule: bool,
        color: Color,
        target: &mut dyn Target,
    ) {
        let (transform, clip) = (&transform.snapped(self.style), self.clip);
        let Some((scale, origin)) = self.grid(transform) else {
            let filter = Filter { transform, is_smooth: self.style.is_smooth, color, clip };
            return filter.draw(None, area, || [true, !is_rule, true, !is_rule], target);
        };
        let area = intersect([0, 1, 2, 3].map(|side| origin[side % 2] + area[side] * scale), clip);
        if !is_empty(area) {
            target.fill(area, color);
        }
    }
}
