//! A glyph at its place in a line, and the pixels that it draws.

use embedded_graphics::prelude::PixelColor;
use font_format::{Metrics, Packed};

use super::FontStyle;
use super::area::Area;

/// In font pixels. Glyphs beyond it pile up there, so that no sum overflows.
const LONGEST_LINE: i64 = 1 << 20;

/// Places are in the display's pixels from the line's corner.
#[derive(Clone, Copy)]
pub(super) struct Located {
    pub start: i32,
    pub end: i32,
    pub ink: Area,
    metrics: Metrics,
}

impl Located {
    #[inline]
    pub fn new(font: &Packed, (glyph, start): (u32, i64), scale: i32) -> Self {
        let (metrics, start) = (font.metrics(glyph), start.min(LONGEST_LINE) as i32);
        let (left, top) = (start + i32::from(metrics.left), i32::from(metrics.top));
        let ink = [left, top, left + i32::from(metrics.width), top + i32::from(metrics.height)];
        let end = start + i32::from(metrics.advance);
        Self { start: start * scale, end: end * scale, ink: ink.map(|side| side * scale), metrics }
    }

    /// The top left corner and the colour of each font pixel that is drawn.
    #[inline]
    pub fn pixels<'p, C: PixelColor>(
        self,
        font: &'p Packed,
        style: &'p FontStyle<C>,
    ) -> impl Iterator<Item = (i32, i32, C)> {
        let (width, solid) = (u32::from(self.metrics.width), style.color_of(u32::MAX));
        Pixels {
            glyph: self,
            font,
            style,
            solid: solid.filter(|_| font.is_one_bit()),
            inverse: u64::from(u32::MAX / width.max(1)) + 1,
            pending: 0,
            end: 0,
        }
    }
}

struct Pixels<'p, C> {
    glyph: Located,
    font: &'p Packed<'p>,
    style: &'p FontStyle<'p, C>,
    /// The colour of all the ink, in a font of one bit.
    solid: Option<C>,
    /// Multiplying by this finds a pixel's row with no division and no branch.
    inverse: u64,
    /// A bit for each of the 64 pixels before `end` that is still to be looked at.
    pending: u64,
    end: u32,
}

/// The bits of the pixels of a glyph from one on that may have ink, if any pixels are left.
#[inline(never)]
fn candidates(font: &Packed, metrics: Metrics, first: u32) -> Option<u64> {
    let count = u32::from(metrics.width) * u32::from(metrics.height);
    let left = count.checked_sub(first).filter(|&left| left != 0)?;
    let bits =
        if font.is_one_bit() { font.pixel_bits(metrics.first_pixel + first) } else { u64::MAX };
    Some(bits & u64::MAX >> (64 - left.min(64)))
}

#[inline(never)]
fn color_at<C: PixelColor>(font: &Packed, style: &FontStyle<C>, index: u32) -> Option<C> {
    style.color_of(font.pixel(index))
}

impl<C: PixelColor> Iterator for Pixels<'_, C> {
    type Item = (i32, i32, C);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let Located { ink: [left, top, ..], metrics, .. } = self.glyph;
        loop {
            while self.pending == 0 {
                self.pending = candidates(self.font, metrics, self.end)?;
                self.end += 64;
            }
            let index = self.end - 64 + self.pending.trailing_zeros();
            self.pending &= self.pending - 1;
            let looked_up = || color_at(self.font, self.style, metrics.first_pixel + index);
            if let Some(color) = self.solid.or_else(looked_up) {
                let (row, scale) =
                    (((u64::from(index) * self.inverse) >> 32) as u32, i32::from(self.style.scale));
                let column = index - row * u32::from(metrics.width);
                return Some((left + column as i32 * scale, top + row as i32 * scale, color));
            }
        }
    }
}
