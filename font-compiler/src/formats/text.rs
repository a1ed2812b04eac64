//! What the text formats share.

use std::borrow::Cow;

use super::place::Place;
use crate::Error;

/// UTF-8, or UTF-16 with a BOM. Other bytes occur only in names and comments, so they are replaced.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    // Ctrl-Z ends a DOS file, and a classic Mac ends lines with CR alone.
    if text.ends_with('\x1a') || !text.trim_end().contains('\n') {
        return text.trim_end_matches('\x1a').replace('\r', "\n").into();
    }
    text
}

/// As [`decode`], for formats that write characters as themselves, where none may be replaced.
pub(crate) fn decode_exactly(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    match encoding_rs::UTF_8.decode(bytes) {
        (_, _, false) => Ok(decode(bytes)),
        _ => Err(Error::new("the file is not UTF-8, nor UTF-16 with a BOM\nsave it as UTF-8")),
    }
}

/// The lines that are not blank, trimmed.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (Place, &str)> {
    let numbered = text.lines().enumerate();
    numbered.filter_map(|(index, line)| match line.trim_ascii() {
        "" => None,
        line => Some((Place::Line(index + 1), line)),
    })
}

/// A line's first word, and the rest.
pub(super) fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    (word, rest.trim_ascii_start())
}

/// A piece of the file, quoted and short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// Turns rising byte offsets into lines, reading the text only once.
pub(super) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn place(&mut self, offset: usize) -> Place {
        while self.offset < offset && self.offset < self.text.len() {
            self.line += (self.text[self.offset] == b'\n') as usize;
            self.offset += 1;
        }
        Place::Line(self.line)
    }
}
