//! A string with its spans. It borrows nothing: its owner keeps the fonts.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::ops::Range;

use super::span::Look;

/// Some bytes that look alike.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoredSpan {
    pub len: usize,
    /// An index among the owner's fonts.
    pub font: Option<u32>,
    pub look: Look,
    /// The name of markup's `[link=name]`.
    pub link: Option<Box<str>>,
}

impl StoredSpan {
    pub const PLAIN: Self = Self { len: 0, font: None, look: Look::PLAIN, link: None };

    fn looks_like(&self, other: &Self) -> bool {
        (self.font, &self.look, &self.link) == (other.font, &other.look, &other.link)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StyledString {
    pub string: String,
    /// None is empty, or like the one before. What follows the last is plain, and the last is not.
    pub spans: Vec<StoredSpan>,
    /// The sum of their lengths.
    spanned: usize,
}

impl StyledString {
    pub fn plain(string: String) -> Self {
        Self { string, ..Self::default() }
    }

    /// Adds characters that look as a span does, whatever its length.
    pub fn push(&mut self, text: &str, like: &StoredSpan) {
        let plain_len = self.string.len() - self.spanned;
        self.string.push_str(text);
        if text.is_empty() || like.looks_like(&StoredSpan::PLAIN) {
            return;
        }
        if plain_len != 0 {
            self.spans.push(StoredSpan { len: plain_len, ..StoredSpan::PLAIN });
        }
        match self.spans.last_mut() {
            Some(last) if last.looks_like(like) => last.len += text.len(),
            _ => self.spans.push(StoredSpan { len: text.len(), ..like.clone() }),
        }
        self.spanned = self.string.len();
    }

    /// Adds some bytes of another string, whose spans use the same fonts.
    pub fn push_part(&mut self, string: &str, spans: &[StoredSpan], bytes: Range<usize>) {
        let mut start = 0;
        for span in spans {
            if start >= bytes.end {
                return;
            }
            let part = start.max(bytes.start)..(start + span.len).min(bytes.end);
            self.push(string.get(part).unwrap_or_default(), span);
            start += span.len;
        }
        self.string.push_str(string.get(start.max(bytes.start)..bytes.end).unwrap_or_default());
    }

    /// Adds all of another, whose spans use the same fonts.
    pub fn append(&mut self, other: &Self) {
        self.push_part(&other.string, &other.spans, 0..other.string.len());
    }

    /// Each part between two line feeds, without them.
    pub fn split_lines(&self) -> impl Iterator<Item = Self> + '_ {
        let (mut spans, mut span_start, mut start) = (&self.spans[..], 0, 0);
        self.string.split('\n').map(move |line| {
            while let [span, later @ ..] = spans
                && span_start + span.len <= start
            {
                (spans, span_start) = (later, span_start + span.len);
            }
            let (mut part, offset) = (Self::default(), start - span_start);
            part.push_part(&self.string[span_start..], spans, offset..offset + line.len());
            start += line.len() + 1;
            part
        })
    }

    /// Makes it plain text, in the memory that it has.
    #[cfg(feature = "_gpu")]
    pub fn set_plain(&mut self, text: &str) {
        self.string.clear();
        self.string.shrink_to(2 * text.len() + 64);
        self.string.push_str(text);
        (self.spans, self.spanned) = (Vec::new(), 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TAGGED: StoredSpan =
        StoredSpan { len: 0, font: None, look: Look { tag: Some(1), ..Look::PLAIN }, link: None };

    fn styled(parts: &[(&str, &StoredSpan)]) -> StyledString {
        let mut styled = StyledString::default();
        parts.iter().for_each(|(text, like)| styled.push(text, like));
        styled
    }

    #[test]
    fn like_spans_merge_and_a_plain_end_needs_none() {
        let (plain, tagged) = (&StoredSpan::PLAIN, &TAGGED);
        let text =
            styled(&[("a", plain), ("b", tagged), ("", plain), ("cd", tagged), ("e", plain)]);
        assert_eq!(Vec::from_iter(text.spans.iter().map(|span| span.len)), [1, 3]);
    }

    #[test]
    fn lines_keep_their_share_of_each_span() {
        let (plain, tagged) = (&StoredSpan::PLAIN, &TAGGED);
        let text = styled(&[("a", plain), ("b\n\nc", tagged), ("d\ne", plain)]);
        let expected = [
            styled(&[("a", plain), ("b", tagged)]),
            styled(&[]),
            styled(&[("c", tagged), ("d", plain)]),
            styled(&[("e", plain)]),
        ];
        assert_eq!(Vec::from_iter(text.split_lines()), expected);
    }
}
