//! Finds how far apart a grid's cells are, from where the ink's strokes break off.

use std::ops::Range;

use crate::sheet::{Rect, recognize::Mask};

/// So many pixels of an axis show its pitch.
const ENOUGH: usize = 4096;

/// The ink of a sheet, summed along its columns or along its rows.
pub(super) struct Axis {
    pub size: usize,
    /// From the first ink to the last.
    pub extent: Range<usize>,
    /// The ink in each line from the start of the extent on.
    ink: Vec<f32>,
    /// The strokes that run into each of those from the line before.
    crossings: Vec<f32>,
    mean_ink: f32,
}

impl Axis {
    /// Across and down, unless the sheet is blank.
    pub(super) fn both(mask: &Mask) -> Option<[Self; 2]> {
        let (area, ink) = (mask.area(), mask.bounds(mask.area())?);
        let axis = |size, extent: Range<usize>, crossings: &[u32], line: &dyn Fn(usize) -> Rect| {
            let lines = extent.start..extent.end.min(extent.start + ENOUGH);
            let ink: Vec<f32> = lines.clone().map(|at| mask.count(line(at)) as f32).collect();
            let crossings = crossings[lines].iter().map(|&count| count as f32).collect();
            let mean_ink = ink.iter().sum::<f32>() / ink.len() as f32;
            Self { size, extent, ink, crossings, mean_ink }
        };
        let [across, down] = &mask.crossings;
        Some([
            axis(area.width, ink.x..ink.right(), across, &|x| Rect { x, width: 1, ..area }),
            axis(area.height, ink.y..ink.bottom(), down, &|y| Rect { y, height: 1, ..area }),
        ])
    }

    /// The mean of some values of every `pitch`th line of the sheet from `start` on, after `skip`.
    fn mean(&self, values: &[f32], pitch: usize, start: usize, skip: usize) -> f32 {
        let mut at = (start + pitch - self.extent.start % pitch) % pitch;
        let (mut sum, mut count, length) = (0.0, 0.0, values.len());
        while at < length {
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

    /// The mean ink of every `pitch`th line, from `start` on.
    pub(super) fn ink_at(&self, pitch: usize, start: usize) -> f32 {
        self.mean(&self.ink, pitch, start, 0)
    }

    /// Whether cuts from this origin are about as clean as any near them. `slack` allows for
    /// glyphs that touch.
    pub(super) fn is_clean(&self, pitch: usize, origin: usize, slack: f32) -> bool {
        let (leak, reach) = (self.leak(pitch, origin), (pitch / 3).max(1));
        let near = (origin + pitch - reach..=origin + pitch + reach).map(|at| self.leak(pitch, at));
        let least = near.fold(leak, f32::min);
        let has_clean_cut = || (0..pitch).any(|at| self.leak(pitch, at) < 0.02);
        leak <= 3.0 * least + slack && (leak <= 0.06 + slack || !has_clean_cut())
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

    /// The likeliest pitches up to `longest`, each with a cost.
    pub(super) fn pitches(&self, longest: usize) -> Vec<(f32, usize)> {
        // Steps in the ink, unlike its amount, are much the same in full rows and in sparse ones.
        let step = |at: usize| self.ink[at] - if at == 0 { 0.0 } else { self.ink[at - 1] };
        let steps: Vec<f32> = (0..self.ink.len()).map(step).collect();
        let mut costs = vec![f32::MAX; steps.len().min(longest + 1).max(3)];
        let mut found = Vec::new();
        for pitch in 3..costs.len() {
            let least = (0..pitch).map(|origin| self.leak(pitch, origin)).fold(f32::MAX, f32::min);
            let leak = (least + self.leak(pitch, 0).min(least + 0.3)) / 2.0;
            // One or two cuts can miss the ink by luck.
            let luck = 0.5 * pitch as f32 / steps.len() as f32;
            let spare = if (self.size + 1) % pitch <= 2 { 0.0 } else { 0.15 };
            let exact = if self.size.is_multiple_of(pitch) { 0.15 } else { 0.0 };
            let needed = self.extent.len().next_multiple_of(pitch);
            let overflow = if needed > self.size + 2 + pitch / 4 { 0.8 } else { 0.0 };
            costs[pitch] =
                2.0 * leak + luck + spare + overflow - exact - 2.0 * regularity(&steps, pitch);
            // Every second cut of a clean grid is clean too.
            let is_multiple = (3..=pitch / 2)
                .any(|part| pitch.is_multiple_of(part) && costs[part] < costs[pitch] + 0.15);
            found.push((costs[pitch] + if is_multiple { 0.4 } else { 0.0 }, pitch));
        }
        // There may be one row, with or without spare pixels under it.
        found.push((0.0, self.size));
        found.extend((self.extent.end < self.size).then_some((0.1, self.extent.end)));
        found.retain(|&(_, pitch)| pitch <= longest);
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.truncate(48);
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
