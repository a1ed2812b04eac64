//! Fitting a grid to a window.

use super::Grid;
use crate::math;

/// Scales go in steps of one over this, so that an `f32` holds any of them exactly.
const STEPS: u32 = 1 << 14;
const LARGEST_SCALE: u32 = 1024;

/// Where a [`Grid`] is drawn. Cells are always whole pixels, so they leave no seams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fit {
    /// The top left corner, in target pixels.
    pub origin: [i32; 2],
    /// Target pixels to a font pixel, up to 1,024. At 0 nothing is drawn.
    ///
    /// Of a [fractional](Self::fractional) fit, this is only the whole part.
    pub scale: u32,
    /// In [`STEPS`].
    fraction: u32,
}

impl Fit {
    /// A place of your own choosing.
    pub const fn new(origin: [i32; 2], scale: u32) -> Self {
        Self { origin, scale, fraction: 0 }
    }

    /// A place at any scale up to 1,024. Zero, negative and NaN draw nothing.
    ///
    /// The edges of cells are rounded to whole pixels, so cells may differ by one. Font pixels stay
    /// sharp, and only the target pixels between them are blended.
    pub const fn fractional(origin: [i32; 2], scale: f32) -> Self {
        Self::from_steps(origin, (scale * STEPS as f32) as u64)
    }

    /// The scale that is drawn, with its fraction.
    pub const fn fractional_scale(self) -> f32 {
        self.steps() as f32 / STEPS as f32
    }

    const fn from_steps(origin: [i32; 2], steps: u64) -> Self {
        if steps >= (LARGEST_SCALE * STEPS) as u64 {
            return Self::new(origin, LARGEST_SCALE);
        }
        Self { origin, scale: steps as u32 / STEPS, fraction: steps as u32 % STEPS }
    }

    const fn steps(self) -> u32 {
        if self.scale < LARGEST_SCALE {
            self.scale * STEPS + self.fraction
        } else {
            LARGEST_SCALE * STEPS
        }
    }

    pub(crate) fn whole_scale(self) -> Option<u32> {
        self.steps().is_multiple_of(STEPS).then_some(self.steps() / STEPS)
    }

    /// The target pixels that so many font pixels of cells take. `grid.wgsl` rounds alike.
    #[inline]
    fn scaled(self, length: i64) -> i64 {
        (length * i64::from(self.steps()) + i64::from(STEPS / 2)) >> STEPS.ilog2()
    }
}

impl Grid {
    /// The largest whole scale, at least 1, at which the grid fits a window. Spare pixels become margin.
    pub fn fit(&self, window: [u32; 2]) -> Fit {
        self.centered(window, Fit::new([0, 0], self.fit_fractional(window).scale.max(1)))
    }

    /// The largest scale at which the grid fits a window, be it [fractional](Fit::fractional) or
    /// below 1. Spare pixels become margin.
    pub fn fit_fractional(&self, window: [u32; 2]) -> Fit {
        let [across, down] = [0, 1]
            .map(|axis| u64::from(window[axis]) * u64::from(STEPS) / self.length(axis).max(1));
        self.centered(window, Fit::from_steps([0, 0], across.min(down)))
    }

    /// Resizes the grid to as many cells as fit a window at `scale`. Spare pixels become margin.
    pub fn resize_to_fill(&mut self, window: [u32; 2], scale: u32) -> Fit {
        let scale = scale.clamp(1, LARGEST_SCALE);
        self.resize([0, 1].map(|axis| window[axis] / scale / self.cell_size()[axis]));
        self.centered(window, Fit::new([0, 0], scale))
    }

    /// The column and row that `fit` draws at a point of the target, such as the mouse's.
    pub fn cell_at(&self, fit: Fit, point: [f32; 2]) -> Option<[u32; 2]> {
        let along = |axis: usize| {
            let pixel = math::floor(point[axis].into());
            let is_before_end = |&index: &u32| pixel < self.edge(fit, axis, index + 1);
            let is_after_start = !point[axis].is_nan() && pixel >= fit.origin[axis].into();
            (0..self.size()[axis]).find(is_before_end).filter(|_| is_after_start)
        };
        Some([along(0)?, along(1)?])
    }

    /// The target pixel at which a column or a row starts.
    #[inline]
    pub(crate) fn edge(&self, fit: Fit, axis: usize, index: u32) -> i64 {
        let length = i64::from(index) * i64::from(self.cell_size()[axis]);
        i64::from(fit.origin[axis]) + fit.scaled(length)
    }

    fn length(&self, axis: usize) -> u64 {
        u64::from(self.size()[axis]) * u64::from(self.cell_size()[axis])
    }

    fn centered(&self, window: [u32; 2], fit: Fit) -> Fit {
        let spare = |axis: usize| i64::from(window[axis]) - fit.scaled(self.length(axis) as i64);
        Fit { origin: [0, 1].map(|axis| (spare(axis).max(0) / 2) as i32), ..fit }
    }
}
