//! Mistakes in markup.

use alloc::string::{String, ToString};
use core::fmt::{self, Write};

/// A mistake in markup. It displays as its offset and its cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkupError {
    offset: usize,
    cause: String,
}

impl MarkupError {
    #[cold]
    pub(super) fn new(offset: usize, cause: fmt::Arguments) -> Self {
        Self { offset, cause: cause.to_string() }
    }

    /// Where the mistake starts in the source, in bytes. It is never inside a character.
    pub fn offset(&self) -> usize {
        self.offset
    }
}

impl fmt::Display for MarkupError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "markup at byte {}: {}", self.offset, self.cause)
    }
}

impl core::error::Error for MarkupError {}

/// A piece of the source in a message: short, and with no control characters.
pub(super) struct Quoted<'s>(pub &'s str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut characters = self.0.chars();
        formatter.write_char('`')?;
        for character in characters.by_ref().take(40) {
            formatter.write_char(if character.is_control() { ' ' } else { character })?;
        }
        formatter.write_str(if characters.next().is_some() { "…`" } else { "`" })
    }
}
