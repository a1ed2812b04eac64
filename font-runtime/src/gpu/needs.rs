//! Choosing the cheapest shader that can draw some quads.

use core::ops::Range;

use super::instance::{Instance, Record};
use super::reduction::Reduction;
use super::refinement::Refinement;
use super::shaders::{self, Shader};
use super::view::{Camera, Uniform};
use crate::atlas::Atlas;
use crate::bitmap::REDUCTION;

/// What drawing some quads calls for.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    /// Records, rectangles or blended enlargement, which the plain shaders lack.
    pub filtering: bool,
    /// Glyphs that are blended if a camera enlarges them.
    pub smoothing: bool,
    /// Coloured glyphs, a gradient, or text in a scene.
    pub general_shader: bool,
    /// Glyphs of a scalable font; and such as may be enlarged whatever the camera's zoom.
    pub outlines: bool,
    pub enlarged_outlines: bool,
    /// The least scale of any text, if that is under 1, for the camera's zoom to multiply. It is 0
    /// for text in a scene that may be shrunk, since no zoom makes up for that.
    pub least_scale: f32,
}

/// All that unscaled text with no camera does without. A program links it only through a call that
/// names [`FILTERING`].
pub(super) struct Filtering {
    pub enlarging: &'static Shader,
    pub general: &'static Shader,
    pub reduce: fn(&mut Reduction, &mut Atlas, &[Instance]) -> bool,
    pub refine: Refine,
}

type Refine = fn(&mut Refinement, &[Instance], &[Record], &Uniform) -> Range<usize>;

pub(super) static FILTERING: Filtering = Filtering {
    enlarging: &shaders::ENLARGING,
    general: &shaders::GENERAL,
    reduce: Reduction::reduce,
    refine: Refinement::refine,
};

impl Default for Needs {
    fn default() -> Self {
        Self {
            filtering: false,
            smoothing: false,
            general_shader: false,
            outlines: false,
            enlarged_outlines: false,
            least_scale: 1.0,
        }
    }
}

impl Needs {
    /// With no `filtering`, only a quad that is far off any target has a record, and it draws nothing.
    pub fn shader(
        self,
        camera: &Camera,
        must_discard: bool,
        filtering: Option<&Filtering>,
    ) -> &'static Shader {
        let filters =
            self.filtering || !camera.keeps_pixel_grid || self.smoothing && camera.zoom() != 1.0;
        let is_general =
            self.general_shader || must_discard || self.least_scale * camera.zoom() < 1.0;
        match (filtering.filter(|_| filters), is_general) {
            (None, false) => &shaders::PLAIN,
            (None, true) => &shaders::PLAIN_COLORED,
            (Some(filtering), false) => filtering.enlarging,
            (Some(filtering), true) => filtering.general,
        }
    }

    /// Whether any quad may be so large that it needs a finer sprite.
    pub fn refinement(self, camera: &Camera) -> bool {
        self.enlarged_outlines || self.outlines && camera.zoom() > 1.0
    }

    /// Whether any quad is so small that its sprite needs smaller copies.
    pub fn reduction(self, camera: &Camera) -> bool {
        self.least_scale * camera.zoom() * (REDUCTION as f32) < 1.0
    }
}
