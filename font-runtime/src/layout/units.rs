//! A style's lengths in the units of the layout.

use crate::math;
use crate::shape::PIXEL;
use crate::text::TextData;

/// The wrap width in units, if the style has one.
#[inline]
pub(crate) fn wrap_limit(text: &TextData) -> Option<i64> {
    (text.style.wrap != f32::INFINITY).then(|| in_units(text.style.wrap, text))
}

/// Some target pixels in units, rounded down to the text's grain.
#[inline]
pub(super) fn in_units(length: f32, text: &TextData) -> i64 {
    // The slack is for `f32` rounding, so that a text fits in the width measured for it.
    let pixels = f64::from(length) / f64::from(text.style.scale) * (1.0 + 2e-7);
    math::floor(pixels * PIXEL as f64).min(math::FAR * PIXEL) & -text.grain()
}
