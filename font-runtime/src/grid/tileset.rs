//! A font as a grid sees it: one cell size, and glyphs one or two cells wide.

use alloc::{vec, vec::Vec};

use font_format::is_right_to_left;

use super::border::stand_ins;
use super::cell::{BLANK, GLYPH, LEFT_HALF, MARK, Symbol, latin};
use crate::Font;
use crate::font::{Class, Entry, Face, Tables, classify, is_mark};

pub(super) struct Tileset {
    pub tables: Tables,
    pub cell_size: [u32; 2],
    /// The answers of [`Self::glyph`] for the first 256 characters.
    pub latin: [u32; 256],
    /// The first that each glyph shows.
    characters: Vec<Option<char>>,
}

impl Tileset {
    pub fn new(font: Font) -> Self {
        let tables = Tables::new(font);
        let widest_ascii = ('!'..='~')
            .filter_map(|character| (&tables).find(character))
            .map(|entry| entry.advance)
            .max();
        let width = widest_ascii.or_else(|| tables.glyphs.iter().map(|entry| entry.advance).max());
        let cell_size = [width.unwrap_or(0).max(1).into(), font.line_height()];
        let mut characters = vec![None; tables.glyphs.len()];
        for (character, glyph) in font.packed().chars() {
            characters[glyph as usize].get_or_insert(character);
        }
        let mut tileset = Self { tables, cell_size, latin: [0; 256], characters };
        tileset.latin = core::array::from_fn(|code| {
            tileset.look_up(Symbol::Char(char::from(code as u8))) | latin(code as u8)
        });
        tileset
    }

    /// The glyph for a symbol, with its flags.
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
        character > '\u{ff}'
            && ((&self.tables)
                .find(character)
                .map_or_else(|| is_mark(character), |it| it.advance == 0)
                || cfg!(feature = "rtl") && is_right_to_left(character))
    }

    /// The character to keep in a cell where layout shows one with a glyph: itself, or else its
    /// composed, joined or mirrored form.
    pub fn shown(&self, character: char, glyph: u32) -> char {
        let is_own = self.glyph(Symbol::Char(character)) & GLYPH == glyph;
        if is_own { character } else { self.characters[glyph as usize].unwrap_or(character) }
    }

    /// A character's glyph, or one that can stand in for it.
    pub fn find(&self, character: char) -> Option<Entry> {
        let face = &self.tables;
        face.find(character).or_else(|| stand_ins(character).find_map(|other| face.find(other)))
    }

    /// Whether a glyph takes two cells.
    pub fn is_wide(&self, entry: Entry) -> bool {
        u32::from(entry.advance) * 2 > self.cell_size[0] * 3
    }

    fn look_up(&self, symbol: Symbol) -> u32 {
        let face = &self.tables;
        let entry = match symbol {
            Symbol::Tile(index) => face.glyphs.get(index as usize).copied(),
            Symbol::Char(character) => match classify(character) {
                Class::Ink => self.find(character),
                Class::Space => face.find(character).or(face.find(' ')),
                Class::Glue => face.find(' '),
                Class::Tab | Class::LineBreak | Class::Invisible => Some(Entry::default()),
            },
        };
        let entry = entry.unwrap_or(face.fallback());
        let half = if self.is_wide(entry) { LEFT_HALF } else { 0 };
        let mark = if entry.advance == 0 { MARK } else { 0 };
        entry.glyph | half | mark | if entry.has_ink { 0 } else { BLANK }
    }
}
