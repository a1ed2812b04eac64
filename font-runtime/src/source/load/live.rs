//! A font that follows edits to its files.

use std::path::{Path, PathBuf};
use std::{vec, vec::Vec};

use super::{Error, LoadedFont, Options, watch::Watch};
use crate::Font;

/// A font that follows edits to its file, and to every file that it names.
///
/// ```
/// use font_runtime::load::{LiveFont, Options};
///
/// let mut live = LiveFont::new("fonts/font.png", &Options::new())?;
/// // Each frame:
/// if let Err(error) = live.refresh() {
///     eprintln!("{error}");
/// }
/// let font = live.font();
/// # Ok::<(), font_runtime::load::Error>(())
/// ```
#[derive(Debug)]
pub struct LiveFont {
    source: Source,
    current: LoadedFont,
}

impl LiveFont {
    /// Loads a font and starts to watch its files.
    ///
    /// # Errors
    ///
    /// As for [`Options::load`], and if the system cannot watch the files.
    pub fn new(path: impl AsRef<Path>, options: &Options) -> Result<Self, Error> {
        let mut source = Source::new(path.as_ref(), options)?;
        Ok(Self { current: source.load()?, source })
    }

    /// The latest good font.
    pub fn font(&self) -> Font<'_> {
        self.current.font()
    }

    /// Loads the font again if a file was saved since the last call, and says whether it did.
    /// Otherwise it touches no file, so call it every frame.
    ///
    /// # Errors
    ///
    /// Once for each save that leaves the font broken. The old font stays, and so does the watch.
    pub fn refresh(&mut self) -> Result<bool, Error> {
        let has_changed = self.source.has_changed();
        if has_changed {
            self.current = self.source.load()?;
        }
        Ok(has_changed)
    }
}

/// A font's path and options, with a watch on every file that it needs.
#[derive(Debug)]
pub(super) struct Source {
    path: PathBuf,
    options: font_compiler::Options,
    files: Vec<PathBuf>,
    watch: Watch,
}

impl Source {
    pub(super) fn new(path: &Path, options: &Options) -> Result<Self, Error> {
        // The program may change its working directory later.
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let (options, files) = (options.checked()?, vec![path.clone()]);
        Ok(Self { path, options, watch: Watch::new(&files)?, files })
    }

    pub(super) fn has_changed(&mut self) -> bool {
        self.watch.take_change()
    }

    pub(super) fn load(&mut self) -> Result<LoadedFont, Error> {
        // A file is watched before the read that counts, so that no save can fall between the two.
        loop {
            self.watch = Watch::new(&self.files)?;
            let (compiled, files) = font_compiler::compile_tracked(&self.path, &self.options);
            let watched = self.files.len();
            for file in &files {
                if !self.files.contains(file) {
                    self.files.push(file.clone());
                }
            }
            if self.files.len() == watched {
                // A broken font may stop short of files that it will need again.
                let compiled = compiled.map_err(Error::new)?;
                self.files = files;
                return Ok(LoadedFont::new(compiled));
            }
        }
    }
}
