//! A console grid.

mod border;
pub(crate) mod cell;
mod figure;
mod fit;
mod layers;
mod print;
mod recipe;
mod tileset;

use alloc::{vec, vec::Vec};
use core::fmt;

pub use border::Border;
use cell::{BLANK, GLYPH, LATIN, LEFT_HALF, Look, RIGHT_HALF, Slot, UNRESOLVED, latin};
pub use cell::{Cell, Symbol};
pub use fit::Fit;
use recipe::{GeneratedGlyphs, Recipe};
use tileset::{Source, Tileset};

use crate::bitmap::Bitmap;
use crate::shape::Fonts;
use crate::shared::Shared;
use crate::{Color, Font};

/// More than this on one letter are left out.
const MOST_MARKS: usize = 8;
/// Beyond this many generated glyphs, and twice its cells, a grid drops those that no cell shows.
const TOLERATED_GLYPHS: usize = 1 << 13;
/// So that the cells fit in one buffer on any device.
const LONGEST_SIDE: u32 = 4096;

/// A grid of cells, for roguelikes, terminals and debug consoles. It needs the `alloc` feature.
///
/// Positions are `[column, row]`; whatever falls outside the grid is left out. A cell is as wide as
/// the font's widest ASCII glyph and as high as its line, and crops its glyph. A glyph more than
/// one and a half cells wide takes two. Box drawing, blocks, braille, sextants and octants are
/// generated where the font lacks them.
///
/// Draw it with [`Canvas::draw_grid`](crate::Canvas::draw_grid), or on the GPU with a `GridLayer`.
///
/// ```
/// use font_runtime::{Cell, Color, Grid, fonts::MONO};
///
/// let mut grid = Grid::new(MONO, [80, 25]);
/// grid.set([10, 5], Cell::new('@').foreground(Color::rgb(255, 200, 0)));
/// grid.print([0, 24], "You see a door.", Color::WHITE, Color::BLACK);
/// ```
#[derive(Clone)]
pub struct Grid {
    tileset: Shared<Tileset>,
    generated: GeneratedGlyphs,
    size: [u32; 2],
    /// The stored row that is shown first. Scrolling moves this, so the other rows need no upload.
    pub(crate) top: u32,
    pub(crate) slots: Vec<Slot>,
    /// What each slot was made from, unless it is `LATIN`.
    symbols: Vec<u32>,
}

impl Grid {
    /// A grid of default cells, with a copy of the font. Each side is held to 4,096 cells.
    pub fn new(font: Font<'_>, size: [u32; 2]) -> Self {
        Self::blank(Tileset::new(font, [].into_iter()).into(), size)
    }

    fn blank(tileset: Shared<Tileset>, size: [u32; 2]) -> Self {
        let size = size.map(|side| side.min(LONGEST_SIDE));
        let count = (size[0] * size[1]) as usize;
        let mut grid = Self {
            tileset,
            generated: GeneratedGlyphs::default(),
            size,
            top: 0,
            slots: vec![Slot::default(); count],
            symbols: vec![0; count],
        };
        grid.clear(Cell::default());
        grid
    }

    /// Columns and rows.
    #[inline]
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The width and height of a cell, in font pixels.
    pub fn cell_size(&self) -> [u32; 2] {
        self.tileset.cell_size
    }

    /// The cell at a position. Both halves of a double-width glyph give its symbol.
    pub fn get(&self, position: [u32; 2]) -> Option<Cell> {
        let index = self.index(position)?;
        let Slot { glyph, foreground, background } = self.slots[index];
        let [foreground, background] = [foreground, background].map(Color::from_word);
        let code = if glyph & LATIN != 0 { glyph >> 24 } else { self.symbols[index] };
        let look = self.recipe_of(glyph).map_or(Look::PLAIN, |recipe| recipe.look);
        Some(Cell { symbol: Symbol::from_code(code), foreground, background, look })
    }

    /// Writes a cell. A double-width glyph also takes the next, and is a blank in the last column.
    /// Writing over one half of such a glyph blanks the other.
    #[inline]
    pub fn set(&mut self, position: [u32; 2], cell: Cell) {
        self.put(position, cell);
    }

    /// Writes cells side by side, until they or the row end. This is the fast way to redraw a grid.
    #[inline]
    pub fn set_row(&mut self, [mut column, row]: [u32; 2], cells: impl IntoIterator<Item = Cell>) {
        let mut cells = cells.into_iter();
        while let Some(index) = self.index([column, row]) {
            let rest = index..index + (self.size[0] - column) as usize;
            let (tileset, mut among_halves) = (&*self.tileset, None);
            for (slot, symbol) in self.slots[rest.clone()].iter_mut().zip(&mut self.symbols[rest]) {
                let Some(cell) = cells.next() else { break };
                if !try_write(slot, symbol, tileset.glyph(cell.symbol), cell) {
                    among_halves = Some(cell);
                    break;
                }
                column += 1;
            }
            let Some(cell) = among_halves else { break };
            column += self.put([column, row], cell);
        }
    }

    /// Fills a rectangle of `size` columns and rows with one cell.
    pub fn fill(&mut self, position: [u32; 2], size: [u32; 2], cell: Cell) {
        let [right, bottom] = self.end_of(position, size);
        let is_wide = self.glyph_of(cell, &[]) & LEFT_HALF != 0;
        for row in position[1]..bottom {
            let mut column = position[0];
            while column < right {
                let fits = !is_wide || column + 1 < right;
                column += self.put(
                    [column, row],
                    if fits { cell } else { Cell { symbol: Symbol::Char(' '), ..cell } },
                );
            }
        }
    }

    /// Fills the whole grid with one cell.
    pub fn clear(&mut self, cell: Cell) {
        self.fill([0, 0], self.size, cell);
    }

    /// Moves the contents up by `rows`, or down if that is negative, and fills the new rows.
    pub fn scroll(&mut self, rows: i32, fill: Cell) {
        let [columns, height] = self.size;
        let count = rows.unsigned_abs().min(height);
        if count != 0 {
            self.top = (self.top + if rows > 0 { count } else { height - count }) % height;
            self.fill([0, if rows > 0 { height - count } else { 0 }], [columns, count], fill);
        }
    }

    /// Changes the number of columns and rows, keeping the cells at the top left.
    pub fn resize(&mut self, size: [u32; 2]) {
        if size.map(|side| side.min(LONGEST_SIDE)) != self.size {
            self.move_into(Self::blank(self.tileset.clone(), size));
        }
    }

    /// Shows the same cells in another font. This costs nothing if the font is the same.
    ///
    /// A glyph that becomes double-width pushes what follows it to the right, as far as the next
    /// gap of several spaces or the end of the row.
    pub fn set_font(&mut self, font: Font<'_>) {
        if font.id() != self.font().id() {
            self.move_into(Self::blank(
                Tileset::new(font, self.tileset.fallbacks()).into(),
                self.size,
            ));
        }
    }

    /// Fonts to try, in order, for a character that the grid's own lacks. It keeps copies. Their
    /// glyphs stand on its baseline.
    pub fn set_fallbacks(&mut self, fonts: &[Font<'_>]) {
        let tileset = Tileset::new(self.font(), fonts.iter().copied());
        self.move_into(Self::blank(tileset.into(), self.size));
    }

    /// The picture of a slot's glyph.
    #[inline]
    pub(crate) fn bitmap(&self, glyph: u32) -> Bitmap<'_> {
        match self.generated_index(glyph) {
            Some(index) => Bitmap::plain(self.generated.font(index), 0),
            None => Bitmap::plain(self.font(), glyph & GLYPH),
        }
    }

    /// Where two grids give the same for a count, their first so many generated glyphs and all of
    /// their font's are the same.
    #[cfg(feature = "_gpu")]
    pub(crate) fn hash_of_glyphs(&self, generated_count: usize) -> Option<u64> {
        Some(self.generated.hash_of_first(generated_count)? ^ self.font().id())
    }

    #[cfg(feature = "_gpu")]
    pub(crate) fn generated_count(&self) -> usize {
        self.generated.len()
    }

    pub(crate) fn font(&self) -> Font<'_> {
        self.tileset.font(Fonts::FIRST)
    }

    #[inline]
    pub(crate) fn generated_index(&self, glyph: u32) -> Option<usize> {
        ((glyph & GLYPH) as usize).checked_sub(self.tileset.own.len())
    }

    fn recipe_of(&self, glyph: u32) -> Option<&Recipe> {
        Some(self.generated.recipe(self.generated_index(glyph)?))
    }

    fn marks_of(&self, index: usize) -> Vec<char> {
        self.recipe_of(self.slots[index].glyph)
            .iter()
            .flat_map(|it| &it.marks)
            .map(|mark| mark.0)
            .collect()
    }

    /// What a slot holds to show a cell with some marks.
    fn glyph_of(&mut self, Cell { symbol, look, .. }: Cell, marks: &[char]) -> u32 {
        let letter = self.tileset.source(symbol);
        match letter {
            _ if look != Look::PLAIN || !marks.is_empty() => {}
            Source::Blank => return BLANK,
            Source::Glyph { font: Fonts::FIRST, glyph }
                if self.tileset.own[glyph as usize] != UNRESOLVED =>
            {
                return self.tileset.own[glyph as usize];
            }
            _ => {}
        }
        if self.generated.len() > TOLERATED_GLYPHS.max(2 * self.slots.len()) {
            self.move_into(Self::blank(self.tileset.clone(), self.size));
        }
        if self.tileset.own.len() + self.generated.len() > GLYPH as usize {
            return BLANK;
        }
        let marks =
            marks.iter().map(|&mark| (mark, self.tileset.source(Symbol::Char(mark)))).collect();
        self.generated.glyph(&self.tileset, Recipe { letter, marks, look })
    }

    fn move_into(&mut self, mut other: Self) {
        let is_space = |cell: Cell| cell.symbol == Symbol::Char(' ');
        for row in 0..self.size[1].min(other.size[1]) {
            // The first column of `other` that is not taken, and whether the last cell was a letter
            // that had to move.
            let (mut free, mut follows_moved_letter) = (0, false);
            for column in 0..self.size[0].min(other.size[0]) {
                let (Some(mut cell), Some(index)) =
                    (self.get([column, row]), self.index([column, row]))
                else {
                    continue;
                };
                let is_second_half = self.slots[index].glyph & RIGHT_HALF != 0;
                if is_second_half {
                    cell.symbol = Symbol::Char(' ');
                }
                let is_moved = column < free;
                if !(is_moved && is_space(cell)) || follows_moved_letter && !is_second_half {
                    let marks = if is_second_half { Vec::new() } else { self.marks_of(index) };
                    free += other.put_slowly([free, row], cell, &marks);
                }
                follows_moved_letter = is_moved && !is_space(cell);
            }
        }
        *self = other;
    }

    /// The column and row after a rectangle, or after the grid if that ends first.
    fn end_of(&self, position: [u32; 2], size: [u32; 2]) -> [u32; 2] {
        [0, 1].map(|axis| position[axis].saturating_add(size[axis]).min(self.size[axis]))
    }

    #[inline]
    pub(crate) fn index(&self, [column, row]: [u32; 2]) -> Option<usize> {
        let [columns, rows] = self.size;
        if column >= columns || row >= rows {
            return None;
        }
        let stored_row =
            if row + self.top >= rows { row + self.top - rows } else { row + self.top };
        Some((stored_row * columns + column) as usize)
    }

    /// Writes a cell, and gives the columns that it takes.
    fn put(&mut self, position: [u32; 2], cell: Cell) -> u32 {
        let glyph = self.tileset.glyph(cell.symbol);
        match self.index(position) {
            Some(index)
                if try_write(&mut self.slots[index], &mut self.symbols[index], glyph, cell) =>
            {
                1
            }
            _ => self.put_slowly(position, cell, &[]),
        }
    }

    fn put_slowly(&mut self, position: [u32; 2], cell: Cell, marks: &[char]) -> u32 {
        let glyph = self.glyph_of(cell, marks);
        if let Some(index) = self.index(position) {
            self.put_among_halves(index, position[0], cell.to_slot(glyph), cell.symbol.to_code());
        }
        1 + u32::from(glyph & LEFT_HALF != 0)
    }

    /// Puts a mark over the letter that starts in a cell.
    fn add_mark(&mut self, position: [u32; 2], mark: Symbol) {
        let Symbol::Char(mark) = mark else { return };
        let Some((cell, index)) = self.get(position).zip(self.index(position)) else { return };
        let mut marks = self.marks_of(index);
        if marks.len() < MOST_MARKS {
            marks.push(mark);
            self.put_slowly(position, cell, &marks);
        }
    }

    fn put_among_halves(&mut self, index: usize, column: u32, slot: Slot, symbol: u32) {
        self.free(index);
        (self.slots[index], self.symbols[index]) = (slot, symbol);
        if slot.glyph & LEFT_HALF == 0 {
            return;
        }
        if column + 1 == self.size[0] {
            self.blank_out(index);
        } else {
            self.free(index + 1);
            self.slots[index + 1] = Slot { glyph: slot.glyph ^ LEFT_HALF ^ RIGHT_HALF, ..slot };
            self.symbols[index + 1] = symbol;
        }
    }

    /// Blanks the other half of a double-width glyph that is about to lose this one.
    fn free(&mut self, index: usize) {
        match self.slots[index].glyph & (LEFT_HALF | RIGHT_HALF) {
            LEFT_HALF => self.blank_out(index + 1),
            RIGHT_HALF => self.blank_out(index - 1),
            _ => {}
        }
    }

    fn blank_out(&mut self, index: usize) {
        self.slots[index].glyph = BLANK | latin(b' ');
    }
}

/// Writes a cell, unless its glyph must be generated, or it or the one that it replaces is double-width.
fn try_write(slot: &mut Slot, symbol: &mut u32, glyph: u32, cell: Cell) -> bool {
    if (glyph | slot.glyph) & (LEFT_HALF | RIGHT_HALF) != 0 || cell.look != Look::PLAIN {
        return false;
    }
    *slot = cell.to_slot(glyph);
    if glyph & LATIN == 0 {
        *symbol = cell.symbol.to_code();
    }
    true
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Grid")
            .field("size", &self.size)
            .field("font", &self.font())
            .finish_non_exhaustive()
    }
}
