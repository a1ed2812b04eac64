//! Shading glyphs from top to bottom, a row of font pixels at a time.
//!
//! `gpu/shaders/general.wgsl` follows the same rules.

use font_format::Packed;

use crate::outline::Resolution;
use crate::{Color, math};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gradient {
    pub bottom: Color,
    /// The last row in the top colour, from the top of the font's line.
    pub first_row: u16,
    /// The rows from there to the first in the bottom colour.
    pub steps: u16,
}

impl Gradient {
    /// The most that a record can hold.
    const MOST_ROWS: i32 = 4095;

    pub(super) fn new(font: Packed, bottom: Color) -> Self {
        let capital = ['H', '0'].into_iter().find_map(|character| font.find(character));
        let top = capital.map_or(0, |glyph| i32::from(font.metrics(glyph).top));
        let first_row = top.clamp(0, Self::MOST_ROWS);
        let steps = (i32::from(font.baseline()) - 1 - first_row).clamp(1, Self::MOST_ROWS);
        Self { bottom, first_row: first_row as u16, steps: steps as u16 }
    }

    /// The same, in the texels of a scalable font's pictures.
    pub(super) fn at(self, resolution: Resolution) -> Self {
        let texels = |rows: u16| resolution.texels(rows.into()).min(Self::MOST_ROWS) as u16;
        Self { first_row: texels(self.first_row), steps: texels(self.steps + 1).max(2) - 1, ..self }
    }

    /// The colour of a target pixel whose centre is `y` font pixels below the top of the font's line.
    pub fn color_at(&self, top: Color, y: f64, scale: f64) -> Color {
        // A pixel that straddles two rows has some of each, so no rounding can flip it.
        let height = (1.0 / scale).min(1.0);
        let end = y - f64::from(self.first_row) + height / 2.0;
        let last_row = math::whole(end - 0.5);
        let steps = f64::from(self.steps);
        let row = (last_row - 1.0 + ((end - last_row) / height).min(1.0)).clamp(0.0, steps);
        let (top, bottom) = (top.to_bytes(), self.bottom.to_bytes());
        let [r, g, b, a] = [0, 1, 2, 3].map(|channel| {
            let sum = f64::from(top[channel]) * (steps - row) + f64::from(bottom[channel]) * row;
            // The quarter keeps a tie on one side, however a device rounds.
            ((sum + 0.25) / steps + 0.5) as u8
        });
        Color { r, g, b, a }
    }
}
