//! Rectangles, and the few float functions that `core` lacks.

use core::f64::consts::TAU;

/// Far enough to be off any screen, and near enough that sums of such values cannot overflow.
pub(crate) const FAR: i64 = 1 << 40;

/// An `f64` this large has no fraction, so adding it rounds, with no cast and no call.
const NO_FRACTION: f64 = (3u64 << 51) as f64;

/// Left, top, right and bottom, in whole pixels.
pub(crate) type Bounds = [i64; 4];

#[inline]
pub(crate) fn intersect(a: Bounds, b: Bounds) -> Bounds {
    [a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])]
}

#[inline]
pub(crate) fn is_empty([left, top, right, bottom]: Bounds) -> bool {
    left >= right || top >= bottom
}

/// Holds a coordinate to within [`FAR`] of the origin. NaN gives 0.
pub(crate) const fn within_reach(value: f64) -> f64 {
    #[cold]
    const fn bring_back(value: f64) -> f64 {
        if value.is_nan() { 0.0 } else { (FAR as f64).copysign(value) }
    }
    if value.abs() <= FAR as f64 { value } else { bring_back(value) }
}

/// Rounds a coordinate within reach to the nearest whole pixel. Halves always go up, so text keeps
/// its pace through zero.
pub(crate) const fn round(value: f64) -> f64 {
    let nearest = (value + NO_FRACTION) - NO_FRACTION;
    nearest + if value - nearest == 0.5 { 1.0 } else { 0.0 }
}

/// [`round`] for any value.
pub(crate) const fn whole(value: f64) -> f64 {
    round(within_reach(value))
}

/// [`whole`] as an integer.
pub(crate) const fn nearest(value: f64) -> i64 {
    to_integer(whole(value))
}

/// A whole number within reach, as an integer. A cast would spend more on saturating.
pub(crate) const fn to_integer(whole: f64) -> i64 {
    (whole + NO_FRACTION).to_bits().wrapping_sub(NO_FRACTION.to_bits()) as i64
}

/// Rounds down. NaN gives 0, and huge values saturate.
#[inline]
pub(crate) const fn floor(value: f64) -> i64 {
    let whole = value as i64;
    whole.saturating_sub((whole as f64 > value) as i64)
}

/// A fraction as one of 255. NaN gives 0.
#[inline]
pub(crate) const fn to_byte(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}

/// Multiplies two fractions of 255, to the nearest.
#[inline]
pub(crate) const fn byte_product(a: u8, b: u8) -> u8 {
    ((a as u32 * b as u32 + 127) / 255) as u8
}

/// The cosine and sine of an angle. Quarter turns are exact; an angle too large to mean anything is 0.
pub(crate) const fn cos_sin(radians: f32) -> [f32; 2] {
    let turns = if radians.abs() < 1e9 { radians as f64 / TAU } else { 0.0 };
    let angle = (turns - whole(turns)) * TAU;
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
