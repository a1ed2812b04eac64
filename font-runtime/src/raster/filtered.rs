//! Drawing at any scale and angle: a target pixel is the average of the font pixels under it.
//!
//! `gpu/shaders/general.wgsl` follows the same rules.

use core::ops::Range;

use super::target::Target;
use crate::Color;
use crate::bitmap::{Bitmap, Rows, length_for, reduced_row};
use crate::layout::Transform;
use crate::math::{self, Bounds, intersect, is_empty};

/// With no allocator, a glyph is expanded in squares of this many texels.
const TILE: u32 = 32;
/// The texels on each side of a tile that are there only for footprints to reach into.
const MARGIN: u32 = 3;

pub(super) struct Filter<'f> {
    pub transform: &'f Transform,
    pub is_smooth: bool,
    pub color: Color,
    pub clip: Bounds,
}

/// One direction of a picture. Lengths are in its texels.
#[derive(Clone, Copy)]
struct Axis {
    /// Where the picture starts, in font pixels.
    first: f64,
    texels: u32,
    texels_per_font_pixel: f64,
    /// Half of what a target pixel averages.
    reach: f64,
    /// Whether the picture joins a neighbour at its start, and at its end.
    is_hard: [bool; 2],
}

/// What a target pixel averages along an axis.
#[derive(Clone, Copy)]
struct Footprint {
    /// The part within the picture.
    start: f64,
    end: f64,
    /// What a whole texel of that counts for.
    weight: f64,
}

/// One direction of a tile.
#[derive(Clone)]
struct Band {
    /// The tile draws the target pixels whose centres are here.
    centers: Range<f64>,
    texels: Range<u32>,
}

impl Axis {
    fn to_texels(self, font_pixel: f64) -> f64 {
        (font_pixel - self.first) * self.texels_per_font_pixel
    }

    fn to_font(self, texel: f64) -> f64 {
        self.first + texel / self.texels_per_font_pixel
    }

    fn bands(self) -> impl Iterator<Item = Band> {
        let pitch = if self.texels <= TILE { TILE } else { TILE - 2 * MARGIN };
        let [before, after] = self.is_hard.map(|is_hard| if is_hard { 0.0 } else { self.reach });
        (0..self.texels).step_by(pitch as usize).map(move |start| {
            let end = self.texels.min(start + pitch);
            Band {
                centers: f64::from(start) - if start == 0 { before } else { 0.0 }
                    ..f64::from(end) + if end == self.texels { after } else { 0.0 },
                texels: start.saturating_sub(MARGIN)..self.texels.min(end + MARGIN),
            }
        })
    }

    #[inline]
    fn footprint(self, center: f64) -> Footprint {
        let (from, to) = (center - self.reach, center + self.reach);
        let (start, end) = (from.max(0.0), to.min(self.texels.into()));
        // Beyond a hard edge a neighbour goes on, so only what is beyond a soft one counts as clear.
        let before = if self.is_hard[0] { 0.0 } else { start - from };
        let after = if self.is_hard[1] { 0.0 } else { to - end };
        Footprint { start, end, weight: (1.0 - (before + after) / (to - from)) / (end - start) }
    }

    /// How many target pixels, from this one on, lie wholly within the texel under `center` and
    /// those after it, up to `end`. At least 1.
    #[inline]
    fn pixels_within(self, center: f64, end: u32, scale: f64) -> i64 {
        let room = f64::from(end) - (center + self.reach);
        if center - self.reach < f64::from(center as u32) || room < 0.0 {
            return 1;
        }
        1 + (room * scale / self.texels_per_font_pixel) as i64
    }
}

impl Footprint {
    /// Each texel under it, with its share.
    #[inline]
    fn weights(self) -> impl Iterator<Item = (u32, f64)> {
        let texels = (self.start as u32..).take_while(move |&at| f64::from(at) < self.end);
        texels.map(move |at| {
            let start = f64::from(at);
            (at, (self.end.min(start + 1.0) - self.start.max(start)) * self.weight)
        })
    }
}

struct Tile {
    bands: [Band; 2],
    texels: [[Color; TILE as usize]; TILE as usize],
}

impl Tile {
    /// With no bitmap, the picture is one solid texel.
    fn new(bitmap: Option<&Bitmap>, axes: [Axis; 2], bands: [Band; 2]) -> Self {
        let mut texels = [[Color::TRANSPARENT; TILE as usize]; TILE as usize];
        let (size, columns) = (axes.map(|axis| axis.texels), &bands[0].texels);
        for (row, y) in texels.iter_mut().zip(bands[1].texels.clone()) {
            let mut put = |run: Range<u32>, color| {
                row[(run.start - columns.start) as usize..][..run.len()].fill(color);
            };
            match bitmap {
                Some(bitmap) => {
                    let rows: Rows = &|y, columns, visit| bitmap.row(y, columns, visit);
                    reduced_row((rows, bitmap.size), size, y, columns.clone(), &mut put);
                }
                None => put(0..1, Color::WHITE),
            }
        }
        Self { bands, texels }
    }

    /// Where the columns that look like the one under `center` end, within the rows under `down`.
    fn end_of_alike(&self, center: f64, down: Footprint) -> u32 {
        let ([across, rows], first) = (&self.bands, center as u32);
        let is_alike = |&column: &u32| {
            let [first, other] = [first, column].map(|x| (x - across.texels.start) as usize);
            let mut rows =
                down.weights().map(|(y, _)| &self.texels[(y - rows.texels.start) as usize]);
            rows.all(|row| row[first] == row[other])
        };
        let end = across.texels.end.min(across.centers.end as u32);
        (first..end).find(|column| !is_alike(column)).unwrap_or(end)
    }

    #[inline]
    fn average(&self, across: Footprint, down: Footprint) -> Color {
        let mut sums = [0.0; 4];
        for (y, row_weight) in down.weights() {
            let row = &self.texels[(y - self.bands[1].texels.start) as usize];
            for (x, column_weight) in across.weights() {
                let texel = row[(x - self.bands[0].texels.start) as usize];
                let weight = row_weight * column_weight * f64::from(texel.a);
                for (sum, channel) in sums.iter_mut().zip([texel.r, texel.g, texel.b, 1]) {
                    *sum += weight * f64::from(channel);
                }
            }
        }
        let [r, g, b, alpha] = sums;
        let [r, g, b] = [r, g, b].map(|sum| (sum / alpha + 0.5) as u8);
        Color::rgba(r, g, b, (alpha + 0.5) as u8)
    }
}

impl Filter<'_> {
    /// Draws a glyph, or else a solid rectangle, over `area` in font pixels. `hard_edges` is asked
    /// only if that can be seen.
    #[inline]
    pub fn draw(
        &self,
        bitmap: Option<&Bitmap>,
        area: Bounds,
        hard_edges: impl FnOnce() -> [bool; 4],
        target: &mut dyn Target,
    ) {
        let reach = self.footprint() / 2.0;
        let grown =
            [0, 1, 2, 3].map(|side| area[side] as f64 + if side < 2 { -reach } else { reach });
        if !is_empty(area) && !is_empty(intersect(self.transform.target_bounds(grown), self.clip)) {
            self.draw_tiles(bitmap, area, hard_edges(), target);
        }
    }

    /// The font pixels that a target pixel averages along an axis.
    fn footprint(&self) -> f64 {
        (1.0 / self.transform.scale).max(if self.is_smooth { 1.0 } else { 0.0 })
    }

    fn draw_tiles(
        &self,
        bitmap: Option<&Bitmap>,
        area: Bounds,
        hard_edges: [bool; 4],
        target: &mut dyn Target,
    ) {
        let axes = [0, 1].map(|axis| {
            let length = area[axis + 2] - area[axis];
            let texels = bitmap.map_or(1, |_| length_for(length as u32, self.footprint()));
            let texels_per_font_pixel = f64::from(texels) / length as f64;
            Axis {
                first: area[axis] as f64,
                texels,
                texels_per_font_pixel,
                reach: self.footprint() / 2.0 * texels_per_font_pixel,
                is_hard: [hard_edges[axis], hard_edges[axis + 2]],
            }
        });
        for down in axes[1].bands() {
            for across in axes[0].bands() {
                let [[left, right], [top, bottom]] =
                    [(axes[0], &across), (axes[1], &down)].map(|(axis, band)| {
                        [band.centers.start, band.centers.end].map(|at| axis.to_font(at))
                    });
                let area = [left, top, right, bottom];
                let visible = intersect(self.transform.target_bounds(area), self.clip);
                if !is_empty(visible) {
                    let tile = Tile::new(bitmap, axes, [across, down.clone()]);
                    self.draw_tile(&tile, axes, area, visible, target);
                }
            }
        }
    }

    fn draw_tile(
        &self,
        tile: &Tile,
        axes: [Axis; 2],
        area: [f64; 4],
        visible: Bounds,
        target: &mut dyn Target,
    ) {
        let transform = self.transform;
        let mut y = visible[1];
        while y < visible[3] {
            let columns = columns_within(transform, area, y);
            let (mut x, end) = (columns.start.max(visible[0]), columns.end.min(visible[2]));
            let mut bottom = y + 1;
            while x < end {
                let center = transform.unproject([x as f64 + 0.5, y as f64 + 0.5]);
                let center = [0, 1].map(|axis| axes[axis].to_texels(center[axis]));
                let mut right = x + 1;
                if [0, 1].iter().all(|&axis| tile.bands[axis].centers.contains(&center[axis])) {
                    let [across, down] = [0, 1].map(|axis| axes[axis].footprint(center[axis]));
                    // Enlarged and upright, many pixels are alike, and are filled at once.
                    if transform.is_upright() && transform.scale > 2.0 {
                        let [last_column, last_row] = [
                            tile.end_of_alike(center[0], down),
                            axes[1].texels.min(center[1] as u32 + 1),
                        ];
                        let width = axes[0].pixels_within(center[0], last_column, transform.scale);
                        let height = axes[1].pixels_within(center[1], last_row, transform.scale);
                        (right, bottom) = (end.min(x + width), visible[3].min(y + height));
                    }
                    let ink = tile.average(across, down).times(self.color);
                    if ink.a != 0 {
                        target.fill([x, y, right, bottom], ink);
                    }
                }
                x = right;
            }
            y = bottom;
        }
    }
}

/// Columns that hold all the pixels of a target row whose centres are within an area of font
/// pixels. A turned line crosses few pixels of each row in its bounds.
fn columns_within(transform: &Transform, area: [f64; 4], row: i64) -> Range<i64> {
    let (mut start, mut end) = (f64::NEG_INFINITY, f64::INFINITY);
    let at_origin = transform.unproject([transform.origin[0], row as f64 + 0.5]);
    let [cos, sin] = transform.rotation;
    for (axis, slope) in [cos, -sin].into_iter().enumerate().filter(|(_, slope)| *slope != 0.0) {
        let [a, b] = [area[axis], area[axis + 2]]
            .map(|edge| transform.origin[0] + (edge - at_origin[axis]) * transform.scale / slope);
        (start, end) = (start.max(a.min(b)), end.min(a.max(b)));
    }
    math::nearest(start) - 1..math::nearest(end) + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Style, Text, fonts::MONO};

    /// Counts the calls that drawing makes.
    struct Fills(usize);

    impl Target for Fills {
        fn bounds(&self) -> Bounds {
            [-9999, -9999, 9999, 9999]
        }
        fn fill(&mut self, _: Bounds, _: Color) {
            self.0 += 1;
        }
    }

    #[test]
    fn an_enlarged_outline_takes_fewer_fills_than_it_has_font_pixels() {
        let text = |scale| {
            Text::new(MONO, "GAME OVER", &Style::new().scale(scale).outline(Color::BLACK, 8))
        };
        let (mut font_pixels, mut fills) = (0, Fills(0));
        text(1.0).rasterize(|_, _, _| font_pixels += 1);
        crate::raster::draw(&text(16.5), [0.0; 2], &mut fills);
        assert!((1..font_pixels).contains(&fills.0), "{} for {font_pixels}", fills.0);
    }

    #[test]
    fn a_turned_rule_is_scanned_along_its_length() {
        let transform = Transform::new(&Style::new().rotate(0.7), [0.0; 2]);
        let scanned = |length: f64| -> i64 {
            let area = [0.0, 0.0, length, 2.0];
            let [_, top, _, bottom] = transform.target_bounds(area);
            (top..bottom).map(|row| columns_within(&transform, area, row).count() as i64).sum()
        };
        assert!((9..=10).contains(&(scanned(8000.0) / scanned(800.0))));
    }
}
