//! Finds the font's file.

use std::path::{Path, PathBuf};

use crate::call::PathArgument;

/// The absolute path, with a relative one taken from the folder of the file where it was written.
/// `None` if the compiler does not say which file that is, as rust-analyzer does not.
pub fn locate(path: &PathArgument) -> Option<PathBuf> {
    if Path::new(&path.text).is_absolute() {
        return Some(path.text.clone().into());
    }
    let span = path.span.unwrap();
    // A doctest has no local file, but its name for messages is the file that it was cut from.
    let source = span.local_file().unwrap_or_else(|| span.file().into());
    let source = std::path::absolute(source).ok().filter(|source| source.is_file())?;
    Some(source.parent()?.join(&path.text))
}
