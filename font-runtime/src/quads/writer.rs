//! From painted glyphs, rectangles and cells to quads.

use super::atlas::{Sprite, WHITE_TEXELS};
use super::clip::{Corner, clip};
use super::{Quad, QuadBatch};
use crate::bitmap::Variant;
use crate::font::{Library, PackedLibrary};
use crate::grid::cell::{GLYPH, pen_offset};
use crate::layout::{Glyphs, Placed, Transform};
use crate::math::{Bounds, FAR};
use crate::paint::{Brush, Rectangles, Sink};
use crate::{Color, Fit, Grid, Style};

pub(super) struct Writer<'w, L> {
    pub batch: &'w mut QuadBatch,
    /// For a text's fonts.
    pub library: L,
    pub style: &'w Style,
    /// Left, top, right and bottom, with y down.
    pub clip: Option<[f64; 4]>,
}

/// The corners of a rectangle that is mapped onto the target, and shows a rectangle of a page.
#[inline]
fn corners_of(area: [f64; 4], texels: [f64; 4], map: impl Fn(f64, f64) -> [f64; 2]) -> [Corner; 4] {
    [(0, 1), (2, 1), (2, 3), (0, 3)].map(|(across, down)| {
        let [x, y] = map(area[across], area[down]);
        [x, y, texels[across], texels[down]]
    })
}

impl Sprite {
    /// The corners of some of its rows, for a pen at the top of its font's line.
    #[inline]
    fn corners(
        &self,
        pen: [i64; 2],
        [first, end]: [u32; 2],
        map: impl Fn(f64, f64) -> [f64; 2],
    ) -> [Corner; 4] {
        let from = |[x, y]: [f64; 2]| {
            [x, y + f64::from(first), x + f64::from(self.size[0]), y + f64::from(end)]
        };
        let area = from([0, 1].map(|axis| (pen[axis] + i64::from(self.offset[axis])) as f64));
        corners_of(area, from(self.corner.map(f64::from)), map)
    }
}

impl<L> Writer<'_, L> {
    #[inline]
    fn push(&mut self, page: usize, corners: [Corner; 4], color: Color, window: Option<[f64; 4]>) {
        let QuadBatch { atlas, quads, is_y_up } = self.batch;
        let (color, down) = (atlas.stored(color), if *is_y_up { -1.0 } else { 1.0 });
        let mut push = |corners: [Corner; 4]| {
            let texels = corners.map(|[.., u, v]| [u as f32, v as f32]);
            let corners = corners.map(|[x, y, ..]| [x as f32, (y * down) as f32]);
            quads.push(Quad { page, corners, texels, color });
        };
        match window {
            None => push(corners),
            Some(window) => clip(corners, window, push),
        }
    }

    /// It stays on the page of the last quad, so that no mesh is cut for it.
    fn push_plain(&mut self, area: Bounds, color: Color, map: impl Fn(f64, f64) -> [f64; 2]) {
        self.batch.atlas.ensure_page();
        let page = self.batch.quads.last().map_or(0, |last| last.page);
        self.push(
            page,
            corners_of(area.map(|side| side as f64), WHITE_TEXELS, map),
            color,
            self.clip,
        );
    }

    pub fn grid(&mut self, grid: &Grid, fit: Fit) {
        let [width, height] = grid.cell_size().map(i64::from);
        grid.for_each_layer(fit, [-FAR, -FAR, FAR, FAR], |layer, color, cell, _| {
            let Some(glyph) = layer else { return self.push_plain(cell, color, |x, y| [x, y]) };
            let (font, index) =
                grid.made_font(glyph).map_or((grid.font(), glyph & GLYPH), |it| (it, 0));
            let set = self.batch.atlas.set(font, Variant::PLAIN);
            let Some(sprite) = self.batch.atlas.sprite(set, index) else { return };
            let cell @ [left, top, right, bottom] = cell.map(|side| side as f64);
            let map = |x, y| {
                [left + x * (right - left) / width as f64, top + y * (bottom - top) / height as f64]
            };
            let corners = sprite.corners([pen_offset(glyph) * width, 0], [0, sprite.size[1]], map);
            self.push(sprite.page, corners, color, Some(cell));
        });
    }
}

impl<L> Rectangles for Writer<'_, L> {
    fn rectangle(&mut self, transform: &Transform, area: Bounds, _: bool, color: Color) {
        let transform = transform.snapped(self.style);
        self.push_plain(area, color, |x, y| transform.project(x, y));
    }
}

impl<'a> Sink<'a> for Writer<'_, &PackedLibrary<'a>> {
    fn lend(&mut self) -> impl Sink<'a> {
        Writer { batch: &mut *self.batch, ..*self }
    }

    fn glyphs<'g>(
        &mut self,
        brush: &Brush<'a, '_>,
        [left, top]: [i64; 2],
        glyphs: impl Glyphs<'g>,
    ) {
        let gradient =
            brush.bottom_color.and_then(|_| brush.gradient(&self.library.face(brush.font)));
        let transform = brush.transform.snapped(self.style);
        let map = |x, y| transform.project(x, y);
        let set = self.batch.atlas.set(brush.font, brush.variant);
        for Placed { entry, x } in glyphs.placed().iter().filter(|placed| placed.entry.has_ink) {
            let Some(sprite) = self.batch.atlas.sprite(set, entry.glyph) else {
                continue;
            };
            let (pen, height) = ([left + x, top], sprite.size[1]);
            let Some(gradient) = gradient else {
                self.push(
                    sprite.page,
                    sprite.corners(pen, [0, height], map),
                    brush.color,
                    self.clip,
                );
                continue;
            };
            // Each row of font pixels has one colour, which colours at the corners could not give.
            for row in 0..height {
                let middle = f64::from(sprite.offset[1]) + f64::from(row) + 0.5;
                let color = gradient.color_at(brush.color, middle, 1.0);
                self.push(sprite.page, sprite.corners(pen, [row, row + 1], map), color, self.clip);
            }
        }
    }
}
