//! Draws the showcase with no GPU, and so with no 3D.

use font_runtime::{Canvas, Color, Fit, Grid, Text};

use crate::painter::{Painter, Rect};
use crate::showcase::Showcase;
use crate::stage::Stage;
use crate::theme::NIGHT;

/// One frame, as RGBA bytes.
pub fn draw(showcase: &mut Showcase, size: [u32; 2]) -> Vec<u8> {
    let stage = Stage::new(size);
    let Rect { width, height, .. } = stage.whole();
    let pixels = vec![[0; 4]; width as usize * height as usize];
    let mut picture = Picture { pixels, width: width as u32 };
    picture.panel(stage.whole(), NIGHT);
    showcase.paint(&mut picture, stage);

    let mut zoomed = Vec::new();
    for y in 0..size[1] {
        let row = &picture.pixels[(y / stage.zoom * picture.width) as usize..];
        zoomed.extend((0..size[0]).map(|x| row[(x / stage.zoom) as usize]));
    }
    zoomed.into_flattened()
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
    fn panel(&mut self, area: Rect, Color { r, g, b, .. }: Color) {
        let [left, right] = [area.x, area.right()].map(|x| (x as u32).min(self.width) as usize);
        let rows = self.pixels.chunks_mut(self.width as usize);
        for row in rows.take(area.bottom() as usize).skip(area.y as usize) {
            row[left..right].fill([r, g, b, 255]);
        }
    }

    fn text(&mut self, position: [f32; 2], text: &Text) {
        self.canvas().draw(position, text);
    }

    fn grid(&mut self, origin: [f32; 2], grid: &Grid) {
        self.canvas().draw_grid(grid, Fit::new(origin.map(|length| length as i32), 1));
    }
}
