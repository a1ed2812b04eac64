//! Paints masks as games do: flat, shaded, outlined, shadowed or hollow.

use fastrand::Rng;
use image::{GrayImage, Pixel, Rgba, RgbaImage};

use crate::face::level;

pub const CLEAR: Rgba<u8> = Rgba([0; 4]);
const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

/// How a font is coloured.
#[derive(Clone, Copy)]
pub struct Style {
    pub ground: Rgba<u8>,
    fill: Fill,
    colors: [Rgba<u8>; 2],
    /// The colour of the outline and the shadow.
    edge: Rgba<u8>,
    outline: i32,
    has_square_corners: bool,
    shadow: [i32; 2],
    /// Whether the shadow is joined to the glyph, as the side of a block.
    is_extruded: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Fill {
    Flat,
    /// From the first colour to the second, so many times down the line.
    Gradient(u8),
    Bevel,
    Speckled,
    /// With flecks of this size left out, as in stone or chrome.
    Cracked(i32),
    /// Every so many rows, one is left out.
    Striped(i32),
    Hollow,
}

/// A colour at random whose greatest channel is in this range.
pub fn color(brightness: std::ops::RangeInclusive<u8>, random: &mut Rng) -> Rgba<u8> {
    let most = random.u8(brightness);
    let mut channels = [most, random.u8(..=most), random.u8(..=most)];
    random.shuffle(&mut channels);
    Rgba([channels[0], channels[1], channels[2], 255])
}

impl Style {
    /// A style for capitals of this height.
    pub fn random(size: u32, random: &mut Rng) -> Self {
        let (light, dark) = (color(200..=255, random), color(30..=70, random));
        let (ground, ink, edge) = match random.u8(..10) {
            0..=2 => (CLEAR, WHITE, BLACK),
            3 => (CLEAR, light, dark),
            4 => (CLEAR, BLACK, light),
            5 => (BLACK, WHITE, color(70..=130, random)),
            6 => (BLACK, light, color(50..=110, random)),
            7 => (WHITE, BLACK, color(130..=200, random)),
            8 => (Rgba([255, 0, 255, 255]), WHITE, BLACK),
            _ => (dark, light, color(100..=140, random)),
        };
        let is_large = size >= 12;
        let fill = match random.u8(..24) {
            0..=3 => Fill::Gradient(random.u8(1..=2)),
            4 | 5 if is_large => Fill::Bevel,
            6 if is_large => Fill::Speckled,
            7 if is_large => Fill::Striped(random.i32(3..=size as i32 / 2)),
            9 if is_large => Fill::Cracked(random.i32(1..=1 + size as i32 / 12)),
            8 if size >= 7 => Fill::Hollow,
            _ => Fill::Flat,
        };
        let mut reach = || random.i32(1..=1 + size as i32 / 14);
        let (outline, across, down) = (reach(), reach(), reach());
        let shadows = [[across, across], [across, across], [0, down], [across, 0], [-across, down]];
        Self {
            ground,
            fill,
            colors: [ink, color(40..=255, random)],
            edge,
            outline: if fill == Fill::Hollow || random.u8(..5) == 0 { outline } else { 0 },
            has_square_corners: random.bool(),
            shadow: random.choice(shadows).filter(|_| random.u8(..6) == 0).unwrap_or_default(),
            is_extruded: random.bool(),
        }
    }

    /// The same style in another colour.
    pub fn recolored(self, random: &mut Rng) -> Self {
        Self { colors: [color(170..=255, random), self.colors[1]], ..self }
    }

    /// A glyph on a clear ground, enlarged to hold its outline and shadow.
    pub fn paint(&self, glyph: &GrayImage) -> RgbaImage {
        let Self { outline, shadow: [across, down], .. } = *self;
        let grown = |x: i32, y: i32| {
            let near =
                (-outline..=outline).flat_map(|dx| (-outline..=outline).map(move |dy| (dx, dy)));
            let near = near.filter(|(dx, dy)| {
                self.has_square_corners || dx * dx + dy * dy <= outline * outline
            });
            near.map(|(dx, dy)| level(glyph, x + dx, y + dy)).max().unwrap_or(0)
        };
        let steps = across.abs().max(down);
        let pixel = |x: u32, y: u32| {
            let (x, y) = (x as i32 - outline + across.min(0), y as i32 - outline);
            let casts = if self.is_extruded { 1 } else { steps.max(1) }..=steps;
            let shadow =
                casts.map(|it| grown(x - across * it / steps, y - down * it / steps)).max();
            let edge = shadow.unwrap_or(0).max(if outline > 0 { grown(x, y) } else { 0 });
            let coverage = level(glyph, x, y);
            let mut pixel = match self.fill {
                Fill::Hollow => return with_alpha(self.colors[0], edge.saturating_sub(coverage)),
                Fill::Striped(period) if y % period == 0 => return with_alpha(self.edge, edge),
                Fill::Cracked(size) if noise(x / size / 2, y / size) < 0.12 => {
                    return with_alpha(self.edge, edge);
                }
                _ => with_alpha(self.edge, edge),
            };
            over(&mut pixel, with_alpha(self.fill_at(glyph, x, y), coverage));
            pixel
        };
        let [width, height] = [(glyph.width(), across.abs()), (glyph.height(), down)]
            .map(|(length, shadow)| length + (2 * outline + shadow) as u32);
        RgbaImage::from_fn(width, height, pixel)
    }

    fn fill_at(&self, glyph: &GrayImage, x: i32, y: i32) -> Rgba<u8> {
        let share = match self.fill {
            Fill::Gradient(times) => (f32::from(times) * y as f32 / glyph.height() as f32).fract(),
            Fill::Bevel if level(glyph, x - 1, y - 1) == 0 => 0.0,
            Fill::Bevel if level(glyph, x + 1, y + 1) == 0 => 1.0,
            Fill::Bevel => 0.5,
            Fill::Speckled | Fill::Cracked(_) => noise(x, y),
            Fill::Flat | Fill::Striped(_) | Fill::Hollow => 0.0,
        };
        let mix = |a: u8, b: u8| (f32::from(a) + share * (f32::from(b) - f32::from(a))) as u8;
        self.colors[0].map2(&self.colors[1], mix)
    }
}

fn noise(x: i32, y: i32) -> f32 {
    Rng::with_seed((x * 1000 + y) as u64).f32()
}

fn with_alpha(Rgba([red, green, blue, _]): Rgba<u8>, alpha: u8) -> Rgba<u8> {
    if alpha == 0 { CLEAR } else { Rgba([red, green, blue, alpha]) }
}

/// Lays one pixel over another. The library's `blend` rounds solid colours down.
pub fn over(under: &mut Rgba<u8>, pixel: Rgba<u8>) {
    match (under[3], pixel[3]) {
        (_, 0) => {}
        (0, _) | (_, 255) => *under = pixel,
        (alpha, _) => {
            under.blend(&pixel);
            under[3] = under[3].max(alpha);
        }
    }
}
