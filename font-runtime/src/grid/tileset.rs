//! Fonts as a grid sees them: one cell size, and glyphs one or two cells wide.

use alloc::{vec, vec::Vec};

use super::cell::{BLANK, LEFT_HALF, Symbol, UNRESOLVED, latin};
use super::figure::{Figure, Lines};
use crate::Font;
use crate::shape::{Chars, Cluster, Fonts, Kind, NO_GLYPH, OwnedFont, Shaper, with_fonts};

/// Marks the tiles that stand for the glyphs of fallback fonts, above a font's index and the glyph.
const FALLBACK_TILES: u32 = 1 << 10;

#[derive(Clone)]
struct CellFont {
    owned: OwnedFont,
    /// The first that each glyph shows.
    characters: Vec<Option<char>>,
}

impl CellFont {
    fn new(font: Font) -> Self {
        let mut characters = vec![None; font.packed.glyph_count() as usize];
        for (character, glyph) in font.packed.chars() {
            characters[glyph as usize].get_or_insert(character);
        }
        Self { owned: OwnedFont::new(font), characters }
    }
}

pub(super) fn advance_in_pixels(Font { packed: font, .. }: Font, glyph: u32) -> u16 {
    font.to_pixels(font.advance(glyph))
}

/// Where a picture comes from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    Blank,
    /// The font is an index among the shaper's.
    Glyph {
        font: u8,
        glyph: u32,
    },
    Figure(Figure),
}

#[derive(Clone)]
pub(super) struct Tileset {
    /// The grid's own, and then its fallbacks.
    fonts: Vec<CellFont>,
    pub cell_size: [u32; 2],
    pub lines: Lines,
    /// What a slot holds for each of the font's own glyphs.
    pub own: Vec<u32>,
    /// The answers of [`Self::glyph`] for the first 256 characters.
    pub latin: [u32; 256],
}

impl Tileset {
    pub fn new<'f>(font: Font<'f>, fallbacks: impl Iterator<Item = Font<'f>>) -> Self {
        let (packed, fonts) =
            (font.packed, [font].into_iter().chain(fallbacks).map(CellFont::new).collect());
        let widest_ascii =
            ('!'..='~').filter_map(|it| Some(advance_in_pixels(font, packed.find(it)?))).max();
        let width = widest_ascii
            .or_else(|| (0..packed.glyph_count()).map(|it| advance_in_pixels(font, it)).max());
        let cell_size = [width.unwrap_or(0).max(1).into(), font.line_height()];
        let lines = Lines::new(packed, cell_size);
        let mut tileset = Self { fonts, cell_size, lines, own: Vec::new(), latin: [0; 256] };
        let with_flags = |glyph| match (
            tileset.columns_for(advance_in_pixels(font, glyph)),
            packed.metrics(glyph).width,
        ) {
            (0, 1..) => UNRESOLVED,
            (columns, width) => {
                glyph
                    | if columns == 2 { LEFT_HALF } else { 0 }
                    | if width == 0 { BLANK } else { 0 }
            }
        };
        tileset.own = (0..packed.glyph_count()).map(with_flags).collect();
        tileset.latin = core::array::from_fn(|code| {
            tileset.look_up(Symbol::Char(char::from(code as u8))) | latin(code as u8)
        });
        tileset
    }

    /// By its index among the shaper's.
    pub fn font(&self, index: u8) -> Font<'_> {
        self.fonts[usize::from(index.saturating_sub(1))].owned.font()
    }

    pub fn fallbacks(&self) -> impl Iterator<Item = Font<'_>> {
        self.fonts[1..].iter().map(|font| font.owned.font())
    }

    /// Lends its fonts as the shaper takes them.
    pub fn with_fonts<R>(&self, user: impl FnOnce(Fonts) -> R) -> R {
        let fallback = |index: usize| self.fonts[1 + index].owned.font();
        with_fonts(self.fonts.len() - 1, &fallback, |fallbacks| {
            user(Fonts::new(self.fonts[0].owned.face(), fallbacks))
        })
    }

    /// The font's own glyph for a symbol, with its flags; or else [`UNRESOLVED`].
    #[inline]
    pub fn glyph(&self, symbol: Symbol) -> u32 {
        match self.latin.get(symbol.to_code() as usize) {
            Some(&glyph) => glyph,
            None => self.look_up(symbol),
        }
    }

    fn look_up(&self, symbol: Symbol) -> u32 {
        let glyph = match symbol {
            Symbol::Tile(index) => index,
            Symbol::Char(character) => self.fonts[0].owned.face().entry(character).glyph,
        };
        self.own.get(glyph as usize).copied().unwrap_or(UNRESOLVED)
    }

    pub fn source(&self, symbol: Symbol) -> Source {
        let own = |glyph| Source::Glyph { font: Fonts::FIRST, glyph };
        let character = match symbol {
            Symbol::Tile(index) if (index as usize) < self.own.len() => return own(index),
            Symbol::Tile(index) => {
                let (font, glyph) = ((index / NO_GLYPH) ^ FALLBACK_TILES, index % NO_GLYPH);
                let has_glyph = |it: &CellFont| font != 0 && (glyph as usize) < it.characters.len();
                return match self.fonts.get(font as usize).is_some_and(has_glyph) {
                    true => Source::Glyph { font: font as u8 + 1, glyph },
                    false => own(self.font(Fonts::FIRST).packed.fallback()),
                };
            }
            Symbol::Char(character) => character,
        };
        // A generated figure comes before a fallback's, which would not join its neighbours.
        match (self.fonts[0].owned.face().entry(character).glyph, Figure::of(character)) {
            (NO_GLYPH, Some(figure)) => return Source::Figure(figure),
            (NO_GLYPH, None) => {}
            (glyph, _) => return own(glyph),
        }
        let mut bytes = [0; 4];
        let text = Chars::new(character.encode_utf8(&mut bytes), &[]);
        match self.with_fonts(|fonts| Shaper::new(text, fonts).next()) {
            Some(Cluster { font, glyph: glyph @ ..NO_GLYPH, .. }) => Source::Glyph { font, glyph },
            _ => Source::Blank,
        }
    }

    /// What to keep in a cell where a text shows a character with some glyph: itself; its composed,
    /// joined or mirrored form; or the tile of a glyph that only shaping gives.
    pub fn shown(&self, character: char, font: u8, glyph: u32) -> Symbol {
        let index = font.saturating_sub(1);
        let CellFont { owned, characters } = &self.fonts[usize::from(index)];
        let entry = owned.face().entry(character);
        let is_stand_in = entry.glyph == NO_GLYPH && glyph == owned.font().packed.fallback();
        let is_other =
            entry.glyph != glyph && !is_stand_in && !matches!(entry.kind, Kind::Space | Kind::Glue);
        match characters.get(glyph as usize).filter(|_| is_other) {
            None => Symbol::Char(character),
            Some(Some(form)) => Symbol::Char(*form),
            Some(None) if index == 0 => Symbol::Tile(glyph),
            Some(None) => Symbol::Tile((FALLBACK_TILES + u32::from(index)) * NO_GLYPH + glyph),
        }
    }

    /// The columns that a character takes, from its advance in pixels.
    pub fn columns_of(&self, character: char, advance: u16) -> u16 {
        let is_missing = || self.fonts[0].owned.face().entry(character).is_missing();
        if Figure::of(character).is_some() && is_missing() { 1 } else { self.columns_for(advance) }
    }

    /// None for a mark, and two for a glyph that is more than one and a half cells wide.
    pub fn columns_for(&self, advance: u16) -> u16 {
        u16::from(advance != 0) + u16::from(u32::from(advance) * 2 > self.cell_size[0] * 3)
    }
}
