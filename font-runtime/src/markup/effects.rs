//! The built-in effects. They move glyphs by a share of the line's height, and so suit any scale.

use core::f64::consts::TAU;

use crate::{Effect, Glyph, math};

pub(super) fn wave(glyph: &Glyph, time: f32) -> Effect {
    const WAVES_PER_SECOND: f64 = 1.0;
    const LETTERS_PER_WAVE: f64 = 10.0;
    let turns = f64::from(time) * WAVES_PER_SECOND - glyph.char_index as f64 / LETTERS_PER_WAVE;
    let [_, sine] = math::cos_sin(((turns - math::whole(turns)) * TAU) as f32);
    Effect::new().offset([0.0, sine * glyph.size.height / 8.0])
}

pub(super) fn shake(glyph: &Glyph, time: f32) -> Effect {
    const JOLTS_PER_SECOND: f64 = 20.0;
    let jolt = math::floor(f64::from(time) * JOLTS_PER_SECOND) as u64;
    let [.., x, y] = scrambled(scrambled(jolt) ^ glyph.char_index as u64).to_le_bytes();
    let [x, y] = [x, y].map(|byte| (f32::from(byte) / 127.5 - 1.0) * glyph.size.height);
    // Less across than down, or neighbours would run together.
    Effect::new().offset([x / 24.0, y / 10.0])
}

/// Neighbouring seeds give unrelated top bytes.
fn scrambled(seed: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let spread = seed.wrapping_add(1).wrapping_mul(GOLDEN_RATIO);
    (spread ^ spread >> 32).wrapping_mul(GOLDEN_RATIO)
}
