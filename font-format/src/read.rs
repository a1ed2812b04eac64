//! The one reader of the packed layout. It is `const`, so fonts can be queried at compile time.

use crate::header;
use crate::table::{Cursor, Table, field, window};

/// Where a glyph's ink lies, in pixels from the pen at the top of the line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Metrics {
    /// Width of the ink; 0 for a blank glyph.
    pub width: u16,
    /// Height of the ink; 0 for a blank glyph.
    pub height: u16,
    /// From the pen to the ink's left edge.
    pub left: i16,
    /// From the top of the line down to the ink's top edge.
    pub top: i16,
    /// How far the pen moves.
    pub advance: u16,
    /// The index of its top left pixel. The rest follow row by row.
    pub first_pixel: u32,
}

/// A view of packed words, with the header decoded.
#[derive(Clone, Copy, Debug)]
pub struct Packed<'a> {
    words: &'a [u64],
    /// The distance between lines.
    pub line_height: u16,
    /// From the top of the line down to the baseline.
    pub baseline: i16,
    /// The glyph that stands for a missing character.
    pub fallback: u32,
    /// Whether all ink is white, so that alpha alone describes it.
    pub is_mask: bool,
    /// Bits a pixel.
    pub depth: u32,
    /// Colours in the palette; 0 where pixels are coverage or full colour.
    pub palette_len: u32,
    glyphs: Table<6>,
    pixels_per_glyph: u32,
    runs: Table<3>,
    /// First character, length and first glyph of the run that most text falls in.
    likely_run: [u32; 3],
    kerning: Table<3>,
    palette_start: u64,
    pixels_start: u64,
}

impl<'a> Packed<'a> {
    /// Views words that the packer wrote. Other words may cause a panic, here or later.
    pub const fn new(words: &'a [u64]) -> Self {
        let mut cursor = Cursor { words, at: 64 + header::HAS_RIGHT_TO_LEFT as u64 };
        let line_height = cursor.take(header::LINE_HEIGHT) as u16;
        let baseline = cursor.take(header::BASELINE) as i16;
        let fallback = cursor.take(header::FALLBACK);
        let is_mask = cursor.take(header::IS_MASK) == 1;
        let depth = cursor.take(header::DEPTH);
        let palette_len = cursor.take(header::PALETTE_LEN);
        let likely_row = cursor.take(header::LIKELY_RUN);
        let pixels_per_glyph = cursor.take(header::PIXELS_PER_GLYPH);
        let property_bits = cursor.take(header::PROPERTY_BITS);
        let mut glyphs = Table::read_shape(&mut cursor);
        let mut runs = Table::read_shape(&mut cursor);
        let mut kerning = Table::read_shape(&mut cursor);
        glyphs.start = cursor.at;
        runs.start = glyphs.end();
        kerning.start = runs.end();
        let likely_run = match runs.rows {
            0 => [0; 3],
            _ => [
                runs.get(words, likely_row, 0) as u32,
                runs.get(words, likely_row, 1) as u32,
                runs.get(words, likely_row, 2) as u32,
            ],
        };
        let palette_start = kerning.end() + property_bits as u64;
        let pixels_start = palette_start + palette_len as u64 * 32;
        Self {
            words,
            line_height,
            baseline,
            fallback,
            is_mask,
            depth,
            palette_len,
            glyphs,
            pixels_per_glyph,
            runs,
            likely_run,
            kerning,
            palette_start,
            pixels_start,
        }
    }

    /// A hash of the font's contents, which identifies it wherever its words are stored.
    pub const fn hash(words: &[u64]) -> u64 {
        words[0]
    }

    /// Whether a font has any character of a right-to-left script.
    #[inline]
    pub const fn has_right_to_left(words: &[u64]) -> bool {
        words[1] & 1 != 0
    }

    /// The number of glyphs.
    pub const fn glyph_count(&self) -> u32 {
        self.glyphs.rows
    }

    /// The glyph for a character, if the font has one.
    #[inline]
    pub const fn find(&self, character: char) -> Option<u32> {
        let step = (character as u32).wrapping_sub(self.likely_run[0]);
        if step < self.likely_run[1] {
            Some(self.likely_run[2] + step)
        } else {
            self.search(character)
        }
    }

    const fn search(&self, character: char) -> Option<u32> {
        let code = character as i32;
        let (mut low, mut high) = (0, self.runs.rows);
        while low < high {
            let middle = (low + high) / 2;
            let step = code - self.runs.get(self.words, middle, 0);
            if step < 0 {
                high = middle;
            } else if step >= self.runs.get(self.words, middle, 1) {
                low = middle + 1;
            } else {
                return Some((self.runs.get(self.words, middle, 2) + step) as u32);
            }
        }
        None
    }

    /// The metrics of a glyph, whose index is below [`glyph_count`](Self::glyph_count).
    #[inline]
    pub const fn metrics(&self, glyph: u32) -> Metrics {
        let [width, height, left, top, advance, drift] = self.glyphs.row(self.words, glyph);
        Metrics {
            width: width as u16,
            height: if width == 0 { 0 } else { height as u16 },
            left: left as i16,
            top: top as i16,
            advance: advance as u16,
            first_pixel: (glyph * self.pixels_per_glyph).wrapping_add_signed(drift),
        }
    }

    /// The least [`Metrics::left`] of any glyph.
    #[inline]
    pub const fn least_left(&self) -> i16 {
        self.glyphs.base[2]
    }

    /// The least [`Metrics::top`] of any glyph.
    #[inline]
    pub const fn highest_top(&self) -> i16 {
        self.glyphs.base[3]
    }

    /// No glyph's ink ends farther than this below the top of the line. It is not a tight bound.
    #[inline]
    pub const fn ink_depth(&self) -> i32 {
        self.glyphs.value(u64::MAX, 3) + self.glyphs.value(u64::MAX, 1)
    }

    /// How far a glyph moves the pen.
    #[inline]
    pub const fn advance(&self, glyph: u32) -> u16 {
        if self.glyphs.mask[4] == 0 {
            return self.glyphs.base[4] as u16;
        }
        self.glyphs.get(self.words, glyph, 4) as u16
    }

    /// Whether the font has any kerning pair.
    #[inline]
    pub const fn is_kerned(&self) -> bool {
        self.kerning.rows != 0
    }

    /// What to add to the pen between two characters.
    pub const fn kerning(&self, left: char, right: char) -> i16 {
        match self.kerning.third_of(self.words, left, right) {
            Some(amount) => amount as i16,
            None => 0,
        }
    }

    /// The line-break class of a character that the font has, and that is not ASCII.
    pub const fn break_class(&self, character: char) -> u8 {
        let breaks = Table::<2>::with_shape_at(self.words, self.kerning.end());
        let (mut low, mut high) = (0, breaks.rows);
        while low + 1 < high {
            let middle = (low + high) / 2;
            if breaks.get(self.words, middle, 0) <= character as i32 {
                low = middle;
            } else {
                high = middle;
            }
        }
        breaks.get(self.words, low, 1) as u8
    }

    /// What a letter and a mark make, if the font has that or something that is made from it.
    pub const fn compose(&self, letter: char, mark: char) -> Option<char> {
        if self.palette_start == self.kerning.end() {
            return None;
        }
        let start = Table::<2>::with_shape_at(self.words, self.kerning.end()).end();
        match Table::<3>::with_shape_at(self.words, start).third_of(self.words, letter, mark) {
            Some(code) => char::from_u32(code as u32),
            None => None,
        }
    }

    /// A pixel as `0xRRGGBBAA`, with straight alpha.
    #[inline]
    pub const fn pixel(&self, index: u32) -> u32 {
        let at = self.pixels_start + index as u64 * self.depth as u64;
        let value = field(self.words, at, self.depth);
        if self.palette_len != 0 {
            field(self.words, self.palette_start + value as u64 * 32, 32)
        } else if self.depth == header::FULL_COLOR {
            value
        } else if value == 0 {
            0
        } else {
            // A table, because dividing by the greatest level would cost more than the rest.
            const STEP: [u32; 9] = [0, 255, 85, 0, 17, 0, 0, 0, 1];
            0xffff_ff00 | (value * STEP[self.depth as usize])
        }
    }

    /// Whether every pixel is clear or solid white, stored as one bit.
    #[inline]
    pub const fn is_one_bit(&self) -> bool {
        self.depth == 1 && self.palette_len == 0
    }

    /// Of a [one-bit](Self::is_one_bit) font, 64 pixels from `index` on, the first in the lowest bit.
    #[inline]
    pub const fn pixel_bits(&self, index: u32) -> u64 {
        window(self.words, self.pixels_start + index as u64)
    }

    /// Every character with its glyph, in character order.
    pub fn chars(self) -> impl Iterator<Item = (char, u32)> + use<'a> {
        (0..self.runs.rows).flat_map(move |row| {
            let [first, length, glyph] =
                [0, 1, 2].map(|column| self.runs.get(self.words, row, column) as u32);
            (0..length).filter_map(move |step| Some((char::from_u32(first + step)?, glyph + step)))
        })
    }

    /// Every kerning pair with its amount, in character order.
    pub fn kerning_pairs(self) -> impl Iterator<Item = (char, char, i16)> + use<'a> {
        (0..self.kerning.rows).filter_map(move |row| {
            let [left, right, amount] =
                [0, 1, 2].map(|column| self.kerning.get(self.words, row, column));
            Some((char::from_u32(left as u32)?, char::from_u32(right as u32)?, amount as i16))
        })
    }
}
