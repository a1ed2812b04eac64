//! Spans that own their characters.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::Span;

/// What markup says of some bytes, other than how they look.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    /// Empty for a pause or an event.
    pub range: Range<usize>,
    pub kind: MarkKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MarkKind {
    /// In seconds.
    Pause(f32),
    /// A multiple of the usual speed.
    Speed(f32),
    Event(String),
    Link(String),
}

/// Styled text that owns its characters, and borrows only its fonts. This needs the `alloc` feature.
///
/// Keep it in a [`Paragraph`](crate::Paragraph), or draw it with [`Text::rich`](crate::Text::rich).
///
/// ```
/// use font_runtime::{RichText, Span};
///
/// let (name, mut message) = (String::from("Mira"), RichText::new());
/// message.push_styled(&name, Span::default().bold());
/// message.push_str(": hello");
/// drop(name);
/// assert_eq!(message.as_str(), "Mira: hello");
/// ```
#[derive(Clone, Debug, Default)]
pub struct RichText<'f> {
    string: String,
    /// Each span with no characters, and where those end. None is empty, or like the one before.
    looks: Vec<Span<'f>>,
    ends: Vec<usize>,
    /// Each [kind](Span::kind) that a span has had.
    kinds: Vec<Span<'f>>,
    /// In the order of their starts.
    pub(crate) marks: Vec<Mark>,
}

impl<'f> RichText<'f> {
    /// An empty text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds plain characters at the end.
    pub fn push_str(&mut self, text: &str) {
        self.push_styled(text, Span::default());
    }

    /// Adds characters at the end, with the colour, font and all else of `look` but its text.
    pub fn push_styled(&mut self, text: &str, look: Span<'f>) {
        self.string.push_str(text);
        self.end_span(self.string.len(), Span { text: "", ..look });
    }

    /// The characters, which the byte indices of hits, lines and cursors count.
    pub fn as_str(&self) -> &str {
        &self.string
    }

    fn end_span(&mut self, end: usize, look: Span<'f>) {
        match self.ends.last_mut() {
            Some(last) if *last == end || self.looks.last() == Some(&look) => *last = end,
            None if end == 0 => {}
            _ => {
                let kind = look.kind();
                if kind != Span::default() && !self.kinds.contains(&kind) {
                    self.kinds.push(kind);
                }
                self.looks.push(look);
                self.ends.push(end);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn looks(&self) -> &[Span<'f>] {
        &self.looks
    }

    #[inline(always)]
    pub(crate) fn kinds(&self) -> &[Span<'f>] {
        &self.kinds
    }

    #[inline]
    pub(crate) fn piece(&self, span: usize) -> &str {
        &self.string[self.start_of(span)..self.ends[span]]
    }

    #[inline]
    pub(crate) fn start_of(&self, span: usize) -> usize {
        span.checked_sub(1).map_or(0, |before| self.ends[before])
    }

    /// The first span that reaches as far as a byte index.
    pub(crate) fn span_reaching(&self, index: usize) -> usize {
        self.ends.partition_point(|&end| end < index)
    }

    /// The link that holds a byte.
    pub(crate) fn link_at(&self, index: usize) -> Option<&str> {
        self.marks.iter().rev().find_map(|mark| match &mark.kind {
            MarkKind::Link(name) if mark.range.contains(&index) => Some(name.as_str()),
            _ => None,
        })
    }

    /// Puts `new` in the place of some whole characters.
    pub(crate) fn replace(&mut self, Range { start, end }: Range<usize>, new: Self) {
        let new_end = start + new.string.len();
        self.string.replace_range(start..end, &new.string);

        let first = self.span_reaching(start);
        let old: Vec<_> = self.ends.drain(first..).zip(self.looks.drain(first..)).collect();
        if let Some(&(_, look)) = old.first() {
            self.end_span(start, look);
        }
        for (span_end, look) in new.ends.into_iter().zip(new.looks) {
            self.end_span(start + span_end, look);
        }
        for (span_end, look) in old.into_iter().filter(|&(span_end, _)| span_end > end) {
            self.end_span(span_end - end + new_end, look);
        }

        // A mark keeps those of its characters that stay, and what is put between them.
        self.marks.retain_mut(|Mark { range, .. }| {
            let is_gone = start <= range.start && range.start < end && range.end <= end;
            let moved = |at: usize| at.saturating_sub(end) + new_end;
            let is_before = range.start < start || *range == (start..start);
            let from = if is_before { range.start } else { moved(range.start) };
            let to = if range.end > end { moved(range.end) } else { range.end.min(start) };
            *range = from..to.max(from);
            !is_gone
        });
        self.marks.extend(new.marks.into_iter().map(|Mark { range, kind }| Mark {
            range: start + range.start..start + range.end,
            kind,
        }));
        self.marks.sort_by_key(|mark| mark.range.start);
    }
}

/// Texts are equal if their characters, looks, links, pauses and events are.
impl PartialEq for RichText<'_> {
    fn eq(&self, other: &Self) -> bool {
        // The kinds also hold those of spans that are gone.
        let Self { string, looks, ends, kinds: _, marks } = self;
        (string, looks, ends, marks) == (&other.string, &other.looks, &other.ends, &other.marks)
    }
}

impl From<&str> for RichText<'_> {
    fn from(text: &str) -> Self {
        String::from(text).into()
    }
}

impl From<&String> for RichText<'_> {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<String> for RichText<'_> {
    fn from(string: String) -> Self {
        let mut text = Self { string, ..Self::new() };
        text.end_span(text.string.len(), Span::default());
        text
    }
}

impl<'f> FromIterator<Span<'f>> for RichText<'f> {
    fn from_iter<I: IntoIterator<Item = Span<'f>>>(spans: I) -> Self {
        let mut text = Self::new();
        spans.into_iter().for_each(|span| text.push_styled(span.text, span));
        text
    }
}
