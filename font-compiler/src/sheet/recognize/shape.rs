//! A glyph's shape, as a histogram of the directions of its edges. That changes much less with
//! weight and size than its pixels do.

use super::Mask;
use crate::sheet::Rect;

/// A glyph is scaled to this many samples a side.
const SAMPLES: usize = 10;
/// Edges are pooled in this many zones a side.
const ZONES: usize = 4;
const DIRECTIONS: usize = 8;
const LENGTH: usize = ZONES * ZONES * DIRECTIONS;

/// The strength of the edges in each zone and direction.
#[derive(Clone)]
pub(super) struct Shape([f32; LENGTH]);

impl Shape {
    /// The shape of the ink that has these bounds, without its font's [slant](slant_of).
    pub(super) fn of(mask: &Mask, ink: Rect, slant: f64) -> Self {
        use std::f32::consts::SQRT_2;
        let samples = resample(mask, ink, slant);
        let mut shape = Self([0.0; LENGTH]);
        let mut at = 0;
        while at < (SAMPLES + 1) * (SAMPLES + 1) {
            let (x, y) = (at % (SAMPLES + 1), at / (SAMPLES + 1));
            let falling = samples[y + 1][x + 1] - samples[y][x];
            let rising = samples[y][x + 1] - samples[y + 1][x];
            let (dx, dy) = (falling + rising, falling - rising);
            let (across, down) = (dx.abs(), dy.abs());
            if across + down > 1e-4 {
                // An edge is shared between the nearest axis and the nearest diagonal.
                let (left, up) = ((dx < 0.0) as usize, (dy < 0.0) as usize);
                let (axis, less) = if across > down { (left, down) } else { (2 + up, across) };
                shape.add(x, y, axis, (across - down).abs());
                shape.add(x, y, 4 + 2 * up + left, less * SQRT_2);
            }
            at += 1;
        }
        // Roots keep long straight edges from drowning the details.
        let mut at = 0;
        while at < LENGTH {
            shape.0[at] = shape.0[at].sqrt();
            at += 1;
        }
        shape.normalized()
    }

    /// Shares an edge among the four zones around it.
    fn add(&mut self, x: usize, y: usize, direction: usize, strength: f32) {
        // Zones are counted from 1 here, so that the half zone before the first is not negative.
        const STEP: f32 = ZONES as f32 / (SAMPLES + 1) as f32;
        let (x, y) = ((x as f32 + 0.5) * STEP + 0.5, (y as f32 + 0.5) * STEP + 0.5);
        let mut corner = 0;
        while corner < 4 {
            let (column, row) = (x as usize + corner % 2, y as usize + corner / 2);
            if column != 0 && column <= ZONES && row != 0 && row <= ZONES {
                let share = (1.0 - (x - column as f32).abs()) * (1.0 - (y - row as f32).abs());
                self.0[((row - 1) * ZONES + column - 1) * DIRECTIONS + direction] +=
                    strength * share;
            }
            corner += 1;
        }
    }

    pub(super) fn mean<'a>(shapes: impl ExactSizeIterator<Item = &'a Self>) -> Self {
        let weight = 1.0 / shapes.len() as f32;
        shapes.fold(Self([0.0; LENGTH]), |sum, shape| sum.plus(shape, weight))
    }

    /// What sets this shape apart from the mean of its font, which takes the font's style out.
    pub(super) fn apart_from(&self, mean: &Self) -> Self {
        self.plus(mean, -1.0).normalized()
    }

    /// From 1 for the same shape, through 0 for unrelated ones, once both are set apart.
    pub(super) fn likeness(&self, other: &Self) -> f32 {
        let (mut at, mut sum) = (0, 0.0);
        while at < LENGTH {
            sum += self.0[at] * other.0[at];
            at += 1;
        }
        sum
    }

    fn plus(&self, other: &Self, weight: f32) -> Self {
        let (mut at, mut sum) = (0, self.0);
        while at < LENGTH {
            sum[at] += other.0[at] * weight;
            at += 1;
        }
        Self(sum)
    }

    fn normalized(&self) -> Self {
        // The floor keeps rounding errors from growing into a shape.
        Self([0.0; LENGTH]).plus(self, 1.0 / self.likeness(self).sqrt().max(1e-3))
    }
}

/// How far a font's glyphs lean to the right, for each pixel of height. `inks` are their bounds.
pub(super) fn slant_of(mask: &Mask, inks: impl Iterator<Item = Rect>) -> f64 {
    /// Less than this is how the letters are, and not a slant.
    const LEAST: f64 = 0.08;
    let lean = |ink: Rect| {
        let third = Rect { height: ink.height / 3, ..ink };
        let head = mask.bounds(third)?;
        let foot = mask.bounds(Rect { y: ink.bottom() - third.height, ..third })?;
        let across = (head.x + head.right()) as f64 - (foot.x + foot.right()) as f64;
        Some(across / (2 * (ink.height - third.height)) as f64)
    };
    let mut leans: Vec<f64> = inks.filter_map(lean).take(64).collect();
    leans.sort_by(f64::total_cmp);
    leans.get(leans.len() / 2).copied().filter(|it| it.abs() > LEAST).unwrap_or(0.0)
}

/// The left and right of some ink, once it is set upright about its top.
fn upright_sides(mask: &Mask, ink: Rect, slant: f64) -> [f64; 2] {
    if slant == 0.0 {
        return [ink.x as f64, ink.right() as f64];
    }
    let (mut left, mut right, step) = (f64::MAX, f64::MIN, ink.height.div_ceil(SAMPLES));
    for top in (0..ink.height).step_by(step) {
        let band = Rect { y: ink.y + top, height: step.min(ink.height - top), ..ink };
        let Some(inked) = mask.bounds(band) else { continue };
        let shift = slant * (top as f64 + band.height as f64 / 2.0);
        left = left.min(inked.x as f64 + shift);
        right = right.max(inked.right() as f64 + shift);
    }
    [left, right]
}

/// The ink's coverage, set upright, stretched to a square and ringed by blank samples.
fn resample(mask: &Mask, ink: Rect, slant: f64) -> [[f32; SAMPLES + 2]; SAMPLES + 2] {
    let [left, right] = upright_sides(mask, ink, slant);
    let [top, bottom] = [ink.y as f64, ink.bottom() as f64];
    // Stretched all the way, `I` and `-` would be solid squares.
    let (width, height) = (right - left, bottom - top);
    let (width, height) = (width.max(0.7 * height), height.max(0.4 * width));
    let (left, first) = ((left + right - width) / 2.0, (top + bottom - height) / 2.0);
    let (across, down) = (width / SAMPLES as f64, height / SAMPLES as f64);
    let mut samples = [[0.0; SAMPLES + 2]; SAMPLES + 2];
    for (y, row) in samples[1..=SAMPLES].iter_mut().enumerate() {
        let [above, below] = [y, y + 1].map(|y| (first + y as f64 * down).clamp(top, bottom));
        let start = left - slant * ((above + below) / 2.0 - top);
        let (mut x, mut before) = (0, 0.0);
        while x <= SAMPLES {
            let edge = (start + x as f64 * across).clamp(ink.x as f64, ink.right() as f64);
            let sum = mask.before(edge, below) - mask.before(edge, above);
            if x != 0 {
                row[x] = ((sum - before) / (across * down)) as f32;
            }
            (x, before) = (x + 1, sum);
        }
    }
    samples
}
