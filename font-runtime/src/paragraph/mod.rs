//! Text that is owned, and laid out once.

mod cursor;
mod editing;

use alloc::vec::Vec;
use core::fmt;
use core::ops::{Bound, Range, RangeBounds};

pub use cursor::{Cursor, Motion};

use crate::font::PackedLibrary;
use crate::layout::{Layout, Splice, wrap_limit};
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
    content: RichText<'f>,
    font: Font<'f>,
    fallbacks: Vec<Font<'f>>,
    style: Style,
    layout: Layout,
}

impl<'f> Paragraph<'f> {
    /// Lays out a string or a [`RichText`].
    pub fn new(font: Font<'f>, text: impl Into<RichText<'f>>, style: &Style) -> Self {
        let (content, fallbacks, layout) = (text.into(), Vec::new(), Layout::default());
        let mut paragraph = Self { content, font, fallbacks, style: *style, layout };
        paragraph.lay_out();
        paragraph
    }

    /// As [`Text::fallbacks`].
    #[must_use]
    pub fn fallbacks(mut self, fonts: &[Font<'f>]) -> Self {
        self.fallbacks = fonts.into();
        self.lay_out();
        self
    }

    /// Changes the style. It is laid out again only if its lines may change, so this is cheap to
    /// call each frame.
    pub fn set_style(&mut self, style: &Style) {
        if flow_of(&core::mem::replace(&mut self.style, *style)) != flow_of(style) {
            self.lay_out();
        }
    }

    /// The text with its kept lines, to draw, measure and hit-test.
    pub fn text(&self) -> Text<'_> {
        Text { kept: Some(&self.layout), ..self.loose_text() }
    }

    /// The characters, without their looks.
    pub fn as_str(&self) -> &str {
        self.content.as_str()
    }

    pub(crate) fn content(&self) -> &RichText<'f> {
        &self.content
    }

    /// The number of lines after wrapping.
    pub fn line_count(&self) -> usize {
        self.layout.line_count()
    }

    /// Adds a message at the end, on a new line unless the paragraph is empty.
    pub fn push_line(&mut self, text: impl Into<RichText<'f>>) {
        let (mut text, end) = (text.into(), self.as_str().len());
        if end != 0 {
            text.replace(0..0, "\n".into());
        }
        self.splice(end..end, text);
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
        let text = text.into();
        let cursor = Cursor::new(start + text.as_str().len());
        self.splice(start..end.max(start), text);
        cursor
    }

    /// The start of the character that holds a byte, or else the end.
    fn boundary(&self, index: usize) -> usize {
        let text = self.as_str();
        (0..=index.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
    }

    fn splice(&mut self, removed: Range<usize>, text: RichText<'f>) {
        let (old, new) = (&self.as_str()[removed.clone()], text.as_str());
        let bytes = new.len() as isize - old.len() as isize;
        let characters = new.chars().count() as isize - old.chars().count() as isize;
        let old_spans = self.content.looks().len();
        self.content.replace(removed.clone(), text);
        if self.style.max_lines != usize::MAX {
            return self.lay_out();
        }
        let spans = self.content.looks().len() as isize - old_spans as isize;
        let mut layout = core::mem::take(&mut self.layout);
        let splice = Splice { removed, bytes, characters, spans };
        layout.splice(self.loose_text().borrowed(), &self.content, &splice);
        self.layout = layout;
    }

    fn lay_out(&mut self) {
        let mut layout = core::mem::take(&mut self.layout);
        layout.fill(self.loose_text().borrowed(), PackedLibrary::new(self.font), i64::MAX);
        self.layout = layout;
    }

    /// The text without its lines.
    fn loose_text(&self) -> Text<'_> {
        Text::rich(self.font, &self.content, &self.style).fallbacks(&self.fallbacks)
    }
}

/// All of a style that lines depend on.
fn flow_of(style: &Style) -> impl PartialEq + use<> {
    let spacing = (style.letter_spacing, style.line_spacing, style.line_height, style.tab_width);
    let breaks = (wrap_limit(style), style.max_lines, style.keeps_korean_words);
    #[cfg(feature = "rtl")]
    let breaks = (breaks, style.direction);
    (spacing, breaks, style.emphasis)
}

impl fmt::Debug for Paragraph<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Paragraph").field(&self.text()).finish()
    }
}
