//! What the clusters of a run have in common.

use super::line::{Heights, Placed, Run};
use crate::Font;
use crate::shape::{Fonts, NO_GLYPH, PIXEL, to_pixels};
use crate::text::{Content, Emphasis, Look, TextData};

#[derive(Clone, Copy)]
pub(crate) struct RunStyle<'a> {
    pub font: Font<'a>,
    /// That of its span.
    pub look: &'a Look,
    pub emphasis: Emphasis,
    /// The units in a pixel of its font. For a bitmap font, that is whole pixels of the text.
    pub pixel: i64,
    pub heights: Heights,
    /// 64 times the units in one of its font's, which for a scalable font are finer than a pixel.
    stretch: i64,
    /// The units that bold adds to each advance.
    thickening: i64,
}

impl<'a> RunStyle<'a> {
    /// `content` is the text's, or that of the piece of it which holds the run.
    #[inline]
    pub fn new(text: &TextData<'a>, content: Content<'a>, run: Run) -> Self {
        let span = content.span(run.span as usize);
        let font = match run.font {
            Fonts::FIRST => span.font.unwrap_or(text.font),
            Fonts::SECOND => text.font,
            index => text.fallbacks[usize::from(index - Fonts::FIRST_FALLBACK)],
        };
        let shape = if run.is_ellipsis { &Look::PLAIN } else { span.look };
        // The style's emphasis is for the text's own font, and so leaves icons alone.
        let emphasis = match span.font {
            Some(_) if !run.is_ellipsis => shape.emphasis,
            _ => shape.emphasis.and(text.style.emphasis),
        };
        let pixel = match shape.size.map(i64::from) {
            None => PIXEL,
            Some(size) if font.is_scalable() => size,
            Some(size) => to_pixels(size + PIXEL / 2).max(1) * PIXEL,
        };
        let mut heights = Heights::of(font.packed, pixel);
        if shape.is_centered {
            heights = Heights::of(text.font.packed, PIXEL).resized(heights.total());
        }
        let stretch = if font.is_scalable() { pixel } else { pixel * PIXEL };
        let thickening = i64::from(emphasis.thickening(font.packed.line_height())) * pixel;
        Self { font, look: span.look, emphasis, pixel, heights, stretch, thickening }
    }

    /// The room that a character takes here, from its advance in the font. A mark still takes none.
    #[inline]
    pub fn widened(&self, text: &TextData, character: char, advance: u16) -> i64 {
        match (text.columns_of, advance) {
            (Some(columns_of), _) => {
                i64::from(columns_of(character, self.font.packed.to_pixels(advance))) * PIXEL
            }
            (None, 0) => 0,
            (None, _) => self.in_units(advance.into()) + self.thickening,
        }
    }

    /// An advance or a kerning amount of its font.
    #[inline]
    pub fn in_units(&self, length: i64) -> i64 {
        to_pixels(length * self.stretch)
    }

    /// The room that one of its clusters takes.
    #[inline]
    pub fn advance(&self, text: &TextData, character: char, placed: Placed) -> i64 {
        match placed.glyph().checked_sub(NO_GLYPH) {
            Some(width) => width.into(),
            None => self.widened(text, character, self.font.packed.advance(placed.glyph())),
        }
    }
}
