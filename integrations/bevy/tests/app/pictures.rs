//! Bevy's pixels beside the CPU's.

use bevy::prelude::*;
use font_bevy::font_runtime::{Canvas, Font, Text};
use font_bevy::prelude::*;

use crate::stage::{SIZE, Stage};

pub const ROUND: Font = include_bitfont!("../../../../docs/fonts/round.ttf");
pub const RED: InkColor = InkColor::rgb(200, 30, 60);
pub const PLAIN: Style = Style::new();
pub const OUTLINED: Style = PLAIN.outline(InkColor::rgb(0, 60, 160), 1);

pub fn parsed(source: &str) -> RichText<'static> {
    let big = Span::default().scale(2).background(RED);
    Markup::new().color("red", RED).style("big", big).parse(source).unwrap()
}

pub fn words() -> RichText<'static> {
    parsed("Take [b]the[/] [color=red][u]red key[/][/], [big]now[/] and [i]run[/]!")
}

/// On black.
pub fn on_cpu(draw: impl FnOnce(&mut Canvas)) -> Vec<u8> {
    let mut pixels = [0, 0, 0, 255].repeat((SIZE[0] * SIZE[1]) as usize);
    draw(&mut Canvas::rgba(&mut pixels, SIZE[0]));
    assert!(pixels.chunks(4).any(|pixel| pixel[..3] != [0; 3]));
    pixels
}

pub fn is_near(seen: &[u8], expected: &[u8], tolerance: u8) -> bool {
    seen.len() == expected.len()
        && seen.iter().zip(expected).all(|(a, b)| a.abs_diff(*b) <= tolerance)
}

/// It goes in Cargo's folder for tests' files.
pub fn save(name: &str, pixels: &[u8], width: u32) -> String {
    let path = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
    image::save_buffer(
        &path,
        pixels,
        width,
        pixels.len() as u32 / 4 / width,
        image::ColorType::Rgba8,
    )
    .unwrap();
    path
}

#[track_caller]
fn assert_near(seen: Vec<u8>, expected: Vec<u8>, tolerance: u8) {
    if !is_near(&seen, &expected, tolerance) {
        let most = seen.iter().zip(&expected).map(|(a, b)| a.abs_diff(*b)).max();
        let name = std::thread::current().name().unwrap_or("test").replace("::", "-");
        let path = save(&name, &[seen, expected].concat(), SIZE[0]);
        panic!("they differ by {most:?}: Bevy's picture is above the CPU's in {path}");
    }
}

impl Stage {
    /// A colour goes through linear light and back, which may move it by one.
    #[track_caller]
    pub fn assert_draws(&mut self, draw: impl FnOnce(&mut Canvas)) {
        assert_near(self.picture(), on_cpu(draw), 1);
    }

    #[track_caller]
    pub fn assert_shows(&mut self, position: [f32; 2], text: &Text) {
        self.assert_draws(|canvas| canvas.draw(position, text));
    }

    /// For white ink with soft edges. Bevy blends in linear light, so there its light is the CPU's coverage.
    #[track_caller]
    pub fn assert_covers(&mut self, position: [f32; 2], text: &Text) {
        let light =
            |byte: u8| (Srgba::gamma_function(f32::from(byte) / 255.0) * 255.0).round() as u8;
        let seen = self.picture().into_iter().map(light).collect();
        assert_near(seen, on_cpu(|canvas| canvas.draw(position, text)), 5);
    }

    #[track_caller]
    pub fn assert_is_blank(&mut self) {
        assert!(self.picture().chunks(4).all(|pixel| pixel == [0, 0, 0, 255]));
    }
}

/// Where a 2D camera at the origin shows a physical pixel, with so many of those to a unit.
pub fn at_pixel([x, y]: [f32; 2], pixels: f32) -> Transform {
    Transform::from_translation(
        vec3(x - SIZE[0] as f32 / 2.0, SIZE[1] as f32 / 2.0 - y, 0.0) / pixels,
    )
}
