//! Where in a file a fault lies.

use std::fmt::Display;

use crate::Error;

/// A line of a text file, counted from 1, or an offset in a binary one.
#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    Line(usize),
    Byte(usize),
}

impl Place {
    pub fn error(self, message: impl Display) -> Error {
        Error::new(match self {
            Self::Line(line) => format!("line {line}: {message}"),
            Self::Byte(offset) => format!("byte {offset}: {message}"),
        })
    }
}
