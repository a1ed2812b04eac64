//! The CPU rasteriser. At whole scales the GPU's pixels equal these.

mod bit_offsets;
mod canvas;
mod exact;
mod filtered;
#[cfg(feature = "alloc")]
mod grid;
mod quads;
mod shaded;

pub use canvas::Canvas;
use font_format::Packed;
use quads::Quads;
use shaded::Shaded;

use crate::font::{Library, PackedLibrary};
use crate::layout::{Frame, Glyphs, Transform};
use crate::math::{self, Bounds, intersect, is_empty};
use crate::paint::{self, Brush, Rectangles, Sink};
use crate::{Color, Style, Text};

/// Somewhere to put pixels.
pub(crate) trait Target {
    fn bounds(&self) -> Bounds;

    /// Lays a colour over a rectangle that is within the bounds.
    fn fill(&mut self, area: Bounds, color: Color);

    /// Paints the set bits of a one-bit, unscaled glyph that has ink and is within the bounds, if
    /// that can be done faster than run by run.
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

/// Notes the least rectangle that holds all that is drawn.
pub(crate) struct InkBounds(pub Option<Bounds>);

impl Target for InkBounds {
    fn bounds(&self) -> Bounds {
        [i32::MIN, i32::MIN, i32::MAX, i32::MAX].map(i64::from)
    }

    fn fill(&mut self, area: Bounds, _: Color) {
        let [left, top, right, bottom] = self.0.unwrap_or(area);
        self.0 =
            Some([left.min(area[0]), top.min(area[1]), right.max(area[2]), bottom.max(area[3])]);
    }
}

/// The part of a target that may be drawn in, if anything can show there.
fn clip_of(style: &Style, position: [f32; 2], target: &dyn Target) -> Option<Bounds> {
    let clip = Frame::clip_of(style).map(|clip| clip.map(math::nearest));
    let clip = clip.map_or(target.bounds(), |clip| intersect(clip, target.bounds()));
    (Frame::can_show(style, position) && !is_empty(clip)).then_some(clip)
}

pub(crate) fn draw(text: &Text, position: [f32; 2], target: &mut impl Target) {
    let (style, library) = (&text.style, &PackedLibrary::new(text.font));
    let Some(clip) = clip_of(style, position, target) else { return };
    let painter = Painter { library, quads: Quads { style, clip }, target };
    paint::paint_whole(text, library, position, clip.map(|side| side as f64), painter);
}

fn fill(position: [f32; 2], rectangle: [f32; 4], style: &Style, target: &mut dyn Target) {
    if let Some(clip) = clip_of(style, position, target)
        && let Some(fill) = paint::Fill::new(position, rectangle, style)
    {
        Quads { style, clip }.rectangle(&fill.transform, fill.area, false, fill.color, target);
    }
}

struct Painter<'a, 'p, T> {
    library: &'p PackedLibrary<'a>,
    quads: Quads<'p>,
    target: &'p mut T,
}

impl<'a, T: Target> Sink<'a> for Painter<'a, '_, T> {
    fn lend(&mut self) -> impl Sink<'a> {
        Painter { target: &mut *self.target, ..*self }
    }

    #[inline]
    fn glyphs<'g>(&mut self, brush: &Brush<'a, '_>, origin: [i64; 2], glyphs: impl Glyphs<'g>) {
        let (font, transform) =
            (&self.library.face(brush.font), &brush.transform.snapped(self.quads.style));
        let (brush, glyphs) = (Brush { transform, ..*brush }, glyphs.placed());
        let Some(gradient) = brush.gradient(font) else {
            return self.quads.glyphs(font, &brush, origin, glyphs, self.target);
        };
        let (line_top, top_color) = (origin[1], brush.color);
        let target = &mut Shaded { target: self.target, transform, line_top, top_color, gradient };
        self.quads.glyphs(font, &Brush { color: Color::WHITE, ..brush }, origin, glyphs, target);
    }
}

impl<T: Target> Rectangles for Painter<'_, '_, T> {
    fn rectangle(&mut self, transform: &Transform, area: Bounds, is_rule: bool, color: Color) {
        self.quads.rectangle(transform, area, is_rule, color, self.target);
    }
}
