//! The glyphs that a grid makes as its cells come to need them: generated ones, those of fallback
//! fonts, and those with a look. Their indices follow the font's own.

use alloc::{boxed::Box, collections::BTreeMap, vec, vec::Vec};

use font_format::{Glyph, Packed, pack_pictures};

use super::cell::{BLANK, GLYPH, Look, Symbol};
use super::tileset::{Source, Tileset};
use crate::bitmap::{Bitmap, Picture, Variant};
use crate::font::Face;
use crate::paint::{rule_thickness, rule_tops};
use crate::text::Emphasis;
use crate::{Color, Font};

#[derive(Clone, Default)]
pub(super) struct Made {
    /// By a symbol's code and its look, with their flags.
    glyphs: BTreeMap<(u32, Look), u32>,
    /// Each is packed by itself, so that adding one leaves the others alone.
    pictures: Vec<(Box<[u64]>, Look)>,
    /// Of all the pictures.
    pub hash: u64,
}

impl Made {
    /// The glyph for a symbol with a look, and its flags.
    pub fn glyph(&mut self, tileset: &Tileset, symbol: Symbol, look: Look) -> u32 {
        let index = tileset.glyph_count() + self.pictures.len() as u32;
        *self.glyphs.entry((symbol.to_code(), look)).or_insert_with(|| {
            if index > GLYPH {
                return BLANK;
            }
            let source = tileset.source(symbol);
            let words = pack_pictures(vec![picture(tileset, source, look)]);
            self.hash =
                self.hash.rotate_left(7).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ Packed::hash(&words);
            self.pictures.push((words.into(), look));
            index | tileset.shape_flags(source)
        })
    }

    /// The font whose only glyph is one of these, and its look.
    pub fn get(&self, index: u32) -> (Font<'_>, Look) {
        let (words, look) = &self.pictures[index as usize];
        (Font::__from_words(words), *look)
    }

    /// All of them as one font, if there are any.
    #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
    pub fn packed_together(&self) -> Option<Vec<u64>> {
        let unpack = |(words, _): &(Box<[u64]>, Look)| {
            let font = Packed::new(words);
            let font_format::Metrics { width, height, left, top, first_pixel, .. } =
                font.metrics(0);
            let count = u32::from(width) * u32::from(height);
            let pixels = (first_pixel..first_pixel + count).map(|at| font.pixel(at)).collect();
            Glyph { width, height, left, top, advance: 0, pixels }
        };
        (!self.pictures.is_empty())
            .then(|| pack_pictures(self.pictures.iter().map(unpack).collect()))
    }
}

/// As large as its cell, or its two cells. A mark's lies over the two before its pen.
fn picture(tileset: &Tileset, source: Source, look: Look) -> Glyph {
    const INK: u32 = u32::MAX;
    let ([cell_width, height], heights) =
        (tileset.cell_size.map(|side| side as i32), (&tileset.font().tables).heights());
    let (left, width) = match tileset.columns_of(source) {
        0 => (-2 * cell_width, 2 * cell_width),
        columns => (0, i32::from(columns) * cell_width),
    };
    let mut pixels = vec![0; (width * height) as usize];
    match source {
        Source::Figure(figure) => {
            for (at, pixel) in (0..).zip(&mut pixels) {
                let has_ink =
                    figure.has_ink(&tileset.lines, [width, height], [at % width, at / width]);
                *pixel = if has_ink { INK } else { 0 };
            }
        }
        Source::Font(font, entry) if entry.has_ink => {
            let font = tileset.fonts[font].tables.font().packed();
            let bitmap = Bitmap::new(
                &font,
                entry.glyph,
                Variant { emphasis: look.emphasis(), picture: Picture::Ink },
            );
            let ([x, y], [columns, rows]) = (bitmap.offset(), bitmap.size());
            let (x, y) = (x - left, y + heights.ascent - i32::from(font.baseline));
            for row in (0..rows).filter(|&row| (0..height).contains(&(y + row as i32))) {
                let line = &mut pixels[((y + row as i32) * width) as usize..][..width as usize];
                bitmap.row(row, 0..columns, &mut |run, color: Color| {
                    let [from, to] =
                        [run.start, run.end].map(|it| (x + it as i32).clamp(0, width) as usize);
                    line[from..to].fill(u32::from_be_bytes(color.to_bytes()));
                });
            }
        }
        Source::Font(..) => {}
    }
    let rules = rule_tops(heights).into_iter().zip([Look::UNDERLINE, Look::STRIKETHROUGH]);
    for (top, _) in rules.filter(|rule| look.has(rule.1)) {
        let [from, to] = [top, top + rule_thickness(heights)]
            .map(|y| (y.clamp(0, height.into()) * i64::from(width)) as usize);
        pixels[from..to].fill(INK);
    }
    Glyph {
        width: width as u16,
        height: height as u16,
        left: left as i16,
        top: 0,
        advance: 0,
        pixels,
    }
}

impl Look {
    fn emphasis(self) -> Emphasis {
        let [bold, italic] = [(Self::BOLD, Emphasis::BOLD), (Self::ITALIC, Emphasis::ITALIC)]
            .map(|(look, emphasis)| if self.has(look) { emphasis } else { Emphasis::NONE });
        bold.and(italic)
    }
}
