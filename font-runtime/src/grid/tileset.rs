//! Fonts as a grid sees them: one cell size, and glyphs one or two cells wide.

use alloc::{vec, vec::Vec};

use font_format::is_right_to_left;

use super::cell::{BLANK, LEFT_HALF, MARK, Symbol, UNMADE, latin};
use super::generated::{Figure, Lines};
use crate::Font;
use crate::font::{Class, Entry, Face, Tables, classify, is_mark};

#[derive(Clone)]
pub(super) struct CellFont {
    pub tables: Tables,
    /// The first that each glyph shows.
    characters: Vec<Option<char>>,
}

impl CellFont {
    fn new(font: Font) -> Self {
        let tables = Tables::new(font);
        let mut characters = vec![None; tables.glyphs.len()];
        for (character, glyph) in font.packed().chars() {
            characters[glyph as usize].get_or_insert(character);
        }
        Self { tables, characters }
    }

    /// The character to keep in a cell where layout shows one with a glyph of this font: itself, or
    /// else its composed, joined or mirrored form.
    pub fn shown(&self, character: char, entry: Entry) -> char {
        let face = &self.tables;
        let is_own = face.find(character).unwrap_or(face.fallback()).glyph == entry.glyph;
        let other = self.characters[entry.glyph as usize];
        other.filter(|_| !is_own && entry.class == Class::Ink).unwrap_or(character)
    }
}

/// Where a symbol's picture comes from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// With an index among the tileset's fonts.
    Font(usize, Entry),
    Figure(Figure),
}

#[derive(Clone)]
pub(super) struct Tileset {
    /// The grid's own, and then its fallbacks.
    pub fonts: Vec<CellFont>,
    pub cell_size: [u32; 2],
    pub lines: Lines,
    /// The answers of [`Self::glyph`] for the first 256 characters.
    pub latin: [u32; 256],
}

impl Tileset {
    pub fn new<'f>(font: Font, fallbacks: impl Iterator<Item = Font<'f>>) -> Self {
        let mut fonts = vec![CellFont::new(font)];
        fonts.extend(fallbacks.map(CellFont::new));
        let tables = &fonts[0].tables;
        let ascii = ('!'..='~').filter_map(|character| tables.find(character));
        let widest_ascii = ascii.map(|entry| entry.advance).max();
        let width = widest_ascii.or_else(|| tables.glyphs.iter().map(|entry| entry.advance).max());
        let cell_size = [width.unwrap_or(0).max(1).into(), font.line_height()];
        let lines = Lines::new(&font.packed(), cell_size);
        let mut tileset = Self { fonts, cell_size, lines, latin: [0; 256] };
        tileset.latin = core::array::from_fn(|code| {
            tileset.look_up(Symbol::Char(char::from(code as u8))) | latin(code as u8)
        });
        tileset
    }

    /// The grid's own.
    #[inline]
    pub fn font(&self) -> &CellFont {
        &self.fonts[0]
    }

    #[inline]
    pub fn glyph_count(&self) -> u32 {
        self.font().tables.glyphs.len() as u32
    }

    /// The font's own glyph for a symbol, with its flags; or else one that is [`UNMADE`].
    #[inline]
    pub fn glyph(&self, symbol: Symbol) -> u32 {
        match self.latin.get(symbol.to_code() as usize) {
            Some(&glyph) => glyph,
            None => self.look_up(symbol),
        }
    }

    /// Whether a character cannot simply take the next cell.
    #[inline]
    pub fn needs_layout(&self, character: char) -> bool {
        let entry = || (&self.font().tables).find(character);
        character > '\u{ff}'
            && (entry().map_or_else(|| is_mark(character), |it| it.advance == 0)
                || cfg!(feature = "rtl") && is_right_to_left(character))
    }

    pub fn source(&self, symbol: Symbol) -> Source {
        let face = &self.font().tables;
        let own = match symbol {
            Symbol::Tile(index) => face.glyphs.get(index as usize).copied(),
            Symbol::Char(character) => match classify(character) {
                Class::Ink => match face.find(character) {
                    None => return self.stand_in(character),
                    found => found,
                },
                Class::Space => face.find(character).or(face.find(' ')),
                Class::Glue => face.find(' '),
                Class::Tab | Class::LineBreak | Class::Invisible => {
                    Some(Entry { advance: 1, ..Entry::default() })
                }
            },
        };
        Source::Font(0, own.unwrap_or(face.fallback()))
    }

    /// A generated figure comes before a fallback's, which would not join its neighbours.
    fn stand_in(&self, character: char) -> Source {
        let in_font = |(index, font): (usize, &CellFont)| {
            Some(Source::Font(index, (&font.tables).find(character)?))
        };
        (Figure::of(character).map(Source::Figure))
            .or_else(|| self.fonts.iter().enumerate().skip(1).find_map(in_font))
            .unwrap_or(Source::Font(0, (&self.font().tables).fallback()))
    }

    /// None for a mark, and two for a glyph that is more than one and a half cells wide.
    pub fn columns_of(&self, source: Source) -> u16 {
        let Source::Font(_, Entry { advance, .. }) = source else { return 1 };
        u16::from(advance != 0) + u16::from(u32::from(advance) * 2 > self.cell_size[0] * 3)
    }

    pub fn shape_flags(&self, source: Source) -> u32 {
        [MARK, 0, LEFT_HALF][usize::from(self.columns_of(source))]
    }

    fn look_up(&self, symbol: Symbol) -> u32 {
        match self.source(symbol) {
            source @ Source::Font(0, entry) => {
                entry.glyph | self.shape_flags(source) | if entry.has_ink { 0 } else { BLANK }
            }
            _ => UNMADE,
        }
    }
}
