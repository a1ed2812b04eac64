//! A text as layout and paint read it.

use super::{Effect, Emphasis, Glyph, Span, Style};
use crate::Font;

/// The characters of a text, in at least one span.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Content<'a> {
    Plain(&'a str),
    Spans(&'a [Span<'a>]),
    #[cfg(feature = "alloc")]
    Rich(&'a super::RichText<'a>),
}

/// What few texts have.
#[derive(Clone, Copy)]
pub(crate) struct Options<'a> {
    pub fallbacks: &'a [Font<'a>],
    pub effect: Option<&'a dyn Fn(&Glyph) -> Effect>,
    /// The first line that is shown, and the first after it that is not.
    pub lines: [usize; 2],
    /// In seconds, for the animations of spans.
    pub time: f32,
}

impl Options<'_> {
    pub const NONE: Self = Self { fallbacks: &[], effect: None, lines: [0, usize::MAX], time: 0.0 };
}

/// It borrows its style and options, so that making one for each label costs little.
#[derive(Clone, Copy)]
pub(crate) struct TextRef<'a> {
    pub content: Content<'a>,
    pub font: Font<'a>,
    pub style: &'a Style,
    pub options: &'a Options<'a>,
}

impl<'a> TextRef<'a> {
    #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
    #[inline(always)]
    pub fn plain(font: Font<'a>, text: &'a str, style: &'a Style) -> Self {
        Self { content: Content::Plain(text), font, style, options: &Options::NONE }
    }

    /// How each span looks. For its characters, ask [`piece`](Self::piece).
    #[inline(always)]
    pub fn spans(&self) -> &'a [Span<'a>] {
        match self.content {
            Content::Plain(_) => const { &[Span::new("")] },
            Content::Spans(spans) => spans,
            #[cfg(feature = "alloc")]
            Content::Rich(rich) => rich.looks(),
        }
    }

    /// The characters of a span.
    #[inline(always)]
    pub fn piece(&self, span: usize) -> &'a str {
        match self.content {
            Content::Plain(text) => text,
            Content::Spans(spans) => spans[span].text,
            #[cfg(feature = "alloc")]
            Content::Rich(rich) => rich.piece(span),
        }
    }

    /// At least one span of each [kind](Span::kind) that is not plain. A long log has few.
    #[inline(always)]
    pub fn span_kinds(&self) -> &'a [Span<'a>] {
        match self.content {
            Content::Plain(_) => &[],
            Content::Spans(spans) => spans,
            #[cfg(feature = "alloc")]
            Content::Rich(rich) => rich.kinds(),
        }
    }

    #[inline(always)]
    pub fn any_span(&self, test: impl Fn(&Span) -> bool) -> bool {
        self.span_kinds().iter().any(test)
    }

    /// Whether all its glyphs come from its own font, as they are there.
    #[inline(always)]
    pub fn is_in_one_face(&self) -> bool {
        self.options.fallbacks.is_empty()
            && self.style.emphasis.is_none()
            && !self.any_span(|span| span.font.is_some() || span.changes_shapes())
    }

    /// The style's emphasis is for the text's own font, and so leaves icons alone.
    #[inline(always)]
    pub fn emphasis_of(&self, span: &Span) -> Emphasis {
        if span.font.is_some() { span.emphasis } else { span.emphasis.and(self.style.emphasis) }
    }

    pub fn has_effects(&self) -> bool {
        self.options.effect.is_some() || self.any_span(|span| span.animation.is_some())
    }

    /// Every font that the text names, with repeats.
    #[inline]
    pub fn fonts(&self) -> impl Iterator<Item = Font<'a>> + use<'a> {
        let of_spans = self.span_kinds().iter().filter_map(|span| span.font);
        [self.font].into_iter().chain(of_spans).chain(self.options.fallbacks.iter().copied())
    }
}
