//! How the scenes' pixels map to the target's.

use glam::{Mat4, Vec3};

use crate::painter::{Camera, Rect};

/// The size that the scenes are designed for.
pub const DESIGN_SIZE: [u32; 2] = [960, 540];
/// The least that they fit in. A smaller window crops them.
const LEAST_SIZE: [u32; 2] = [900, 500];
pub const HEADER_HEIGHT: f32 = 36.0;
pub const FOOTER_HEIGHT: f32 = 28.0;

#[derive(Clone, Copy)]
pub struct Stage {
    /// The target's size, in its own pixels.
    pub target: [u32; 2],
    /// Target pixels to a stage pixel. It is whole, which keeps every font pixel exact.
    pub zoom: u32,
}

impl Stage {
    pub fn new(target: [u32; 2]) -> Self {
        Self { target, zoom: (target[0] / LEAST_SIZE[0]).min(target[1] / LEAST_SIZE[1]).max(1) }
    }

    pub fn whole(self) -> Rect {
        let side = |axis: usize| self.target[axis].div_ceil(self.zoom).max(LEAST_SIZE[axis]) as f32;
        Rect::new(0.0, 0.0, side(0), side(1))
    }

    /// What lies between the header and the footer.
    pub fn body(self) -> Rect {
        let Rect { width, height, .. } = self.whole();
        Rect::new(0.0, HEADER_HEIGHT, width, height - HEADER_HEIGHT - FOOTER_HEIGHT)
    }

    /// The middle of the body, no larger than at the design size.
    pub fn center_piece(self) -> Rect {
        let [spare_x, spare_y] = [
            self.whole().width - DESIGN_SIZE[0] as f32,
            self.whole().height - DESIGN_SIZE[1] as f32,
        ]
        .map(|spare| (spare.max(0.0) / 2.0).floor());
        self.body().inset(spare_x, spare_y)
    }

    /// A camera at `eye` that shows `focus` at the stage's `point`, with a world unit there
    /// `pixels_per_unit` long.
    pub fn camera(self, eye: Vec3, focus: Vec3, point: [f32; 2], pixels_per_unit: f32) -> Camera {
        let [width, height] = self.target.map(|side| side.max(1) as f32 / self.zoom as f32);
        let field_of_view = 2.0 * (height / 2.0 / pixels_per_unit).atan2(eye.distance(focus));
        let shift = Vec3::new(2.0 * point[0] / width - 1.0, 1.0 - 2.0 * point[1] / height, 0.0);
        let view_projection = Mat4::from_translation(shift)
            * Mat4::perspective_rh(field_of_view, width / height, 1.0, 100.0)
            * Mat4::look_at_rh(eye, focus, Vec3::Y);
        Camera { eye, view_projection }
    }
}
