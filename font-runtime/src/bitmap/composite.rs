//! The ink of a glyph that is made of others.

use core::ops::Range;

use font_format::{Part, over};

use super::{Bitmap, Visit, visit_runs};
use crate::Color;

/// Columns that are worked out at once.
const CHUNK: u32 = 64;

impl Bitmap<'_> {
    /// Like [`row`](Self::row), with each part laid over those before it.
    pub(super) fn composite_row(&self, y: u32, columns: Range<u32>, visit: Visit) {
        let mut start = columns.start;
        while start < columns.end {
            let (mut pixels, len) =
                ([Color::TRANSPARENT; CHUNK as usize], CHUNK.min(columns.end - start));
            for Part { glyph, offset: [right, down] } in self.font.packed.parts(self.glyph) {
                let part = Bitmap::plain(self.font, glyph);
                let (own, whole) = (part.metrics, self.metrics);
                // The chunk's first pixel, counted in the part.
                let x =
                    start as i32 + i32::from(whole.left) - i32::from(own.left) - i32::from(right);
                let y = y as i32 + i32::from(whole.top) - i32::from(own.top) - i32::from(down);
                if (0..own.height.into()).contains(&y) {
                    let [from, to] =
                        [x, x + len as i32].map(|x| x.clamp(0, own.width.into()) as u32);
                    part.ink_row(y as u32, from..to, &mut |run, color| {
                        let beneath = &mut pixels[(run.start as i32 - x) as usize..][..run.len()];
                        for pixel in beneath {
                            let [above, below] =
                                [color, *pixel].map(|it| u32::from_be_bytes(it.to_bytes()));
                            *pixel = Color::from_pixel(over(above, below));
                        }
                    });
                }
            }
            visit_runs(start, &pixels[..len as usize], visit);
            start += len;
        }
    }
}
