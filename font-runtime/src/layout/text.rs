//! A text as users hand it over: what to lay out, and perhaps its lines already.

use core::{fmt, ops::Range};

use crate::text::{Content, Options, TextRef};
use crate::{Effect, Font, Glyph, Span, Style};

/// A string or spans, with a font and a style: one value to measure, hit-test and draw.
///
/// It only borrows, so make one whenever you need it. Each call lays it out again, unless it comes
/// from a `Paragraph`.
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
    pub(crate) content: Content<'a>,
    pub(crate) font: Font<'a>,
    pub(crate) style: Style,
    pub(crate) options: Options<'a>,
    /// All its lines.
    #[cfg(feature = "alloc")]
    pub(crate) kept: Option<&'a super::Layout>,
}

impl<'a> Text<'a> {
    /// A string in one font and colour.
    #[inline]
    pub const fn new(font: Font<'a>, text: &'a str, style: &Style) -> Self {
        Self {
            content: Content::Plain(text),
            font,
            style: *style,
            options: Options::NONE,
            #[cfg(feature = "alloc")]
            kept: None,
        }
    }

    /// Spans that flow as one text. `font` serves those that name none, and sets the least line height.
    #[inline]
    pub const fn spans(font: Font<'a>, spans: &'a [Span<'a>], style: &Style) -> Self {
        let content = if spans.is_empty() { Content::Plain("") } else { Content::Spans(spans) };
        Self { content, ..Self::new(font, "", style) }
    }

    /// As [`spans`](Self::spans), for owned ones.
    #[cfg(feature = "alloc")]
    #[inline]
    pub fn rich(font: Font<'a>, text: &'a crate::RichText<'a>, style: &Style) -> Self {
        let content =
            if text.as_str().is_empty() { Content::Plain("") } else { Content::Rich(text) };
        Self { content, ..Self::new(font, "", style) }
    }

    /// Fonts to try, in order, for a character that the span's font and the text's lack.
    pub const fn fallbacks(self, fallbacks: &'a [Font<'a>]) -> Self {
        let options = Options { fallbacks, ..self.options };
        Self { content: self.content, options, ..Self::new(self.font, "", &self.style) }
    }

    /// Moves, turns, scales, recolours or fades each glyph as it is drawn, without changing the layout.
    ///
    /// `effect` may be called more than once for a glyph, and should give the same answer each time.
    pub const fn effect(self, effect: &'a dyn Fn(&Glyph) -> Effect) -> Self {
        Self { options: Options { effect: Some(effect), ..self.options }, ..self }
    }

    /// The moment at which [animated](Span::animation) spans are drawn.
    pub const fn time(self, seconds: f32) -> Self {
        Self { options: Options { time: seconds, ..self.options }, ..self }
    }

    /// Whether any span is [animated](Span::animation), so that the text must be drawn anew in each frame.
    pub fn is_animated(&self) -> bool {
        self.borrowed().any_span(|span| span.animation.is_some())
    }

    /// Leaves out all other lines, for a page or a scrolled view. The first of these goes to the top.
    ///
    /// Lines, bytes and [revealed](Style::reveal) characters still count from the start of the text.
    pub const fn only_lines(self, lines: Range<usize>) -> Self {
        Self { options: Options { lines: [lines.start, lines.end], ..self.options }, ..self }
    }

    #[inline(always)]
    pub(crate) fn borrowed(&self) -> TextRef<'_> {
        TextRef {
            content: self.content,
            font: self.font,
            style: &self.style,
            options: &self.options,
        }
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Text")
            .field("content", &self.content)
            .field("font", &self.font)
            .field("style", &self.style)
            .finish_non_exhaustive()
    }
}
