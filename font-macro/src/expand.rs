//! From a call to an expression of type `Font<'static>`.

use std::path::Path;

use proc_macro2::TokenStream;
use syn::{Error, Result};

use crate::{call::Call, emit};

#[derive(Clone, Copy)]
pub enum Mode {
    Embedded,
    /// Embedded, but following its files where debug assertions are on.
    Live,
}

pub fn expand(call: &Call, mode: Mode) -> Result<TokenStream> {
    let Some(path) = call.path.locate() else { return Ok(emit::unlocated(call)) };
    let (compiled, tried) = font_compiler::compile_tracked(&path, &call.options);
    let compiled = compiled.map_err(|error| Error::new(call.span_of(error.option()), &error))?;
    let mut font = emit::font(call, &compiled.words);
    if let Mode::Live = mode {
        font = emit::live(call, as_text(&path, call)?, &font);
    }
    let mut files = Vec::new();
    // A reader may have looked for one image under several names.
    for file in tried.iter().filter(|file| file.is_file()) {
        files.push(as_text(file, call)?);
    }
    Ok(emit::tracked(&files, &call.path.variables, &font))
}

fn as_text<'a>(path: &'a Path, call: &Call) -> Result<&'a str> {
    path.to_str().ok_or_else(|| {
        Error::new(call.path.span, format!("{} is not UTF-8\nrename it", path.display()))
    })
}
