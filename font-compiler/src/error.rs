//! Why a font was refused.

use std::fmt;
use std::path::{Path, PathBuf};

/// Why a font was refused: the file, what is wrong with it, and the option at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    file: Option<PathBuf>,
    message: String,
    option: Option<&'static str>,
}

impl Error {
    /// An error that shows as `FILE: message`. Further lines of the message give the way out.
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { file: None, message: message.into(), option: None }
    }

    /// Names the option at fault, so that the macro can point at it.
    pub(crate) fn blame(mut self, option: &'static str) -> Self {
        self.option = Some(option);
        self
    }

    /// Names the file at fault, unless one is named already.
    pub(crate) fn in_file(mut self, path: impl AsRef<Path>) -> Self {
        // A font that came as bytes has an empty name.
        if self.file.is_none() && path.as_ref() != Path::new("") {
            self.file = Some(path.as_ref().to_owned());
        }
        self
    }

    /// The name of the option at fault, if one is.
    pub fn option(&self) -> Option<&'static str> {
        self.option
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(out, "{}: ", file.display())?;
        }
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
