//! Everything that decides a text's layout and its look.

use core::ops::Range;

use super::content::Content;
use super::{effect::Effect, geometry::Glyph, style::Style};
use crate::Font;

#[derive(Clone, Copy)]
pub(crate) struct TextData<'a> {
    pub content: Content<'a>,
    pub font: Font<'a>,
    pub fallbacks: &'a [Font<'a>],
    pub style: Style,
    pub effect: Option<&'a dyn Fn(&Glyph) -> Effect>,
    /// In seconds, for the animations of spans.
    pub time: f32,
    /// The first line that is shown, and the first after it that is not.
    pub lines: [usize; 2],
    /// For a grid, where a cell counts as a pixel: a character's columns, from its advance.
    pub columns_of: Option<&'a dyn Fn(char, u16) -> u16>,
}

impl<'a> TextData<'a> {
    #[inline]
    pub const fn new(font: Font<'a>, content: Content<'a>, style: &Style) -> Self {
        Self {
            content,
            font,
            fallbacks: &[],
            style: *style,
            effect: None,
            time: 0.0,
            lines: [0, usize::MAX],
            columns_of: None,
        }
    }

    /// The least step of its lines' places, in 64ths of a font pixel.
    #[inline]
    pub fn grain(&self) -> i64 {
        if self.font.is_scalable() && self.columns_of.is_none() { 1 } else { 64 }
    }

    pub fn shown_lines(&self) -> Range<usize> {
        self.lines[0]..self.lines[1]
    }

    /// Every font that the text names, perhaps with repeats.
    pub fn fonts(&self) -> impl Iterator<Item = Font<'a>> + use<'a> {
        [self.font].into_iter().chain(self.content.fonts()).chain(self.fallbacks.iter().copied())
    }
}
