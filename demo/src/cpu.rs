//! Draws the showcase with no GPU, and so with no 3D.

use font_runtime::{Canvas, Color, Fit, Grid, Style, Text};

use crate::painter::Painter;
use crate::rect::Rect;
use crate::showcase::Showcase;
use crate::stage::Stage;

/// One frame, as RGBA bytes. Pixels that nothing covers are `background`.
pub fn draw(showcase: &mut Showcase, background: Color) -> Vec<u8> {
    let Stage { target, zoom } = showcase.stage;
    let Rect { width, height, .. } = showcase.stage.whole();
    let Color { r, g, b, a } = background;
    let pixels = vec![[r, g, b, a]; width as usize * height as usize];
    let mut picture = Picture { pixels, width: width as u32 };
    showcase.paint(&mut picture);

    let mut zoomed = Vec::new();
    for row in picture.pixels.chunks(width as usize) {
        let row: Vec<_> = (0..target[0]).map(|x| row[(x / zoom) as usize]).collect();
        (0..zoom).for_each(|_| zoomed.extend_from_slice(row.as_flattened()));
    }
    zoomed.truncate(target[0] as usize * target[1] as usize * 4);
    zoomed
}

struct Picture {
    pixels: Vec<[u8; 4]>,
    width: u32,
}

impl Picture {
    fn canvas(&mut self) -> Canvas<'_> {
        Canvas::rgba(self.pixels.as_flattened_mut(), self.width)
    }
}

impl Painter for Picture {
    fn fill(&mut self, position: [f32; 2], rectangle: [f32; 4], style: &Style) {
        self.canvas().fill(position, rectangle, style);
    }

    fn text(&mut self, position: [f32; 2], text: &Text) {
        self.canvas().draw(position, text);
    }

    fn grid(&mut self, grid: &Grid, fit: Fit) {
        self.canvas().draw_grid(grid, fit);
    }
}
