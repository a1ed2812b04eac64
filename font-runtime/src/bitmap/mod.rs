//! The pixels of one glyph, as runs of equal colour, with no allocator.
//!
//! The CPU draws from these, and the atlas is filled from them, so both show the same.

mod composite;
mod edges;
mod emphasis;
mod reduce;
mod scaled;
mod silhouette;

use core::ops::Range;

pub(crate) use edges::joining_edges;
#[cfg(feature = "_gpu")]
pub(crate) use emphasis::sideways_reach;
use font_format::{Metrics, Packed};
#[cfg(feature = "alloc")]
pub(crate) use reduce::reduced_lengths;
#[cfg(feature = "_gpu")]
pub(crate) use reduce::{REDUCTION, WIDEST_FOOTPRINT_PERCENT};
pub(crate) use reduce::{Rows, length_for, reduced_row};
pub(crate) use silhouette::{Neighbor, Neighbors};

use crate::outline::Resolution;
use crate::text::Emphasis;
use crate::{Color, Font};

/// Which picture of a glyph is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Variant {
    pub emphasis: Emphasis,
    pub picture: Picture,
    pub resolution: Resolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Picture {
    /// In the font's own colours.
    Ink,
    /// White, and grown by `spread` pixels: a shadow or an outline.
    Silhouette { spread: u8 },
    /// A silhouette with a second one cut out of it, so that it does not show through faded text.
    Hollow { spread: u8, hole_spread: u8, hole_offset: [i8; 2] },
}

impl Variant {
    /// As the font has it.
    pub const PLAIN: Self =
        Self { emphasis: Emphasis::NONE, picture: Picture::Ink, resolution: Resolution::ONE };

    /// The simplest that looks the same in a font, as a mask is its own silhouette.
    pub fn simplest(self, font: Packed) -> Self {
        match self.picture {
            Picture::Silhouette { spread: 0 } if font.is_mask() => {
                Self { picture: Picture::Ink, ..self }
            }
            _ => self,
        }
    }

    pub fn spread(self) -> u8 {
        match self.picture {
            Picture::Ink => 0,
            Picture::Silhouette { spread } | Picture::Hollow { spread, .. } => spread,
        }
    }
}

/// Takes some columns of a row, all of one colour that is not clear.
pub(crate) type Visit<'v> = &'v mut dyn FnMut(Range<u32>, Color);

#[derive(Clone, Copy)]
pub(crate) struct Bitmap<'a> {
    pub font: Font<'a>,
    pub glyph: u32,
    pub variant: Variant,
    pub neighbors: Neighbors,
    /// From the pen, at the top of the font's line, to its top left pixel.
    pub offset: [i32; 2],
    /// Width and height. A blank glyph has none, however it is grown.
    pub size: [u32; 2],
    /// Of a bitmap font's own picture.
    metrics: Metrics,
    /// A pointer, so that plain text links no code for outlines, bold or italic.
    row: fn(&Self, u32, Range<u32>, Visit),
}

impl<'a> Bitmap<'a> {
    /// A glyph as the font has it.
    pub fn plain(font: Font<'a>, glyph: u32) -> Self {
        Self::unchanged(font, glyph, Variant::PLAIN)
    }

    pub fn new(font: Font<'a>, glyph: u32, variant: Variant) -> Self {
        let mut bitmap = Self::unchanged(font, glyph, variant);
        if bitmap.metrics.width != 0 {
            let spread = i32::from(variant.spread());
            bitmap.offset = [bitmap.offset[0] + bitmap.lean_of_last_row(), bitmap.offset[1]]
                .map(|at| at - spread);
            bitmap.size =
                [bitmap.shape_width(), bitmap.size[1]].map(|side| side + 2 * spread as u32);
            bitmap.row = Self::shape_row;
        }
        if variant.picture != Picture::Ink {
            bitmap.row = Self::silhouette_row;
        }
        bitmap
    }

    /// A bitmap font's glyph with its own size and rows, or a scalable font's with those of the variant.
    fn unchanged(font: Font<'a>, glyph: u32, variant: Variant) -> Self {
        let neighbors = Neighbors::NONE;
        if let Some(scaler) = font.scaler {
            let [left, top, right, bottom] =
                (scaler.bounds)(&scaled::pose(font, glyph, variant, variant.spread()));
            let (offset, size) =
                ([left, top], [right - left, bottom - top].map(|side| side as u32));
            return Self {
                font,
                glyph,
                variant,
                neighbors,
                offset,
                size,
                metrics: Metrics::default(),
                row: Self::scaled_row,
            };
        }
        let metrics = font.packed.metrics(glyph);
        let (offset, size) = (
            [metrics.left, metrics.top].map(i32::from),
            [metrics.width, metrics.height].map(u32::from),
        );
        Self { font, glyph, variant, neighbors, offset, size, metrics, row: Self::ink_row }
    }

    /// A silhouette less what its neighbours cover.
    pub fn without(self, neighbors: Neighbors) -> Self {
        Self { neighbors, ..self }
    }

    /// Whether it has colours, and not only coverage.
    #[cfg(feature = "alloc")]
    pub fn is_colored(&self) -> bool {
        self.variant.picture == Picture::Ink && !self.font.packed.is_mask()
    }

    /// The index of its first pixel in the font, if it is just the bits that the font holds.
    pub fn first_bit(&self) -> Option<u32> {
        (self.variant == Variant::PLAIN
            && self.font.packed.is_one_bit()
            && !self.font.packed.is_composite(self.glyph))
        .then_some(self.metrics.first_pixel)
    }

    /// Visits the ink within some columns of a row, from left to right.
    pub fn row(&self, y: u32, columns: Range<u32>, visit: Visit) {
        (self.row)(self, y, columns, visit);
    }

    /// Like [`row`](Self::row), of the pixels that the font holds.
    fn ink_row(&self, y: u32, columns: Range<u32>, visit: Visit) {
        if self.font.packed.is_composite(self.glyph) {
            return self.composite_row(y, columns, visit);
        }
        let first = self.metrics.first_pixel + y * u32::from(self.metrics.width);
        let (mut x, is_one_bit) = (columns.start, self.font.packed.is_one_bit());
        while x < columns.end {
            let left = columns.end - x;
            let (len, color) = if is_one_bit {
                match self.font.packed.pixel_bits(first + x) {
                    bits if bits & 1 == 1 => (bits.trailing_ones(), Color::WHITE),
                    bits => (bits.trailing_zeros(), Color::TRANSPARENT),
                }
            } else {
                let pixel = self.font.packed.pixel(first + x);
                let same =
                    (1..left).take_while(|step| self.font.packed.pixel(first + x + step) == pixel);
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

/// Visits the runs of some pixels, the first of which is in column `x`.
fn visit_runs(mut x: u32, pixels: &[Color], visit: Visit) {
    for run in pixels.chunk_by(Color::eq) {
        let end = x + run.len() as u32;
        if run[0].a != 0 {
            visit(x..end, run[0]);
        }
        x = end;
    }
}
