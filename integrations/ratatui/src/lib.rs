#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod backend;
mod paint;
mod palette;

use alloc::collections::BTreeMap;

pub use font_runtime;
use font_runtime::{Fit, Grid};
pub use palette::Palette;
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Position, Rect};

/// A ratatui back end that writes to a [`Grid`], which the program draws where it likes.
#[derive(Clone, Debug)]
pub struct GridBackend {
    grid: Grid,
    /// What ratatui has sent. It sends only changes, and blinking and the cursor need the rest.
    cells: Buffer,
    /// What it has sent for places beyond the grid, which a resize may uncover.
    outside: BTreeMap<Position, Cell>,
    palette: Palette,
    cursor: Position,
    shows_cursor: bool,
    /// Whether slow and rapid blinking are in their dark halves.
    is_blinked: [bool; 2],
    scale: u32,
}

impl GridBackend {
    /// The grid gives the font, its fallbacks and the size.
    pub fn new(grid: Grid) -> Self {
        let (cells, cursor) = (Buffer::empty(area_of(&grid)), Position::ORIGIN);
        Self {
            grid,
            cells,
            outside: BTreeMap::new(),
            palette: Palette::default(),
            cursor,
            shows_cursor: false,
            is_blinked: [false; 2],
            scale: 1,
        }
        .palette(Palette::default())
    }

    /// The same, in other colours.
    #[must_use]
    pub fn palette(mut self, palette: Palette) -> Self {
        self.palette = palette;
        self.paint_all();
        self
    }

    /// To draw with a `GridLayer` or a `Canvas`, and to find the cell under the mouse.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Takes as many cells as fit in a window at a scale, and says where to draw them. Call it in each
    /// frame, before ratatui draws.
    pub fn resize_to_fill(&mut self, window: [u32; 2], scale: u32) -> Fit {
        let fit = self.grid.resize_to_fill(window, scale);
        self.scale = fit.scale;
        if self.cells.area != area_of(&self.grid) {
            // ratatui does not always notice, so nothing that it has sent is dropped.
            let old = core::mem::replace(&mut self.cells, Buffer::empty(area_of(&self.grid)));
            let outside = core::mem::take(&mut self.outside);
            for (position, cell) in old.area.positions().zip(old.content).chain(outside) {
                *self.cell_mut(position) = cell;
            }
            self.paint_all();
        }
        fit
    }

    fn cell_mut(&mut self, position: Position) -> &mut Cell {
        match self.cells.cell_mut(position) {
            Some(cell) => cell,
            None => self.outside.entry(position).or_default(),
        }
    }

    /// Sets the clock for text that blinks: slowly once a second, rapidly three times.
    pub fn set_time(&mut self, seconds: f32) {
        let is_blinked = [2.0, 6.0].map(|halves| (seconds * halves) as u64 % 2 == 1);
        if core::mem::replace(&mut self.is_blinked, is_blinked) != is_blinked {
            self.paint_blinking();
        }
    }
}

fn area_of(grid: &Grid) -> Rect {
    let [columns, rows] = grid.size();
    Rect::new(0, 0, columns as u16, rows as u16)
}
