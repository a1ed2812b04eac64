//! How the scenes' pixels map to the target's.

use font_runtime::snap_scale;
use glam::{Mat4, Vec3};

use crate::painter::Camera;
use crate::rect::Rect;

/// The size of a new window, and of a screenshot.
pub const DESIGN_SIZE: [u32; 2] = [960, 540];
/// The least that the scenes reflow to. A smaller window crops them.
pub const LEAST_SIZE: [u32; 2] = [320, 300];
/// A large window enlarges the scenes as far as leaves them this much room.
const ROOMY_SIZE: [u32; 2] = [900, 500];
const HEADER_HEIGHT: f32 = 36.0;
const FOOTER_HEIGHT: f32 = 28.0;

#[derive(Clone, Copy)]
pub struct Stage {
    /// The target's size, in its own pixels.
    pub target: [u32; 2],
    /// Target pixels to a stage pixel. It is whole, which keeps every font pixel exact.
    pub zoom: u32,
}

impl Stage {
    /// `density` is the display's scale factor: target pixels to a CSS pixel.
    pub fn new(target: [u32; 2], density: f32) -> Self {
        let zoom_leaving = |[width, height]: [u32; 2]| (target[0] / width).min(target[1] / height);
        let readable = (snap_scale(density) as u32).min(zoom_leaving(LEAST_SIZE));
        Self { target, zoom: zoom_leaving(ROOMY_SIZE).max(readable).max(1) }
    }

    pub fn whole(self) -> Rect {
        let side = |axis: usize| self.target[axis].div_ceil(self.zoom).max(LEAST_SIZE[axis]) as f32;
        Rect::new(0.0, 0.0, side(0), side(1))
    }

    pub fn header(self) -> Rect {
        self.whole().cut_top(HEADER_HEIGHT, 0.0)
    }

    pub fn footer(self) -> Rect {
        self.whole().cut_bottom(FOOTER_HEIGHT, 0.0)
    }

    /// What lies between the header and the footer.
    pub fn body(self) -> Rect {
        let Rect { width, height, .. } = self.whole();
        Rect::new(0.0, HEADER_HEIGHT, width, height - HEADER_HEIGHT - FOOTER_HEIGHT)
    }

    /// Whether things go above one another, for want of room beside.
    pub fn is_narrow(self) -> bool {
        self.whole().width < 600.0
    }

    /// The body, within its margins.
    pub fn content(self) -> Rect {
        self.body().inset(if self.is_narrow() { 10.0 } else { 24.0 }, 14.0)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zoom_follows_the_density_and_the_room() {
        let zoom = |target, density| Stage::new(target, density).zoom;
        assert_eq!(zoom([1170, 2160], 3.0), 3);
        assert_eq!(zoom([1082, 2000], 2.625), 3);
        assert_eq!(zoom([1920, 1080], 1.0), 2);
        assert_eq!(zoom([1280, 420], 1.0), 1);
        assert_eq!(zoom([700, 2160], 3.0), 2, "smaller letters are better than cropped ones");
    }
}
