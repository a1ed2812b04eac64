//! What a label says: a text that borrows nothing, not even its fonts.

use alloc::{boxed::Box, string::String, sync::Arc, vec, vec::Vec};
use core::slice;

use crate::atlas::{AtlasFont, AtlasFonts};
use crate::gpu::error::Error;
use crate::gpu::fallbacks::Fallbacks;
use crate::gpu::font_store::FontStore;
use crate::text::{Content, Options, TextRef};
use crate::{Effect, Font, Glyph, Span, Style, Text};

pub(in crate::gpu) struct Wording {
    string: String,
    font: Arc<AtlasFont>,
    details: Option<Box<Details>>,
}

/// What few labels have.
#[derive(Default)]
struct Details {
    /// The label's font, its fallbacks, and then those of its spans.
    fonts: Vec<Arc<AtlasFont>>,
    fallback_count: usize,
    spans: Vec<OwnedSpan>,
    /// By character.
    effects: Vec<Effect>,
    lines: Option<[usize; 2]>,
    time: f32,
}

struct OwnedSpan {
    /// In bytes.
    len: usize,
    font_index: Option<usize>,
    look: Span<'static>,
}

impl Wording {
    #[inline]
    pub fn plain(
        string: &str,
        font: &Arc<AtlasFont>,
        Fallbacks { fonts: fallbacks, .. }: &Fallbacks,
    ) -> Self {
        let details = (!fallbacks.is_empty()).then(|| {
            let fonts = [slice::from_ref(font), fallbacks].concat();
            Box::new(Details { fonts, fallback_count: fallbacks.len(), ..Details::default() })
        });
        Self { string: string.into(), font: font.clone(), details }
    }

    pub fn copy_of(whole: &Text, store: &FontStore) -> Result<Self, Error> {
        let (text, font) = (whole.borrowed(), store.hold(whole.font)?);
        let Options { fallbacks, effect, lines, time } = *text.options;
        let (mut string, mut fonts, mut spans) = (String::new(), vec![font.clone()], Vec::new());
        for &fallback in fallbacks {
            fonts.push(store.hold(fallback)?);
        }
        for (index, span) in text.spans().iter().enumerate() {
            let font_index = span.font.map(|font| index_of(font, &mut fonts, store)).transpose()?;
            string.push_str(text.piece(index));
            spans.push(OwnedSpan {
                len: text.piece(index).len(),
                font_index,
                look: span.unborrowed(),
            });
        }
        let mut effects = Vec::new();
        if let Some(effect) = effect {
            for glyph in whole.glyphs() {
                effects.resize(effects.len().max(glyph.char_index + 1), Effect::new());
                effects[glyph.char_index] = effect(&glyph);
            }
        }
        let details = Details {
            fonts,
            fallback_count: fallbacks.len(),
            spans,
            effects,
            lines: Some(lines),
            time,
        };
        Ok(Self { string, font, details: Some(Box::new(details)) })
    }

    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// Makes it plain text in the same font and fallbacks, and says whether that is a change.
    #[inline]
    pub fn set_string(&mut self, string: &str) -> bool {
        let mut is_new = self.string != string;
        if let Some(details) = &mut self.details {
            is_new |= !details.spans.is_empty();
            (details.spans, details.effects, details.lines) = Default::default();
        }
        self.string.clear();
        self.string.shrink_to(2 * string.len() + 64);
        self.string.push_str(string);
        is_new
    }

    /// With repeats.
    #[inline]
    pub fn fonts(&self) -> &[Arc<AtlasFont>] {
        self.details.as_ref().map_or(slice::from_ref(&self.font), |details| &details.fonts)
    }

    #[inline]
    pub fn lend(&self, style: &Style, user: &mut dyn FnMut(&TextRef, AtlasFonts)) {
        let plain = TextRef::plain(self.font.tables.font(), &self.string, style);
        match &self.details {
            None => user(&plain, AtlasFonts(self.fonts())),
            Some(details) => details.lend(plain, &self.string, user),
        }
    }
}

impl Details {
    fn lend(&self, plain: TextRef, mut rest: &str, user: &mut dyn FnMut(&TextRef, AtlasFonts)) {
        let fonts: Vec<Font> = self.fonts.iter().map(|font| font.tables.font()).collect();
        let spans = self.spans.iter().map(|span| {
            let text;
            (text, rest) = rest.split_at(span.len);
            Span { text, font: span.font_index.map(|index| fonts[index]), ..span.look }
        });
        let spans: Vec<Span> = spans.collect();
        let effect =
            |glyph: &Glyph| self.effects.get(glyph.char_index).copied().unwrap_or_default();
        let options = &Options {
            fallbacks: &fonts[1..][..self.fallback_count],
            effect: if self.effects.is_empty() { None } else { Some(&effect) },
            lines: self.lines.unwrap_or(Options::NONE.lines),
            time: self.time,
        };
        let content = if spans.is_empty() { plain.content } else { Content::Spans(&spans) };
        user(&TextRef { content, options, ..plain }, AtlasFonts(&self.fonts));
    }
}

/// Where a font is among `fonts`, which gain it if they lack it.
fn index_of(
    font: Font,
    fonts: &mut Vec<Arc<AtlasFont>>,
    store: &FontStore,
) -> Result<usize, Error> {
    if let Some(index) = fonts.iter().position(|held| held.id == font.id()) {
        return Ok(index);
    }
    fonts.push(store.hold(font)?);
    Ok(fonts.len() - 1)
}
