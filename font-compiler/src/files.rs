//! Reads a font's files, and remembers them so that an edit can be followed.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::{Error, limits};

/// Gives the contents of a file, for a font that is not on disk.
pub type Resolver<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

/// The files beside a font, and every one that was asked for.
#[derive(Default)]
pub(crate) struct Files<'a> {
    source: Source<'a>,
    /// The font's own name, without its folder. Empty if it has none.
    pub(crate) name: String,
    /// Missing files too: their arrival mends the font.
    pub(crate) tried: Vec<PathBuf>,
}

#[derive(Default)]
enum Source<'a> {
    #[default]
    None,
    Folder(PathBuf),
    /// With the folder that goes before each name, up to its last separator.
    Resolver(String, Resolver<'a>),
}

impl<'a> Files<'a> {
    /// For the font at `path`.
    pub(crate) fn beside(path: &Path) -> Self {
        Self {
            source: Source::Folder(path.parent().unwrap_or(path).to_owned()),
            name: path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned(),
            tried: Vec::new(),
        }
    }

    /// For the font that `resolver` knows as `path`.
    pub(crate) fn resolved(path: &str, resolver: Resolver<'a>) -> Self {
        let (folder, name) = path.split_at(path.rfind(['/', '\\']).map_or(0, |at| at + 1));
        let source = Source::Resolver(folder.into(), resolver);
        Self { source, name: name.into(), tried: Vec::new() }
    }

    /// The font's name without its extension, which some formats' images share.
    pub(crate) fn stem(&self) -> &str {
        let name = self.name.strip_suffix(".gz").unwrap_or(&self.name);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// The names in the font's folder, in no order. A font that is not on disk has none.
    pub(crate) fn list(&self) -> Vec<String> {
        let mut names = Vec::new();
        if let Source::Folder(folder) = &self.source
            && let Ok(entries) = Path::new(".").join(folder).read_dir()
        {
            for entry in entries.flatten() {
                names.push(entry.file_name().to_string_lossy().into_owned());
            }
        }
        names
    }

    /// Reads a file whose name is relative to the font's folder.
    pub(crate) fn read(&mut self, name: &str) -> Result<Vec<u8>, Error> {
        match &mut self.source {
            Source::Folder(folder) => {
                let path = folder.join(name);
                self.read_path(&path)
            }
            Source::Resolver(folder, resolver) => {
                let path = format!("{folder}{name}");
                let bytes = resolver(&path).map_err(|cause| unreadable(path.as_ref(), &cause))?;
                within_limit(bytes, path.as_ref())
            }
            Source::None => Err(Error::new(format!(
                "the font needs the file {name:?}, but came as bytes\n\
                 load it from a path, or give `load_bytes_with` a way to find the file"
            ))),
        }
    }

    /// Reads a translation, whose path does not start from the font's folder. A resolver is asked
    /// first, and then the disk.
    pub(crate) fn read_translation(&mut self, path: &Path) -> Result<Vec<u8>, Error> {
        let Source::Resolver(_, resolver) = &mut self.source else { return self.read_path(path) };
        match resolver(&path.to_string_lossy()) {
            Ok(bytes) => within_limit(bytes, path),
            Err(_) if path.is_file() => self.read_path(path),
            Err(cause) => Err(unreadable(path, &cause)),
        }
    }

    pub(crate) fn read_path(&mut self, path: &Path) -> Result<Vec<u8>, Error> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if !self.tried.contains(&path) {
            self.tried.push(path.clone());
        }
        // Opening a pipe would wait for ever.
        if !path.metadata().map_err(|cause| unreadable(&path, &cause))?.is_file() {
            return Err(unreadable(&path, &"it is not a file"));
        }
        let mut bytes = Vec::new();
        File::open(&path)
            .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|cause| unreadable(&path, &cause))?;
        within_limit(bytes, &path)
    }
}

fn unreadable(path: &Path, cause: &dyn Display) -> Error {
    Error::new(format!("cannot read {}: {cause}", path.display()))
}

fn within_limit(bytes: Vec<u8>, path: &Path) -> Result<Vec<u8>, Error> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(limits::file_too_large().in_file(path));
    }
    Ok(bytes)
}
