//! A text's characters and spans, as layout and paint read them.

use super::span::{Look, Span};
#[cfg(feature = "alloc")]
use super::styled::StoredSpan;
use crate::Font;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Content<'a> {
    Plain(&'a str),
    /// Each has characters of its own.
    Spans(&'a [Span<'a>]),
    /// The spans divide the string, and name their fonts by index. What follows the last is plain.
    #[cfg(feature = "alloc")]
    Stored {
        string: &'a str,
        spans: &'a [StoredSpan],
        fonts: &'a [Font<'a>],
    },
}

/// One span of any content.
#[derive(Clone, Copy)]
pub(crate) struct SpanRef<'a> {
    /// In bytes. Beyond the last span, this has no end.
    pub len: usize,
    pub font: Option<Font<'a>>,
    pub look: &'a Look,
}

impl<'a> Content<'a> {
    /// The span at an index. After the last comes a plain one.
    #[inline]
    pub fn span(self, index: usize) -> SpanRef<'a> {
        let found = match self {
            Self::Plain(_) => None,
            Self::Spans(spans) => (spans.get(index)).map(|Span { text, font, look }| SpanRef {
                len: text.len(),
                font: *font,
                look,
            }),
            #[cfg(feature = "alloc")]
            Self::Stored { spans, fonts, .. } => spans.get(index).map(|span| SpanRef {
                len: span.len,
                font: span.font.map(|index| fonts[index as usize]),
                look: &span.look,
            }),
        };
        found.unwrap_or(SpanRef { len: usize::MAX, font: None, look: &Look::PLAIN })
    }

    pub fn span_count(self) -> usize {
        match self {
            Self::Plain(_) => 0,
            Self::Spans(spans) => spans.len(),
            #[cfg(feature = "alloc")]
            Self::Stored { spans, .. } => spans.len(),
        }
    }

    /// The characters from a place on: a string, and then some spans.
    #[inline]
    pub fn rest(self, at: Position) -> (&'a str, &'a [Span<'a>]) {
        match self {
            Self::Plain(string) => (&string[at.byte..], &[]),
            Self::Spans(spans) => match spans.get(at.span..) {
                Some([span, later @ ..]) => (&span.text[at.byte - at.span_start..], later),
                _ => ("", &[]),
            },
            #[cfg(feature = "alloc")]
            // A piece's last span may hold a carriage return that is not in its string.
            Self::Stored { string, .. } => (&string[at.byte.min(string.len())..], &[]),
        }
    }

    /// The characters from a place on, in parts.
    pub fn strings(self, at: Position) -> impl Iterator<Item = &'a str> + Clone {
        let (first, later) = self.rest(at);
        [first].into_iter().chain(later.iter().map(|span| span.text))
    }

    /// Each span with its characters, and then the plain rest.
    #[cfg(feature = "alloc")]
    pub fn parts(self) -> impl Iterator<Item = (&'a str, SpanRef<'a>)> {
        let mut byte = 0;
        (0..=self.span_count()).map(move |index| {
            let (span, (rest, _)) =
                (self.span(index), self.rest(Position { byte, span: index, span_start: byte }));
            let text = &rest[..span.len.min(rest.len())];
            byte += text.len();
            (text, span)
        })
    }

    /// The characters in so many bytes from a place on.
    pub fn char_count(self, at: Position, mut bytes: usize) -> usize {
        let parts = self.strings(at).map_while(|string| {
            let part = (bytes != 0).then(|| &string[..string.len().min(bytes)])?;
            bytes -= part.len();
            Some(part.chars().count())
        });
        parts.sum()
    }

    /// The fonts that its spans name, perhaps with repeats.
    pub fn fonts(self) -> impl Iterator<Item = Font<'a>> {
        let (spans, fonts): (&[Span], &[Font]) = match self {
            Self::Plain(_) => (&[], &[]),
            Self::Spans(spans) => (spans, &[]),
            #[cfg(feature = "alloc")]
            Self::Stored { fonts, .. } => (&[], fonts),
        };
        spans.iter().filter_map(|span| span.font).chain(fonts.iter().copied())
    }

    #[inline]
    pub fn summary(self) -> Summary {
        match self {
            Self::Plain(_) => Summary::PLAIN,
            Self::Spans(spans) => Summary::of(spans.iter().map(|span| &span.look)),
            #[cfg(feature = "alloc")]
            Self::Stored { spans, .. } => Summary::of(spans.iter().map(|span| &span.look)),
        }
    }
}

/// A place between two characters.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Position {
    /// Counted through all spans.
    pub byte: usize,
    /// The index of a span that reaches as far, and the byte at which that starts.
    pub span: usize,
    pub span_start: usize,
}

impl Position {
    /// Moves to another byte, and into the span that holds it.
    #[inline]
    pub fn seek(&mut self, content: Content, byte: usize) {
        self.byte = byte;
        while byte < self.span_start {
            self.span -= 1;
            self.span_start -= content.span(self.span).len;
        }
        while let len = content.span(self.span).len
            && byte - self.span_start >= len
        {
            (self.span, self.span_start) = (self.span + 1, self.span_start + len);
        }
    }
}

/// What painting must know of all the spans before it starts.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    pub has_background: bool,
    pub is_animated: bool,
    pub is_aligned: bool,
    /// Rounded up.
    pub largest_scale: u8,
    pub thickest_outline: u8,
}

impl Summary {
    pub const PLAIN: Self = Self {
        has_background: false,
        is_animated: false,
        is_aligned: false,
        largest_scale: 1,
        thickest_outline: 0,
    };

    pub fn of<'l>(looks: impl Iterator<Item = &'l Look>) -> Self {
        looks.fold(Self::PLAIN, |summary, look| Self {
            has_background: summary.has_background || look.background.is_some(),
            is_animated: summary.is_animated || look.animation.is_some(),
            is_aligned: summary.is_aligned || look.align.is_some(),
            largest_scale: summary.largest_scale.max(look.size.unwrap_or(0).div_ceil(64) as u8),
            thickest_outline: summary.thickest_outline.max(look.outline.map_or(0, |it| it.1)),
        })
    }
}
