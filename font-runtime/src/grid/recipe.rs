//! The glyphs that a grid generates as its cells come to need them: figures, those of fallback
//! fonts, and those with a look or with marks. Their indices follow the font's own.

use alloc::{boxed::Box, collections::BTreeMap, vec, vec::Vec};

use font_format::{Glyph, Packed, pack_picture};

use super::cell::{LEFT_HALF, Look};
use super::tileset::{Source, Tileset, advance_in_pixels};
use crate::Font;
use crate::bitmap::{Bitmap, Variant};
use crate::paint::Rules;
use crate::shape::Fonts;

const INK: u32 = u32::MAX;

/// All that a cell shows but its colours.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Recipe {
    pub letter: Source,
    /// Each with the character that it came from.
    pub marks: Vec<(char, Source)>,
    pub look: Look,
}

#[derive(Clone)]
struct Generated {
    recipe: Recipe,
    /// A font of this one glyph, so that adding a glyph leaves the others alone.
    words: Box<[u64]>,
    /// Of it and of all before it.
    #[cfg_attr(not(feature = "_gpu"), expect(dead_code))]
    hash: u64,
}

#[derive(Clone, Default)]
pub(super) struct GeneratedGlyphs {
    /// What a slot holds for each: its index, and its flags.
    glyphs: BTreeMap<Recipe, u32>,
    list: Vec<Generated>,
    hash: u64,
}

impl GeneratedGlyphs {
    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// What a slot holds to show a recipe.
    pub fn glyph(&mut self, tileset: &Tileset, recipe: Recipe) -> u32 {
        let index = (tileset.own.len() + self.list.len()) as u32;
        *self.glyphs.entry(recipe).or_insert_with_key(|recipe| {
            let picture = recipe.picture(tileset);
            let is_wide = u32::from(picture.width) > tileset.cell_size[0];
            let words: Box<[u64]> = pack_picture(picture).into();
            self.hash = self.hash.rotate_left(7).wrapping_mul(0x9e37_79b9_7f4a_7c15)
                ^ Packed::new(&words).id();
            self.list.push(Generated { recipe: recipe.clone(), words, hash: self.hash });
            index | if is_wide { LEFT_HALF } else { 0 }
        })
    }

    pub fn recipe(&self, index: usize) -> &Recipe {
        &self.list[index].recipe
    }

    /// The font whose only glyph is one of these.
    pub fn font(&self, index: usize) -> Font<'_> {
        Font::__from_words(&self.list[index].words)
    }

    /// A hash of the first so many, if there are as many.
    #[cfg(feature = "_gpu")]
    pub fn hash_of_first(&self, count: usize) -> Option<u64> {
        Some(self.list.get(..count)?.last().map_or(0, |last| last.hash))
    }
}

impl Recipe {
    /// As large as its cell, or its two cells.
    fn picture(&self, tileset: &Tileset) -> Glyph {
        let (font, [cell_width, height]) = (tileset.font(Fonts::FIRST), tileset.cell_size);
        let columns = match self.letter {
            Source::Glyph { font, glyph } => {
                tileset.columns_for(advance_in_pixels(tileset.font(font), glyph))
            }
            Source::Blank | Source::Figure(_) => 1,
        };
        let width = u32::from(columns.max(1)) * cell_width;
        let mut pixels = vec![0; (width * height) as usize];
        for source in [self.letter].into_iter().chain(self.marks.iter().map(|mark| mark.1)) {
            self.draw(source, tileset, width as i32, &mut pixels);
        }
        let Rules { tops, thickness } = Rules::new(height as i32, font.baseline());
        for (top, _) in tops
            .into_iter()
            .zip([Look::UNDERLINE, Look::STRIKETHROUGH])
            .filter(|it| self.look.has(it.1))
        {
            let [from, to] =
                [top, top + thickness].map(|y| y.clamp(0, height as i32) as usize * width as usize);
            pixels[from..to].fill(INK);
        }
        Glyph { width: width as u16, height: height as u16, pixels, ..Glyph::default() }
    }

    /// Draws over a picture. A glyph that takes no room is drawn back from its right edge.
    fn draw(&self, source: Source, tileset: &Tileset, width: i32, pixels: &mut [u32]) {
        let height = tileset.cell_size[1] as i32;
        let (font, glyph) = match source {
            Source::Blank => return,
            Source::Figure(figure) => {
                let has_ink = |at: &i32| {
                    figure.has_ink(&tileset.lines, [width, height], [at % width, at / width])
                };
                return (0..width * height)
                    .filter(has_ink)
                    .for_each(|at| pixels[at as usize] = INK);
            }
            Source::Glyph { font, glyph } => (tileset.font(font), glyph),
        };
        let bitmap =
            Bitmap::new(font, glyph, Variant { emphasis: self.look.emphasis(), ..Variant::PLAIN });
        let ([left, top], [columns, rows]) = (bitmap.offset, bitmap.size);
        let left = left + if font.packed.advance(glyph) == 0 { width } else { 0 };
        let top = top + tileset.font(Fonts::FIRST).baseline() - font.baseline();
        for row in (0..rows).filter(|&row| (0..height).contains(&(top + row as i32))) {
            let line = &mut pixels[((top + row as i32) * width) as usize..][..width as usize];
            bitmap.row(row, 0..columns, &mut |run, color| {
                let [from, to] =
                    [run.start, run.end].map(|x| (left + x as i32).clamp(0, width) as usize);
                let beneath = line[from..to].iter_mut().filter(|pixel| **pixel as u8 <= color.a);
                beneath.for_each(|pixel| *pixel = u32::from_be_bytes(color.to_bytes()));
            });
        }
    }
}
