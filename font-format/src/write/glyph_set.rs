//! The plain form of a font, which every reader gives and the packer takes.

use alloc::{collections::BTreeMap, vec::Vec};

use super::shaping::Shaping;
use crate::outlines::{FINE_UNITS, Point};

/// One picture, with its place on the line. It need not be trimmed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Glyph {
    /// Pixels in a row.
    pub width: u16,
    /// Rows.
    pub height: u16,
    /// From the pen to the picture's left edge.
    pub left: i16,
    /// From the top of the line down to the picture's top edge.
    pub top: i16,
    /// How far the pen moves.
    pub advance: u16,
    /// `0xRRGGBBAA` with straight alpha, row by row. A mask's ink is white.
    pub pixels: Vec<u32>,
    /// In a scalable font, this stands in for the pixels. The size and the place are then those of a
    /// box around it.
    pub outline: Vec<Point>,
}

/// A whole font, unpacked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GlyphSet {
    /// The distance between lines.
    pub line_height: u16,
    /// From the top of the line down to the baseline, on which capitals stand.
    pub baseline: i16,
    /// The glyphs. A glyph's index here is its tile index in a console grid.
    pub glyphs: Vec<Glyph>,
    /// The index of each character's glyph.
    pub chars: BTreeMap<char, usize>,
    /// What to add to the pen between two characters.
    pub kerning: BTreeMap<(char, char), i16>,
    /// The index of the glyph that stands for a missing character.
    pub fallback: usize,
    /// The units of the outlines, if it is scalable. Advances, kerning and the offsets of parts are
    /// then in 64ths of a pixel.
    pub units_per_em: Option<u16>,
    /// What a shaper made of it. Packing adds what follows from Unicode's data.
    pub shaping: Shaping,
}

/// The part of a glyph's picture that has ink.
#[derive(Default)]
pub(super) struct InkBox {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl GlyphSet {
    /// How many units of an advance make a pixel.
    pub fn units_per_pixel(&self) -> u16 {
        if self.units_per_em.is_some() { FINE_UNITS } else { 1 }
    }
}

impl Glyph {
    /// Whether it draws anything.
    pub fn has_ink(&self) -> bool {
        !self.outline.is_empty() || self.pixels.iter().any(|pixel| pixel & 0xff != 0)
    }

    pub(super) fn ink_box(&self) -> InkBox {
        if !self.outline.is_empty() {
            return InkBox { x: 0, y: 0, width: self.width.into(), height: self.height.into() };
        }
        let (width, height, pixels) = (self.width as usize, self.height as usize, &self.pixels[..]);
        let (mut left, mut right, mut top, mut bottom) = (width, 0, height, 0);
        let mut y = 0;
        while y < height {
            let row = y * width;
            let (mut start, mut end) = (0, width);
            while start < end && pixels[row + start] & 0xff == 0 {
                start += 1;
            }
            while start < end && pixels[row + end - 1] & 0xff == 0 {
                end -= 1;
            }
            if start < end {
                left = if start < left { start } else { left };
                right = if end > right { end } else { right };
                top = if y < top { y } else { top };
                bottom = y + 1;
            }
            y += 1;
        }
        match bottom {
            0 => InkBox::default(),
            _ => InkBox { x: left, y: top, width: right - left, height: bottom - top },
        }
    }
}
