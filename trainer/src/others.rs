//! Random images that are no Latin fonts.

use fastrand::Rng;
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};

use crate::fonts::{Library, STRANGERS};
use crate::sheet::{self, Cut, Sheet};
use crate::style::{self, Style};

const PROSE: &str = "You wake in a cold cell with 12 coins and no memory. The guard is asleep, and his keys \
    hang just out of reach. Far below, a quiet voice begins to sing of the maze. Press Start to go on.";

/// Sprites, noise, a painting, a screen of text, or a sheet of symbols and another script.
pub fn random(library: &Library, random: &mut Rng) -> RgbaImage {
    match random.u8(..8) {
        0..=3 => {
            let cell = [random.u32(6..33); 2];
            let (style, columns) = (Style::random(cell[0], random), random.usize(4..25));
            let tiles =
                sheet::sprite_tiles(columns * random.usize(1..16), cell, &style, library, random);
            let rows: Vec<_> = tiles.chunks(columns).map(<[_]>::to_vec).collect();
            sheet::grid(&rows, cell, Cut::Grid, style.ground, 1, random)
        }
        4 | 5 => {
            let colors: Vec<Rgba<u8>> =
                (0..random.u8(2..9)).map(|_| style::color(0..=255, random)).collect();
            let (width, height, zoom) = (random.u32(8..120), random.u32(4..80), random.u32(1..7));
            let noise = RgbaImage::from_fn(width, height, |_, _| *random.choice(&colors).unwrap());
            let filter = random.choice([FilterType::Nearest, FilterType::CatmullRom]).unwrap();
            imageops::resize(&noise, zoom * width, zoom * height, filter)
        }
        kind => loop {
            let face = library.face(random);
            let text = if kind == 6 { PROSE } else { STRANGERS };
            let text: String =
                text.chars().filter(|it| *it == ' ' || face.glyphs.contains_key(it)).collect();
            if text.chars().count() > 40 {
                break Sheet::of(&face.subset(&text), &[text], library, random).image;
            }
        },
    }
}
