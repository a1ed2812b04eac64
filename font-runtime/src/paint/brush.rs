//! How the glyphs and rules of a run look on each layer.

use super::gradient::Gradient;
use crate::bitmap::{Picture, Variant};
use crate::layout::{Frame, Line, Run, Transform};
use crate::text::TextRef;
use crate::{Color, Effect, Font, Span, math};

/// A shadow that is further off than this falls mostly under other glyphs than its own.
const FURTHEST_HOLE: u8 = 4;

/// How some glyphs are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Brush<'a, 't> {
    pub font: Font<'a>,
    pub variant: Variant,
    pub color: Color,
    /// The colour at the baseline, if there is a [`Gradient`].
    pub bottom_color: Option<Color>,
    pub transform: &'t Transform,
}

impl Brush<'_, '_> {
    #[inline(always)]
    pub(super) fn is_clear(&self) -> bool {
        self.color.a == 0 && self.bottom_color.is_none()
    }

    /// `font` is its own.
    #[inline(always)]
    pub fn gradient(&self, font: &font_format::Packed) -> Option<Gradient> {
        Some(Gradient::new(font, self.bottom_color?))
    }
}

/// Each layer is drawn whole, so that no outline covers a neighbouring letter.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Background,
    /// A shadow or an outline: the silhouettes of the ink, grown by `spread`.
    Backing {
        color: Color,
        offset: [i8; 2],
        spread: u8,
        is_shadow: bool,
    },
    Ink,
}

/// One layer of a text.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a, 'f> {
    pub text: TextRef<'a>,
    pub frame: &'f Frame,
    pub layer: Layer,
}

impl<'a, 'f> Pass<'a, 'f> {
    #[inline(always)]
    fn opacity(&self, effect: &Effect) -> u8 {
        match (self.text.style.opacity, effect.opacity) {
            (opacity, 255) | (255, opacity) => opacity,
            (first, second) => math::byte_product(first, second),
        }
    }

    #[inline(always)]
    fn faded(&self, color: Color, effect: &Effect) -> Color {
        match self.opacity(effect) {
            255 => color,
            opacity => color.faded(opacity),
        }
    }

    /// The colour and the picture of a span's glyphs and rules, or else its background.
    #[inline(always)]
    pub fn look(&self, span: &Span, effect: &Effect) -> (Color, Picture) {
        let ink = effect.color.or(span.color).unwrap_or(self.text.style.color);
        let (color, picture) = match self.layer {
            Layer::Background => (span.background.unwrap_or(Color::TRANSPARENT), Picture::Ink),
            Layer::Ink => (ink, Picture::Ink),
            // What is behind clear ink would show through it, so that part is cut out.
            Layer::Backing { color, offset: [right, down], spread, is_shadow } => {
                let is_faded = self.opacity(effect) != 255;
                let is_near = right.unsigned_abs().max(down.unsigned_abs()) <= FURTHEST_HOLE;
                let picture = if is_shadow && is_faded && is_near {
                    Picture::Hollow { spread, hole_spread: spread, hole_offset: [-right, -down] }
                } else if !is_shadow && (is_faded || ink.a != 255) {
                    Picture::Hollow { spread, hole_spread: 0, hole_offset: [0; 2] }
                } else {
                    Picture::Silhouette { spread }
                };
                (color, picture)
            }
        };
        (self.faded(color, effect), picture)
    }

    /// How a run's glyphs are drawn, on any layer but the background.
    #[inline(always)]
    pub fn brush(&self, run: &Run, span: &Span<'a>, effect: &Effect) -> Brush<'a, 'f> {
        let (color, picture) = self.look(span, effect);
        let bottom_color = match (self.text.style.gradient, self.layer) {
            (Some(bottom), Layer::Ink) if span.color.is_none() && effect.color.is_none() => {
                Some(self.faded(bottom, effect))
            }
            _ => None,
        };
        Brush {
            font: run.font.get(&self.text, span),
            variant: Variant { emphasis: run.emphasis, picture },
            color,
            bottom_color,
            transform: &self.frame.transform,
        }
    }

    /// Where a run's glyphs are placed from: the line's left end, at the top of their font's line.
    #[inline(always)]
    pub fn origin(&self, line: &Line, run: &Run) -> [i64; 2] {
        let [right, down] = match self.layer {
            Layer::Backing { offset: [right, down], .. } => [right as i64, down as i64],
            _ => [0; 2],
        };
        let (top, scale) = (line.baseline() - run.heights.ascent as i64, run.scale as i64);
        [self.frame.left_of(line) + right * scale, top + down * scale]
    }

    /// The transform of a glyph whose effect neither scales nor turns it.
    #[inline(always)]
    pub fn moved(&self, effect: &Effect) -> Transform {
        self.frame.transform.moved(self.text.style, effect)
    }

    /// The transform of a glyph of a run that has an effect, and lies between two places in its line.
    #[inline(always)]
    pub fn transform(
        &self,
        line: &Line,
        run: &Run,
        [start, end]: [i64; 2],
        effect: &Effect,
    ) -> Option<Transform> {
        let middle = || {
            let heights = run.heights;
            let [x, y] = [
                2 * self.frame.left_of(line) + start + end,
                2 * line.baseline() + i64::from(heights.descent - heights.ascent),
            ];
            [x as f64 / 2.0, y as f64 / 2.0]
        };
        self.frame.transform.changed(self.text.style, effect, middle)
    }
}
