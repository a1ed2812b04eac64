//! The target's size and the cameras: all that can change without touching the glyphs.

use crate::{Fit, Grid, math};

/// `View` in `shaders/common.wgsl`.
pub(super) type Uniform = [[u32; 4]; 8];

/// What the shaders need to know of the pass.
#[derive(Clone, Copy, Debug)]
pub(super) struct PassTraits {
    /// The target takes linear colour, not sRGB bytes.
    pub is_linear: bool,
    /// The depth of the near plane, where screen text lies.
    pub near_depth: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    pub corner: [f32; 2],
    pub zoom: f32,
    pub view_projection: [[f32; 4]; 4],
}

impl View {
    /// With no matrix, everything in a scene is behind the camera.
    pub const DEFAULT: Self = Self { corner: [0.0; 2], zoom: 1.0, view_projection: [[0.0; 4]; 4] };

    pub fn keeps_pixel_grid(&self) -> bool {
        self.zoom as u16 as f32 == self.zoom
    }

    /// `None` if the camera can show nothing.
    #[inline]
    pub fn uniform(&self, size: [u32; 2], pass: PassTraits) -> Option<Uniform> {
        if !(self.zoom > 0.0
            && self.zoom.is_finite()
            && self.corner[0].is_finite()
            && self.corner[1].is_finite())
        {
            return None;
        }
        let offset =
            self.corner.map(|corner| math::round(-f64::from(corner) * f64::from(self.zoom)) as f32);
        let mut uniform = common(size, offset, self.zoom, pass)?;
        if self.view_projection.as_flattened().iter().all(|value| value.is_finite()) {
            uniform[4..].copy_from_slice(bytemuck::cast_slice(&self.view_projection));
        }
        Some(uniform)
    }
}

pub(super) fn grid_uniform(
    grid: &Grid,
    fit: Fit,
    first_glyph: u32,
    size: [u32; 2],
    pass: PassTraits,
) -> Option<Uniform> {
    let mut uniform = common(size, fit.origin.map(|at| at as f32), fit.drawn_scale() as f32, pass)?;
    uniform[2] = [grid.size()[0], grid.size()[1], grid.top, first_glyph];
    uniform[3] = [grid.cell_size()[0], grid.cell_size()[1], 0, 0];
    Some(uniform)
}

fn common(
    [width, height]: [u32; 2],
    offset: [f32; 2],
    zoom: f32,
    pass: PassTraits,
) -> Option<Uniform> {
    let mut uniform = [[0; 4]; 8];
    uniform[0] = [width as f32, height as f32, offset[0], offset[1]].map(f32::to_bits);
    uniform[1] = [zoom.to_bits(), pass.near_depth.to_bits(), pass.is_linear.into(), 0];
    (width != 0 && height != 0).then_some(uniform)
}
