//! Drawing a glyph whose pixels are squares of whole target pixels.

use super::Target;
use crate::Color;
use crate::bitmap::Bitmap;
use crate::math::{Bounds, intersect, is_empty};

/// `pen` is in target pixels.
#[inline(always)]
pub(super) fn draw(
    bitmap: &Bitmap,
    pen: [i64; 2],
    scale: i64,
    color: Color,
    clip: Bounds,
    target: &mut impl Target,
) {
    let ([x, y], [width, height]) = (bitmap.offset(), bitmap.size());
    let (left, top) = (pen[0] + i64::from(x) * scale, pen[1] + i64::from(y) * scale);
    let area = [left, top, left + i64::from(width) * scale, top + i64::from(height) * scale];
    let is_inside =
        area[0] >= clip[0] && area[1] >= clip[1] && area[2] <= clip[2] && area[3] <= clip[3];
    let is_stamped = |(font, first_pixel)| target.stamp(font, first_pixel, area, color);
    if width != 0 && !(is_inside && scale == 1 && bitmap.bits().is_some_and(is_stamped)) {
        draw_runs(bitmap, area, scale, color, clip, target);
    }
}

#[inline(never)]
fn draw_runs(
    bitmap: &Bitmap,
    area: Bounds,
    scale: i64,
    color: Color,
    clip: Bounds,
    target: &mut dyn Target,
) {
    let visible = intersect(area, clip);
    if is_empty(visible) {
        return;
    }
    let [columns, rows] = [0, 1].map(|axis| {
        let [start, end] = [visible[axis], visible[axis + 2] + scale - 1];
        ((start - area[axis]) / scale) as u32..((end - area[axis]) / scale) as u32
    });
    for row in rows {
        let top = area[1] + i64::from(row) * scale;
        bitmap.row(row, columns.clone(), &mut |run, pixel| {
            let [left, right] = [run.start, run.end].map(|x| area[0] + i64::from(x) * scale);
            let ink = pixel.times(color);
            if ink.a != 0 {
                target.fill(intersect([left, top, right, top + scale], visible), ink);
            }
        });
    }
}
