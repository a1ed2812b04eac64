//! Growing a glyph into its outline.

use core::ops::Range;

use super::{Bitmap, Visit};
use crate::Color;

/// Columns that are worked out at once.
const CHUNK: u32 = 64;

impl Bitmap<'_> {
    /// Each pixel is as opaque as the most opaque ink within a disc about it.
    pub(super) fn silhouette_row(&self, spread: u32, y: u32, columns: Range<u32>, visit: Visit) {
        let (width, height) = (u32::from(self.metrics.width), u32::from(self.metrics.height));
        for start in columns.clone().step_by(CHUNK as usize) {
            let end = columns.end.min(start + CHUNK);
            let mut alphas = [0u8; CHUNK as usize];
            for ink_y in y.saturating_sub(2 * spread)..height.min(y + 1) {
                // The disc is just large enough that a spread of 1 takes in the diagonals.
                let down = (ink_y + spread).abs_diff(y);
                let reach = (spread * (spread + 1) - down * down).isqrt();
                let near = start.saturating_sub(2 * spread)..end.min(width);
                self.ink_row(ink_y, near, &mut |ink, color| {
                    let [from, to] = [ink.start + spread - reach, ink.end + spread + reach]
                        .map(|x| (x.clamp(start, end) - start) as usize);
                    alphas[from..to].iter_mut().for_each(|alpha| *alpha = color.a.max(*alpha));
                });
            }
            let mut x = start;
            for run in alphas[..(end - start) as usize].chunk_by(u8::eq) {
                if run[0] != 0 {
                    visit(x..x + run.len() as u32, Color { a: run[0], ..Color::WHITE });
                }
                x += run.len() as u32;
            }
        }
    }
}
