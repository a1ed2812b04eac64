//! Reads a font's files, and remembers them so that an edit can be followed.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::{Error, limits};

/// The folder of a font, and every file asked of it.
#[derive(Debug, Default)]
pub(crate) struct Files {
    /// `None` for a font that came as bytes.
    folder: Option<PathBuf>,
    /// Missing files too: their arrival mends the font.
    pub(crate) tried: Vec<PathBuf>,
}

impl Files {
    /// For the font at `path`.
    pub(crate) fn beside(path: &Path) -> Self {
        Self { folder: Some(path.parent().unwrap_or(path).to_owned()), tried: Vec::new() }
    }

    /// Reads a file whose name is relative to the font's folder.
    pub(crate) fn read(&mut self, name: &str) -> Result<Vec<u8>, Error> {
        match &self.folder {
            Some(folder) => self.read_path(&folder.join(name)),
            None => Err(Error::new(format!(
                "the font needs the file {name:?}, but came as bytes\n\
                 load it from a path, so that the file is found beside it"
            ))),
        }
    }

    pub(crate) fn read_path(&mut self, path: &Path) -> Result<Vec<u8>, Error> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if !self.tried.contains(&path) {
            self.tried.push(path.clone());
        }
        let unreadable = |cause: &dyn std::fmt::Display| {
            Error::new(format!("cannot read {}: {cause}", path.display()))
        };
        // Opening a pipe would wait for ever.
        if !path.metadata().map_err(|cause| unreadable(&cause))?.is_file() {
            return Err(unreadable(&"it is not a file"));
        }
        let mut bytes = Vec::new();
        File::open(&path)
            .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|cause| unreadable(&cause))?;
        if bytes.len() > limits::FILE_BYTES {
            return Err(limits::file_too_large().in_file(&path));
        }
        Ok(bytes)
    }
}
