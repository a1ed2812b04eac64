//! The one reader of the packed layout. It is `const`, so fonts can be queried at compile time.

use core::ops::RangeInclusive;

use crate::header::{self, FIRST_PAIRS, Field, GLYPHS, PAIRS, RUNS, Shape};
use crate::properties::Properties;
use crate::table::{Column, read, read_header, window};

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
    /// How far the pen moves, in the font's [unit](Packed::unit).
    pub advance: u16,
    /// The index of its top left pixel. The rest follow row by row.
    pub first_pixel: u32,
}

/// A view of packed words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Packed<'a> {
    words: &'a [u64],
}

impl<'a> Packed<'a> {
    /// Views words that the packer wrote. Other words may cause a panic later.
    #[inline]
    pub const fn new(words: &'a [u64]) -> Self {
        Self { words }
    }

    /// The words that it views.
    #[inline]
    pub const fn words(self) -> &'a [u64] {
        self.words
    }

    #[inline]
    pub(crate) const fn field(self, field: Field) -> u32 {
        read_header(self.words, field)
    }

    #[inline]
    pub(crate) const fn column(self, table: Shape, index: usize) -> Column<'a> {
        Column::new(self.words, table, index)
    }

    /// A hash of the font's contents, which identifies it wherever its words are stored.
    #[inline]
    pub const fn id(self) -> u64 {
        self.words[0]
    }

    /// The distance between lines.
    #[inline]
    pub const fn line_height(self) -> u16 {
        self.field(header::LINE_HEIGHT) as u16
    }

    /// From the top of the line down to the baseline.
    #[inline]
    pub const fn baseline(self) -> i16 {
        self.field(header::BASELINE) as i16
    }

    /// The glyph that stands for a missing character.
    #[inline]
    pub const fn fallback(self) -> u32 {
        self.field(header::FALLBACK)
    }

    /// Whether all ink is white, so that alpha alone describes it.
    #[inline]
    pub const fn is_mask(self) -> bool {
        self.field(header::IS_MASK) != 0
    }

    /// Whether some ink is neither white, black nor grey.
    #[inline]
    pub const fn has_hue(self) -> bool {
        self.field(header::HAS_HUE) != 0
    }

    /// Whether its edges are soft, unlike a pixel font's.
    #[inline]
    pub const fn is_antialiased(self) -> bool {
        self.field(header::IS_ANTIALIASED) != 0
    }

    /// Whether it has any character of a right-to-left script.
    #[inline]
    pub const fn has_right_to_left(self) -> bool {
        self.field(header::HAS_RIGHT_TO_LEFT) != 0
    }

    /// Whether it has any kerning pair.
    #[inline]
    pub const fn is_kerned(self) -> bool {
        self.field(header::IS_KERNED) != 0
    }

    /// Left, top, right and bottom of a box that holds the ink of any glyph, as [`Metrics`] count.
    #[inline]
    pub const fn ink_bounds(self) -> [i16; 4] {
        let word = self.words[header::INK_LEFT.at as usize / 64];
        [word as i16, (word >> 16) as i16, (word >> 32) as i16, (word >> 48) as i16]
    }

    /// Bits a pixel; 0 in a scalable font.
    #[inline]
    pub const fn depth(self) -> u32 {
        self.field(header::DEPTH)
    }

    /// Colours in the palette; 0 where pixels are coverage or full colour.
    #[inline]
    pub const fn palette_len(self) -> u32 {
        self.field(header::PALETTE_LEN)
    }

    /// The number of glyphs.
    #[inline]
    pub const fn glyph_count(self) -> u32 {
        self.field(GLYPHS.rows())
    }

    /// A character's glyph, if it has one, and its properties.
    ///
    /// The font also knows the marks that it lacks of the scripts that it has. Any other character
    /// that it lacks is only [`ABSENT`](Properties::ABSENT).
    pub const fn look_up(self, character: char) -> (Option<u32>, Properties) {
        let (code, rows) = (character as u32, self.field(RUNS.rows()));
        let (firsts, lengths) = (self.column(RUNS, 0), self.column(RUNS, 1));
        let mut row = self.field(header::LIKELY_RUN);
        if code.wrapping_sub(firsts.get(row) as u32) >= lengths.get(row) as u32 {
            row = match firsts.last_up_to(0..rows, code) {
                Some(row) if code - (firsts.get(row) as u32) < lengths.get(row) as u32 => row,
                _ => return (None, Properties::ABSENT),
            };
        }
        let properties = Properties(self.column(RUNS, 3).get(row) as u16);
        let glyph = self.column(RUNS, 2).get(row) as u32 + (code - firsts.get(row) as u32);
        (if properties.has(Properties::ABSENT) { None } else { Some(glyph) }, properties)
    }

    /// The glyph for a character, if the font has one.
    pub const fn find(self, character: char) -> Option<u32> {
        self.look_up(character).0
    }

    /// The metrics of a glyph, whose index is below [`glyph_count`](Self::glyph_count).
    pub const fn metrics(self, glyph: u32) -> Metrics {
        let width = self.column(GLYPHS, 0).get(glyph) as u16;
        let evenly_spaced = glyph.wrapping_mul(self.field(header::PIXELS_PER_GLYPH));
        Metrics {
            width,
            height: if width == 0 { 0 } else { self.column(GLYPHS, 1).get(glyph) as u16 },
            left: self.column(GLYPHS, 2).get(glyph) as i16,
            top: self.column(GLYPHS, 3).get(glyph) as i16,
            advance: self.advance(glyph),
            first_pixel: evenly_spaced.wrapping_add_signed(self.column(GLYPHS, 5).get(glyph)),
        }
    }

    /// How far a glyph moves the pen, in the font's [unit](Self::unit).
    pub const fn advance(self, glyph: u32) -> u16 {
        self.column(GLYPHS, 4).get(glyph) as u16
    }

    /// What to add to the pen between two glyphs, which are in reading order.
    pub const fn kerning(self, first: u32, second: u32) -> i16 {
        let (first, second) = (self.kerned_part(first, true), self.kerned_part(second, false));
        if !self.is_kerned() || first >= self.field(FIRST_PAIRS.rows()) - 1 {
            return 0;
        }
        match self.column(PAIRS, 0).find(self.column(FIRST_PAIRS, 0).range(first), second) {
            Some(row) => self.column(PAIRS, 1).get(row) as i16,
            None => 0,
        }
    }

    /// A pixel as `0xRRGGBBAA`, with straight alpha.
    pub const fn pixel(self, index: u32) -> u32 {
        let (start, depth) = (self.field(header::PIXELS_START), self.depth());
        let value = read(self.words, Field { at: start + index * depth, bits: depth });
        if self.palette_len() != 0 {
            read(self.words, Field { at: start - 32 * (self.palette_len() - value), bits: 32 })
        } else if depth == header::FULL_COLOR || value == 0 {
            value
        } else {
            // By depth, 255 over the greatest level. Small processors cannot divide.
            const STEPS: [u8; 16] = [0, 255, 85, 0, 17, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0];
            0xffff_ff00 | (value * STEPS[depth as usize % 16] as u32)
        }
    }

    /// Whether every pixel is clear or solid white, stored as one bit.
    #[inline]
    pub const fn is_one_bit(self) -> bool {
        self.depth() == 1 && self.palette_len() == 0
    }

    /// Of a [one-bit](Self::is_one_bit) font, 64 pixels from `index` on, the first in the lowest bit.
    #[inline]
    pub const fn pixel_bits(self, index: u32) -> u64 {
        window(self.words, self.field(header::PIXELS_START) + index)
    }

    /// Every character with its glyph, in character order.
    pub fn chars(self) -> impl Iterator<Item = (char, u32)> + use<'a> {
        let run = move |row| [0, 1, 2, 3].map(|column| self.column(RUNS, column).get(row) as u32);
        let runs = (0..self.field(RUNS.rows())).map(run);
        runs.filter(|run| !Properties(run[3] as u16).has(Properties::ABSENT)).flat_map(
            |[first, length, glyph, _]| {
                (0..length)
                    .filter_map(move |step| Some((char::from_u32(first + step)?, glyph + step)))
            },
        )
    }

    /// Whether a glyph is that of any of some characters.
    pub fn has_glyph_in(self, characters: RangeInclusive<char>, glyph: u32) -> bool {
        let (firsts, rows) = (self.column(RUNS, 0), self.field(RUNS.rows()));
        let [first, last] = [*characters.start(), *characters.end()]
            .map(|end| firsts.last_up_to(0..rows, end as u32).unwrap_or(0));
        (first..=last).any(|row| {
            let step = glyph.wrapping_sub(self.column(RUNS, 2).get(row) as u32);
            let character = char::from_u32((firsts.get(row) as u32).wrapping_add(step));
            character.is_some_and(|it| characters.contains(&it) && self.find(it) == Some(glyph))
        })
    }

    /// Every kerned pair of glyphs with its amount, in order.
    pub fn kerning_pairs(self) -> impl Iterator<Item = (u32, u32, i16)> + use<'a> {
        let firsts = if self.is_kerned() { self.field(FIRST_PAIRS.rows()) - 1 } else { 0 };
        (0..firsts).flat_map(move |first| {
            self.column(FIRST_PAIRS, 0).range(first).map(move |row| {
                let [second, amount] = [0, 1].map(|column| self.column(PAIRS, column).get(row));
                (first, second as u32, amount as i16)
            })
        })
    }
}
