#![doc = include_str!("../README.md")]
#![no_std]

mod backend;
mod paint;
mod palette;

pub use font_runtime;
use font_runtime::{Fit, Grid};
pub use palette::Palette;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};

/// A ratatui back end that writes to a [`Grid`], which the program draws where it likes.
#[derive(Clone, Debug)]
pub struct GridBackend {
    grid: Grid,
    /// What ratatui has sent. It sends only changes, and blinking and the cursor need the rest.
    cells: Buffer,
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
            // ratatui sends everything again after a change of size.
            self.cells = Buffer::empty(area_of(&self.grid));
            self.paint_all();
        }
        fit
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
