//! What a grid draws, back to front, for all but the GPU.

use super::cell::{BLANK, Slot};
use super::{Fit, Grid};
use crate::Color;
use crate::math::{Bounds, intersect, is_empty};

impl Grid {
    /// Visits what each cell within `bounds` shows, with its colour, its rectangle and the part of
    /// that within them: `None` for its background, and then its glyph with its flags.
    pub(crate) fn for_each_layer(
        &self,
        fit: Fit,
        bounds: Bounds,
        mut visit: impl FnMut(Option<u32>, Color, Bounds, Bounds),
    ) {
        for row in 0..self.size[1] {
            let [top, bottom] = [row, row + 1].map(|row| self.edge(fit, 1, row));
            let mut right = self.edge(fit, 0, 0);
            for column in 0..self.size[0] {
                let left = core::mem::replace(&mut right, self.edge(fit, 0, column + 1));
                let cell = [left, top, right, bottom];
                let seen = intersect(cell, bounds);
                let Some(index) = self.index([column, row]).filter(|_| !is_empty(seen)) else {
                    continue;
                };
                let Slot { glyph, foreground, background } = self.slots[index];
                let [foreground, background] = [foreground, background].map(Color::from_word);
                if background.a != 0 {
                    visit(None, background, cell, seen);
                }
                if glyph & BLANK == 0 {
                    visit(Some(glyph), foreground, cell, seen);
                }
            }
        }
    }
}
