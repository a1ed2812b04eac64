//! The pictures of a scalable font's glyphs, which its scaler draws.

use core::ops::Range;

use super::{Bitmap, Variant, Visit, visit_runs};
use crate::outline::{CHUNK, Pose};
use crate::text::Emphasis;
use crate::{Color, Font};

/// That of a glyph's ink, grown by `spread` font pixels.
pub(super) fn pose(font: Font<'_>, glyph: u32, variant: Variant, spread: u8) -> Pose<'_> {
    let Variant { emphasis, resolution, .. } = variant;
    let (thickening, is_italic) =
        (emphasis.thickening(font.packed.line_height()), emphasis.has(Emphasis::ITALIC));
    Pose { font: font.packed, glyph, resolution, thickening, spread, is_italic }
}

impl Bitmap<'_> {
    /// Like [`row`](Self::row), of its ink.
    pub(super) fn scaled_row(&self, y: u32, columns: Range<u32>, visit: Visit) {
        let mut start = columns.start;
        while start < columns.end {
            let mut pixels = [Color { a: 0, ..Color::WHITE }; CHUNK];
            let pixels = &mut pixels[..CHUNK.min((columns.end - start) as usize)];
            self.grow_scaled(0, [self.offset[0] + start as i32, self.offset[1] + y as i32], pixels);
            visit_runs(start, pixels, visit);
            start += CHUNK as u32;
        }
    }

    /// Makes each of a row of pixels at least as opaque as its grown ink is there.
    pub(super) fn grow_scaled(&self, spread: u8, start: [i32; 2], pixels: &mut [Color]) {
        let Some(scaler) = self.font.scaler else { return };
        let coverage = &mut [0; CHUNK][..pixels.len()];
        (scaler.cover)(&pose(self.font, self.glyph, self.variant, spread), start, coverage);
        pixels.iter_mut().zip(coverage).for_each(|(pixel, alpha)| pixel.a = pixel.a.max(*alpha));
    }
}
