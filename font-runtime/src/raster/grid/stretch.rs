//! Glyphs stretched over cells of whole pixels, for a fractional fit.
//!
//! A target pixel is the mean of its own cell's font pixels under it. Unlike filtered text, no
//! pixel is shared with a neighbour, so lines and blocks join.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::ops::Range;

use crate::Color;
use crate::bitmap::Bitmap;
use crate::grid::cell::pen_offset;
use crate::math::{Bounds, intersect, is_empty};
use crate::raster::target::Target;

/// A rectangle of one colour, from the corner of its cell.
type Patch = (Bounds, Color);

pub(super) struct Stretcher {
    cell_size: [i64; 2],
    /// By glyph and size in the target. One fit has at most four sizes of cell.
    patches: BTreeMap<(u32, [i64; 2]), Vec<Patch>>,
}

impl Stretcher {
    pub fn new(cell_size: [u32; 2]) -> Self {
        Self { cell_size: cell_size.map(i64::from), patches: BTreeMap::new() }
    }

    /// Draws the glyph of a slot over a cell that has some area.
    pub fn draw(
        &mut self,
        bitmap: &Bitmap,
        glyph: u32,
        color: Color,
        cell: Bounds,
        target: &mut dyn Target,
    ) {
        let size = [cell[2] - cell[0], cell[3] - cell[1]];
        let patches = self.patches.entry((glyph, size)).or_insert_with(|| {
            let mut offset = bitmap.offset.map(i64::from);
            offset[0] += pen_offset(glyph) * self.cell_size[0];
            let axis = |axis: usize| Axis {
                font_pixels: self.cell_size[axis],
                target_pixels: size[axis],
                ink: offset[axis]..offset[axis] + i64::from(bitmap.size[axis]),
            };
            stretch(bitmap, axis(0), axis(1))
        });
        for &mut ([left, top, right, bottom], pixel) in patches {
            let area = [cell[0] + left, cell[1] + top, cell[0] + right, cell[1] + bottom];
            let (area, ink) = (intersect(area, target.bounds()), pixel.times(color));
            if ink.a != 0 && !is_empty(area) {
                target.fill(area, ink);
            }
        }
    }
}

/// One direction of a cell.
struct Axis {
    font_pixels: i64,
    target_pixels: i64,
    /// The font pixels that the bitmap covers.
    ink: Range<i64>,
}

impl Axis {
    /// The target pixels, in runs that lie over the same font pixel and so look alike.
    fn bands(&self) -> impl Iterator<Item = Range<i64>> {
        let mut end = 0;
        core::iter::from_fn(move || {
            let start = Some(end).filter(|&start| start < self.target_pixels)?;
            let font_pixel = start * self.font_pixels / self.target_pixels;
            end = ((font_pixel + 1) * self.target_pixels / self.font_pixels).max(start + 1);
            Some(start..end)
        })
    }

    /// The bitmap's pixels under a target pixel, each with its share of `font_pixels`.
    fn shares(&self, target_pixel: i64) -> impl Iterator<Item = (u32, u64)> {
        let [start, end] = [target_pixel, target_pixel + 1].map(|at| at * self.font_pixels);
        let under = start / self.target_pixels..(end - 1) / self.target_pixels + 1;
        (under.start.max(self.ink.start)..under.end.min(self.ink.end)).map(move |at| {
            let share = end.min((at + 1) * self.target_pixels) - start.max(at * self.target_pixels);
            ((at - self.ink.start) as u32, share as u64)
        })
    }
}

fn stretch(bitmap: &Bitmap, across: Axis, down: Axis) -> Vec<Patch> {
    let (width, whole) = (bitmap.size[0], (across.font_pixels * down.font_pixels) as u64);
    let mut patches: Vec<Patch> = Vec::new();
    for rows in down.bands() {
        // For each column of the bitmap, its channels times its alpha, and its alpha.
        let mut sums = vec![[0; 4]; width as usize];
        for (y, share) in down.shares(rows.start) {
            bitmap.row(y, 0..width, &mut |run, Color { r, g, b, a }| {
                let channels = [r, g, b, 1].map(|channel| u64::from(channel) * u64::from(a));
                run.for_each(|x| add(&mut sums[x as usize], channels, share));
            });
        }
        for columns in across.bands() {
            let mut sum = [0; 4];
            across
                .shares(columns.start)
                .for_each(|(x, share)| add(&mut sum, sums[x as usize], share));
            let [r, g, b, alpha @ 1..=u64::MAX] = sum else { continue };
            let [r, g, b] = [r, g, b].map(|channel| ((channel + alpha / 2) / alpha) as u8);
            let color = Color::rgba(r, g, b, ((alpha + whole / 2) / whole) as u8);
            match patches.last_mut() {
                Some(([_, top, right, _], last))
                    if (*top, *right, *last) == (rows.start, columns.start, color) =>
                {
                    *right = columns.end;
                }
                _ => patches.push(([columns.start, rows.start, columns.end, rows.end], color)),
            }
        }
    }
    patches
}

fn add(sum: &mut [u64; 4], channels: [u64; 4], share: u64) {
    sum.iter_mut().zip(channels).for_each(|(sum, channel)| *sum += channel * share);
}
