//! The target's size and the cameras: all that can change without touching the glyphs.

use bytemuck::{Pod, Zeroable};

use crate::{Fit, Grid, math};

/// `View` in `shaders/common.wgsl`.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Uniform {
    pub view_projection: [[f32; 4]; 4],
    /// Of the target, in pixels.
    pub size: [f32; 2],
    /// Where position (0, 0) lands, and how many pixels make one unit.
    offset: [f32; 2],
    pub zoom: f32,
    /// The stored row that a grid shows first.
    top_row: u32,
    /// A grid's columns and rows.
    grid_size: [u32; 2],
    cell_size: [u32; 2],
    padding: [u32; 2],
}

impl Uniform {
    /// `None` if the target has no area.
    fn with_size(self, [width, height]: [u32; 2]) -> Option<Self> {
        (width != 0 && height != 0).then_some(Self { size: [width as f32, height as f32], ..self })
    }

    /// Compares bits, which takes far less code than comparing floats.
    pub fn differs_from(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(bytemuck::cast_ref::<_, [u32; 28]>);
        ours.iter().zip(theirs).fold(0, |bits, (a, b)| bits | (a ^ b)) != 0
    }

    pub fn for_grid(grid: &Grid, fit: Fit, size: [u32; 2]) -> Option<Self> {
        let uniform = Self {
            offset: fit.origin.map(|at| at as f32),
            zoom: fit.fractional_scale(),
            grid_size: grid.size(),
            cell_size: grid.cell_size(),
            top_row: grid.top,
            ..Self::default()
        };
        uniform.with_size(size)
    }
}

/// The 2D and 3D cameras, checked when they are set rather than in each frame.
#[derive(Clone, Copy)]
pub(super) struct Camera {
    uniform: Uniform,
    can_show: bool,
    /// Whether the zoom is whole.
    pub keeps_pixel_grid: bool,
}

impl Camera {
    /// With no matrix, everything in a scene is behind the camera.
    pub fn new() -> Self {
        Self {
            uniform: Uniform { zoom: 1.0, ..Uniform::default() },
            can_show: true,
            keeps_pixel_grid: true,
        }
    }

    pub fn look_at(&mut self, corner: [f32; 2], zoom: f32) {
        self.can_show = zoom > 0.0 && zoom.is_finite() && corner.iter().all(|at| at.is_finite());
        self.keeps_pixel_grid = zoom as u16 as f32 == zoom;
        self.uniform.offset = corner.map(|at| math::whole(-f64::from(at) * f64::from(zoom)) as f32);
        self.uniform.zoom = zoom;
    }

    pub fn set_view_projection(&mut self, matrix: [[f32; 4]; 4]) {
        let is_finite = matrix.as_flattened().iter().all(|value| value.is_finite());
        self.uniform.view_projection = if is_finite { matrix } else { [[0.0; 4]; 4] };
    }

    pub fn zoom(&self) -> f32 {
        self.uniform.zoom
    }

    /// `None` if it can show nothing.
    pub fn uniform(&self, size: [u32; 2]) -> Option<Uniform> {
        self.uniform.with_size(size).filter(|_| self.can_show)
    }
}
