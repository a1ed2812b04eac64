//! Drawing into a caller's pixel buffer.

use core::fmt;

use font_format::Packed;

use super::{bit_offsets::BitOffsets, rasterizer, target::Target};
use crate::math::{Bounds, is_empty};
use crate::{Color, Style, Text};

enum Pixels<'a> {
    Xrgb(&'a mut [u32]),
    Rgba(&'a mut [[u8; 4]]),
}

/// A pixel buffer of yours to draw text into, with clipping and blending and no GPU.
///
/// It holds 4 KiB of tables that it fills as it goes, so draw all of a frame's text with one.
///
/// ```
/// use font_runtime::{Canvas, Style, Text, fonts::MONO};
///
/// let mut pixels = [0u32; 128 * 32];
/// Canvas::xrgb(&mut pixels, 128).draw([8.0, 8.0], &Text::new(MONO, "Hello", &Style::new()));
/// assert!(pixels.contains(&0x00ff_ffff));
/// ```
pub struct Canvas<'a> {
    pixels: Pixels<'a>,
    width: usize,
    bit_offsets: BitOffsets,
}

impl<'a> Canvas<'a> {
    /// Opaque `0x00RRGGBB` pixels, as softbuffer and minifb use, in rows of `width`.
    pub fn xrgb(pixels: &'a mut [u32], width: u32) -> Self {
        Self { pixels: Pixels::Xrgb(pixels), width: width as usize, bit_offsets: BitOffsets::new() }
    }

    /// RGBA bytes with straight alpha, as the pixels and image crates use, in rows of `width` pixels.
    pub fn rgba(bytes: &'a mut [u8], width: u32) -> Self {
        Self {
            pixels: Pixels::Rgba(bytes.as_chunks_mut().0),
            width: width as usize,
            bit_offsets: BitOffsets::new(),
        }
    }

    /// Draws a text over what is there. Whatever falls outside the buffer is left out.
    pub fn draw(&mut self, position: [f32; 2], text: &Text<'_>) {
        self.with_target(|target| rasterizer::draw(text, position, target));
    }

    /// Fills `[x, y, width, height]`, which counts from `position`: a panel, a bar, a caret or a selection.
    ///
    /// It has the style's colour, opacity, rotation and clip. Its edges are rounded to whole pixels.
    pub fn fill(&mut self, position: [f32; 2], rectangle: [f32; 4], style: &Style) {
        self.with_target(|target| rasterizer::fill(position, rectangle, style, target));
    }

    /// Draws a console grid over what is there.
    #[cfg(feature = "alloc")]
    pub fn draw_grid(&mut self, grid: &crate::Grid, fit: crate::Fit) {
        self.with_target(|target| super::grid::draw(grid, fit, target));
    }

    fn with_target(&mut self, draw: impl FnOnce(&mut dyn Target)) {
        let Self { pixels, width, bit_offsets } = self;
        match pixels {
            Pixels::Xrgb(pixels) => draw(&mut Buffer::new(pixels, *width, bit_offsets)),
            Pixels::Rgba(pixels) => draw(&mut Buffer::new(pixels, *width, bit_offsets)),
        }
    }
}

impl fmt::Debug for Canvas<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Canvas").field("width", &self.width).finish_non_exhaustive()
    }
}

trait Pixel: Copy {
    fn solid(color: Color) -> Self;
    fn under(self, color: Color) -> Self;
}

impl Pixel for u32 {
    #[inline]
    fn solid(color: Color) -> Self {
        u32::from_be_bytes([0, color.r, color.g, color.b])
    }

    #[inline]
    fn under(self, color: Color) -> Self {
        let [_, r, g, b] = self.to_be_bytes();
        let [r, g, b, _] = [r, g, b, 255].under(color);
        u32::from_be_bytes([0, r, g, b])
    }
}

impl Pixel for [u8; 4] {
    #[inline]
    fn solid(color: Color) -> Self {
        color.to_bytes()
    }

    #[inline]
    fn under(self, color: Color) -> Self {
        let (over, alpha) = (color.to_bytes(), u32::from(color.a));
        let mix = |front: u32, back: u32| {
            let total = front + back;
            let [r, g, b] = [0, 1, 2].map(|at| {
                ((u32::from(over[at]) * front + u32::from(self[at]) * back + total / 2) / total)
                    as u8
            });
            [r, g, b, ((total + 127) / 255) as u8]
        };
        match self[3] {
            0 => over,
            // The weights then have a constant sum, which spares three divisions.
            255 => mix(alpha * 255, 255 * 255 - alpha * 255),
            behind => mix(alpha * 255, u32::from(behind) * (255 - alpha)),
        }
    }
}

struct Buffer<'a, P> {
    pixels: &'a mut [P],
    width: usize,
    height: usize,
    bit_offsets: &'a mut BitOffsets,
}

impl<'a, P: Pixel> Buffer<'a, P> {
    fn new(pixels: &'a mut [P], width: usize, bit_offsets: &'a mut BitOffsets) -> Self {
        Self { height: pixels.len().checked_div(width).unwrap_or(0), pixels, width, bit_offsets }
    }
}

impl<P: Pixel> Target for Buffer<'_, P> {
    #[inline]
    fn bounds(&self) -> Bounds {
        [0, 0, self.width as i64, self.height as i64]
    }

    #[inline]
    fn fill(&mut self, area: Bounds, color: Color) {
        if is_empty(area) {
            return;
        }
        let [left, top, right, bottom] = area.map(|side| side as usize);
        let rows = self.pixels[top * self.width..bottom * self.width].chunks_exact_mut(self.width);
        let rows = rows.map(|row| &mut row[left..right]);
        if color.a == 255 {
            rows.for_each(|row| row.fill(P::solid(color)));
        } else {
            rows.flatten().for_each(|pixel| *pixel = pixel.under(color));
        }
    }

    /// Visits only the set bits, of as many rows at a time as fit in a word.
    fn stamp(&mut self, font: Packed, first_pixel: u32, area: Bounds, color: Color) -> bool {
        let [left, top, right, bottom] = area.map(|side| side as usize);
        let width = right - left;
        let Some(layout) = self.bit_offsets.get(width, self.width).filter(|_| color.a == 255)
        else {
            return false;
        };
        let ink = P::solid(color);
        let (mut y, mut source) = (top, first_pixel);
        while y < bottom {
            let rows = layout.rows.min(bottom - y);
            let count = (rows * width) as u32;
            let mut bits = font.pixel_bits(source) & u64::MAX >> (64 - count);
            let pixels = &mut self.pixels[y * self.width + left..];
            while bits != 0 {
                pixels[layout.offsets[bits.trailing_zeros() as usize] as usize] = ink;
                bits &= bits - 1;
            }
            (y, source) = (y + rows, source + count);
        }
        true
    }
}
