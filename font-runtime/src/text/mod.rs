//! A text with everything that decides its layout and its look.

mod effect;
mod geometry;
mod span;
mod style;

use core::{fmt, slice};

pub use effect::Effect;
pub use geometry::{Caret, Glyph, Size};
pub use span::Span;
pub use style::{Align, Style, snap_scale};

use crate::Font;

#[derive(Clone, Copy, Debug)]
enum Content<'a> {
    One(Span<'a>),
    /// At least one.
    Many(&'a [Span<'a>]),
}

/// A string or spans, with a font and a style: one value to measure, hit-test and draw.
///
/// It only borrows, and is laid out again by each call, so make one whenever you need it.
///
/// ```
/// use font_runtime::{Color, Span, Style, Text, fonts::MONO};
///
/// let spans = [Span::new("Take the "), Span::new("red key").color(Color::rgb(255, 80, 80))];
/// let text = Text::spans(MONO, &spans, &Style::new().wrap(100.0));
/// assert_eq!(text.size().height, 32.0);
/// assert_eq!(text.index_at([17.0, 4.0]), 2);
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Text<'a> {
    content: Content<'a>,
    pub(crate) font: Font<'a>,
    pub(crate) style: Style,
    pub(crate) fallbacks: &'a [Font<'a>],
    pub(crate) effect: Option<&'a dyn Fn(&Glyph) -> Effect>,
}

impl<'a> Text<'a> {
    /// A string in one font and colour.
    #[inline]
    pub const fn new(font: Font<'a>, text: &'a str, style: &Style) -> Self {
        Self {
            content: Content::One(Span::new(text)),
            font,
            style: *style,
            fallbacks: &[],
            effect: None,
        }
    }

    /// Spans that flow as one text. `font` serves those that name none, and sets the least line height.
    #[inline]
    pub const fn spans(font: Font<'a>, spans: &'a [Span<'a>], style: &Style) -> Self {
        let content =
            if spans.is_empty() { Content::One(Span::new("")) } else { Content::Many(spans) };
        Self { content, ..Self::new(font, "", style) }
    }

    /// Fonts to try, in order, for a character that the text's or the span's font lacks.
    pub const fn fallbacks(self, fonts: &'a [Font<'a>]) -> Self {
        Self { fallbacks: fonts, ..self }
    }

    /// Moves, recolours or fades each glyph as it is drawn, without changing the layout.
    ///
    /// `effect` may be called more than once for a glyph, and should give the same answer each time.
    pub const fn effect(self, effect: &'a dyn Fn(&Glyph) -> Effect) -> Self {
        Self { effect: Some(effect), ..self }
    }

    #[inline(always)]
    pub(crate) fn span_list(&self) -> &[Span<'a>] {
        match &self.content {
            Content::One(span) => slice::from_ref(span),
            Content::Many(spans) => spans,
        }
    }

    /// Whether `test` holds for a span that was given as one. A bare string has nothing to test.
    #[inline(always)]
    pub(crate) fn any_span(&self, test: impl Fn(&Span) -> bool) -> bool {
        matches!(self.content, Content::Many(spans) if spans.iter().any(test))
    }

    #[inline(always)]
    pub(crate) fn is_in_one_font(&self) -> bool {
        self.fallbacks.is_empty() && !self.any_span(|span| span.font.is_some())
    }

    /// Every font that the text names, with repeats.
    #[inline]
    pub(crate) fn fonts(&self) -> impl Iterator<Item = Font<'a>> {
        let of_spans = self.span_list().iter().filter_map(|span| span.font);
        [self.font].into_iter().chain(of_spans).chain(self.fallbacks.iter().copied())
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Text")
            .field("spans", &self.span_list())
            .field("font", &self.font)
            .field("style", &self.style)
            .finish_non_exhaustive()
    }
}
