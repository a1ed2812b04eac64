//! Parses the arguments of a call.

use font_compiler::{OptionSpec, Options, Value};
use proc_macro::{Span, TokenStream};

use crate::error::{Error, Result};
use crate::input::Input;
use crate::path::{PathArgument, locate};

pub const USAGE: &str = "for example: include_bitfont!(\"font.png\", cell = (8, 16))";

/// `$crate; "font.png", name = value, ...`
pub struct Call {
    /// The path to `font-runtime`, under whatever name.
    pub runtime: TokenStream,
    pub path: PathArgument,
    pub options: Options,
    /// Where each option's value was written.
    spans: Vec<(&'static str, Span)>,
}

impl Call {
    pub fn parse(tokens: TokenStream) -> Result<Self> {
        let input = &mut Input::new(tokens);
        let (Some(runtime), true) = (input.token(), input.skip(";")) else {
            return Err(Error::new(Span::call_site(), "call this macro through font-runtime"));
        };
        let (runtime, path) = (runtime.into(), PathArgument::parse(input)?);
        let mut call = Self { runtime, path, options: Options::default(), spans: Vec::new() };
        while !input.is_empty() {
            if !input.skip(",") {
                return Err(Error::new(input.span(), format!("expected a comma\n{USAGE}")));
            }
            if !input.is_empty() {
                call.parse_option(input)?;
            }
        }
        Ok(call)
    }

    /// Where to point for a fault in an option, or else in the file.
    pub fn span_of(&self, option: Option<&str>) -> Span {
        let found = self.spans.iter().find(|&&(name, _)| Some(name) == option);
        found.map_or(self.path.span, |&(_, span)| span)
    }

    fn parse_option(&mut self, input: &mut Input) -> Result<()> {
        let name_span = input.span();
        let at_name = |message: &dyn std::fmt::Display| Error::new(name_span, message);
        let Some(name) = input.name() else {
            return Err(at_name(&format!("expected the name of an option\n{USAGE}")));
        };
        let spec = OptionSpec::named(&name.to_string()).map_err(|error| at_name(&error))?;
        if self.spans.iter().any(|&(given, _)| given == spec.name) {
            return Err(at_name(&format!("`{name}` is given twice\nkeep one")));
        }
        if !input.skip("=") || input.is_empty() {
            return Err(at_name(&spec.refuse(&"a name with no `= value`")));
        }
        let (span, start) = (input.span(), input.clone());
        let is_option = |mut ahead: Input| ahead.name().is_some() && ahead.is_at("=");
        let value = match input.value() {
            Some(value) if input.is_empty() || input.is_at(",") => value,
            Some(_) if is_option(input.clone()) => {
                return Err(Error::new(input.span(), "expected a comma before this option"));
            }
            _ => {
                let found = format!("`{}`; the macro can only read literals", start.source());
                return Err(Error::new(span, spec.refuse(&found)));
            }
        };
        self.spans.push((spec.name, span));
        let value = if spec.name == "subset_files" { located(value, span) } else { value };
        self.options.set(spec.name, value).map_err(|error| Error::new(span, error))
    }
}

/// Paths that are written at `span`, made absolute.
fn located(value: Value, span: Span) -> Value {
    match value {
        Value::Text(path) => {
            Value::Text(locate(&path, span).map_or(path, |it| it.to_string_lossy().into_owned()))
        }
        Value::List(paths) => Value::List(paths.into_iter().map(|it| located(it, span)).collect()),
        other => other,
    }
}
