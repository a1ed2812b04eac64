//! Taking what is painted to the writer, less what a clip rectangle hides.

use super::writer::{Paint, Writer};
use crate::Color;
use crate::bitmap::sideways_reach;
use crate::gpu::instance::{HEIGHT_SHIFT, LARGEST_RECTANGLE, RECTANGLE, RULE};
use crate::gpu::place::Space;
use crate::layout::{Placed, Transform};
use crate::math::{self, Bounds, FAR, intersect, is_empty};
use crate::paint::{Brush, Sink};
use crate::shape::to_pixels;

impl Sink for Writer<'_> {
    fn glyphs(
        &mut self,
        brush: &Brush,
        transform: &Transform,
        origin @ [left, top]: [i64; 2],
        mut clusters: &[Placed],
    ) {
        if let Some(clip) = self.clip {
            (clusters, self.is_direct) = self.clipped(brush, transform, clip, origin, clusters);
        }
        let glyphs =
            clusters.iter().map(|placed| (placed.glyph(), left + to_pixels(placed.x.into())));
        self.write_glyphs((brush, Brush::bitmap), transform, top, glyphs);
        self.is_direct &= self.clip.is_none();
    }

    fn size_for(&mut self, scale: f64) -> f64 {
        self.quads.sprites.cache.size_for(scale)
    }

    fn rectangle(
        &mut self,
        transform: &Transform,
        area @ [left, top, right, bottom]: Bounds,
        is_rule: bool,
        color: Color,
    ) {
        let window = self.clip.map(|clip| transform.font_bounds(clip));
        let paint = Paint {
            color,
            gradient: None,
            is_smooth: self.style.is_smooth == Some(true),
            transform,
        };
        let [widest, tallest] = LARGEST_RECTANGLE;
        let kind = if is_rule && bottom - top <= tallest { RECTANGLE | RULE } else { RECTANGLE };
        for y in (top..bottom).step_by(tallest as usize) {
            for x in (left..right).step_by(widest as usize) {
                let piece = intersect([x, y, x + widest, y + tallest], area);
                if window.is_none_or(|window| !is_empty(intersect(piece, window))) {
                    self.write_rectangle(
                        &paint,
                        [x, y],
                        kind | ((piece[2] - x) | (piece[3] - y) << HEIGHT_SHIFT) as u32,
                    );
                }
            }
        }
    }
}

impl Writer<'_> {
    /// Those clusters of a run that may leave ink within a clip rectangle, and whether it is sure
    /// to cut none of them, so that they need no record.
    fn clipped<'c>(
        &self,
        brush: &Brush,
        transform: &Transform,
        clip: [f64; 4],
        [left, top]: [i64; 2],
        clusters: &'c [Placed],
    ) -> (&'c [Placed], bool) {
        let (ink, window) = (ink_reach(brush), transform.font_bounds(clip));
        let (mut shown, mut area) = (0..0, [FAR, top + ink[1], -FAR, top + ink[3]]);
        for (index, placed) in clusters.iter().enumerate() {
            let x = left + to_pixels(placed.x.into());
            if !is_empty(intersect([x + ink[0], area[1], x + ink[2], area[3]], window)) {
                shown = if shown.is_empty() { index } else { shown.start }..index + 1;
                (area[0], area[2]) = (area[0].min(x + ink[0]), area[2].max(x + ink[2]));
            }
        }
        let (scale, origin) =
            (i64::from(transform.whole_scale), transform.origin.map(math::nearest));
        let area = [0, 1, 2, 3].map(|side| origin[side % 2] + area[side] * scale);
        let is_on_pixels = matches!(self.space, Space::Screen(_)) && !self.style.snaps_to_screen;
        (&clusters[shown], is_on_pixels && intersect(area, clip.map(math::nearest)) == area)
    }
}

/// From the pen, a box that holds the picture of any glyph.
fn ink_reach(Brush { font, variant, .. }: &Brush) -> Bounds {
    let (ink @ [_, top, _, bottom], spread) =
        (font.packed.ink_bounds(), i64::from(variant.spread()));
    let sideways = spread + sideways_reach(font.packed, variant.emphasis, [top, bottom]);
    let [left, top, right, bottom] = ink.map(i64::from);
    let reach = [left - sideways, top - spread, right + sideways, bottom + spread];
    // Rounding may move a scalable font's ink by a texel.
    let slack = |side: usize| i64::from(font.is_scalable()) * if side < 2 { -2 } else { 2 };
    [0, 1, 2, 3].map(|side| i64::from(variant.resolution.texels(reach[side] as i32)) + slack(side))
}
