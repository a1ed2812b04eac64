//! What the clusters of a run have in common.

use super::line::{Heights, Placed, Run};
use crate::Font;
use crate::shape::{Fonts, NO_GLYPH, PIXEL};
use crate::text::{Content, Emphasis, Look, TextData};

#[derive(Clone, Copy)]
pub(crate) struct RunStyle<'a> {
    pub font: Font<'a>,
    /// That of its span.
    pub look: &'a Look,
    pub emphasis: Emphasis,
    /// Its glyphs are enlarged so many times.
    pub scale: u8,
    pub heights: Heights,
    /// The font pixels that bold adds to each advance.
    thickening: u16,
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
        let mut heights = Heights::of(font.packed, shape.scale);
        if shape.is_centered {
            heights = Heights::of(text.font.packed, 1).resized(heights.total());
        }
        let thickening = emphasis.thickening(font.packed.line_height());
        Self { font, look: span.look, emphasis, scale: shape.scale, heights, thickening }
    }

    /// The room that a character takes here, from its advance in the font. A mark still takes none.
    #[inline]
    pub fn widened(&self, text: &TextData, character: char, advance: u16) -> i64 {
        let pixels = match (text.columns_of, advance) {
            (Some(columns_of), _) => columns_of(character, advance).into(),
            (None, 0) => 0,
            (None, _) => i64::from(advance) + i64::from(self.thickening),
        };
        pixels * i64::from(self.scale) * PIXEL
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
