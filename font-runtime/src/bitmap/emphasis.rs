//! A glyph's shape: its ink, thickened if it is bold and sheared if it is italic.
//!
//! Both move whole pixels and make no new colours, so that the result is as crisp as the font.

use core::ops::Range;

use font_format::Packed;

use super::{Bitmap, Visit, visit_runs};
use crate::Color;
use crate::text::Emphasis;

/// Columns that are thickened at once.
const CHUNK: u32 = 32;
/// Columns on each side of a chunk that can have a say in it.
const MARGIN: u32 = Emphasis::MOST_THICKENING as u32;

/// How far italics move a row to the right. Rows count from the top of the font's line.
fn lean(font: Packed, row: i32) -> i32 {
    // A small font has too few rows to show a gentler slope.
    let rows_per_step = if font.line_height() <= 12 { 3 } else { 4 };
    // Leaning about the middle of the small letters keeps them between their upright neighbours.
    let baseline = i32::from(font.baseline());
    (baseline - 1 - row).div_euclid(rows_per_step) - baseline / 3 / rows_per_step
}

/// The furthest that an emphasis moves ink sideways, in a font whose ink lies within `rows`.
#[cfg(feature = "_gpu")]
pub(crate) fn sideways_reach(font: Packed, emphasis: Emphasis, rows: [i16; 2]) -> i64 {
    let [top, bottom] = rows.map(|row| lean(font, row.into()).abs());
    let leaning = if emphasis.has(Emphasis::ITALIC) { top.max(bottom) } else { 0 };
    i64::from(emphasis.thickening(font.line_height())) + i64::from(leaning)
}

impl Bitmap<'_> {
    fn lean_of(&self, y: i32) -> i32 {
        let is_italic = self.variant.emphasis.has(Emphasis::ITALIC);
        if is_italic { lean(self.font.packed, i32::from(self.metrics.top) + y) } else { 0 }
    }

    pub(super) fn lean_of_last_row(&self) -> i32 {
        self.lean_of(i32::from(self.metrics.height) - 1)
    }

    fn thickening(&self) -> u32 {
        self.variant.emphasis.thickening(self.font.packed.line_height()).into()
    }

    pub(super) fn shape_width(&self) -> u32 {
        let leaning = (self.lean_of(0) - self.lean_of_last_row()) as u32;
        u32::from(self.metrics.width) + self.thickening() + leaning
    }

    /// Like [`row`](Self::row), of the shape.
    pub(super) fn shape_row(&self, y: u32, columns: Range<u32>, visit: Visit) {
        if self.variant.emphasis.is_none() {
            self.ink_row(y, columns, visit);
        } else {
            self.emphasised_row(y, columns, visit);
        }
    }

    fn emphasised_row(&self, y: u32, columns: Range<u32>, visit: Visit) {
        // Column `x` of the font's ink is column `x + indent` of the shape.
        let indent = (self.lean_of(y as i32) - self.lean_of_last_row()) as u32;
        for start in columns.clone().step_by(CHUNK as usize) {
            let mut pixels = [Color::TRANSPARENT; (CHUNK + 2 * MARGIN) as usize];
            let near = start.saturating_sub(indent + MARGIN)
                ..(start + CHUNK + MARGIN).saturating_sub(indent).min(self.metrics.width.into());
            self.ink_row(y, near, &mut |ink, color| {
                let [from, to] = [ink.start, ink.end].map(|x| x + indent + MARGIN - start);
                pixels[from as usize..to as usize].fill(color);
            });
            (0..self.thickening()).for_each(|_| thicken(&mut pixels));
            let len = CHUNK.min(columns.end - start);
            visit_runs(start, &pixels[MARGIN as usize..][..len as usize], visit);
        }
    }
}

/// Spreads each stroke a pixel to the right, unless that would close a gap, as those of an `m`.
fn thicken(pixels: &mut [Color]) {
    // Light spreads over dark, so that a font with its own outline keeps it.
    let strength = |Color { r, g, b, a }| (a, u16::from(r) + u16::from(g) + u16::from(b));
    let mut left = Color::TRANSPARENT;
    for x in 0..pixels.len() - 1 {
        let own = pixels[x];
        if strength(left) > strength(own) && strength(pixels[x + 1]) <= strength(own) {
            pixels[x] = left;
        }
        left = own;
    }
}
