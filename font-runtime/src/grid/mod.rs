//! A console grid.

mod border;
pub(crate) mod cell;
mod fit;
mod generated;
mod layers;
mod made;
mod marks;
mod tileset;
mod wrapped;

use alloc::{boxed::Box, collections::BTreeMap, vec, vec::Vec};
use core::fmt;

pub use border::Border;
use cell::{BLANK, GLYPH, LATIN, LEFT_HALF, Look, RIGHT_HALF, Slot, UNMADE, latin};
pub use cell::{Cell, Symbol};
pub use fit::Fit;
use made::Made;
use tileset::Tileset;

use crate::font::{Class, classify};
use crate::{Color, Font};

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
    tileset: Box<Tileset>,
    made: Made,
    size: [u32; 2],
    /// The stored row that is shown first. Scrolling moves this, so the other rows need no upload.
    pub(crate) top: u32,
    pub(crate) slots: Vec<Slot>,
    /// What each slot was made from, unless it is `LATIN`.
    symbols: Vec<u32>,
    /// By slot, each with its glyph. They count only while it is `MARKED`.
    marks: BTreeMap<usize, Vec<(char, u32)>>,
}

impl Grid {
    /// A grid of default cells, with a copy of the font. Each side is held to 4,096 cells.
    pub fn new(font: Font<'_>, size: [u32; 2]) -> Self {
        Self::blank(Tileset::new(font, [].into_iter()).into(), size)
    }

    fn blank(tileset: Box<Tileset>, size: [u32; 2]) -> Self {
        let size = size.map(|side| side.min(LONGEST_SIDE));
        let count = (size[0] * size[1]) as usize;
        let mut grid = Self {
            tileset,
            made: Made::default(),
            size,
            top: 0,
            slots: vec![Slot::default(); count],
            symbols: vec![0; count],
            marks: BTreeMap::new(),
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
        let made = (glyph & GLYPH).checked_sub(self.tileset.glyph_count());
        let look = made.map_or(Look::PLAIN, |index| self.made.get(index).1);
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

    /// Writes text, and gives the position after it.
    ///
    /// A line break returns to the starting column, one row down. Tab stops are four cells apart.
    /// Marks share the cell of their letter.
    pub fn print(
        &mut self,
        position: [u32; 2],
        text: &str,
        foreground: Color,
        background: Color,
    ) -> [u32; 2] {
        if !text.is_ascii() && text.chars().any(|it| self.tileset.needs_layout(it)) {
            return self.print_laid_out(position, text, foreground, background);
        }
        let [mut column, mut row] = position;
        let cell = |character| Cell::new(character).foreground(foreground).background(background);
        let mut characters = text.chars();
        loop {
            let count =
                self.put_ascii([column, row], characters.as_str(), [foreground, background]);
            column += count as u32;
            characters = characters.as_str()[count..].chars();
            let Some(character) = characters.next() else { break };
            match classify(character) {
                Class::Invisible => {}
                Class::LineBreak if character == '\r' && characters.as_str().starts_with('\n') => {}
                Class::LineBreak => [column, row] = [position[0], row.saturating_add(1)],
                Class::Tab => {
                    let width = 4 - (column - position[0]) % 4;
                    self.fill([column, row], [width, 1], cell(' '));
                    column = column.saturating_add(width);
                }
                _ => column = column.saturating_add(self.put([column, row], cell(character))),
            }
        }
        [column, row]
    }

    /// Fills a rectangle of `size` columns and rows with one cell.
    pub fn fill(&mut self, position: [u32; 2], size: [u32; 2], cell: Cell) {
        let [right, bottom] = self.end_of(position, size);
        let is_wide = self.glyph_of(cell) & LEFT_HALF != 0;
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
            let fallbacks = self.tileset.fonts[1..].iter().map(|font| font.tables.font());
            self.move_into(Self::blank(Tileset::new(font, fallbacks).into(), self.size));
        }
    }

    /// Fonts to try, in order, for a character that the grid's own lacks. It keeps copies. Their
    /// glyphs stand on its baseline.
    pub fn set_fallbacks(&mut self, fonts: &[Font<'_>]) {
        let tileset = Tileset::new(self.font(), fonts.iter().copied());
        self.move_into(Self::blank(tileset.into(), self.size));
    }

    /// The font that holds a slot's glyph, if that was made and so is its only one.
    #[inline]
    pub(crate) fn made_font(&self, glyph: u32) -> Option<Font<'_>> {
        Some(self.made.get((glyph & GLYPH).checked_sub(self.tileset.glyph_count())?).0)
    }

    /// A hash of the glyphs that were made, and a way to pack them as one font.
    #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
    pub(crate) fn made_glyphs(&self) -> (u64, impl FnOnce() -> Option<Vec<u64>>) {
        (self.made.hash, || self.made.packed_together())
    }

    fn glyph_of(&mut self, cell: Cell) -> u32 {
        match self.tileset.glyph(cell.symbol) {
            glyph if glyph & UNMADE != UNMADE && cell.look == Look::PLAIN => glyph,
            _ => self.made.glyph(&self.tileset, cell.symbol, cell.look),
        }
    }

    pub(crate) fn font(&self) -> Font<'_> {
        self.tileset.font().tables.font()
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
                    let start = free;
                    free += other.put([start, row], cell);
                    for &(mark, _) in self.marks_of(index).iter().filter(|_| !is_second_half) {
                        other.add_mark([start, row], mark);
                    }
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

    /// Writes as much printable ASCII as fits in the row and meets no double-width glyph, and gives
    /// its length.
    #[inline]
    fn put_ascii(&mut self, position: [u32; 2], text: &str, colors: [Color; 2]) -> usize {
        let Some(index) = self.index(position) else { return 0 };
        let row = &mut self.slots[index..][..(self.size[0] - position[0]) as usize];
        let (glyphs, [foreground, background]) = (&self.tileset.latin, colors.map(Color::to_word));
        let mut count = 0;
        for (slot, byte) in row.iter_mut().zip(text.bytes()) {
            let glyph = glyphs[usize::from(byte)];
            if !matches!(byte, b' '..=b'~') || (glyph | slot.glyph) & (LEFT_HALF | RIGHT_HALF) != 0
            {
                break;
            }
            *slot = Slot { glyph, foreground, background };
            count += 1;
        }
        count
    }

    /// Writes a cell, and gives the columns that it takes.
    #[inline(always)]
    fn put(&mut self, position: [u32; 2], cell: Cell) -> u32 {
        let glyph = self.tileset.glyph(cell.symbol);
        match self.index(position) {
            Some(index)
                if try_write(&mut self.slots[index], &mut self.symbols[index], glyph, cell) =>
            {
                1
            }
            _ => self.put_slowly(position, cell),
        }
    }

    #[inline(never)]
    fn put_slowly(&mut self, position: [u32; 2], cell: Cell) -> u32 {
        let glyph = self.glyph_of(cell);
        if let Some(index) = self.index(position) {
            self.put_among_halves(index, position[0], cell.to_slot(glyph), cell.symbol.to_code());
        }
        1 + u32::from(glyph & LEFT_HALF != 0)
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

/// Writes a cell, unless its glyph must be made, or it or the one that it replaces is double-width.
#[inline(always)]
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
