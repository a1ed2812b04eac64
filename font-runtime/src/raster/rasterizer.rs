//! Turning quads into pixels: exactly where that can be done, and else through a filter.

use super::{exact::Exact, filtered::Filter, shaded::Shaded, target::Target};
use crate::bitmap::joining_edges;
use crate::layout::{Frame, Placed, Transform};
use crate::math::{self, Bounds, intersect, is_empty};
use crate::paint::{self, Brush, Sink};
use crate::shape::{NO_GLYPH, to_pixels};
use crate::{Color, Style, Text};

pub(crate) fn draw(text: &Text, position: [f32; 2], target: &mut dyn Target) {
    if let Some(mut sink) = Rasterizer::new(&text.data.style, position, target) {
        paint::paint_text(text, position, Some(sink.clip.map(|side| side as f64)), &mut sink);
    }
}

pub(super) fn fill(
    position: [f32; 2],
    rectangle: [f32; 4],
    style: &Style,
    target: &mut dyn Target,
) {
    if let Some(mut sink) = Rasterizer::new(style, position, target) {
        paint::fill(position, rectangle, style, &mut sink);
    }
}

struct Rasterizer<'r> {
    style: &'r Style,
    /// The part of the target that may be drawn in.
    clip: Bounds,
    target: &'r mut dyn Target,
}

impl<'r> Rasterizer<'r> {
    /// `None` if nothing can show.
    fn new(style: &'r Style, position: [f32; 2], target: &'r mut dyn Target) -> Option<Self> {
        let clip = Frame::clip_of(style).map(|clip| clip.map(math::nearest));
        let clip = clip.map_or(target.bounds(), |clip| intersect(clip, target.bounds()));
        (Frame::can_show(style, position) && !is_empty(clip)).then_some(Self {
            style,
            clip,
            target,
        })
    }
}

impl Sink for Rasterizer<'_> {
    fn glyphs(
        &mut self,
        brush: &Brush,
        transform: &Transform,
        origin: [i64; 2],
        clusters: &[Placed],
    ) {
        let transform = &transform.snapped(self.style);
        let Some(gradient) = brush.gradient else {
            return draw_glyphs(brush, transform, origin, clusters, self.clip, self.target);
        };
        let (line_top, top_color) = (origin[1], brush.color);
        let target = &mut Shaded { target: self.target, transform, line_top, top_color, gradient };
        draw_glyphs(
            &Brush { color: Color::WHITE, ..*brush },
            transform,
            origin,
            clusters,
            self.clip,
            target,
        );
    }

    fn rectangle(&mut self, transform: &Transform, area: Bounds, is_rule: bool, color: Color) {
        let (transform, clip) = (&transform.snapped(self.style), self.clip);
        let is_smooth = self.style.is_smooth == Some(true);
        let Some((scale, origin)) = pixel_grid(transform, is_smooth) else {
            let filter = Filter { transform, is_smooth, color, clip };
            return filter.draw(None, area, || [true, !is_rule, true, !is_rule], self.target);
        };
        let area = intersect([0, 1, 2, 3].map(|side| origin[side % 2] + area[side] * scale), clip);
        if !is_empty(area) {
            self.target.fill(area, color);
        }
    }
}

/// The scale and the place of font pixel (0, 0), if font pixels are whole target pixels.
fn pixel_grid(transform: &Transform, is_smooth: bool) -> Option<(i64, [i64; 2])> {
    let (scale, origin) = (transform.scale as i64, transform.origin.map(|at| at as i64));
    let is_exact = scale as f64 == transform.scale && (scale == 1 || !is_smooth);
    (transform.is_upright() && is_exact).then_some((scale, origin))
}

fn draw_glyphs(
    brush: &Brush,
    transform: &Transform,
    [left, top]: [i64; 2],
    clusters: &[Placed],
    clip: Bounds,
    target: &mut dyn Target,
) {
    let Brush { is_smooth, color, .. } = *brush;
    let grid = pixel_grid(transform, is_smooth);
    for placed in clusters.iter().filter(|placed| placed.glyph() < NO_GLYPH) {
        let (bitmap, left) = (brush.bitmap(placed.glyph()), left + to_pixels(placed.x.into()));
        if let Some((scale, [x, y])) = grid {
            Exact { scale, color, clip }.draw(&bitmap, [x + left * scale, y + top * scale], target);
        } else {
            let ([x, y], [width, height]) =
                (bitmap.offset.map(i64::from), bitmap.size.map(i64::from));
            let area = [left + x, top + y, left + x + width, top + y + height];
            let filter = Filter { transform, is_smooth, color, clip };
            filter.draw(Some(&bitmap), area, || joining_edges(&bitmap), target);
        }
    }
}
