//! A sheet as levels of ink, which is all that the cuts and the model look at.
//!
//! The macro runs unoptimised, so loops over pixels are plain `while` loops.

use super::layout::Rect;
use crate::ink::{Ground, distance};
use crate::picture::Picture;

/// The contrast up to which a pixel may be the noise that lossy formats leave.
const NOISE: u32 = 12;

/// Colours that are nearer than this are shades of one colour.
const SHADE: u32 = 48;

/// A level of ink from 0 to 255 for each pixel of a sheet.
pub(super) struct View {
    pub width: usize,
    pub height: usize,
    pub levels: Vec<u8>,
    /// The sum of the levels above and left of each corner of a pixel.
    sums: Vec<u32>,
}

impl View {
    /// All of the ink.
    pub(super) fn of_ink(picture: &Picture, ground: Ground) -> Self {
        let contrast = |at: usize| picture.pixels.get(at).map_or(0, |&it| ground.contrast(it));
        let inked = samples(picture).filter(|&at| ground.is_ink(picture.pixels[at]));
        let (faint, strong): (Vec<usize>, Vec<usize>) =
            inked.partition(|&it| contrast(it) <= NOISE);
        // Faint pixels are soft edges if they lie beside strong ones, and else they are noise.
        let is_edge = |at: usize| neighbors(picture, at).any(|it| contrast(it) > NOISE);
        let is_noisy =
            !strong.is_empty() && 2 * faint.iter().filter(|&&at| is_edge(at)).count() < faint.len();
        let floor = if is_noisy { NOISE } else { 0 };
        let solid = quantile(strong.into_iter().map(contrast).collect(), 0.4).unwrap_or(1);
        Self::new(picture, &|pixel| match ground.contrast(pixel) {
            contrast if contrast <= floor => 0,
            contrast => (255 * contrast).div_ceil(solid).min(255),
        })
    }

    /// The ink without each colour that lies along its edges. An outline or a shadow makes blobs
    /// of letters, and one of these then shows their strokes.
    pub(super) fn cores(&self, picture: &Picture) -> Vec<Self> {
        let inked: Vec<usize> = samples(picture).filter(|&at| self.levels[at] != 0).collect();
        let core = |(edge, _): (u32, f32)| {
            let distances = inked.iter().map(|&at| distance(picture.pixels[at], edge));
            let far = quantile(distances.collect(), 0.85).filter(|&far| far >= SHADE)?;
            let ramp =
                |pixel| (255 * (4 * distance(pixel, edge)).saturating_sub(far) / far).min(255);
            let mut levels = map_pixels(picture, &ramp);
            let (out, ink, mut at) = (&mut levels[..], &self.levels[..], 0);
            while at < ink.len() {
                out[at] = (out[at] as u32 * ink[at] as u32 / 255) as u8;
                at += 1;
            }
            Some(Self::from_levels(picture.size(), levels))
        };
        self.edge_colors(picture).into_iter().filter(|it| it.1 > 0.15).filter_map(core).collect()
    }

    /// Whether the glyphs have an outline: one colour all round them, and another within.
    pub(super) fn is_outlined(&self, picture: &Picture) -> bool {
        let Some(&(edge, share)) = self.edge_colors(picture).first() else { return false };
        let solid = samples(picture).filter(|&at| self.levels[at] == 255);
        let (outline, core): (Vec<usize>, Vec<usize>) =
            solid.partition(|&at| distance(picture.pixels[at], edge) < SHADE);
        share > 0.85 && 6 * core.len().min(outline.len()) > core.len() + outline.len()
    }

    /// The two commonest colours that lie between the ground and ink of another colour, each with its
    /// share of all that borders on the ground.
    fn edge_colors(&self, picture: &Picture) -> Vec<(u32, f32)> {
        const DEEPEST: isize = 24;
        let is_edge = |&at: &usize| {
            self.levels[at] != 0 && neighbors(picture, at).any(|it| self.levels[it] == 0)
        };
        let covers_another = |&at: &usize| {
            let width = self.width as isize;
            [1, -1, width, -width, width + 1, -width - 1, width - 1, 1 - width].into_iter().any(
                |step| {
                    let places = (1..DEEPEST).map(|depth| at.wrapping_add_signed(depth * step));
                    let mut inked = places
                        .take_while(|&it| self.levels.get(it).is_some_and(|&level| level != 0));
                    inked.any(|it| distance(picture.pixels[it], picture.pixels[at]) >= SHADE)
                },
            )
        };
        let all: Vec<usize> = samples(picture).filter(is_edge).collect();
        let few = all.iter().copied().step_by(1 + all.len() / 200);
        let total = few.len();
        let mut edges: Vec<u32> =
            few.filter(covers_another).map(|at| picture.pixels[at] | 0xff).collect();
        edges.sort_unstable();
        let mut take_commonest = || {
            let color = edges.chunk_by(|a, b| a == b).max_by_key(|run| run.len())?[0];
            let before = edges.len();
            edges.retain(|&other| distance(other, color) >= SHADE);
            Some((color, (before - edges.len()) as f32 / total as f32))
        };
        (0..2).filter_map(|_| take_commonest()).collect()
    }

    /// The mean colour of the solid ink in a rectangle.
    pub(super) fn mean_color(&self, picture: &Picture, rect: Rect) -> u32 {
        let places = (rect.y..rect.bottom())
            .flat_map(|y| (rect.x..rect.right()).map(move |x| y * self.width + x));
        let solid: Vec<u32> =
            places.filter(|&at| self.levels[at] == 255).map(|at| picture.pixels[at]).collect();
        let mean = |shift: u32| {
            solid.iter().map(|pixel| pixel >> shift & 0xff).sum::<u32>() / solid.len().max(1) as u32
        };
        [24, 16, 8].into_iter().fold(0xff, |color, shift| color | mean(shift) << shift)
    }

    fn new(picture: &Picture, level: &dyn Fn(u32) -> u32) -> Self {
        Self::from_levels(picture.size(), map_pixels(picture, level))
    }

    fn from_levels([width, height]: [usize; 2], levels: Vec<u8>) -> Self {
        let mut table = vec![0; (width + 1) * (height + 1)];
        let (sums, all) = (&mut table[..], &levels[..]);
        let (mut from, mut to) = (0, width + 1);
        while from < all.len() {
            let (end, mut in_row) = (from + width, 0);
            to += 1;
            while from < end {
                in_row += all[from] as u32;
                sums[to] = sums[to - width - 1] + in_row;
                (from, to) = (from + 1, to + 1);
            }
        }
        Self { width, height, levels, sums: table }
    }

    /// The whole sheet.
    pub(super) fn area(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.width, height: self.height }
    }

    /// The sum of the levels above row `y` and left of each column.
    pub(super) fn sums_above(&self, y: usize) -> &[u32] {
        &self.sums[y * (self.width + 1)..][..=self.width]
    }

    /// The sum of the levels in a rectangle.
    pub(super) fn sum(&self, Rect { x, y, width, height }: Rect) -> u32 {
        let (sums, top) = (&self.sums[..], y * (self.width + 1) + x);
        let bottom = top + height * (self.width + 1);
        (sums[bottom + width] - sums[bottom]) - (sums[top + width] - sums[top])
    }

    /// How much of a column's ink (axis 0) or a row's (axis 1) runs on from the one before it,
    /// straight or aslant.
    pub(super) fn crossing(&self, line: Rect, axis: usize) -> u32 {
        let (place, size, back, step, length) = match axis {
            0 => (line.x, self.width, 1, self.width, line.height),
            _ => (line.y, self.height, self.width, 1, line.width),
        };
        let start = line.y * self.width + line.x;
        let (levels, mut at, mut sum) = (&self.levels[..], start, 0);
        let end = if (1..size).contains(&place) { at + length * step } else { at };
        while at < end {
            if levels[at] != 0 {
                let before = at - back;
                let beside = |near: usize| {
                    if (start - back..end - back).contains(&near) { levels[near] } else { 0 }
                };
                // Glyphs that only meet at a corner are common, so that counts for less.
                let aslant = beside(before.wrapping_sub(step)).max(beside(before + step)) / 4;
                sum += levels[at].min(levels[before].max(aslant)) as u32;
            }
            at += step;
        }
        sum
    }

    /// The bounds of the ink in a rectangle.
    pub(super) fn bounds(&self, mut rect: Rect) -> Option<Rect> {
        if self.sum(rect) == 0 {
            return None;
        }
        while self.sum(Rect { height: 1, ..rect }) == 0 {
            (rect.y, rect.height) = (rect.y + 1, rect.height - 1);
        }
        while self.sum(Rect { y: rect.bottom() - 1, height: 1, ..rect }) == 0 {
            rect.height -= 1;
        }
        while self.sum(Rect { width: 1, ..rect }) == 0 {
            (rect.x, rect.width) = (rect.x + 1, rect.width - 1);
        }
        while self.sum(Rect { x: rect.right() - 1, width: 1, ..rect }) == 0 {
            rect.width -= 1;
        }
        Some(rect)
    }
}

/// The value that this share of the values are below.
pub(super) fn quantile<T: Ord + Copy>(mut values: Vec<T>, share: f32) -> Option<T> {
    let at = (share * values.len() as f32) as usize;
    (at < values.len()).then(|| *values.select_nth_unstable(at).1)
}

/// Enough pixels to tell a sheet's colours.
fn samples(picture: &Picture) -> impl Iterator<Item = usize> {
    // A prime step does not keep to the same columns of a grid.
    let count = picture.pixels.len();
    let step = [1, 3, 7, 17, 37, 79, 163].into_iter().find(|step| count / step < 8000);
    (0..count).step_by(step.unwrap_or(331))
}

/// The pixels beside, above and below one.
fn neighbors(picture: &Picture, at: usize) -> impl Iterator<Item = usize> {
    let around = [at + 1, at.wrapping_sub(1), at + picture.width, at.wrapping_sub(picture.width)];
    around.into_iter().filter(|&it| it < picture.pixels.len())
}

fn map_pixels(picture: &Picture, level_of: &dyn Fn(u32) -> u32) -> Vec<u8> {
    let mut levels = vec![0; picture.pixels.len()];
    let (out, pixels, mut at) = (&mut levels[..], &picture.pixels[..], 0);
    let (mut color, mut level) = (0, level_of(0) as u8);
    while at < pixels.len() {
        if pixels[at] != color {
            color = pixels[at];
            level = level_of(color) as u8;
        }
        out[at] = level;
        at += 1;
    }
    levels
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `#` is white, `b` black and anything else clear.
    fn picture(rows: &[&str]) -> Picture {
        let pixels = rows
            .concat()
            .bytes()
            .map(|it| {
                [(b'#', u32::MAX), (b'b', 0xff)]
                    .iter()
                    .find(|pair| pair.0 == it)
                    .map_or(0, |pair| pair.1)
            })
            .collect();
        Picture { width: rows[0].len(), height: rows.len(), pixels }
    }

    #[test]
    fn a_core_is_the_ink_without_its_outline() {
        let picture = picture(&["......", ".bbbb.", ".b##b.", ".b##b.", ".bbbb.", "......"]);
        let ink = View::of_ink(&picture, Ground::new(0, None));
        let bounds =
            |view: &View| view.bounds(view.area()).map(|it| (it.x, it.y, it.width, it.height));
        assert_eq!(bounds(&ink), Some((1, 1, 4, 4)));
        assert_eq!(Vec::from_iter(ink.cores(&picture).iter().map(bounds)), [Some((2, 2, 2, 2))]);
        assert!(ink.is_outlined(&picture));
    }

    #[test]
    fn glyphs_of_two_colours_have_no_core() {
        let picture = picture(&[".......", ".bb.##.", ".bb.##.", "......."]);
        assert!(View::of_ink(&picture, Ground::new(0, None)).cores(&picture).is_empty());
    }
}
