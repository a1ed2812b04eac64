//! Expanding packed fonts into the bytes of two textures.
//!
//! The pixel texture is one long array of bytes, folded into rows and layers. So there are no
//! rectangles to pack and no padding, and a glyph cannot bleed into another. A mask takes one byte
//! a pixel and a coloured font four. The glyph texture has one texel for each glyph.

use alloc::{sync::Arc, vec, vec::Vec};

use font_format::Packed;

use super::font_store::GpuFont;
use crate::raster::sprite::{box_glyphs, joining_edges};

/// The width of both textures, which is WebGL2's least limit.
pub(super) const WIDTH: usize = 2048;
/// Not square, because GL takes six square layers for a cube.
pub(super) const LAYER_HEIGHT: usize = 1024;

pub(super) struct Atlas {
    /// Whole layers of `layer_height` rows.
    pub pixels: Vec<u8>,
    pub layer_height: usize,
    /// First byte; width and height; left and top; flags. Whole rows, or less than one.
    pub glyphs: Vec<[u32; 4]>,
}

/// The pixels that a font's glyphs use between them.
fn pixel_count(font: &Packed) -> u32 {
    let ends = (0..font.glyph_count()).map(|glyph| font.metrics_out_of_line(glyph));
    ends.map(|metrics| metrics.first_pixel + u32::from(metrics.width) * u32::from(metrics.height))
        .max()
        .unwrap_or(0)
}

fn bytes_per_pixel(font: &Packed) -> usize {
    if font.is_mask { 1 } else { 4 }
}

pub(super) fn bytes_needed(font: &Packed) -> usize {
    pixel_count(font) as usize * bytes_per_pixel(font)
}

impl Atlas {
    pub fn new(fonts: &[Arc<GpuFont>]) -> Self {
        let rows = fonts.iter().map(|font| font.bytes).sum::<usize>().div_ceil(WIDTH).max(1);
        let layer_height = rows.min(LAYER_HEIGHT);
        let glyph_count =
            fonts.iter().map(|font| font.glyph_range().end).max().unwrap_or(1) as usize;
        let mut atlas = Self {
            pixels: vec![0; rows.next_multiple_of(layer_height) * WIDTH],
            layer_height,
            glyphs: vec![
                [0; 4];
                if glyph_count < WIDTH {
                    glyph_count
                } else {
                    glyph_count.next_multiple_of(WIDTH)
                }
            ],
        };
        let mut start = 0;
        for font in fonts {
            let (packed, range) = (font.tables.font().packed(), font.glyph_range());
            expand(&packed, &mut atlas.pixels[start..start + font.bytes]);
            describe(&packed, start, &mut atlas.glyphs[range.start as usize..range.end as usize]);
            start += font.bytes;
        }
        atlas
    }
}

fn expand(font: &Packed, bytes: &mut [u8]) {
    if font.is_one_bit() {
        for (index, chunk) in (0..).step_by(64).zip(bytes.chunks_mut(64)) {
            let mut bits = font.pixel_bits(index) & u64::MAX >> (64 - chunk.len());
            while bits != 0 {
                chunk[bits.trailing_zeros() as usize] = 255;
                bits &= bits - 1;
            }
        }
    } else if font.is_mask {
        (0..).zip(bytes).for_each(|(index, byte)| *byte = font.pixel(index) as u8);
    } else {
        (0..)
            .zip(bytes.as_chunks_mut().0)
            .for_each(|(index, pixel)| *pixel = font.pixel(index).to_be_bytes());
    }
}

fn describe(font: &Packed, start: usize, texels: &mut [[u32; 4]]) {
    let texel = |glyph: u32, draws_boxes: bool| {
        let metrics = font.metrics_out_of_line(glyph);
        let edges = joining_edges(font, &metrics, draws_boxes);
        [
            (start + metrics.first_pixel as usize * bytes_per_pixel(font)) as u32,
            u32::from(metrics.width) | u32::from(metrics.height) << 16,
            u32::from(metrics.left as u16) | u32::from(metrics.top as u16) << 16,
            (0..4).map(|side| u32::from(edges[side]) << side).sum::<u32>()
                | u32::from(!font.is_mask) << 4,
        ]
    };
    for glyph in 0..font.glyph_count() {
        texels[glyph as usize] = texel(glyph, false);
    }
    for glyph in box_glyphs(font) {
        texels[glyph as usize] = texel(glyph, true);
    }
}
