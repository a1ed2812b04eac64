//! Distance fields, whose pixels say how far the glyph's edge is. They are baked to a mask.

use font_format::Glyph;

use super::descriptor::{Char, EDGE, Marking};
use crate::formats::bitmap;

/// How to read a distance from a pixel.
#[derive(Clone, Copy, Debug)]
pub(super) struct Field {
    /// Whether it is in alpha, and not in the median of red, green and blue.
    is_in_alpha: bool,
    edge: f32,
    /// How much the value grows with each pixel inwards.
    slope: f32,
}

/// A glyph's rectangle of a page.
pub(super) type Patch<'a> = (&'a Char, &'a [u32]);

impl Field {
    /// The field that glyphs hold, if they are marked as one or look like one.
    pub(super) fn of(patches: &[Patch], marking: Option<Marking>) -> Option<Self> {
        /// So many glyphs show what they all are.
        const FEW: usize = 12;
        /// The range that msdf-bmfont has by default.
        const USUAL_RANGE: f32 = 4.0;
        let patches = Vec::from_iter(patches.iter().filter(|it| it.0.width.min(it.0.height) > 2));
        let patches =
            Vec::from_iter(patches.iter().step_by(1 + patches.len() / FEW).map(|&&it| it));
        let mut seen =
            patches.iter().flat_map(|it| it.1).filter(|&&it| it & 0xff != 0).map(|&it| median(it));
        let first = seen.next()?;
        let field = Self {
            is_in_alpha: seen.all(|it| it == first),
            edge: marking.map_or(EDGE, |it| it.edge),
            slope: 1.0,
        };
        let slope = match marking {
            Some(Marking { range: Some(range), .. }) => 255.0 / range,
            Some(_) => field.even_slope(&patches).unwrap_or(255.0 / USUAL_RANGE),
            None => field.even_slope(&patches)?,
        };
        // Corners lie outside the glyphs, and some tools make the outside white.
        let is_inverted = 2 * patches.iter().filter(|it| field.value(it.1[0]) > field.edge).count()
            > patches.len();
        Some(Self { slope: if is_inverted { -slope } else { slope }, ..field })
    }

    fn value(self, pixel: u32) -> f32 {
        if self.is_in_alpha { (pixel & 0xff) as f32 } else { median(pixel) as f32 }
    }

    /// The slope that most of the glyphs' soft pixels have, if it is gentle and they have no hard edges.
    /// The edges of a mask are steep, and those of a blur flatten out.
    fn even_slope(self, patches: &[Patch]) -> Option<f32> {
        const STEEPEST: f32 = 110.0;
        let (mut slopes, mut steps) = (Vec::new(), Vec::new());
        for &(entry, pixels) in patches {
            let width = usize::from(entry.width);
            let places = (0..pixels.len() - width)
                .step_by(1 + pixels.len() / 2000)
                .filter(|at| (at + 1) % width != 0);
            for at in places {
                let [a, b, c, d] =
                    [at, at + 1, at + width, at + width + 1].map(|at| self.value(pixels[at]));
                let slope = (d - a).hypot(b - c) / std::f32::consts::SQRT_2;
                steps.extend(Some(slope).filter(|&it| it > 0.0));
                slopes.extend(
                    Some(slope).filter(|_| [a, b, c, d].iter().all(|it| (1.0..255.0).contains(it))),
                );
            }
        }
        slopes.sort_by(f32::total_cmp);
        let usual = *slopes
            .get(slopes.len() * 2 / 3)
            .filter(|&&it| it > 0.0 && it < STEEPEST && slopes.len() >= 50)?;
        let even = slopes.iter().filter(|&it| (it - usual).abs() < 0.1 * usual).count();
        let hard = steps.iter().filter(|&&it| it > 1.5 * usual).count();
        (2 * even > slopes.len() && 20 * hard < steps.len()).then_some(usual)
    }

    /// A glyph as a mask, `scale` times as large. Its top is measured from the baseline, `base`.
    pub(super) fn bake(self, (entry, pixels): Patch, base: f32, scale: f32) -> Glyph {
        let [left, top] = [entry.left * scale, (entry.top - base) * scale];
        let [width, height] =
            size_of(entry, scale).map(|it| if pixels.is_empty() { 0 } else { it });
        // A field's range is too short for pixels that are much larger than its own.
        let samples = (1.0 / scale).ceil().min(8.0) as usize;
        let coverage = |at: usize| {
            let sample = |sample: usize| {
                let place = |pixel: usize, step: usize, start: f32| {
                    (start.floor() + pixel as f32 + (step as f32 + 0.5) / samples as f32 - start)
                        / scale
                        - 0.5
                };
                let value = self.value_at(
                    (entry, pixels),
                    place(at % width, sample % samples, left),
                    place(at / width, sample / samples, top),
                );
                value.map_or(0.0, |it| {
                    ((it - self.edge) / self.slope * scale * samples as f32 + 0.5).clamp(0.0, 1.0)
                })
            };
            // A field's own rounding would leave a faint fringe.
            bitmap::ink(
                match (255.0 * (0..samples * samples).map(sample).sum::<f32>()
                    / (samples * samples) as f32)
                    .round() as u8
                {
                    ..8 => 0,
                    248.. => 255,
                    coverage => coverage,
                },
            )
        };
        Glyph {
            width: width as u16,
            height: height as u16,
            left: left.floor() as i16,
            top: top.floor() as i16,
            advance: (entry.advance * scale).round() as u16,
            pixels: (0..width * height).map(coverage).collect(),
            ..Glyph::default()
        }
    }

    /// The value between the middles of pixels. Channels are blended before their median is taken,
    /// which is what keeps corners sharp.
    fn value_at(self, (entry, pixels): Patch, x: f32, y: f32) -> Option<f32> {
        let [width, height] = [entry.width, entry.height].map(usize::from);
        if x < -0.5 || y < -0.5 || x > width as f32 - 0.5 || y > height as f32 - 0.5 {
            return None;
        }
        let (x, y) = (x.max(0.0), y.max(0.0));
        let (left, top) = (x as usize, y as usize);
        let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
        let (across, down) = (x - left as f32, y - top as f32);
        let channel = |shift: u32| {
            let at = |x: usize, y: usize| (pixels[y * width + x] >> shift & 0xff) as f32;
            let row = |y: usize| at(left, y) + across * (at(right, y) - at(left, y));
            row(top) + down * (row(bottom) - row(top))
        };
        if self.is_in_alpha {
            return Some(channel(0));
        }
        let (red, green, blue) = (channel(24), channel(16), channel(8));
        Some(red.min(green).max(red.max(green).min(blue)))
    }
}

/// The size of a baked glyph, with room for a fraction of a pixel in its offsets.
pub(super) fn size_of(entry: &Char, scale: f32) -> [usize; 2] {
    [entry.width, entry.height].map(|length| (f32::from(length) * scale).ceil() as usize + 1)
}

fn median(pixel: u32) -> u8 {
    let [red, green, blue, _] = pixel.to_be_bytes();
    red.min(green).max(red.max(green).min(blue))
}
