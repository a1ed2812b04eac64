//! Pictures that are no characters.

use fastrand::Rng;
use image::GrayImage;

use crate::face::mask;

/// A creature, a tile of terrain, a piece of wall or noise.
pub fn sprite(width: u32, height: u32, random: &mut Rng) -> GrayImage {
    let (grain, density) = (random.i32(1..=1 + width as i32 / 8), 0.3 + 0.5 * random.f32());
    let seed = random.u64(..);
    let noise = |x: i32, y: i32| {
        Rng::with_seed(seed ^ ((x / grain) as u64) << 32 ^ (y / grain) as u64).f32() < density
    };
    let (right, bottom) = (width as i32 - 1, height as i32 - 1);
    let (kind, period) = (random.u8(..6), random.i32(2..6));
    let is_inked = |x: i32, y: i32| match kind {
        0 | 1 => noise(x.min(right - x), y),
        2 => noise(x.min(right - x), y.min(bottom - y)),
        3 => noise(x % period, y % period),
        4 => y % period != 0 && (x + y / period * period) % (2 * period) != 0,
        _ => noise(x, y),
    };
    mask(width, height, |x, y| 255 * u8::from(is_inked(x, y)))
}
