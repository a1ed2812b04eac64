//! From a call to an expression of type `Font<'static>`, or to one error.

use std::path::Path;

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Result};

use crate::{call::Call, emit, locate::locate};

#[derive(Clone, Copy)]
pub enum Mode {
    Embedded,
    /// Embedded, but following its files where debug assertions are on.
    Live,
}

pub fn expand(input: TokenStream, mode: Mode) -> TokenStream {
    // An expression that failed has any type, so one mistake gives one error.
    syn::parse2(input).and_then(|call| font(&call, mode)).unwrap_or_else(Error::into_compile_error)
}

fn font(call: &Call, mode: Mode) -> Result<TokenStream> {
    let Some(path) = locate(&call.path) else { return Ok(emit::unlocated(call)) };
    let (compiled, files) = font_compiler::compile_tracked(&path, &call.options);
    let compiled = compiled.map_err(|error| Error::new(call.span_of(error.option()), &error))?;
    let files = files.iter().map(|file| as_text(file, call)).collect::<Result<Vec<_>>>()?;
    let (tracking, mut font) = (&call.path.tracking, emit::font(call, &compiled.words));
    if let Mode::Live = mode {
        font = emit::live(call, as_text(&path, call)?, &font);
    }
    // Naming a file in `include_bytes!` makes an edit rebuild. Its bytes are never linked.
    Ok(quote!({
        #tracking
        #(const _: &[::core::primitive::u8] = ::core::include_bytes!(#files);)*
        #font
    }))
}

fn as_text<'a>(path: &'a Path, call: &Call) -> Result<&'a str> {
    path.to_str().ok_or_else(|| {
        Error::new(call.path.span, format!("{} is not UTF-8\nrename it", path.display()))
    })
}
