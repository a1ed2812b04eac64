//! Smaller copies of a glyph, so that shrunken text averages all of its ink in a few samples.
//!
//! Each axis is reduced by itself, which keeps a sign sharp along the way that it is not
//! foreshortened. A copy covers exactly the glyph's own rectangle, so it has the same ink.

use core::{iter, ops::Range};

use super::Visit;
use crate::Color;

/// Each copy has this many times fewer pixels along an axis than the one before.
pub(crate) const REDUCTION: u32 = 4;
/// The most texels that a target pixel averages along an axis. The slack keeps a scale of exactly a
/// quarter on the same side of this, however a device rounds.
pub(crate) const WIDEST_FOOTPRINT_PERCENT: u32 = 100 * REDUCTION + 1;
/// Columns that are worked out at once.
const CHUNK: u32 = 16;

/// A side's own length, and then those of its copies.
pub(crate) fn reduced_lengths(length: u32) -> impl Iterator<Item = u32> {
    iter::successors(Some(length), |&last| (last > REDUCTION).then(|| last.div_ceil(REDUCTION)))
}

/// The length of the copy to sample where a target pixel covers `footprint` font pixels.
pub(crate) fn length_for(length: u32, footprint: f64) -> u32 {
    let is_coarse_enough = |&texels: &u32| {
        let percent = 100.0 * footprint * f64::from(texels) / f64::from(length);
        texels <= REDUCTION || percent <= WIDEST_FOOTPRINT_PERCENT.into()
    };
    reduced_lengths(length).find(is_coarse_enough).unwrap_or(length)
}

/// How much of `pixels` lies in `texel`, where `length` pixels make `texels` texels, and a pixel
/// counts for `texels`.
fn overlap(pixels: Range<u32>, texel: u32, length: u32, texels: u32) -> u64 {
    let (start, end) = (pixels.start * texels, pixels.end * texels);
    end.min((texel + 1) * length).saturating_sub(start.max(texel * length)).into()
}

/// Where `from` parts make the same length as `to` parts, those of the second that some of the
/// first touch.
fn touched(parts: Range<u32>, from: u32, to: u32) -> Range<u32> {
    parts.start * to / from..(parts.end * to).div_ceil(from)
}

/// Visits the ink within some columns of a row of a picture.
pub(crate) type Rows<'r> = &'r dyn Fn(u32, Range<u32>, Visit);

/// Visits some columns of a row, in a copy of `size` texels of a picture of `[width, height]`.
pub(crate) fn reduced_row(
    (rows, [width, height]): (Rows, [u32; 2]),
    size: [u32; 2],
    y: u32,
    columns: Range<u32>,
    visit: Visit,
) {
    if size == [width, height] {
        return rows(y, columns, visit);
    }
    for start in columns.clone().step_by(CHUNK as usize) {
        let end = columns.end.min(start + CHUNK);
        // Red, green and blue are weighted by alpha, so that clear pixels tint nothing.
        let mut sums = [[0u64; 4]; CHUNK as usize];
        for row in touched(y..y + 1, size[1], height) {
            let row_weight = overlap(row..row + 1, y, height, size[1]);
            rows(row, touched(start..end, size[0], width), &mut |pixels, color| {
                let texels = touched(pixels.clone(), width, size[0]);
                for x in texels.start.max(start)..texels.end.min(end) {
                    let weight = row_weight * overlap(pixels.clone(), x, width, size[0]);
                    let channels = [color.r, color.g, color.b, 1];
                    for (sum, channel) in sums[(x - start) as usize].iter_mut().zip(channels) {
                        *sum += weight * u64::from(color.a) * u64::from(channel);
                    }
                }
            });
        }
        let nearest = |sum: u64, total: u64| ((sum + total / 2) / total) as u8;
        for (x, [r, g, b, ink]) in (start..end).zip(sums) {
            if let a @ 1.. = nearest(ink, u64::from(width) * u64::from(height)) {
                let [r, g, b] = [r, g, b].map(|sum| nearest(sum, ink));
                visit(x..x + 1, Color { r, g, b, a });
            }
        }
    }
}
