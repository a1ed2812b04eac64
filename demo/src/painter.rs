//! What scenes draw with, so that one scene serves the GPU and the CPU.

use font_runtime::wgpu31::Place;
use font_runtime::{Color, Font, Grid, Style, Text};
use glam::{Mat4, Vec3};

use crate::shapes::Shape;
use crate::theme::{CARD, EDGE};

/// Positions are stage pixels, which the painter enlarges by the stage's zoom.
///
/// The GPU draws the world, then panels, then the grid, then text; scenes keep to that order
/// wherever things overlap. A painter with no 3D leaves the world out.
pub trait Painter {
    /// Fills a rectangle with a solid colour.
    fn panel(&mut self, area: Rect, color: Color);
    fn text(&mut self, position: [f32; 2], text: &Text);
    fn grid(&mut self, origin: [f32; 2], grid: &Grid);

    fn camera(&mut self, _: Camera) {}
    fn solid(&mut self, _: Shape, _transform: Mat4, _: Color) {}
    fn world_text(&mut self, _: Place, _: &Text) {}

    fn string(&mut self, position: [f32; 2], font: Font, string: &str, style: &Style) {
        self.text(position, &Text::new(font, string, style));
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

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    /// Rounded to whole pixels.
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        let [x, y, width, height] = [x, y, width.max(0.0), height.max(0.0)].map(f32::round);
        Self { x, y, width, height }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn center(self) -> [f32; 2] {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    pub fn inset(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2.0 * x, self.height - 2.0 * y)
    }

    pub fn contains(self, [x, y]: [f32; 2]) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn to_array(self) -> [f32; 4] {
        [self.x, self.y, self.width, self.height]
    }
}
