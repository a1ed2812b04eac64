//! Drawing glyphs whose pixels are squares of whole target pixels.

use super::target::Target;
use crate::Color;
use crate::bitmap::Bitmap;
use crate::math::{Bounds, intersect, is_empty};

pub(super) struct Exact {
    pub scale: i64,
    pub color: Color,
    pub clip: Bounds,
}

impl Exact {
    /// `pen` is in target pixels.
    #[inline]
    pub fn draw(&self, bitmap: &Bitmap, pen: [i64; 2], target: &mut dyn Target) {
        let [left, top] =
            [0, 1].map(|axis| pen[axis] + i64::from(bitmap.offset[axis]) * self.scale);
        let [width, height] = bitmap.size.map(|side| i64::from(side) * self.scale);
        let area = [left, top, left + width, top + height];
        let visible = intersect(area, self.clip);
        if is_empty(visible) {
            return;
        }
        let bits = bitmap.first_bit().filter(|_| self.scale == 1 && visible == area);
        if !bits.is_some_and(|first| target.stamp(bitmap.font.packed, first, area, self.color)) {
            self.draw_runs(bitmap, [left, top], visible, target);
        }
    }

    fn draw_runs(
        &self,
        bitmap: &Bitmap,
        [left, top]: [i64; 2],
        visible: Bounds,
        target: &mut dyn Target,
    ) {
        let scale = self.scale;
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
