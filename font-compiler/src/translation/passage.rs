//! One message of a translation, or one line of a plain file.

/// Some text without its key, comments and syntax.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passage {
    /// A value that the game fills in shows as U+200B, which needs no glyph.
    pub text: String,
    /// False for text that a game is not sure to draw.
    pub is_drawn: bool,
    /// The first byte and the line of each part.
    pub(super) parts: Vec<(usize, usize)>,
}

impl Passage {
    pub(super) fn new(line: usize, text: &str) -> Self {
        Self { text: text.to_owned(), is_drawn: true, parts: vec![(0, line)] }
    }

    /// Adds some text that is written on a line.
    pub(super) fn push(&mut self, line: usize, text: &str) {
        self.parts.push((self.text.len(), line));
        self.text.push_str(text);
    }

    /// The line of the file, from 1, on which a byte of the text is written.
    pub fn line_at(&self, byte: usize) -> usize {
        let earlier = &self.parts[..self.parts.partition_point(|part| part.0 <= byte)];
        earlier.last().map_or(1, |part| part.1)
    }
}

/// Finds the line of each byte of a file.
pub(super) struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at).collect())
    }

    pub fn at(&self, byte: usize) -> usize {
        1 + self.0.partition_point(|&line_feed| line_feed < byte)
    }
}
