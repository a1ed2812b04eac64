//! Fonts compiled at run time, for mods, players' tilesets and hot reload.
//!
//! The code, the options and the messages are those of
//! [`include_bitfont!`](crate::include_bitfont), and so are the words that come out.
//!
//! The `loader` feature gives [`Options`]. The `load` feature adds `LiveFont`, and a file watcher.
//!
//! ```
//! use font_runtime::load::Options;
//!
//! let loaded = Options::new().cell(8, 16).charset("cp437").load("fonts/font.png")?;
//! assert_eq!(loaded.font(), font_runtime::fonts::MONO);
//! # Ok::<(), font_runtime::load::Error>(())
//! ```

#[cfg(feature = "load")]
pub(super) mod follower;
#[cfg(feature = "load")]
mod live;
mod options;
#[cfg(feature = "load")]
mod watch;

use core::fmt;
use std::{boxed::Box, format, path::Path, string::String, vec::Vec};

use crate::Font;
use crate::shape::report::Report;
#[cfg(feature = "load")]
pub use live::LiveFont;
pub use options::{Ink, Options};

/// A font that was compiled at run time. It owns its words, and lends a [`Font`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LoadedFont {
    words: Box<[u64]>,
}

impl LoadedFont {
    fn new(compiled: font_compiler::Compiled) -> Self {
        Self { words: compiled.words.into() }
    }

    /// The font. A batch copies what it needs, so this owner may be dropped while that draws.
    pub fn font(&self) -> Font<'_> {
        Font::__from_any_words(&self.words)
    }
}

impl fmt::Debug for LoadedFont {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("LoadedFont").field(&self.font()).finish()
    }
}

/// Checks that some fonts can draw all the text in some files, as
/// [`assert_covers!`](crate::assert_covers) does.
///
/// # Errors
///
/// If a file cannot be read, or needs what no font has. The message lists what is missing, and where.
pub fn check_covers(fonts: &[Font], paths: &[impl AsRef<Path>]) -> Result<(), Error> {
    let needs = font_compiler::needs_of(paths).map_err(Error::new)?;
    let place = |need: &font_compiler::Need| {
        format!("{}:{}", paths[need.file].as_ref().display(), need.line)
    };
    let places: Vec<String> = needs.iter().map(place).collect();
    let needs: Vec<_> = needs
        .iter()
        .zip(&places)
        .map(|(need, place)| (&*need.text, need.is_stretch, &**place))
        .collect();
    Report::new().check(fonts, &needs).finish().message().map_or(Ok(()), |it| Err(Error::new(it)))
}

/// Why a font was refused. It shows as the message that the macro would give.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
}

impl Error {
    fn new(cause: impl fmt::Display) -> Self {
        Self { message: format!("{cause}") }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

// As `Display`, since this is what `unwrap` and a `main` that returns the error print.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl core::error::Error for Error {}
