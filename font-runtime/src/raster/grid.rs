//! Drawing a console grid on the CPU.

use super::{Target, intersect, is_empty, sprite::Sprite, try_stamp};
use crate::grid::cell::{BLANK, GLYPH, RIGHT_HALF, unpack_color};
use crate::{Fit, Grid};

pub(super) fn draw(grid: &Grid, fit: Fit, target: &mut impl Target) {
    let (font, scale) = (grid.font().packed(), i64::from(fit.drawn_scale()));
    let [width, height] = grid.cell_size().map(i64::from);
    for row in 0..grid.size()[1] {
        for column in 0..grid.size()[0] {
            let x = i64::from(fit.origin[0]) + i64::from(column) * width * scale;
            let y = i64::from(fit.origin[1]) + i64::from(row) * height * scale;
            let cell = intersect([x, y, x + width * scale, y + height * scale], target.bounds());
            let Some(index) = grid.index([column, row]).filter(|_| !is_empty(cell)) else {
                continue;
            };
            let [flags, foreground, background] = grid.slots[index];
            let (glyph, foreground, background) =
                (flags & GLYPH, unpack_color(foreground), unpack_color(background));
            if background.a != 0 {
                target.fill(cell, background);
            }
            let pen = [if flags & RIGHT_HALF != 0 { x - width * scale } else { x }, y];
            if flags & BLANK == 0
                && !(scale == 1 && try_stamp(&font, glyph, pen, foreground, cell, target))
            {
                Sprite::glyph(&font, glyph, [0, 0], None)
                    .draw_exact(scale, pen, foreground, cell, target);
            }
        }
    }
}
