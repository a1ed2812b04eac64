//! The CPU rasteriser. At whole scales the GPU's pixels equal these.

mod bit_offsets;
mod canvas;
#[cfg(feature = "alloc")]
mod grid;
pub(crate) mod sprite;

pub use canvas::Canvas;
use font_format::Packed;
use sprite::Sprite;

use crate::layout::{self, Decoded, Face, Frame, Layer, Placer, Quad, Run, Shape, Sink};
use crate::{Color, Text};

/// Left, top, right and bottom, in target pixels.
pub(crate) type Bounds = [i64; 4];

/// Somewhere to put pixels.
pub(crate) trait Target {
    fn bounds(&self) -> Bounds;

    /// Lays a colour over a rectangle that is within the bounds.
    fn fill(&mut self, area: Bounds, color: Color);

    /// Paints the set bits of a one-bit, unscaled glyph that has ink and is within the bounds, if that can be
    /// done faster than pixel by pixel.
    #[inline]
    fn stamp(&mut self, _font: &Packed, _first_pixel: u32, _area: Bounds, _color: Color) -> bool {
        false
    }
}

pub(crate) struct Callback<F>(pub F);

impl<F: FnMut(i32, i32, Color)> Target for Callback<F> {
    fn bounds(&self) -> Bounds {
        [i32::MIN, i32::MIN, i32::MAX, i32::MAX].map(i64::from)
    }

    #[inline]
    fn fill(&mut self, [left, top, right, bottom]: Bounds, color: Color) {
        for y in top..bottom {
            for x in left..right {
                (self.0)(x as i32, y as i32, color);
            }
        }
    }
}

#[inline]
pub(crate) fn intersect(a: Bounds, b: Bounds) -> Bounds {
    [a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])]
}

#[inline]
pub(crate) fn is_empty([left, top, right, bottom]: Bounds) -> bool {
    left >= right || top >= bottom
}

pub(crate) fn draw(text: &Text, position: [f32; 2], target: &mut impl Target) {
    let decoded = Decoded::new(text.font);
    // With nowhere to keep quads, each layer is a walk of its own.
    for layer in Layer::used_by(text) {
        let placer = Placer::new(text, &decoded);
        let unplaced = placer.frame();
        let Some(frame) = unplaced.at(position) else { return };
        let mut painter = LayerPainter {
            layer,
            clip: frame.clip.map_or(target.bounds(), |clip| intersect(clip, target.bounds())),
            unscaled_origin: frame.on_pixel_grid().filter(|grid| grid.0 == 1).map(|grid| grid.1),
            frame,
            font_id: text.font.id(),
            font: decoded.packed,
            target,
        };
        layout::paint(text, placer, &unplaced, &mut painter);
    }
}

/// Draws the quads of one layer, and passes over the rest.
struct LayerPainter<'a, 't, T> {
    layer: Layer,
    frame: Frame,
    clip: Bounds,
    unscaled_origin: Option<[i64; 2]>,
    /// The font of the last glyph.
    font: Packed<'a>,
    font_id: u64,
    target: &'t mut T,
}

impl<'a, T: Target> LayerPainter<'a, '_, T> {
    /// Draws copies of `model`, for the glyphs that `next` gives with their distances from it.
    #[inline(always)]
    fn draw(&mut self, model: Quad<'a>, mut next: impl FnMut() -> Option<(u32, i64)>) {
        if model.layer != self.layer || model.color.a == 0 {
            return;
        }
        let mut pen = None;
        if let Shape::Glyph { font, spread, .. } = model.shape {
            if font.id() != self.font_id {
                (self.font_id, self.font) = (font.id(), font.packed());
            }
            pen = self.unscaled_origin.filter(|_| spread.is_none()).map(|origin| {
                [0, 1]
                    .map(|axis| origin[axis] + model.position[axis] + i64::from(model.nudge[axis]))
            });
        }
        let Self { font, frame, clip, target, .. } = self;
        while let Some((glyph, x)) = next() {
            if !pen.is_some_and(|pen| {
                try_stamp(font, glyph, [pen[0] + x, pen[1]], model.color, *clip, *target)
            }) {
                draw_quad(&model.copy_for(glyph, x), font, frame, *clip, *target);
            }
        }
    }
}

impl<'a, T: Target> Sink<'a> for LayerPainter<'a, '_, T> {
    #[inline(never)]
    fn quad(&mut self, quad: Quad<'a>) {
        let glyph = if let Shape::Glyph { glyph, .. } = quad.shape { glyph } else { 0 };
        let mut once = Some((glyph, 0));
        self.draw(quad, || once.take());
    }

    #[inline(never)]
    fn run(&mut self, model: Quad<'a>, run: &mut Run<impl Face>) {
        let mut glyphs = run.clone();
        self.draw(
            model,
            #[inline(always)]
            || glyphs.next().map(|(entry, x)| (entry.glyph, x)),
        );
        *run = glyphs;
    }
}

/// Draws an unscaled glyph by the target's fast path, and says whether that was all it needs.
#[inline(always)]
pub(crate) fn try_stamp(
    font: &Packed,
    glyph: u32,
    pen: [i64; 2],
    color: Color,
    clip: Bounds,
    target: &mut impl Target,
) -> bool {
    let metrics = font.metrics(glyph);
    let (left, top) = (pen[0] + i64::from(metrics.left), pen[1] + i64::from(metrics.top));
    let area = [left, top, left + i64::from(metrics.width), top + i64::from(metrics.height)];
    let is_inside =
        area[0] >= clip[0] && area[1] >= clip[1] && area[2] <= clip[2] && area[3] <= clip[3];
    metrics.width == 0
        || is_inside && font.is_one_bit() && target.stamp(font, metrics.first_pixel, area, color)
}

#[inline(never)]
fn draw_quad(quad: &Quad, font: &Packed, frame: &Frame, clip: Bounds, target: &mut impl Target) {
    let sprite = match quad.shape {
        Shape::Glyph { glyph, spread, .. } => Sprite::glyph(font, glyph, quad.position, spread),
        Shape::Rectangle { size, is_rule } => Sprite::rectangle(quad.position, size, is_rule),
    };
    let frame = frame.nudged(quad.nudge);
    match frame.on_pixel_grid() {
        Some((scale, origin)) => sprite.draw_exact(scale, origin, quad.color, clip, target),
        None => sprite.draw_filtered(&frame, quad.color, clip, target),
    }
}
