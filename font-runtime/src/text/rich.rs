//! Spans that own their characters.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::content::Content;
use super::span::Span;
use super::styled::{StoredSpan, StyledString};
use crate::Font;

/// What markup tells a typewriter about some bytes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cue {
    /// Empty for a pause or an event.
    pub range: Range<usize>,
    pub kind: CueKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CueKind {
    /// In seconds.
    Pause(f32),
    /// A multiple of the usual speed.
    Speed(f32),
    Event(String),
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
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RichText<'f> {
    pub(crate) styled: StyledString,
    /// Those that its spans name, in the order of first use.
    pub(crate) fonts: Vec<Font<'f>>,
    /// In the order of their starts.
    pub(crate) cues: Vec<Cue>,
}

impl<'f> RichText<'f> {
    /// An empty text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds plain characters at the end.
    pub fn push_str(&mut self, text: &str) {
        self.styled.push(text, &StoredSpan::PLAIN);
    }

    /// Adds characters at the end, with the colour, font and all else of `look` but its text.
    pub fn push_styled(&mut self, text: &str, look: Span<'f>) {
        self.push_linked(text, look, None);
    }

    /// The characters, which the byte indices of hits, lines and cursors count.
    pub fn as_str(&self) -> &str {
        &self.styled.string
    }

    /// Swaps each font that its spans and icons name for the one that `new` gives, as after a reload.
    pub fn replace_fonts(&mut self, mut new: impl FnMut(Font<'f>) -> Font<'f>) {
        self.fonts.iter_mut().for_each(|font| *font = new(*font));
    }

    pub(crate) fn push_linked(&mut self, text: &str, span: Span<'f>, link: Option<&str>) {
        if !text.is_empty() {
            let font = span.font.map(|font| index_among(&mut self.fonts, font));
            let like = StoredSpan { len: 0, font, look: span.look, link: link.map(Into::into) };
            self.styled.push(text, &like);
        }
    }

    /// Its characters and spans, for an owner with a list of fonts. That gains those that it lacks.
    pub(crate) fn into_styled(mut self, fonts: &mut Vec<Font<'f>>) -> StyledString {
        for span in &mut self.styled.spans {
            span.font = span.font.map(|index| index_among(fonts, self.fonts[index as usize]));
        }
        self.styled
    }

    pub(crate) fn content(&self) -> Content<'_> {
        Content::Stored { string: self.as_str(), spans: &self.styled.spans, fonts: &self.fonts }
    }
}

/// Where a font is in a list, which gains it if it lacks it.
fn index_among<'f>(fonts: &mut Vec<Font<'f>>, font: Font<'f>) -> u32 {
    let index = fonts.iter().position(|known| known.id() == font.id()).unwrap_or_else(|| {
        fonts.push(font);
        fonts.len() - 1
    });
    index as u32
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
        Self { styled: StyledString::plain(string), ..Self::new() }
    }
}

impl<'f> FromIterator<Span<'f>> for RichText<'f> {
    fn from_iter<I: IntoIterator<Item = Span<'f>>>(spans: I) -> Self {
        let mut text = Self::new();
        spans.into_iter().for_each(|span| text.push_styled(span.text, span));
        text
    }
}
