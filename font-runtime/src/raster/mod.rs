//! The CPU rasteriser. At whole scales the GPU's pixels equal these.

mod bit_offsets;
mod canvas;
mod exact;
mod filtered;
#[cfg(feature = "alloc")]
mod grid;

pub use canvas::Canvas;
use exact::Exact;
use filtered::Filter;
use font_format::Packed;

use crate::bitmap::{Bitmap, box_glyphs, joining_edges};
use crate::font::{Library, PackedLibrary};
use crate::layout::{self, Flow, Frame, Glyphs, Placed, Stream};
use crate::math::{self, Bounds, intersect, is_empty};
use crate::paint::{self, Brush, Sink};
use crate::{Color, Text};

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

pub(crate) fn draw(text: &Text, position: [f32; 2], target: &mut impl Target) {
    let (style, library) = (&text.style, &PackedLibrary::new(text.font));
    let clip = Frame::clip_of(style).map(|clip| clip.map(math::nearest));
    let clip = clip.map_or(target.bounds(), |clip| intersect(clip, target.bounds()));
    if !Frame::can_show(style, position) || is_empty(clip) {
        return;
    }
    let frame = layout::frame(text, library, position);
    let bottom = paint::first_hidden_top(text, &library, &frame, clip.map(|side| side as f64));
    let painter = Painter { library, frame, clip, is_smooth: style.is_smooth, target };
    if layout::can_flow(text) {
        let scratch = &mut [Placed::default(); 64];
        paint::paint(text, Flow { text, library, bottom, scratch }, &frame, painter);
    } else {
        paint::paint(text, Stream { text, library, bottom }, &frame, painter);
    }
}

struct Painter<'a, 'p, T> {
    library: &'p PackedLibrary<'a>,
    frame: Frame,
    clip: Bounds,
    is_smooth: bool,
    target: &'p mut T,
}

impl<'a, T: Target> Painter<'a, '_, T> {
    /// Upright text lands on a pixel. That is so already, unless it waited for a camera.
    #[inline]
    fn snapped(&self, nudge: Option<[f64; 2]>) -> Frame {
        let mut frame = nudge.map_or(self.frame, |nudge| self.frame.nudged(nudge));
        if frame.is_upright() {
            frame.origin = frame.origin.map(math::whole);
        }
        frame
    }

    /// The scale and the place of font pixel (0, 0), if font pixels are whole target pixels.
    #[inline]
    fn pixel_grid(&self, frame: &Frame) -> Option<(i64, [i64; 2])> {
        let scale = frame.scale as i64;
        let is_exact = scale as f64 == frame.scale && (scale == 1 || !self.is_smooth);
        (frame.is_upright() && is_exact).then(|| (scale, frame.origin.map(|at| at as i64)))
    }

    #[inline(never)]
    fn draw_glyphs(&mut self, brush: &Brush<'a>, [left, top]: [i64; 2], glyphs: &[Placed]) {
        let (font, frame) = (&self.library.face(brush.font), self.snapped(brush.nudge));
        let (variant, color, clip) = (brush.variant, brush.color, self.clip);
        if let Some((scale, [x, y])) = self.pixel_grid(&frame) {
            let pen = [x + left * scale, y + top * scale];
            return Exact { font, variant, scale, color, clip }.draw(pen, glyphs, self.target);
        }
        for &Placed { entry, x } in glyphs {
            let bitmap = Bitmap::new(font, entry.glyph, variant);
            let ([x_offset, y_offset], size) = (bitmap.offset().map(i64::from), bitmap.size());
            let (left, top) = (left + x + x_offset, top + y_offset);
            let area = [left, top, left + i64::from(size[0]), top + i64::from(size[1])];
            let draws_boxes = || box_glyphs(font).any(|glyph| glyph == entry.glyph);
            let filter = Filter { frame: &frame, is_smooth: self.is_smooth, color, clip };
            filter.draw(Some(&bitmap), area, || joining_edges(&bitmap, draws_boxes), self.target);
        }
    }
}

impl<'a, T: Target> Sink<'a> for Painter<'a, '_, T> {
    fn lend(&mut self) -> impl Sink<'a> {
        Painter { target: &mut *self.target, ..*self }
    }

    #[inline]
    fn glyphs<'g>(&mut self, brush: &Brush<'a>, origin: [i64; 2], glyphs: impl Glyphs<'g>) {
        self.draw_glyphs(brush, origin, glyphs.placed());
    }

    fn rectangle(&mut self, area: Bounds, is_rule: bool, color: Color) {
        let (frame, clip) = (self.snapped(None), self.clip);
        let Some((scale, origin)) = self.pixel_grid(&frame) else {
            let filter = Filter { frame: &frame, is_smooth: self.is_smooth, color, clip };
            return filter.draw(None, area, || [true, !is_rule, true, !is_rule], self.target);
        };
        let area = intersect([0, 1, 2, 3].map(|side| origin[side % 2] + area[side] * scale), clip);
        if !is_empty(area) {
            self.target.fill(area, color);
        }
    }
}
