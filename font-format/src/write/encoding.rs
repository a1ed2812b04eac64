//! Choosing the smallest pixel encoding that loses nothing, and applying it.

use alloc::vec::Vec;

use super::{
    bits::BitWriter,
    glyph::{Glyph, InkBox},
};
use crate::header::FULL_COLOR;

const WHITE: u32 = u32::MAX;
const PALETTE_LIMIT: usize = 256;
const SLOTS: usize = 1024;
/// Artists' blacks and whites are often a little blue or yellow.
const GREY_TOLERANCE: u8 = 48;
const LEAST_SOFT_LEVELS: usize = 6;

/// Distinct colours in order of first use, with a hash table to find their indices.
struct Colors {
    list: Vec<u32>,
    /// A colour and its index plus one; 0 marks a free slot.
    slots: [(u32, u32); SLOTS],
    /// These two count the colours that are not listed too.
    has_hue: bool,
    has_alpha: [bool; 256],
}

impl Colors {
    fn slot(&self, color: u32) -> usize {
        let mut slot = (color as u64 * 0x9e37_79b1) as u32 as usize >> 22;
        while self.slots[slot].1 != 0 && self.slots[slot].0 != color {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }

    /// Stops one past the palette's limit, which is enough to rule a palette out.
    fn insert(&mut self, color: u32) {
        let [r, g, b, a] = color.to_be_bytes();
        self.has_alpha[a as usize] = true;
        self.has_hue = self.has_hue
            || color | 0xff != WHITE && r.max(g).max(b) - r.min(g).min(b) >= GREY_TOLERANCE;
        let slot = self.slot(color);
        if self.slots[slot].1 == 0 && self.list.len() <= PALETTE_LIMIT {
            self.list.push(color);
            self.slots[slot] = (color, self.list.len() as u32);
        }
    }

    fn of(glyphs: &[Glyph], boxes: &[InkBox]) -> Self {
        let mut colors = Self {
            list: Vec::new(),
            slots: [(0, 0); SLOTS],
            has_hue: false,
            has_alpha: [false; 256],
        };
        let (mut last_ink, mut has_clear) = (0, false);
        for (glyph, ink) in glyphs.iter().zip(boxes) {
            let pixels = &glyph.pixels[..];
            for y in ink.y..ink.y + ink.height {
                let mut at = y * glyph.width as usize + ink.x;
                let end = at + ink.width;
                while at < end {
                    let color = pixels[at];
                    if color & 0xff == 0 {
                        has_clear = true;
                    } else if color != last_ink {
                        last_ink = color;
                        colors.insert(color);
                    }
                    at += 1;
                }
            }
        }
        if has_clear {
            colors.insert(0);
        }
        colors
    }
}

pub(super) struct Encoding {
    pub is_mask: bool,
    pub depth: u32,
    pub palette: Vec<u32>,
    colors: Colors,
}

impl Encoding {
    pub fn smallest(glyphs: &[Glyph], boxes: &[InkBox]) -> Self {
        let colors = Colors::of(glyphs, boxes);
        let list = &colors.list;
        let is_mask = list.iter().all(|&color| color == 0 || color | 0xff == WHITE);
        let holds_every_alpha =
            |depth: &u32| list.iter().all(|color| (color & 0xff) % (255 / ((1 << depth) - 1)) == 0);
        let direct_depth = [1, 2, 4, 8]
            .into_iter()
            .find(holds_every_alpha)
            .filter(|_| is_mask)
            .unwrap_or(FULL_COLOR);
        let palette_depth = list.len().next_power_of_two().ilog2().max(1);

        let pixels: u64 = boxes.iter().map(|ink| (ink.width * ink.height) as u64).sum();
        let palette_bits = pixels * u64::from(palette_depth) + list.len() as u64 * 32;
        if list.len() <= PALETTE_LIMIT && palette_bits < pixels * u64::from(direct_depth) {
            Self { is_mask, depth: palette_depth, palette: list.clone(), colors }
        } else {
            Self { is_mask, depth: direct_depth, palette: Vec::new(), colors }
        }
    }

    /// That of a scalable font, which has no pixels.
    pub fn of_outlines() -> Self {
        Self { is_mask: true, depth: 0, palette: Vec::new(), colors: Colors::of(&[], &[]) }
    }

    /// Whether some ink is neither white, black nor grey.
    pub fn has_hue(&self) -> bool {
        self.colors.has_hue
    }

    /// Whether its ink has more levels of alpha than a pixel font's shadow or glow would.
    pub fn is_antialiased(&self) -> bool {
        self.depth == 0
            || self.colors.has_alpha[1..255].iter().filter(|&&has| has).count() >= LEAST_SOFT_LEVELS
    }

    /// The glyph's ink, row by row.
    pub fn encode(&self, glyph: &Glyph, ink: &InkBox) -> BitWriter {
        if self.depth == 0 {
            return super::outline::encode(&glyph.outline);
        }
        let (pixels, depth, is_indexed) = (&glyph.pixels[..], self.depth, !self.palette.is_empty());
        let mut out = BitWriter::default();
        let (mut pending, mut pending_bits) = (0, 0);
        for y in ink.y..ink.y + ink.height {
            let mut at = y * glyph.width as usize + ink.x;
            let end = at + ink.width;
            while at < end {
                let color = if pixels[at] & 0xff == 0 { 0 } else { pixels[at] };
                let value = if is_indexed {
                    self.colors.slots[self.colors.slot(color)].1 - 1
                } else if depth == FULL_COLOR {
                    color
                } else {
                    // Levels repeat their bits to fill a byte, so the top bits are the level.
                    (color & 0xff) >> (8 - depth)
                };
                pending |= (value as u64) << pending_bits;
                pending_bits += depth;
                if pending_bits + depth > 64 {
                    out.put(pending, pending_bits);
                    (pending, pending_bits) = (0, 0);
                }
                at += 1;
            }
        }
        out.put(pending, pending_bits);
        out
    }
}
