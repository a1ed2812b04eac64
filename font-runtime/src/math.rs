//! The few float functions that `core` lacks.

use core::f64::consts::TAU;

/// Rounds down. NaN gives 0, and huge values saturate.
#[inline]
pub(crate) const fn floor(value: f64) -> i64 {
    let whole = value as i64;
    whole.saturating_sub((whole as f64 > value) as i64)
}

/// Rounds to the nearest whole pixel. Halves always go up, so text keeps its pace through zero.
#[inline]
pub(crate) const fn round(value: f64) -> i64 {
    floor(value + 0.5)
}

/// The cosine and sine of an angle. Quarter turns are exact; an angle too large to mean anything is 0.
pub(crate) const fn cos_sin(radians: f32) -> [f32; 2] {
    let turns = if radians.abs() < 1e9 { radians as f64 / TAU } else { 0.0 };
    let angle = (turns - round(turns) as f64) * TAU;
    let (mut sums, mut term, mut power) = ([0.0; 2], 1.0, 0);
    while power < 24 {
        sums[power % 2] += if power % 4 < 2 { term } else { -term };
        power += 1;
        term *= angle / power as f64;
    }
    match sums {
        [cos, sin] if sin.abs() < 1e-6 => [cos.signum() as f32, 0.0],
        [cos, sin] if cos.abs() < 1e-6 => [0.0, sin.signum() as f32],
        [cos, sin] => [cos as f32, sin as f32],
    }
}
