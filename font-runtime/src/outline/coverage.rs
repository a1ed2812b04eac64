//! How much of each texel of a row an outline covers.
//!
//! Some scanlines cross the row, and each is inked exactly where contours wind around it. So contours
//! may meet or overlap, and leave no seam. Ink is grown by each texel's distance from the nearest edge.

use super::curves::{self, Curve, Point, mix};
use super::{CHUNK, Pose};

/// In texels, how far a line may stray from the curve that it stands for.
const FLATNESS: f32 = 0.03;
const SCANLINES: usize = 16;
/// Places on a scanline are in this many parts of a texel.
const PARTS: i32 = 128;

/// Its texels lie from x = 0 on, between y = 0 and y = 1.
struct Row {
    len: usize,
    scanlines: [Scanline; SCANLINES],
    /// The square of each texel's distance from the outline, where that is under `reach`.
    distances: [f32; CHUNK],
    reach: f32,
}

#[derive(Clone, Copy, Default)]
struct Scanline {
    /// At its left end.
    winding: i32,
    /// In order. Each is twice a place, plus 1 if its edge goes down.
    crossings: [u16; 24],
    /// More than they can hold, if some were lost.
    count: usize,
}

pub(super) fn cover(pose: &Pose, start: [i32; 2], coverage: &mut [u8]) {
    let (radius, len) = (pose.radius(), coverage.len());
    let reach = if radius > 0.0 { radius + 0.5 } else { 0.0 };
    let mut row =
        Row { len, scanlines: Default::default(), distances: [reach * reach; CHUNK], reach };
    curves::visit(pose, start, &mut |curve| row.add_curve(curve));
    if len > 1 && row.scanlines.iter().any(|it| it.count > it.crossings.len()) {
        let (left, right) = coverage.split_at_mut(len / 2);
        cover(pose, start, left);
        return cover(pose, [start[0] + left.len() as i32, start[1]], right);
    }
    let (mut changes, mut area) = ([0; CHUNK + 1], 0);
    row.scanlines.iter().for_each(|scanline| scanline.add_ink(&mut changes));
    for ((texel, change), squared) in coverage.iter_mut().zip(changes).zip(row.distances) {
        area += change;
        let share = match area {
            0 if squared < reach * reach => reach - square_root(squared),
            0 => 0.0,
            _ => area as f32 / (PARTS * SCANLINES as i32) as f32 + radius,
        };
        *texel = (share * 255.0 + 0.5) as u8;
    }
}

impl Scanline {
    fn insert(&mut self, crossing: u16) {
        let mut index = self.count.min(self.crossings.len() - 1);
        while index > 0 && self.crossings[index - 1] > crossing {
            self.crossings[index] = self.crossings[index - 1];
            index -= 1;
        }
        (self.crossings[index], self.count) = (crossing, self.count + 1);
    }

    /// Adds how the parts that are inked change from each texel to the next.
    fn add_ink(&self, changes: &mut [i32; CHUNK + 1]) {
        let mut winding = self.winding;
        changes[0] += PARTS * i32::from(winding != 0);
        for &crossing in self.crossings.iter().take(self.count) {
            let (was_inked, x) = (winding != 0, i32::from(crossing / 2));
            winding += if crossing % 2 == 1 { 1 } else { -1 };
            let (change, column) =
                (i32::from(winding != 0) - i32::from(was_inked), (x / PARTS) as usize);
            changes[column] += change * (PARTS - x % PARTS);
            changes[column + 1] += change * (x % PARTS);
        }
    }
}

impl Row {
    fn add_curve(&mut self, &[a, b, c, d]: &Curve) {
        let (top, bottom) =
            (a[1].min(b[1]).min(c[1].min(d[1])), a[1].max(b[1]).max(c[1].max(d[1])));
        if bottom <= -self.reach || top >= 1.0 + self.reach {
            return;
        }
        let bend = |p: Point, q: Point, r: Point| {
            (p[0] - 2.0 * q[0] + r[0]).abs() + (p[1] - 2.0 * q[1] + r[1]).abs()
        };
        let bend = if (a, c) == (b, d) { 0.0 } else { bend(a, b, c).max(bend(b, c, d)) };
        let (lines, mut from) = (((0.75 * bend / FLATNESS) as u32).isqrt() + 1, a);
        for index in 1..=lines {
            let share = index as f32 / lines as f32;
            let middle = mix(b, c, share);
            let to = mix(
                mix(mix(a, b, share), middle, share),
                mix(middle, mix(c, d, share), share),
                share,
            );
            let to = if index == lines { d } else { to };
            self.add_crossings(from, to);
            if self.reach > 0.0 {
                self.add_distances(from, to);
            }
            from = to;
        }
    }

    fn add_crossings(&mut self, from: Point, to: Point) {
        // The first scanline below each end.
        let [first, last] =
            [from[1], to[1]].map(|y| ((y * SCANLINES as f32 + 0.5) as usize).min(SCANLINES));
        for index in first.min(last)..first.max(last) {
            let y = (index as f32 + 0.5) / SCANLINES as f32;
            let x =
                (mix(from, to, (y - from[1]) / (to[1] - from[1]))[0] * PARTS as f32 + 0.5) as i32;
            if x <= 0 {
                self.scanlines[index].winding += if first < last { 1 } else { -1 };
            } else if x < self.len as i32 * PARTS {
                self.scanlines[index].insert(2 * x as u16 + u16::from(first < last));
            }
        }
    }

    fn add_distances(&mut self, from: Point, to: Point) {
        if from[1].max(to[1]) < 0.5 - self.reach || from[1].min(to[1]) > 0.5 + self.reach {
            return;
        }
        let [across, down] = [to[0] - from[0], to[1] - from[1]];
        let per_length = 1.0 / (across * across + down * down).max(1e-9);
        let (left, right) = (from[0].min(to[0]) - self.reach, from[0].max(to[0]) + self.reach);
        for column in left as usize..((right + 1.0) as usize).min(self.len) {
            let [x, y] = [column as f32 + 0.5 - from[0], 0.5 - from[1]];
            let along = ((x * across + y * down) * per_length).clamp(0.0, 1.0);
            let [x, y] = [x - along * across, y - along * down];
            self.distances[column] = self.distances[column].min(x * x + y * y);
        }
    }
}

/// `core` has none for floats. This is right to a 256th.
fn square_root(value: f32) -> f32 {
    ((value * 65536.0) as u64).isqrt() as f32 / 256.0
}
