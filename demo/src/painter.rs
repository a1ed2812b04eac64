//! What scenes draw with, so that one scene serves the GPU and the CPU.

use font_runtime::wgpu31::Place;
use font_runtime::{Color, Fit, Font, Grid, Style, Text};
use glam::{Mat4, Vec3};

use crate::rect::Rect;
use crate::shapes::Shape;
use crate::theme::{CARD, EDGE};

/// Positions are stage pixels, which the painter enlarges by the stage's zoom.
///
/// The GPU draws the world, then the grid, then fills and text in their order; scenes keep to that
/// wherever things overlap. A painter with no 3D leaves the world out.
pub trait Painter {
    fn fill(&mut self, position: [f32; 2], rectangle: [f32; 4], style: &Style);
    fn text(&mut self, position: [f32; 2], text: &Text);
    fn grid(&mut self, grid: &Grid, fit: Fit);

    fn camera(&mut self, _: Camera) {}
    fn solid(&mut self, _: Shape, _transform: Mat4, _: Color) {}
    /// Text in the world that faces the camera. Its pixels are the target's, not the stage's.
    fn billboard(&mut self, _position: Vec3, _: &Text) {}
    fn sign(&mut self, _: Place, _: &Text) {}

    /// Text that its style clips to `view`, so that only a part of it is meant to show.
    fn scrolled(&mut self, _view: Rect, position: [f32; 2], text: &Text) {
        self.text(position, text);
    }

    fn string(&mut self, position: [f32; 2], font: Font, string: &str, style: &Style) {
        self.text(position, &Text::new(font, string, style));
    }

    /// A fill that is meant to hold whatever text lies on it.
    fn panel(&mut self, area: Rect, color: Color) {
        self.fill([0.0; 2], area.to_array(), &Style::new().color(color));
    }

    /// A panel with a border and notched corners.
    fn framed(&mut self, area: Rect, border: Color, fill: Color) {
        self.panel(area.inset(2.0, 0.0), border);
        self.panel(area.inset(0.0, 2.0), border);
        self.panel(area.inset(2.0, 2.0), fill);
    }

    fn card(&mut self, area: Rect) {
        self.framed(area, EDGE, CARD);
    }
}

#[derive(Clone, Copy, Default)]
pub struct Camera {
    pub eye: Vec3,
    pub view_projection: Mat4,
}
