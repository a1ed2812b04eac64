//! Drawing a console grid on the CPU.

mod stretch;

use stretch::Stretcher;

use super::{Target, exact::Exact};
use crate::bitmap::Variant;
use crate::grid::cell::{GLYPH, pen_offset};
use crate::{Fit, Grid};

pub(super) fn draw(grid: &Grid, fit: Fit, target: &mut impl Target) {
    let (own, bounds) = (&grid.font().packed(), target.bounds());
    let mut stretcher = Stretcher::new(grid.cell_size());
    grid.for_each_layer(
        fit,
        bounds,
        #[inline(always)]
        |layer, color, cell @ [left, top, right, _], clip| {
            let Some(glyph) = layer else { return target.fill(clip, color) };
            let made;
            let (font, index) = match grid.made_font(glyph) {
                None => (own, glyph & GLYPH),
                Some(font) => {
                    made = font.packed();
                    (&made, 0)
                }
            };
            let Some(scale) = fit.whole_scale().map(i64::from) else {
                return stretcher.draw((font, index), glyph, color, cell, target);
            };
            let pen = [left + pen_offset(glyph) * (right - left), top];
            Exact { font, variant: Variant::PLAIN, scale, color, clip }
                .draw_one(pen, index, target);
        },
    );
}
