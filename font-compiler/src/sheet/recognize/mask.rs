//! Which pixels are ink, in a form that measures any rectangle at once.

use crate::picture::Picture;
use crate::sheet::Rect;

/// A summed-area table of ink.
pub(in crate::sheet) struct Mask {
    /// The ink above and to the left of each pixel corner, row by row.
    sums: Vec<u32>,
    stride: usize,
    /// For each column, then for each row: the strokes that run into it from the one before.
    pub crossings: [Vec<u32>; 2],
}

impl Mask {
    /// `is_ink` is not asked about the `background`, nor twice in a row about one colour.
    pub(in crate::sheet) fn of(
        picture: &Picture,
        background: u32,
        is_ink: &dyn Fn(u32) -> bool,
    ) -> Self {
        let Picture { width, height, .. } = *picture;
        let stride = width + 1;
        let mut sums = vec![0; stride * (height + 1)];
        let (mut across, mut down) = (vec![0; width], vec![0; height]);
        // 1 for each column that had ink in the row above.
        let mut above = vec![0; width];
        let (table, above, pixels) = (&mut sums[..], &mut above[..], &picture.pixels[..]);
        let (columns, rows) = (&mut across[..], &mut down[..]);
        let (mut y, mut color, mut color_is_ink) = (0, 0, false);
        while y < height {
            let (row, from_above) = (y * width, &mut rows[y]);
            let (mut x, mut at, mut sum, mut before) = (0, y * stride + 1, 0, 0);
            while x < width {
                // Branches on a busy picture's pixels cost more than the sums that they would save.
                let pixel = pixels[row + x];
                if (pixel != background) & (pixel != color) {
                    (color, color_is_ink) = (pixel, is_ink(pixel));
                }
                let ink = ((pixel != background) & color_is_ink) as u32;
                sum += ink;
                columns[x] += ink & before;
                *from_above += ink & above[x];
                (before, above[x]) = (ink, ink);
                table[at + stride] = table[at] + sum;
                x += 1;
                at += 1;
            }
            y += 1;
        }
        Self { sums, stride, crossings: [across, down] }
    }

    /// The whole picture.
    pub(in crate::sheet) fn area(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.stride - 1, height: self.crossings[1].len() }
    }

    /// The inked pixels of a rectangle.
    pub(in crate::sheet) fn count(&self, Rect { x, y, width, height }: Rect) -> usize {
        let (sums, top) = (&self.sums[..], y * self.stride + x);
        let bottom = top + height * self.stride;
        (sums[bottom + width] - sums[bottom] - (sums[top + width] - sums[top])) as usize
    }

    /// The ink above and to the left of a point, which may be inside a pixel.
    pub(super) fn before(&self, x: f64, y: f64) -> f64 {
        let (column, row) = (x as usize, y as usize);
        let (right, down) = (x - column as f64, y - row as f64);
        let (sums, top) = (&self.sums[..], row * self.stride + column);
        let bottom = if down > 0.0 { top + self.stride } else { top };
        let next = (right > 0.0) as usize;
        (sums[top] as f64 * (1.0 - right) + sums[top + next] as f64 * right) * (1.0 - down)
            + (sums[bottom] as f64 * (1.0 - right) + sums[bottom + next] as f64 * right) * down
    }

    /// The strokes that run over the edges of a cell.
    pub(in crate::sheet) fn leaks_from(&self, cell: Rect) -> usize {
        let area = self.area();
        let is_stroke = |x, y, width, height| self.count(Rect { x, y, width, height }) == 2;
        let mut count = 0;
        for x in [cell.x, cell.right()].into_iter().filter(|&x| x != 0 && x != area.width) {
            count += (cell.y..cell.bottom()).filter(|&y| is_stroke(x - 1, y, 2, 1)).count();
        }
        for y in [cell.y, cell.bottom()].into_iter().filter(|&y| y != 0 && y != area.height) {
            count += (cell.x..cell.right()).filter(|&x| is_stroke(x, y - 1, 1, 2)).count();
        }
        count
    }

    /// The bounds of the ink in a cell.
    pub(in crate::sheet) fn bounds(&self, cell: Rect) -> Option<Rect> {
        let total = self.count(cell);
        if total == 0 {
            return None;
        }
        let columns = |width| self.count(Rect { width, ..cell });
        let rows = |height| self.count(Rect { height, ..cell });
        let (left, right) = (reach(cell.width, &columns, 1), reach(cell.width, &columns, total));
        let (top, bottom) = (reach(cell.height, &rows, 1), reach(cell.height, &rows, total));
        let (width, height) = (right - left + 1, bottom - top + 1);
        Some(Rect { x: cell.x + left - 1, y: cell.y + top - 1, width, height })
    }
}

/// The least length, up to `most`, that holds this much ink.
fn reach(most: usize, ink_within: &dyn Fn(usize) -> usize, ink: usize) -> usize {
    let (mut too_short, mut enough) = (0, most);
    while too_short + 1 < enough {
        let middle = (too_short + enough) / 2;
        if ink_within(middle) < ink { too_short = middle } else { enough = middle }
    }
    enough
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_measures_ink() {
        let pixels = [[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 1, 0]].concat();
        let mask = Mask::of(&Picture { width: 4, height: 3, pixels }, 0, &|_| true);
        assert_eq!(mask.bounds(mask.area()), Some(Rect { x: 1, y: 1, width: 2, height: 2 }));
        assert_eq!(mask.bounds(Rect { x: 0, y: 2, width: 2, height: 1 }), None);
        assert_eq!(mask.leaks_from(Rect { x: 2, y: 0, width: 2, height: 2 }), 2);
        assert_eq!(mask.crossings, [vec![0, 0, 1, 0], vec![0, 0, 1]]);
        assert_eq!([mask.before(1.5, 1.5), mask.before(4.0, 3.0)], [0.25, 3.0]);
    }
}
