//! Reading the outlines of a scalable font.
//!
//! A glyph is a list of points. Each is a [`PointKind`] as that many ones and a zero, and then its
//! distance from the last on each axis: a zero bit for none, or else a one, a sign and an Exp-Golomb
//! code. Four ones end the list. The font's units to the em come before the first glyph.

use crate::header::{self, Field};
use crate::read::Packed;
use crate::table::{read, window};

/// The pixels to the em at which a scalable font is laid out.
pub const PIXELS_PER_EM: u16 = 16;
/// A scalable font's advances, kerning and parts are in this many units to a pixel.
pub const FINE_UNITS: u16 = 64;

/// The order of the Exp-Golomb code.
pub(crate) const LOW_BITS: u32 = 6;

/// What a point of an outline is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointKind {
    /// It is on the contour.
    On,
    /// A quadratic curve's control point. Between two of them, the contour passes their middle.
    Quadratic,
    /// One of a cubic curve's two control points.
    Cubic,
    /// It starts a contour, which ends there too.
    Start,
}

/// A point in font units, from the pen on the baseline, with y down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// What it is.
    pub kind: PointKind,
    /// x and y.
    pub at: [i32; 2],
}

impl<'a> Packed<'a> {
    /// Whether its glyphs are outlines, and not pixels.
    #[inline]
    pub const fn is_scalable(self) -> bool {
        self.depth() == 0
    }

    /// One of its advances or kerning amounts, in 64ths of a pixel.
    #[inline]
    pub const fn unit(self) -> u16 {
        if self.is_scalable() { 1 } else { FINE_UNITS }
    }

    /// An advance to the nearest pixel.
    pub const fn to_pixels(self, advance: u16) -> u16 {
        if self.is_scalable() { (advance / (FINE_UNITS / 2)).div_ceil(2) } else { advance }
    }

    /// Of a scalable font.
    pub const fn units_per_em(self) -> u32 {
        read(self.words(), Field { at: self.field(header::PIXELS_START) - 16, bits: 16 })
    }

    /// The outline of a scalable font's glyph, which is not a composite.
    pub fn points(self, glyph: u32) -> impl Iterator<Item = Point> + use<'a> {
        let mut bit = self.field(header::PIXELS_START) + self.metrics(glyph).first_pixel;
        let mut at = [0; 2];
        core::iter::from_fn(move || {
            use PointKind::*;
            let ones = window(self.words(), bit).trailing_ones();
            let kind = *[On, Quadratic, Cubic, Start].get(ones as usize)?;
            bit += ones + 1;
            for coordinate in &mut at {
                let bits = window(self.words(), bit);
                bit += 1;
                if bits & 1 != 0 {
                    let zeros = (bits >> 2).trailing_zeros();
                    let (code, len) = (bits >> (3 + zeros), zeros + LOW_BITS);
                    let distance =
                        (code as i32 & ((1 << len) - 1)) + (1 << len) - (1 << LOW_BITS) + 1;
                    *coordinate += if bits & 2 == 0 { distance } else { -distance };
                    bit += 2 + zeros + len;
                }
            }
            Some(Point { kind, at })
        })
    }
}
