//! From ratatui's cells to the grid's.

use font_runtime::{Cell, Color};
use ratatui_core::buffer::CellWidth;
use ratatui_core::layout::Position;
use ratatui_core::style::Modifier;

use crate::GridBackend;

const BLINKS: [Modifier; 2] = [Modifier::SLOW_BLINK, Modifier::RAPID_BLINK];
type Look = fn(Cell) -> Cell;
const LOOKS: [(Modifier, Look); 4] = [
    (Modifier::BOLD, Cell::bold),
    (Modifier::ITALIC, Cell::italic),
    (Modifier::UNDERLINED, Cell::underline),
    (Modifier::CROSSED_OUT, Cell::strikethrough),
];

/// Most cells are ASCII, which needs no looking up.
pub(crate) fn is_wide(cell: &ratatui_core::buffer::Cell) -> bool {
    cell.symbol().len() > 1 && cell.cell_width() > 1
}

impl GridBackend {
    pub(crate) fn paint_all(&mut self) {
        self.cells.area.positions().for_each(|position| self.paint(position));
    }

    pub(crate) fn paint_blinking(&mut self) {
        for position in self.cells.area.positions() {
            if self.cells[position].modifier.intersects(BLINKS[0] | BLINKS[1]) {
                self.paint(position);
            }
        }
    }

    /// Paints a cell, or the wide one that it is the second half of.
    pub(crate) fn paint(&mut self, mut position: Position) {
        let starts_wide = |x| self.cells.cell((x, position.y)).is_some_and(is_wide);
        position.x -= u16::from(position.x.checked_sub(1).is_some_and(starts_wide));
        let Some(source) = self.cells.cell(position) else { return };
        let (modifier, width) = (source.modifier, 1 + u16::from(is_wide(source)));

        let mut ink = self.palette.color(source.fg).unwrap_or(self.palette.foreground);
        let mut ground = self.palette.color(source.bg).unwrap_or(self.palette.background);
        let has_cursor = self.shows_cursor
            && self.cursor.y == position.y
            && (position.x..position.x + width).contains(&self.cursor.x);
        if modifier.contains(Modifier::REVERSED) != has_cursor {
            // A clear background would make clear ink.
            (ink, ground) = (Color { a: 255, ..ground }, ink);
        }
        let is_blinked = BLINKS
            .iter()
            .zip(self.is_blinked)
            .any(|(&it, is_dark)| is_dark && modifier.contains(it));
        if is_blinked || modifier.contains(Modifier::HIDDEN) {
            ink.a = 0;
        } else if modifier.contains(Modifier::DIM) {
            ink.a /= 2;
        }

        let cell_of = |character| {
            let looks = LOOKS.iter().filter(|look| modifier.contains(look.0));
            looks.fold(Cell::new(character).foreground(ink).background(ground), |cell, look| {
                look.1(cell)
            })
        };
        let (place, mut characters) =
            ([position.x, position.y].map(u32::from), source.symbol().chars());
        if width == 2 {
            // The font's glyph may be narrow.
            self.grid.set([place[0] + 1, place[1]], cell_of(' '));
        }
        self.grid.set(place, cell_of(characters.next().unwrap_or(' ')));
        if !characters.as_str().is_empty() {
            // What follows a joiner is another picture, for which the cell has no room.
            let cluster = source.symbol().split('\u{200d}').next().unwrap_or_default();
            self.grid.print(place, cluster, ink, ground);
        }
    }
}
