//! The target's size and the cameras: all that can change without touching the glyphs.

use bytemuck::{Pod, Zeroable};

use crate::{Fit, Grid, math};

/// `View` in `shaders/common.wgsl`.
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Uniform {
    view_projection: [[f32; 4]; 4],
    /// Of the target, in pixels.
    size: [f32; 2],
    /// Where position (0, 0) lands, and how many pixels make one unit.
    offset: [f32; 2],
    zoom: f32,
    /// The sprite of a grid's glyph 0.
    first_sprite: u32,
    /// A grid's columns and rows.
    grid_size: [u32; 2],
    cell_size: [u32; 2],
    /// The stored row that a grid shows first.
    top_row: u32,
    padding: [u32; 5],
}

impl Uniform {
    /// `None` if the target has no area.
    fn new([width, height]: [u32; 2], offset: [f32; 2], zoom: f32) -> Option<Self> {
        let size = [width as f32, height as f32];
        (width != 0 && height != 0).then_some(Self { size, offset, zoom, ..Self::default() })
    }

    pub fn for_grid(grid: &Grid, fit: Fit, first_sprite: u32, size: [u32; 2]) -> Option<Self> {
        Some(Self {
            first_sprite,
            grid_size: grid.size(),
            cell_size: grid.cell_size(),
            top_row: grid.top,
            ..Self::new(size, fit.origin.map(|at| at as f32), fit.drawn_scale() as f32)?
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Camera {
    pub corner: [f32; 2],
    pub zoom: f32,
    pub view_projection: [[f32; 4]; 4],
}

impl Camera {
    /// With no matrix, everything in a scene is behind the camera.
    pub const DEFAULT: Self = Self { corner: [0.0; 2], zoom: 1.0, view_projection: [[0.0; 4]; 4] };

    pub fn keeps_pixel_grid(&self) -> bool {
        self.zoom as u16 as f32 == self.zoom
    }

    /// `None` if it can show nothing.
    #[inline]
    pub fn uniform(&self, size: [u32; 2]) -> Option<Uniform> {
        let Self { corner: [x, y], zoom, view_projection } = *self;
        if !(zoom > 0.0 && zoom.is_finite() && x.is_finite() && y.is_finite()) {
            return None;
        }
        let offset = [x, y].map(|corner| math::whole(-f64::from(corner) * f64::from(zoom)) as f32);
        let mut uniform = Uniform::new(size, offset, zoom)?;
        if view_projection.as_flattened().iter().all(|value| value.is_finite()) {
            uniform.view_projection = view_projection;
        }
        Some(uniform)
    }
}
