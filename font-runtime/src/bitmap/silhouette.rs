//! Growing a glyph into its outline.

use core::ops::Range;

use super::{Bitmap, Picture, Visit, visit_runs};
use crate::Color;
use crate::outline::CHUNK;

/// Another glyph of the same font and variant, on the same line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Neighbor {
    pub glyph: u32,
    /// From this glyph's pen to its own.
    pub x: i16,
}

/// The glyphs that are cut out of a translucent silhouette, so that no pixel is blended twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Neighbors {
    /// Their silhouettes are drawn already.
    pub before: [Option<Neighbor>; Self::MOST_BEFORE],
    /// Only its hole counts.
    pub after: Option<Neighbor>,
}

impl Neighbors {
    pub const MOST_BEFORE: usize = 3;
    pub const NONE: Self = Self { before: [None; Self::MOST_BEFORE], after: None };

    #[cfg(feature = "alloc")]
    pub fn are_none(&self) -> bool {
        self.after.is_none() && self.before.iter().all(Option::is_none)
    }
}

impl Bitmap<'_> {
    pub(super) fn silhouette_row(&self, y: u32, columns: Range<u32>, visit: Visit) {
        let (spread, [left, top]) = (self.variant.spread(), self.offset);
        let resolution = self.variant.resolution;
        let Neighbors { before, after } = self.neighbors;
        for start in columns.clone().step_by(CHUNK) {
            let (at, len) = ([left + start as i32, top + y as i32], (columns.end - start) as usize);
            let mut pixels = [Color { a: 0, ..Color::WHITE }; CHUNK];
            let pixels = &mut pixels[..len.min(CHUNK)];
            self.grow(spread, at, pixels);
            let mut remove = |glyphs: &[Option<Neighbor>],
                              spread,
                              [x, y]: [i32; 2],
                              cut: fn(u8, u8) -> u8| {
                let mut covered = [Color::TRANSPARENT; CHUNK];
                for &Neighbor { glyph, x: pen } in glyphs.iter().flatten() {
                    let other = Bitmap::new(self.font, glyph, self.variant);
                    other.grow(
                        spread,
                        [x - resolution.refined(pen.into()), y],
                        &mut covered[..pixels.len()],
                    );
                }
                pixels.iter_mut().zip(covered).for_each(|(it, other)| it.a = cut(it.a, other.a));
            };
            remove(&before, spread, at, beyond);
            if let Picture::Hollow { hole_spread, hole_offset: [right, down], .. } =
                self.variant.picture
            {
                let (own, [first, second, third]) =
                    (Some(Neighbor { glyph: self.glyph, x: 0 }), before);
                let [right, down] =
                    [right, down].map(|it| resolution.refined(resolution.texels(it.into())));
                let from = [at[0] - right, at[1] - down];
                remove(&[own, first, second, third, after], hole_spread, from, under_hole);
            }
            visit_runs(start, pixels, visit);
        }
    }

    /// Makes each of a row of pixels, from `[x, y]` after the pen, as opaque as the most opaque ink
    /// within a disc about it.
    fn grow(&self, spread: u8, [x, y]: [i32; 2], pixels: &mut [Color]) {
        if self.font.is_scalable() {
            return self.grow_scaled(spread, [x, y], pixels);
        }
        let spread = i32::from(spread);
        let ([left, top], own_spread) = (self.offset, i32::from(self.variant.spread()));
        let (x, y, len) = (x - left - own_spread, y - top - own_spread, pixels.len() as i32);
        let near =
            [x - spread, x + len + spread].map(|x| (x.max(0) as u32).min(self.shape_width()));
        for ink_y in (y - spread).max(0)..(y + spread + 1).min(self.metrics.height.into()) {
            // The disc is just large enough that a spread of 1 takes in the diagonals.
            let reach = (spread * (spread + 1) - (ink_y - y).pow(2)).unsigned_abs().isqrt() as i32;
            self.shape_row(ink_y as u32, near[0]..near[1], &mut |ink, color| {
                let [from, to] = [ink.start as i32 - reach, ink.end as i32 + reach]
                    .map(|column| (column - x).clamp(0, len) as usize);
                pixels[from..to].iter_mut().for_each(|pixel| pixel.a = pixel.a.max(color.a));
            });
        }
    }
}

/// What is left of an alpha under a hole. A soft edge will itself hide some of what is left, and
/// this allows for that as at half opacity.
fn under_hole(alpha: u8, hole: u8) -> u8 {
    let (alpha, hole) = (u32::from(alpha), u32::from(hole));
    (alpha * (255 - hole) / (255 - hole / 2)) as u8
}

/// The alpha that, drawn over an earlier one at half opacity, looks like the greater of the two.
fn beyond(alpha: u8, earlier: u8) -> u8 {
    (u32::from(alpha.saturating_sub(earlier)) * 255 / (255 - u32::from(earlier) / 2)) as u8
}
