//! Drawing a console grid on the CPU.

mod stretch;

use stretch::Stretcher;

use super::{Target, exact::Exact};
use crate::bitmap::Variant;
use crate::grid::cell::{BLANK, GLYPH, MARKED, Slot, pen_offset};
use crate::math::{Bounds, intersect, is_empty};
use crate::{Color, Fit, Grid};

pub(super) fn draw(grid: &Grid, fit: Fit, target: &mut impl Target) {
    let font = &grid.font().packed();
    let Some(scale) = fit.whole_scale().map(i64::from) else {
        let mut stretcher = Stretcher::new(font, grid.cell_size());
        return draw_cells(grid, fit, target, |glyph, color, cell, target| {
            stretcher.draw(glyph, color, cell, target);
        });
    };
    draw_cells(grid, fit, target, |glyph, color, cell @ [left, top, right, _], target| {
        let pen = [left + pen_offset(glyph) * (right - left), top];
        let clip = intersect(cell, target.bounds());
        let exact = Exact { font, variant: Variant::PLAIN, scale, color, clip };
        exact.draw_one(pen, glyph & GLYPH, target);
    });
}

/// Fills the background of each cell that can be seen, and has `draw_glyph` draw over it.
#[inline(always)]
fn draw_cells<T: Target>(
    grid: &Grid,
    fit: Fit,
    target: &mut T,
    mut draw_glyph: impl FnMut(u32, Color, Bounds, &mut T),
) {
    for row in 0..grid.size()[1] {
        let [top, bottom] = [row, row + 1].map(|row| grid.edge(fit, 1, row));
        for column in 0..grid.size()[0] {
            let cell = [grid.edge(fit, 0, column), top, grid.edge(fit, 0, column + 1), bottom];
            let visible = intersect(cell, target.bounds());
            let Some(index) = grid.index([column, row]).filter(|_| !is_empty(visible)) else {
                continue;
            };
            let Slot { glyph, foreground, background } = grid.slots[index];
            let [foreground, background] = [foreground, background].map(Color::from_word);
            if background.a != 0 {
                target.fill(visible, background);
            }
            if glyph & BLANK == 0 {
                draw_glyph(glyph, foreground, cell, target);
            }
            if glyph & MARKED != 0 {
                grid.mark_glyphs(index).for_each(|mark| draw_glyph(mark, foreground, cell, target));
            }
        }
    }
}
