//! Fitting a grid to a window.

use super::Grid;

/// Where a [`Grid`] is drawn. Cells are always whole pixels, so they are all alike and leave no seams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fit {
    /// The top left corner, in target pixels.
    pub origin: [i32; 2],
    /// Target pixels to a font pixel, up to 1,024. At 0 nothing is drawn.
    pub scale: u32,
}

impl Fit {
    /// A place of your own choosing.
    pub const fn new(origin: [i32; 2], scale: u32) -> Self {
        Self { origin, scale }
    }

    pub(crate) fn drawn_scale(self) -> u32 {
        self.scale.min(1024)
    }
}

impl Grid {
    /// The largest whole scale, at least 1, at which the grid fits a window. Spare pixels become margin.
    pub fn fit(&self, window: [u32; 2]) -> Fit {
        let [across, down] = [0, 1].map(|axis| u64::from(window[axis]) / self.length(axis).max(1));
        self.centered(window, across.min(down).clamp(1, 1024) as u32)
    }

    /// Resizes the grid to as many cells as fit a window at `scale`. Spare pixels become margin.
    pub fn resize_to_fill(&mut self, window: [u32; 2], scale: u32) -> Fit {
        let scale = scale.clamp(1, 1024);
        self.resize([0, 1].map(|axis| window[axis] / scale / self.cell_size()[axis]));
        self.centered(window, scale)
    }

    fn length(&self, axis: usize) -> u64 {
        u64::from(self.size()[axis]) * u64::from(self.cell_size()[axis])
    }

    fn centered(&self, window: [u32; 2], scale: u32) -> Fit {
        let margin = |axis: usize| {
            u64::from(window[axis]).saturating_sub(self.length(axis) * u64::from(scale)) / 2
        };
        Fit::new([margin(0) as i32, margin(1) as i32], scale)
    }
}
