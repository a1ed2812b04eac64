//! What ratatui asks of a terminal.

use core::convert::Infallible;
use core::ops::Range;

use ratatui_core::backend::{Backend, ClearType, WindowSize};
use ratatui_core::buffer::Cell;
use ratatui_core::layout::{Position, Size};

use crate::{GridBackend, paint::is_wide};

type Result<T> = core::result::Result<T, Infallible>;

impl GridBackend {
    fn put_cursor(&mut self, position: Position, is_shown: bool) {
        let old = core::mem::replace(&mut self.cursor, position);
        self.shows_cursor = is_shown;
        self.paint(old);
        self.paint(position);
    }

    /// Moves some rows up by a count, or else down, and clears those that are left behind.
    fn scroll(&mut self, rows: Range<u16>, count: u16, is_up: bool) {
        let (width, height) = (usize::from(self.cells.area.width), self.cells.area.height);
        let [start, end] =
            [rows.start.min(rows.end), rows.end].map(|row| usize::from(row.min(height)) * width);
        let cells = &mut self.cells.content[start..end];
        let moved = (usize::from(count) * width).min(cells.len());
        let cut = if is_up { moved } else { cells.len() - moved };
        let (first, second) = cells.split_at_mut(cut);
        (if is_up { first } else { second }).fill(Cell::EMPTY);
        cells.rotate_left(cut);
        self.paint_all();
    }
}

impl Backend for GridBackend {
    type Error = Infallible;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, content: I) -> Result<()> {
        for (x, y, cell) in content {
            let known = self.cell_mut(Position { x, y });
            let was_wide = is_wide(known);
            known.clone_from(cell);
            // ratatui sends neither the cell that a wide one covers, nor the blank one that it uncovers.
            if is_wide(cell) {
                self.cell_mut(Position { x: x.saturating_add(1), y }).reset();
            }
            let last = x.saturating_add(if is_wide(cell) { 2 } else { was_wide.into() });
            (x..=last).for_each(|x| self.paint(Position { x, y }));
        }
        Ok(())
    }

    fn append_lines(&mut self, count: u16) -> Result<()> {
        let (height, below) = (self.cells.area.height, self.cursor.y.saturating_add(count));
        let y = below.min(height.saturating_sub(1));
        self.scroll(0..height, below - y, true);
        self.set_cursor_position(Position { y, ..self.cursor })
    }

    fn hide_cursor(&mut self) -> Result<()> {
        self.put_cursor(self.cursor, false);
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<()> {
        self.put_cursor(self.cursor, true);
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position> {
        Ok(self.cursor)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> Result<()> {
        self.put_cursor(position.into(), self.shows_cursor);
        Ok(())
    }

    fn clear(&mut self) -> Result<()> {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> Result<()> {
        let cursor = self.cursor;
        let is_cleared = |Position { x, y }| match region {
            ClearType::All => true,
            ClearType::AfterCursor => (y, x) >= (cursor.y, cursor.x),
            ClearType::BeforeCursor => (y, x) <= (cursor.y, cursor.x),
            ClearType::CurrentLine => y == cursor.y,
            ClearType::UntilNewLine => y == cursor.y && x >= cursor.x,
        };
        self.outside.retain(|&position, _| !is_cleared(position));
        for position in self.cells.area.positions().filter(|&position| is_cleared(position)) {
            self.cells[position].reset();
        }
        self.paint_all();
        Ok(())
    }

    fn size(&self) -> Result<Size> {
        Ok(self.cells.area.as_size())
    }

    fn window_size(&mut self) -> Result<WindowSize> {
        let length = |axis: usize| {
            u64::from(self.grid.size()[axis] * self.grid.cell_size()[axis]) * u64::from(self.scale)
        };
        let [width, height] = [0, 1].map(|axis| length(axis).try_into().unwrap_or(u16::MAX));
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size { width, height } })
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }

    #[cfg(feature = "scrolling-regions")]
    fn scroll_region_up(&mut self, rows: Range<u16>, count: u16) -> Result<()> {
        self.scroll(rows, count, true);
        Ok(())
    }

    #[cfg(feature = "scrolling-regions")]
    fn scroll_region_down(&mut self, rows: Range<u16>, count: u16) -> Result<()> {
        self.scroll(rows, count, false);
        Ok(())
    }
}
