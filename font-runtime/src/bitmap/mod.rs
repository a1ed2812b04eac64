//! The pixels of one glyph, as runs of equal colour, with no allocator.
//!
//! The CPU draws from these, and the atlas is filled from them, so both show the same.

mod edges;
mod reduce;
mod silhouette;

use core::ops::Range;

pub(crate) use edges::{box_glyphs, joining_edges};
use font_format::{Metrics, Packed};
pub(crate) use reduce::length_for;
#[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
pub(crate) use reduce::{REDUCTION, WIDEST_FOOTPRINT_PERCENT, reduced_lengths};

use crate::Color;

/// Which picture of a glyph is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    /// As the font has it.
    Ink,
    /// White, and grown by `spread` pixels: a shadow or an outline.
    Silhouette { spread: u8 },
}

impl Variant {
    #[inline(always)]
    pub fn spread(self) -> u32 {
        match self {
            Self::Ink => 0,
            Self::Silhouette { spread } => spread.into(),
        }
    }
}

/// Takes some columns of a row, all of one colour that is not clear.
pub(crate) type Visit<'v> = &'v mut dyn FnMut(Range<u32>, Color);

#[derive(Clone, Copy)]
pub(crate) struct Bitmap<'a> {
    font: &'a Packed<'a>,
    metrics: Metrics,
    variant: Variant,
}

impl<'a> Bitmap<'a> {
    pub fn new(font: &'a Packed<'a>, glyph: u32, variant: Variant) -> Self {
        Self { font, metrics: font.metrics(glyph), variant }
    }

    /// From the pen, at the top of the font's line, to its top left pixel.
    #[inline]
    pub fn offset(&self) -> [i32; 2] {
        [self.metrics.left, self.metrics.top].map(|at| i32::from(at) - self.variant.spread() as i32)
    }

    /// Width and height. A blank glyph has none, however it is grown.
    #[inline]
    pub fn size(&self) -> [u32; 2] {
        let growth = if self.metrics.width == 0 { 0 } else { 2 * self.variant.spread() };
        [self.metrics.width, self.metrics.height].map(|side| u32::from(side) + growth)
    }

    /// Visits the ink within some columns of a row, from left to right.
    pub fn row(&self, y: u32, columns: Range<u32>, visit: Visit) {
        match self.variant {
            Variant::Ink => self.ink_row(y, columns, visit),
            Variant::Silhouette { spread } => self.silhouette_row(spread.into(), y, columns, visit),
        }
    }

    fn ink_row(&self, y: u32, columns: Range<u32>, visit: Visit) {
        let first = self.metrics.first_pixel + y * u32::from(self.metrics.width);
        let mut x = columns.start;
        while x < columns.end {
            let left = columns.end - x;
            let (len, color) = if self.font.is_one_bit() {
                match self.font.pixel_bits(first + x) {
                    bits if bits & 1 == 1 => (bits.trailing_ones(), Color::WHITE),
                    bits => (bits.trailing_zeros(), Color::TRANSPARENT),
                }
            } else {
                let pixel = self.font.pixel(first + x);
                let same = (1..left).take_while(|step| self.font.pixel(first + x + step) == pixel);
                (1 + same.count() as u32, Color::from_pixel(pixel))
            };
            let end = if len < left { x + len } else { columns.end };
            if color.a != 0 {
                visit(x..end, color);
            }
            x = end;
        }
    }
}
