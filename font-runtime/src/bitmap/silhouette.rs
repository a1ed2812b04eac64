//! Growing a glyph into its outline.

use core::ops::Range;

use super::{Bitmap, Picture, Visit, visit_runs};
use crate::Color;

/// Columns that are worked out at once.
const CHUNK: usize = 64;

impl Bitmap<'_> {
    pub(super) fn silhouette_row(&self, y: u32, columns: Range<u32>, visit: Visit) {
        let spread = self.variant.spread() as i32;
        for start in columns.clone().step_by(CHUNK) {
            let [x, y] = [start, y].map(|at| at as i32 - spread);
            let len = CHUNK.min((columns.end - start) as usize);
            let mut pixels = [Color { a: 0, ..Color::WHITE }; CHUNK];
            self.grow(spread, [x, y], &mut pixels[..len]);
            if let Picture::Hollow { hole_spread, hole_offset: [right, down], .. } =
                self.variant.picture
            {
                let mut hole = [Color::TRANSPARENT; CHUNK];
                let from = [x - i32::from(right), y - i32::from(down)];
                self.grow(hole_spread.into(), from, &mut hole[..len]);
                pixels[..len].iter_mut().zip(hole).for_each(|(it, hole)| it.a = cut(it.a, hole.a));
            }
            visit_runs(start, &pixels[..len], visit);
        }
    }

    /// Makes each of a row of pixels, from `[x, y]` of the shape, as opaque as the most opaque ink
    /// within a disc about it.
    fn grow(&self, spread: i32, [x, y]: [i32; 2], pixels: &mut [Color]) {
        let len = pixels.len() as i32;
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
fn cut(alpha: u8, hole: u8) -> u8 {
    let (alpha, hole) = (u32::from(alpha), u32::from(hole));
    (alpha * (255 - hole) / (255 - hole / 2)) as u8
}
