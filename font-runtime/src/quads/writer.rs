//! From painted glyphs, rectangles and cells to quads.

use super::clip::{Corner, clip};
use super::{Quad, QuadBatch};
use crate::atlas::WHITE_TEXEL;
use crate::atlas::sprite::{BLANK_SPRITE, COLORED, HARD_LEFT, Sprite};
use crate::bitmap::{Bitmap, Variant};
use crate::grid::cell::{GLYPH, pen_offset};
use crate::layout::{Placed, Transform};
use crate::math::{self, Bounds, FAR};
use crate::paint::{Brush, Sink};
use crate::shape::{NO_GLYPH, to_pixels};
use crate::{Color, Fit, Grid, Style};

pub(super) struct Writer<'w> {
    pub batch: &'w mut QuadBatch,
    pub style: &'w Style,
    /// Left, top, right and bottom, with y down.
    pub clip: Option<[f64; 4]>,
}

/// The corners of a rectangle that is mapped onto the target, and shows a rectangle of a page.
fn corners_of(area: [f64; 4], texels: [f64; 4], map: impl Fn(f64, f64) -> [f64; 2]) -> [Corner; 4] {
    [(0, 1), (2, 1), (2, 3), (0, 3)].map(|(across, down)| {
        let [x, y] = map(area[across], area[down]);
        [x, y, texels[across], texels[down]]
    })
}

/// The corners of some rows of a sprite, for a pen at the top of its font's line.
fn corners_of_rows(
    sprite: &Sprite,
    pen: [i64; 2],
    [first, end]: [u16; 2],
    map: impl Fn(f64, f64) -> [f64; 2],
) -> [Corner; 4] {
    let from = |[x, y]: [f64; 2]| {
        [x, y + f64::from(first), x + f64::from(sprite.size[0]), y + f64::from(end)]
    };
    let area = from([0, 1].map(|axis| (pen[axis] + i64::from(sprite.offset[axis])) as f64));
    corners_of(area, from(sprite.corner.map(f64::from)), map)
}

impl Writer<'_> {
    fn push(
        &mut self,
        sprite: &Sprite,
        corners: [Corner; 4],
        (color, is_smooth): (Color, bool),
        window: Option<[f64; 4]>,
    ) {
        let (color, down) =
            (self.batch.format().texel.stored(color), if self.batch.is_y_up { -1.0 } else { 1.0 });
        let mut push = |corners: [Corner; 4]| {
            let texels = corners.map(|[.., u, v]| [u as f32, v as f32]);
            let corners = corners.map(|[x, y, ..]| [x as f32, (y * down) as f32]);
            self.batch.quads.push(Quad {
                page: sprite.page.into(),
                corners,
                texels,
                color,
                picture: [sprite.corner[0], sprite.corner[1], sprite.size[0], sprite.size[1]],
                hard_edges: [0, 1, 2, 3].map(|edge| sprite.has(HARD_LEFT << edge)),
                is_smooth,
                is_colored: sprite.has(COLORED),
            });
        };
        match window {
            None => push(corners),
            Some(window) => clip(corners, window, push),
        }
    }

    /// It stays on the page of the last quad, so that no mesh is cut for it.
    fn push_plain(
        &mut self,
        area: Bounds,
        is_rule: bool,
        color: Color,
        map: impl Fn(f64, f64) -> [f64; 2],
    ) {
        if self.batch.pages().is_empty() {
            self.batch.atlas.sheets[0].add_page([0; 2]);
        }
        let white = Sprite {
            page: self.batch.quads.last().map_or(0, |last| last.page as u16),
            corner: [WHITE_TEXEL[0] as u16, WHITE_TEXEL[1] as u16],
            size: [1; 2],
            flags: HARD_LEFT * if is_rule { 0b0101 } else { 0b1111 },
            ..Sprite::default()
        };
        let corners = corners_of(area.map(|side| side as f64), WHITE_TEXEL.map(f64::from), map);
        let is_smooth = is_rule && self.style.is_smooth == Some(true);
        self.push(&white, corners, (color, is_smooth), self.clip);
    }

    /// Upright text that waited for a camera lands on a pixel of the screen.
    fn snapped(&self, transform: &Transform) -> Transform {
        if !(self.style.snaps_to_screen && transform.is_upright()) {
            return *transform;
        }
        let density = f64::from(self.style.density);
        Transform {
            origin: transform.origin.map(|at| math::whole(at * density) / density),
            ..*transform
        }
    }

    /// The sprite of a glyph, unless it is blank. `table` is where its number is cached, if anywhere.
    fn sprite<'b>(
        &mut self,
        table: Option<usize>,
        glyph: u32,
        bitmap: impl FnOnce() -> Bitmap<'b>,
    ) -> Option<Sprite> {
        let QuadBatch { atlas, sprites, .. } = self.batch;
        let number = sprites
            .table(table)
            .get(glyph)
            .or_else(|| sprites.add(atlas, table, glyph, &bitmap()))?;
        (number != BLANK_SPRITE).then(|| atlas.sprites[number as usize])
    }

    pub fn grid(&mut self, grid: &Grid, fit: Fit) {
        let [width, height] = grid.cell_size().map(i64::from);
        let table = self.batch.sprites.table_for(grid.font().id(), Variant::PLAIN);
        grid.for_each_layer(fit, [-FAR, -FAR, FAR, FAR], |layer, color, cell, _| {
            let Some(glyph) = layer else {
                return self.push_plain(cell, false, color, |x, y| [x, y]);
            };
            let table = grid.generated_index(glyph).is_none().then_some(table);
            let Some(sprite) = self.sprite(table, glyph & GLYPH, || grid.bitmap(glyph)) else {
                return;
            };
            let cell @ [left, top, right, bottom] = cell.map(|side| side as f64);
            let map = |x, y| {
                [left + x * (right - left) / width as f64, top + y * (bottom - top) / height as f64]
            };
            let corners =
                corners_of_rows(&sprite, [pen_offset(glyph) * width, 0], [0, sprite.size[1]], map);
            self.push(&sprite, corners, (color, false), Some(cell));
        });
    }
}

impl Sink for Writer<'_> {
    fn glyphs(
        &mut self,
        brush: &Brush,
        transform: &Transform,
        [left, top]: [i64; 2],
        clusters: &[Placed],
    ) {
        let transform = self.snapped(transform);
        let map = |x, y| transform.project(x, y);
        let table = brush
            .neighbors
            .are_none()
            .then(|| self.batch.sprites.table_for(brush.font.id(), brush.variant));
        for placed in clusters.iter().filter(|placed| placed.glyph() < NO_GLYPH) {
            let Some(sprite) = self.sprite(table, placed.glyph(), || brush.bitmap(placed.glyph()))
            else {
                continue;
            };
            let (pen, height) = ([left + to_pixels(placed.x.into()), top], sprite.size[1]);
            let Some(gradient) = brush.gradient else {
                self.push(
                    &sprite,
                    corners_of_rows(&sprite, pen, [0, height], map),
                    (brush.color, brush.is_smooth),
                    self.clip,
                );
                continue;
            };
            // Each row of font pixels has one colour, which colours at the corners could not give.
            for row in 0..height {
                let color = gradient.color_at(
                    brush.color,
                    f64::from(sprite.offset[1]) + f64::from(row) + 0.5,
                    1.0,
                );
                self.push(
                    &sprite,
                    corners_of_rows(&sprite, pen, [row, row + 1], map),
                    (color, brush.is_smooth),
                    self.clip,
                );
            }
        }
    }

    fn size_for(&mut self, scale: f64) -> f64 {
        self.batch.sprites.size_for(scale)
    }

    fn rectangle(&mut self, transform: &Transform, area: Bounds, is_rule: bool, color: Color) {
        let transform = self.snapped(transform);
        self.push_plain(area, is_rule, color, |x, y| transform.project(x, y));
    }
}
