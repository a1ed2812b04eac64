//! A text as users hand it over: what to lay out, and perhaps its lines already.

use core::{fmt, ops::Range};

use super::breaker::LineBreaker;
use super::lines::Lines;
use crate::shape::Face;
use crate::text::{Content, Summary, TextData};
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
    pub(crate) data: TextData<'a>,
    /// Its characters, spans and lines, if a paragraph keeps them. The content then gives only fonts.
    #[cfg(feature = "alloc")]
    pub(crate) kept: Option<&'a super::pieces::Pieces>,
}

impl<'a> Text<'a> {
    /// A string in one font and colour.
    #[inline]
    pub const fn new(font: Font<'a>, text: &'a str, style: &Style) -> Self {
        Self::of(TextData::new(font, Content::Plain(text), style))
    }

    /// Spans that flow as one text. `font` serves those that name none, and sets the least line height.
    #[inline]
    pub const fn spans(font: Font<'a>, spans: &'a [Span<'a>], style: &Style) -> Self {
        Self::of(TextData::new(font, Content::Spans(spans), style))
    }

    /// As [`spans`](Self::spans), for owned ones.
    #[cfg(feature = "alloc")]
    #[inline]
    pub fn rich(font: Font<'a>, text: &'a crate::RichText<'a>, style: &Style) -> Self {
        Self::of(TextData::new(font, text.content(), style))
    }

    /// Fonts to try, in order, for a character that the span's font and the text's lack.
    pub const fn fallbacks(mut self, fallbacks: &'a [Font<'a>]) -> Self {
        self.data.fallbacks = fallbacks;
        self
    }

    /// Moves, turns, scales, recolours or fades each glyph as it is drawn, without changing the layout.
    ///
    /// `effect` may be called more than once for a glyph, and should give the same answer each time.
    pub const fn effect(mut self, effect: &'a dyn Fn(&Glyph) -> Effect) -> Self {
        self.data.effect = Some(effect);
        self
    }

    /// The moment at which [animated](Span::animation) spans are drawn.
    pub const fn time(mut self, seconds: f32) -> Self {
        self.data.time = seconds;
        self
    }

    /// Its style, as [shrinking](Self::shrink_to_fit) or a typewriter has left it.
    pub const fn style(&self) -> Style {
        self.data.style
    }

    /// The same in another style. A paragraph's lines still serve, unless that changes them.
    pub const fn with_style(mut self, style: &Style) -> Self {
        self.data.style = *style;
        self
    }

    /// Whether any span is [animated](Span::animation), so that the text must be drawn anew in each frame.
    pub fn is_animated(&self) -> bool {
        self.summary().is_animated
    }

    /// Whether its fonts cannot draw all of it rightly: [`Font::covers`], with spans and fallbacks.
    pub fn lacks_glyphs(&self) -> bool {
        #[cfg(feature = "alloc")]
        if let Some(pieces) = self.kept {
            return pieces.lacks_glyphs(&self.data);
        }
        let mut breaker = LineBreaker::new(&self.data, Face::new(self.data.font.packed, None));
        while breaker.next_line(&mut ()).is_some() {}
        breaker.lacks_glyphs
    }

    /// Leaves out all other lines, for a page or a scrolled view. The first of these goes to the top.
    ///
    /// Lines, bytes and [revealed](Style::reveal) characters still count from the start of the text.
    pub const fn only_lines(mut self, lines: Range<usize>) -> Self {
        self.data.lines = [lines.start, lines.end];
        self
    }

    #[inline]
    pub(crate) const fn of(data: TextData<'a>) -> Self {
        Self {
            data,
            #[cfg(feature = "alloc")]
            kept: None,
        }
    }

    pub(crate) fn summary(&self) -> Summary {
        #[cfg(feature = "alloc")]
        if let Some(pieces) = self.kept {
            return pieces.summary();
        }
        self.data.content.summary()
    }

    /// Its lines, at least as far as one that is `depth` or more below the first.
    #[cfg(feature = "alloc")]
    pub(crate) fn lay_out(&self, depth: i64) -> Lines<'_> {
        if let Some(pieces) = self.kept {
            return pieces.lines(&self.data);
        }
        let mut layout = super::stored::Layout::default();
        layout.fill(&self.data, Face::new(self.data.font.packed, None), depth);
        Lines::new(&self.data, super::lines::Stored::Owned(alloc::boxed::Box::new(layout)))
    }

    #[cfg(not(feature = "alloc"))]
    pub(crate) fn lay_out(&self, _depth: i64) -> Lines<'_> {
        Lines { text: &self.data }
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Text")
            .field("content", &self.data.content)
            .field("font", &self.data.font)
            .field("style", &self.data.style)
            .finish_non_exhaustive()
    }
}
