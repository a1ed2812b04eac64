//! An argument that names a file, and where that file is.

use std::path::{Path, PathBuf};

use proc_macro2::{Span, TokenStream};
use syn::parse::ParseStream;
use syn::{Error, Lit, Macro, Result, Token};

/// A string, or `concat!`, `env!` and `stringify!`, as `include_bytes!` takes.
pub struct PathArgument {
    pub text: String,
    pub span: Span,
    /// The environment variables that were read.
    pub variables: Vec<String>,
}

impl PathArgument {
    /// `expected` is the message for anything that is not such a path.
    pub fn parse(input: ParseStream, expected: &str) -> Result<Self> {
        // A user's own macro passes a path on in an invisible group, whose span lies in that macro.
        let span = input.cursor().literal().map_or(input.span(), |(literal, _)| literal.span());
        let mut path = Self { text: String::new(), span, variables: Vec::new() };
        let mut unset = None;
        let is_path = !input.peek(Lit) || input.peek(syn::LitStr);
        match path.evaluate(input, &mut unset) {
            Ok(text) if is_path => Ok(Self { text, ..path }),
            _ => Err(unset.unwrap_or_else(|| Error::new(span, expected))),
        }
    }

    /// The absolute path, with a relative one taken from the folder of the file where it was
    /// written. `None` if the compiler does not say which file that is, as rust-analyzer does not.
    pub fn locate(&self) -> Option<PathBuf> {
        locate(&self.text, self.span)
    }

    /// The text of a literal or of a call. A variable that is not set also goes to `unset`.
    fn evaluate(&mut self, input: ParseStream, unset: &mut Option<Error>) -> Result<String> {
        match input.parse::<Option<Lit>>()? {
            Some(Lit::Str(text)) => return Ok(text.value()),
            Some(Lit::Int(number)) => return Ok(number.base10_digits().into()),
            Some(Lit::Char(character)) => return Ok(character.value().into()),
            _ => {}
        }
        let call: Macro = input.parse()?;
        let path: Vec<String> = call.path.segments.iter().map(|it| it.ident.to_string()).collect();
        let mut arguments = || {
            call.parse_body_with(|input: ParseStream| {
                let mut texts = Vec::new();
                while !input.is_empty() {
                    texts.push(self.evaluate(input, unset)?);
                    if !input.is_empty() {
                        input.parse::<Token![,]>()?;
                    }
                }
                Ok(texts)
            })
        };
        match path.join("::").trim_start_matches("std::").trim_start_matches("core::") {
            "stringify" => Ok(call.parse_body::<TokenStream>()?.to_string()),
            "concat" => Ok(arguments()?.concat()),
            "env" => {
                let name = arguments()?.into_iter().next().unwrap_or_default();
                let value = std::env::var(&name).map_err(|_| {
                    let message = format!("the environment variable {name} is not set");
                    unset.insert(Error::new(call.path.segments[0].ident.span(), message)).clone()
                });
                self.variables.push(name);
                value
            }
            _ => Err(input.error("not a macro that gives a string")),
        }
    }
}

/// As [`PathArgument::locate`], for a path that is written at `span`.
pub fn locate(path: &str, span: Span) -> Option<PathBuf> {
    if Path::new(path).is_absolute() {
        return Some(path.into());
    }
    // A doctest has no local file, but its name for messages is the file that it was cut from.
    let span = span.unwrap();
    let source = span.local_file().unwrap_or_else(|| span.file().into());
    let source = std::path::absolute(source).ok().filter(|source| source.is_file())?;
    Some(source.parent()?.join(path))
}
