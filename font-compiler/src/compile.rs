//! The way from a file to packed words.

use std::path::Path;

use font_format::GlyphSet;

use crate::{Error, Options, files::Files, formats};

/// Reads a font.
pub fn compile(path: &Path, options: &Options) -> Result<GlyphSet, Error> {
    let mut files = Files::beside(path);
    let bytes = formats::gunzip(files.read_path(path)?)?;
    let format = formats::detect(&bytes).ok_or_else(|| Error::new("not a font"))?;
    format.read(&bytes, options, &mut files)
}
