//! Drawing glyphs whose pixels are squares of whole target pixels.

use font_format::Packed;

use super::Target;
use crate::Color;
use crate::bitmap::{Bitmap, Variant};
use crate::layout::Placed;
use crate::math::{Bounds, intersect, is_empty};

pub(super) struct Exact<'f> {
    pub font: &'f Packed<'f>,
    pub variant: Variant,
    pub scale: i64,
    pub color: Color,
    pub clip: Bounds,
}

impl Exact<'_> {
    /// Draws glyphs that are placed from `pen`, which is in target pixels.
    #[inline(never)]
    pub fn draw(&self, pen: [i64; 2], glyphs: &[Placed], target: &mut impl Target) {
        for placed in glyphs.iter().filter(|placed| placed.entry.has_ink) {
            self.draw_one([pen[0] + placed.x * self.scale, pen[1]], placed.entry.glyph, target);
        }
    }

    #[inline(always)]
    pub fn draw_one(&self, pen: [i64; 2], glyph: u32, target: &mut impl Target) {
        let is_bare_bits =
            self.scale == 1 && self.font.is_one_bit() && self.variant == Variant::PLAIN;
        if !(is_bare_bits && self.try_stamp(pen, glyph, target)) {
            self.draw_runs(pen, glyph, target);
        }
    }

    /// Draws a glyph by the target's fast path, and says whether that was all it needs.
    #[inline(always)]
    fn try_stamp(&self, pen: [i64; 2], glyph: u32, target: &mut impl Target) -> bool {
        let (metrics, clip) = (self.font.metrics(glyph), self.clip);
        let (left, top) = (pen[0] + i64::from(metrics.left), pen[1] + i64::from(metrics.top));
        let area = [left, top, left + i64::from(metrics.width), top + i64::from(metrics.height)];
        let is_inside =
            area[0] >= clip[0] && area[1] >= clip[1] && area[2] <= clip[2] && area[3] <= clip[3];
        metrics.width == 0
            || is_inside && target.stamp(self.font, metrics.first_pixel, area, self.color)
    }

    #[inline(never)]
    fn draw_runs(&self, pen: [i64; 2], glyph: u32, target: &mut dyn Target) {
        let (bitmap, scale) = (Bitmap::new(self.font, glyph, self.variant), self.scale);
        let [left, top] = [0, 1].map(|axis| pen[axis] + i64::from(bitmap.offset()[axis]) * scale);
        let [width, height] = bitmap.size().map(|side| i64::from(side) * scale);
        let visible = intersect([left, top, left + width, top + height], self.clip);
        if is_empty(visible) {
            return;
        }
        let [columns, rows] = [(0, left), (1, top)].map(|(axis, start)| {
            let [from, to] = [visible[axis], visible[axis + 2] + scale - 1];
            ((from - start) / scale) as u32..((to - start) / scale) as u32
        });
        for row in rows {
            let y = top + i64::from(row) * scale;
            bitmap.row(row, columns.clone(), &mut |run, pixel| {
                let [from, to] = [run.start, run.end].map(|x| left + i64::from(x) * scale);
                let ink = pixel.times(self.color);
                if ink.a != 0 {
                    target.fill(intersect([from, y, to, y + scale], visible), ink);
                }
            });
        }
    }
}
