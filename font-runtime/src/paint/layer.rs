//! How the glyphs and rules of a run look on each layer.

use super::brush::Brush;
use super::gradient::Gradient;
use crate::bitmap::{Neighbors, Picture, Variant};
use crate::layout::{Frame, Row, Run, RunStyle};
use crate::shape::{Fonts, to_pixels};
use crate::text::{Look, Summary, TextData};
use crate::{Color, Effect, Style, math};

/// A shadow that is further off than this falls mostly under other glyphs than its own.
const FURTHEST_HOLE: u8 = 4;

/// Each layer is drawn whole, so that no outline covers a neighbouring letter.
#[derive(Clone, Copy)]
pub(crate) enum Layer {
    Background,
    /// The silhouettes of the ink, grown as those of the outline are.
    Shadow {
        color: Color,
        offset: [i8; 2],
    },
    Outline,
    Ink,
}

impl Layer {
    /// From back to front.
    #[inline]
    pub fn all(style: &Style, summary: Summary) -> [Option<Self>; 4] {
        [
            summary.has_background.then_some(Self::Background),
            style.shadow.map(|(color, offset)| Self::Shadow { color, offset }),
            (style.outline.is_some() || summary.thickest_outline != 0).then_some(Self::Outline),
            Some(Self::Ink),
        ]
    }

    /// The pixels of their own font by which it moves glyphs.
    #[inline]
    pub fn offset(self) -> [i8; 2] {
        if let Self::Shadow { offset, .. } = self { offset } else { [0; 2] }
    }
}

/// One layer of a text.
#[derive(Clone, Copy)]
pub(crate) struct Pass<'a> {
    pub text: &'a TextData<'a>,
    pub frame: &'a Frame,
    pub layer: Layer,
}

impl<'a> Pass<'a> {
    fn opacity(&self, effect: &Effect) -> u8 {
        math::byte_product(self.text.style.opacity, effect.opacity)
    }

    /// The colour and the picture of a span's glyphs and rules, or else its background.
    #[inline]
    pub fn color_and_picture(&self, look: &Look, effect: &Effect) -> (Color, Picture) {
        let ink = effect.color.or(look.color).unwrap_or(self.text.style.color);
        let opacity = self.opacity(effect);
        let outline = look.outline.or(self.text.style.outline).filter(|&(_, spread)| spread != 0);
        let (outline, spread) = outline.unwrap_or((Color::TRANSPARENT, 0));
        // What is behind clear ink would show through it, so that part is cut out.
        let (color, picture) = match self.layer {
            Layer::Background => (look.background.unwrap_or(Color::TRANSPARENT), Picture::Ink),
            Layer::Shadow { color, offset: [right, down] }
                if opacity != 255
                    && right.unsigned_abs().max(down.unsigned_abs()) <= FURTHEST_HOLE =>
            {
                (
                    color,
                    Picture::Hollow { spread, hole_spread: spread, hole_offset: [-right, -down] },
                )
            }
            Layer::Outline if opacity != 255 || ink.a != 255 => {
                (outline, Picture::Hollow { spread, hole_spread: 0, hole_offset: [0; 2] })
            }
            Layer::Shadow { color, .. } => (color, Picture::Silhouette { spread }),
            Layer::Outline => (outline, Picture::Silhouette { spread }),
            Layer::Ink => (ink, Picture::Ink),
        };
        (color.faded(opacity), picture)
    }

    /// How a run's glyphs are drawn, on any layer but the background.
    #[inline]
    pub fn brush(&self, run: Run, style: &RunStyle<'a>, effect: &Effect) -> Brush<'a> {
        let (font, text) = (style.font.packed, self.text);
        let (mut color, picture) = self.color_and_picture(style.look, effect);
        let mut gradient = None;
        if matches!(self.layer, Layer::Ink) {
            if self.is_icon(run, style) {
                color = Color { a: color.a, ..Color::WHITE };
            } else if let (Some(bottom), None) =
                (text.style.gradient, effect.color.or(style.look.color))
            {
                gradient = Some(Gradient::new(font, bottom.faded(self.opacity(effect))));
            }
        }
        Brush {
            font: style.font,
            variant: Variant { emphasis: style.emphasis, picture, ..Variant::PLAIN }.simplest(font),
            neighbors: &Neighbors::NONE,
            color,
            gradient,
            is_smooth: text.style.is_smooth.unwrap_or(font.is_antialiased()),
        }
    }

    /// Whether a run keeps its own colours. A font is tinted if it is grey, if it is the text's own,
    /// or if one span names both it and a colour.
    fn is_icon(&self, run: Run, style: &RunStyle) -> bool {
        style.font.packed.has_hue()
            && style.font.id() != self.text.font.id()
            && !(run.font == Fonts::FIRST && style.look.color.is_some())
    }

    /// Where a run's glyphs are placed from, in units: the line's left end, at the top of their font's line.
    #[inline]
    pub fn origin(&self, row: &Row, style: &RunStyle) -> [i64; 2] {
        [self.frame.left_of(row), row.baseline() - i64::from(style.heights.ascent)]
    }

    /// The font pixel about which an effect turns what lies between two places in a line.
    pub fn pivot(&self, row: &Row, style: &RunStyle, [start, end]: [i64; 2]) -> [f64; 2] {
        let heights = style.heights;
        let doubled = [
            2 * self.frame.left_of(row) + start + end,
            2 * row.baseline() + i64::from(heights.descent - heights.ascent),
        ];
        doubled.map(|length| to_pixels(length) as f64 / 2.0)
    }
}
