//! Drawing a console grid on the CPU.

mod stretch;

use stretch::Stretcher;

use super::{exact::Exact, target::Target};
use crate::grid::cell::pen_offset;
use crate::{Fit, Grid};

pub(super) fn draw(grid: &Grid, fit: Fit, target: &mut dyn Target) {
    let mut stretcher = Stretcher::new(grid.cell_size());
    grid.for_each_layer(
        fit,
        target.bounds(),
        |layer, color, cell @ [left, top, right, _], clip| {
            let Some(glyph) = layer else { return target.fill(clip, color) };
            let bitmap = &grid.bitmap(glyph);
            let Some(scale) = fit.whole_scale().map(i64::from) else {
                return stretcher.draw(bitmap, glyph, color, cell, target);
            };
            Exact { scale, color, clip }.draw(
                bitmap,
                [left + pen_offset(glyph) * (right - left), top],
                target,
            );
        },
    );
}
