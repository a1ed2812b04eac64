//! One glyph, unpacked.

use alloc::vec::Vec;

use crate::outlines::Point;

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

/// The part of a glyph's picture that has ink.
#[derive(Default)]
pub(super) struct InkBox {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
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
