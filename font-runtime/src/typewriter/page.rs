//! The lines that a typewriter shows at once.

use core::ops::Range;

use super::timeline::is_letter;
use crate::Paragraph;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Page {
    /// The byte that stays on its first line when the text is wrapped anew.
    pub start: usize,
    pub lines: Range<usize>,
    /// The byte after it. The last page has no end.
    pub end: usize,
    /// The first letter after it. Blank lines before that start no page.
    pub next_start: Option<usize>,
}

impl Page {
    pub fn new(paragraph: &Paragraph, start: usize, most_lines: usize) -> Self {
        let text = paragraph.text();
        let first = text
            .lay_out(i64::MAX)
            .last_where(|row| row.bytes().start <= start)
            .map_or(0, |row| row.index);
        let lines = first..first.saturating_add(most_lines.max(1));
        let following = text.only_lines(lines.end..usize::MAX);
        let rest = following
            .lay_out(i64::MAX)
            .rows()
            .next()
            .map_or(paragraph.as_str().len(), |row| row.bytes().start);
        let next_start = paragraph.as_str()[rest..].find(is_letter).map(|offset| rest + offset);
        Self { start, lines, end: if next_start.is_some() { rest } else { usize::MAX }, next_start }
    }
}
