//! The first argument of a call, and the file that it names.

use std::path::{Path, PathBuf};

use font_compiler::Value;
use proc_macro::{Span, TokenTree};

use crate::error::{Error, Result};
use crate::{call::USAGE, input::Input};

/// A string, or `concat!`, `env!` and `stringify!`, as `include_bytes!` takes.
pub struct PathArgument {
    pub text: String,
    pub span: Span,
    /// The environment variables that were read.
    pub variables: Vec<String>,
}

impl PathArgument {
    pub fn parse(input: &mut Input) -> Result<Self> {
        let (span, mut variables) = (input.span(), Vec::new());
        let text = string(input, &mut variables)?;
        Ok(Self { text, span, variables })
    }

    /// The absolute path, with a relative one taken from the folder of the file where it was
    /// written. `None` if the compiler does not say which file that is, as rust-analyzer does not.
    pub fn locate(&self) -> Option<PathBuf> {
        locate(&self.text, self.span)
    }
}

/// As [`PathArgument::locate`], for a path that is written at `span`.
pub fn locate(path: &str, span: Span) -> Option<PathBuf> {
    if Path::new(path).is_absolute() {
        return Some(path.into());
    }
    // A doctest has no local file, but its name for messages is the file that it was cut from.
    let source = span.local_file().unwrap_or_else(|| span.file().into());
    let source = std::path::absolute(source).ok().filter(|source| source.is_file())?;
    Some(source.parent()?.join(path))
}

fn string(input: &mut Input, variables: &mut Vec<String>) -> Result<String> {
    let (span, mut ahead) = (input.span(), input.clone());
    if let Some(Value::Text(text)) = ahead.value() {
        *input = ahead;
        return Ok(text);
    }
    let unreadable = || {
        Error::new(span, format!("expected the path of a font file, as a string literal\n{USAGE}"))
    };
    let (name, mut arguments) = standard_macro(input).ok_or_else(unreadable)?;
    match name.as_str() {
        "stringify" => Ok(arguments.source()),
        "env" => {
            let variable = string(&mut arguments, variables)?;
            let unset =
                |_| Error::new(span, format!("the environment variable {variable} is not set"));
            let value = std::env::var(&variable).map_err(unset)?;
            variables.push(variable);
            Ok(value)
        }
        "concat" => {
            let mut text = String::new();
            while !arguments.is_empty() {
                text += &piece(&mut arguments, variables)?;
                if !arguments.skip(",") && !arguments.is_empty() {
                    return Err(unreadable());
                }
            }
            Ok(text)
        }
        _ => Err(unreadable()),
    }
}

/// An argument of `concat!`, which may be a number or a character too.
fn piece(input: &mut Input, variables: &mut Vec<String>) -> Result<String> {
    let mut ahead = input.clone();
    let text = match ahead.value() {
        Some(Value::Integer(number)) => number.to_string(),
        Some(Value::Char(character)) => character.to_string(),
        _ => return string(input, variables),
    };
    *input = ahead;
    Ok(text)
}

/// The name and the arguments of `name!(..)`, which may follow `std::` or `::core::`.
fn standard_macro(input: &mut Input) -> Option<(String, Input)> {
    input.skip("::");
    let mut name = input.name()?.to_string();
    if matches!(name.as_str(), "std" | "core") && input.skip("::") {
        name = input.name()?.to_string();
    }
    match (input.skip("!"), input.token()?) {
        (true, TokenTree::Group(arguments)) => Some((name, Input::new(arguments.stream()))),
        _ => None,
    }
}
