//! Drawing a console grid on the CPU.

use super::{Target, exact::Exact};
use crate::bitmap::Variant;
use crate::grid::cell::{BLANK, GLYPH, RIGHT_HALF, Slot};
use crate::math::{intersect, is_empty};
use crate::{Color, Fit, Grid};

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
            let Slot { glyph, foreground, background } = grid.slots[index];
            let [foreground, background] = [foreground, background].map(Color::from_word);
            if background.a != 0 {
                target.fill(cell, background);
            }
            let pen = [if glyph & RIGHT_HALF != 0 { x - width * scale } else { x }, y];
            if glyph & BLANK == 0 {
                let exact = Exact {
                    font: &font,
                    variant: Variant::PLAIN,
                    scale,
                    color: foreground,
                    clip: cell,
                };
                exact.draw_one(pen, glyph & GLYPH, target);
            }
        }
    }
}
