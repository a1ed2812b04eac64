//! Finds how far apart a grid's cells are, from where the ink's strokes break off.

use std::ops::Range;

use crate::sheet::{Rect, view::View};

/// So many pixels of an axis show its pitch.
const ENOUGH: usize = 4096;

/// The ink of a sheet, summed along its columns or along its rows.
pub(super) struct Axis {
    pub size: usize,
    /// From the first ink to the last.
    pub extent: Range<usize>,
    /// The share of each line that is ink, from the start of the extent on.
    ink: Vec<f32>,
    /// The share of each of those that runs on from the line before.
    crossings: Vec<f32>,
    mean_ink: f32,
}

impl Axis {
    /// Across and down, unless the sheet is blank.
    pub(super) fn both(view: &View) -> Option<[Self; 2]> {
        let ink = view.bounds(view.area())?;
        let axis = |axis: usize, size, extent: Range<usize>, line: &dyn Fn(usize) -> Rect| {
            let lines = || extent.clone().take(ENOUGH).map(line);
            let solid = 255.0 * [ink.height, ink.width][axis] as f32;
            let crossings = lines().map(|it| view.crossing(it, axis) as f32 / solid).collect();
            let ink: Vec<f32> = lines().map(|it| view.sum(it) as f32 / solid).collect();
            let mean_ink = ink.iter().sum::<f32>() / ink.len() as f32;
            Self { size, extent, ink, crossings, mean_ink }
        };
        Some([
            axis(0, view.width, ink.x..ink.right(), &|x| Rect { x, width: 1, ..ink }),
            axis(1, view.height, ink.y..ink.bottom(), &|y| Rect { y, height: 1, ..ink }),
        ])
    }

    /// The mean of the values of every `pitch`th line of the sheet from `start` on, after `skip`.
    fn mean(&self, values: &[f32], pitch: usize, start: usize, skip: usize) -> f32 {
        let mut at = (start + pitch - self.extent.start % pitch) % pitch;
        let (mut sum, mut count) = (0.0, 0.0);
        while at < values.len() {
            if at >= skip {
                sum += values[at];
                count += 1.0;
            }
            at += pitch;
        }
        if count == 0.0 { 0.0 } else { sum / count }
    }

    /// How much ink the cuts of a grid go through: 0 for none, and near 1 for cuts at random.
    pub(super) fn leak(&self, pitch: usize, origin: usize) -> f32 {
        self.mean(&self.crossings, pitch, origin, 1) / self.mean_ink
    }

    /// The share of every `pitch`th line that is ink, from `start` on.
    pub(super) fn ink_at(&self, pitch: usize, start: usize) -> f32 {
        self.mean(&self.ink, pitch, start, 0)
    }

    /// The origin whose cuts do the least harm. Of equals it is the last before the ink, since
    /// more hangs below a letter than stands above it.
    pub(super) fn best_origin(&self, pitch: usize) -> usize {
        let harm = |origin: usize| {
            let ink = self.ink_at(pitch, origin + pitch - 1) + self.ink_at(pitch, origin) / 16.0;
            self.leak(pitch, origin) + ink / self.mean_ink / 16.0
        };
        let origins = ((self.extent.start + 1).saturating_sub(pitch)..=self.extent.start).rev();
        origins.min_by(|&a, &b| harm(a).total_cmp(&harm(b))).unwrap_or(0)
    }

    /// The likeliest pitches up to `longest`, each with a cost that serves only to rank them.
    pub(super) fn pitches(&self, longest: usize) -> Vec<(f32, usize)> {
        /// The cost of a pitch that leaves spare pixels.
        const SPARE: f32 = 0.3;
        /// The cost of a multiple of a pitch that is as good, whose cuts are as clean.
        const MULTIPLE: f32 = 0.4;
        // Steps in the ink, unlike its amount, are much the same in full rows and in sparse ones.
        let step = |at: usize| self.ink[at] - if at == 0 { 0.0 } else { self.ink[at - 1] };
        let steps: Vec<f32> = (0..self.ink.len()).map(step).collect();
        let mut costs = vec![f32::MAX; steps.len().min(longest + 1).max(3)];
        // There may be one row, with or without spare pixels under it.
        let mut found = vec![(0.0, self.size)];
        for pitch in 3..costs.len() {
            let leak = (0..pitch).map(|origin| self.leak(pitch, origin)).fold(f32::MAX, f32::min);
            // One or two cuts can miss the ink by luck.
            let luck = 0.5 * pitch as f32 / steps.len() as f32;
            let spare = match (self.size + 1) % pitch {
                1 => 0.0,
                0 | 2 => SPARE / 2.0,
                _ => SPARE,
            };
            costs[pitch] = 2.0 * (leak - regularity(&steps, pitch)) + luck + spare;
            let is_as_good =
                |part| pitch.is_multiple_of(part) && costs[part] < costs[pitch] + SPARE;
            let multiple = if (3..=pitch / 2).any(is_as_good) { MULTIPLE } else { 0.0 };
            found.push((costs[pitch] + multiple, pitch));
        }
        found.retain(|&(_, pitch)| pitch <= longest);
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.truncate(32);
        found
    }
}

/// The correlation between values that are a whole number of pitches apart.
fn regularity(values: &[f32], pitch: usize) -> f32 {
    let (mut products, mut pairs, mut squares, length) = (0.0, 0.0, 0.0, values.len());
    for start in 0..pitch {
        let (mut at, mut sum, mut square, mut count) = (start, 0.0, 0.0, 0.0);
        while at < length {
            sum += values[at];
            square += values[at] * values[at];
            count += 1.0;
            at += pitch;
        }
        products += sum * sum - square;
        pairs += count * (count - 1.0);
        squares += square;
    }
    // A few pairs prove little.
    products / (pairs + length as f32 / 2.0) / (squares / length as f32)
}
