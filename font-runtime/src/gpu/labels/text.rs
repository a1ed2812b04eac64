//! What a label says: a text that borrows nothing, not even its fonts.

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use crate::gpu::fonts::{FontCache, FontSet};
use crate::layout::Pieces;
use crate::shape::{Face, OwnedFont, with_fonts};
use crate::text::{Content, RichText, StyledString, TextData};
use crate::{Effect, Glyph, Span, Style, Text};

pub(in crate::gpu) struct LabelText {
    styled: StyledString,
    font: Arc<OwnedFont>,
    details: Option<Box<Details>>,
}

/// What few labels have.
#[derive(Default)]
struct Details {
    fallbacks: Vec<Arc<OwnedFont>>,
    span_fonts: Vec<Arc<OwnedFont>>,
    /// Those of a paragraph, which hold its characters and spans.
    pieces: Option<Pieces>,
    /// By character.
    effects: Vec<Effect>,
    lines: Option<[usize; 2]>,
    time: f32,
}

impl LabelText {
    pub fn plain(string: &str, FontSet { font, fallbacks }: &FontSet) -> Self {
        let details = (!fallbacks.is_empty())
            .then(|| Box::new(Details { fallbacks: fallbacks.clone(), ..Details::default() }));
        Self { styled: StyledString::plain(string.into()), font: font.clone(), details }
    }

    /// A copy of a text, which also has the current fallbacks.
    pub fn copy_of(text: &Text, fonts: &mut FontCache) -> Self {
        let current = fonts.current.clone();
        let later = current.fallbacks.iter().map(|font| font.font());
        let fallbacks = Vec::from_iter(text.data.fallbacks.iter().copied().chain(later));
        let Text { data, kept } = text.fallbacks(&fallbacks);
        let rich = match kept {
            Some(_) => RichText { fonts: data.content.fonts().collect(), ..RichText::new() },
            None => data
                .content
                .parts()
                .map(|(text, span)| Span { text, font: span.font, look: *span.look })
                .collect(),
        };
        let mut pieces = kept.cloned();
        pieces.iter_mut().for_each(|pieces| pieces.adapt(&data));
        let details = Details {
            fallbacks: fallbacks.iter().map(|&font| fonts.copy_of(font).clone()).collect(),
            span_fonts: rich.fonts.iter().map(|&font| fonts.copy_of(font).clone()).collect(),
            effects: effects_of(&Text { data, kept: pieces.as_ref() }),
            pieces,
            lines: Some(data.lines),
            time: data.time,
        };
        Self {
            styled: rich.styled,
            font: fonts.copy_of(data.font).clone(),
            details: Some(Box::new(details)),
        }
    }

    /// Its characters, unless it is a paragraph.
    pub fn as_str(&self) -> &str {
        &self.styled.string
    }

    /// Makes it plain text in the same font and fallbacks, and says whether that is a change.
    pub fn set_string(&mut self, string: &str) -> bool {
        let mut is_new = self.styled.string != string;
        if let Some(details) = self.details.as_deref_mut() {
            is_new |= details.lines.is_some();
            *details = Details {
                fallbacks: core::mem::take(&mut details.fallbacks),
                ..Details::default()
            };
        }
        self.styled.set_plain(string);
        is_new
    }

    /// Lends it as a text, with the face of its font.
    pub fn lend(&self, style: &Style, user: &mut dyn FnMut(&Text, Face)) {
        let (string, face) = (self.as_str(), self.font.face());
        let plain = TextData::new(self.font.font(), Content::Plain(string), style);
        let Some(Details { fallbacks, span_fonts, pieces, effects, lines, time }) =
            self.details.as_deref()
        else {
            return user(&Text::of(plain), face);
        };
        let effect = |glyph: &Glyph| effects.get(glyph.char_index).copied().unwrap_or_default();
        let font_at = |index: usize| {
            span_fonts.get(index).unwrap_or_else(|| &fallbacks[index - span_fonts.len()]).font()
        };
        with_fonts(span_fonts.len() + fallbacks.len(), &font_at, |fonts| {
            let (fonts, fallbacks) = fonts.split_at(span_fonts.len());
            let data = TextData {
                content: Content::Stored { string, spans: &self.styled.spans, fonts },
                fallbacks,
                effect: if effects.is_empty() { None } else { Some(&effect) },
                lines: lines.unwrap_or(plain.lines),
                time: *time,
                ..plain
            };
            user(&Text { data, kept: pieces.as_ref() }, face);
        });
    }
}

/// What a text's effect gives for each character.
fn effects_of(text: &Text) -> Vec<Effect> {
    let mut effects = Vec::new();
    if let Some(effect) = text.data.effect {
        for glyph in text.glyphs() {
            effects.resize(effects.len().max(glyph.char_index + 1), Effect::new());
            effects[glyph.char_index] = effect(&glyph);
        }
    }
    effects
}
