//! Text that is owned, and laid out once.

mod cursor;
mod geometry;
mod motion;

use alloc::vec::Vec;
use core::fmt;
use core::ops::{Bound, RangeBounds};

pub use cursor::{Cursor, Motion};

use crate::layout::{LineStore, Pieces};
use crate::text::{Content, StyledString, TextData};
use crate::{Font, RichText, Style, Text};

/// Text that is laid out once, and then measured, hit-tested and drawn many times. This needs the
/// `alloc` feature.
///
/// An edit lays out only what lies between the line breaks around it. Drawing with a clip rectangle,
/// or with [`only_lines`](Text::only_lines), costs only as much as the lines that show.
///
/// ```
/// use font_runtime::{Paragraph, Style, fonts::MONO};
///
/// let mut log = Paragraph::new(MONO, "You wake up.", &Style::new().wrap(120.0));
/// log.push_line("A door creaks somewhere.");
/// assert_eq!(log.line_count(), 3);
/// assert_eq!(log.text().only_lines(1..3).size().height, 32.0);
/// ```
#[derive(Clone)]
pub struct Paragraph<'f> {
    pieces: Pieces,
    setting: Setting<'f>,
}

/// All but the characters and their spans.
#[derive(Clone)]
struct Setting<'f> {
    font: Font<'f>,
    span_fonts: Vec<Font<'f>>,
    fallbacks: Vec<Font<'f>>,
    style: Style,
}

impl Setting<'_> {
    fn text<'a>(&'a self, string: &'a str) -> TextData<'a> {
        let content = Content::Stored { string, spans: &[], fonts: &self.span_fonts };
        TextData { fallbacks: &self.fallbacks, ..TextData::new(self.font, content, &self.style) }
    }
}

impl<'f> Paragraph<'f> {
    /// Lays out a string or a [`RichText`].
    pub fn new(font: Font<'f>, text: impl Into<RichText<'f>>, style: &Style) -> Self {
        let mut setting =
            Setting { font, span_fonts: Vec::new(), fallbacks: Vec::new(), style: *style };
        let styled = text.into().into_styled(&mut setting.span_fonts);
        Self { pieces: Pieces::new(&styled, &setting.text("")), setting }
    }

    /// As [`Text::fallbacks`].
    #[must_use]
    pub fn fallbacks(mut self, fonts: &[Font<'f>]) -> Self {
        self.setting.fallbacks = fonts.into();
        self.pieces.adapt(&self.setting.text(""));
        self
    }

    /// Changes the style. It is laid out again only if its lines may change, so this is cheap to
    /// call each frame.
    pub fn set_style(&mut self, style: &Style) {
        self.setting.style = *style;
        self.pieces.adapt(&self.setting.text(""));
    }

    /// The text with its kept lines, to draw, measure and hit-test.
    pub fn text(&self) -> Text<'_> {
        Text { data: self.setting.text(self.as_str()), kept: Some(&self.pieces) }
    }

    /// The characters, without their looks.
    pub fn as_str(&self) -> &str {
        self.pieces.as_str()
    }

    /// The number of lines after wrapping.
    pub fn line_count(&self) -> usize {
        self.pieces.line_count()
    }

    /// Adds a message at the end, on a new line unless the paragraph is empty.
    pub fn push_line(&mut self, text: impl Into<RichText<'f>>) {
        let (end, mut line) = (self.as_str().len(), StyledString::default());
        line.string.push_str(if end == 0 { "" } else { "\n" });
        line.append(&text.into().into_styled(&mut self.setting.span_fonts));
        self.pieces.replace(end..end, &line, &self.setting.text(""));
    }

    /// Puts `text` in the place of some bytes, and gives the cursor after it.
    ///
    /// An index past the end counts as the end, and one inside a character as its start.
    pub fn replace(
        &mut self,
        bytes: impl RangeBounds<usize>,
        text: impl Into<RichText<'f>>,
    ) -> Cursor {
        let start = self.boundary(match bytes.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        });
        let end = self.boundary(match bytes.end_bound() {
            Bound::Included(last) => last.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => usize::MAX,
        });
        let new = text.into().into_styled(&mut self.setting.span_fonts);
        self.pieces.replace(start..end.max(start), &new, &self.setting.text(""));
        Cursor::new(start + new.string.len())
    }

    /// The start of the character that holds a byte, or else the end.
    fn boundary(&self, index: usize) -> usize {
        let text = self.as_str();
        (0..=index.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
    }
}

impl fmt::Debug for Paragraph<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Paragraph").field(&self.text()).finish()
    }
}
