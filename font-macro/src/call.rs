//! Parses the arguments of a call.

use font_compiler::{OptionSpec, Options, Value};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, discouraged::Speculative};
use syn::{Error, Result, Token};

use crate::path::{PathArgument, locate};
use crate::value;

const USAGE: &str = "for example: include_bitfont!(\"font.png\", cell = (8, 16))";

/// `$crate; "font.png", name = value, ...`
pub struct Call {
    /// The path to `font-runtime`, under whatever name.
    pub runtime: TokenStream,
    pub path: PathArgument,
    pub options: Options,
    /// Where each option's value was written.
    spans: Vec<(&'static str, Span)>,
}

impl Parse for Call {
    fn parse(input: ParseStream) -> Result<Self> {
        let runtime = parse_runtime(input)?;
        let expected = format!("expected the path of a font file, as a string literal\n{USAGE}");
        let path = PathArgument::parse(input, &expected)?;
        let mut call = Self { runtime, path, options: Options::default(), spans: Vec::new() };
        while !input.is_empty() {
            if input.parse::<Option<Token![,]>>()?.is_none() {
                return Err(input.error(format!("expected a comma\n{USAGE}")));
            }
            if !input.is_empty() {
                call.parse_option(input)?;
            }
        }
        Ok(call)
    }
}

/// The `$crate;` that the runtime's wrappers put first.
pub fn parse_runtime(input: ParseStream) -> Result<TokenStream> {
    match (input.parse::<TokenTree>(), input.parse::<Token![;]>()) {
        (Ok(runtime), Ok(_)) => Ok(runtime.into()),
        _ => Err(Error::new(Span::call_site(), "call this macro through font-runtime")),
    }
}

impl Call {
    /// Where to point for a fault in an option, or else in the file.
    pub fn span_of(&self, option: Option<&str>) -> Span {
        let found = self.spans.iter().find(|&&(name, _)| Some(name) == option);
        found.map_or(self.path.span, |&(_, span)| span)
    }

    fn parse_option(&mut self, input: ParseStream) -> Result<()> {
        let name = Ident::parse_any(input)
            .map_err(|_| input.error(format!("expected the name of an option\n{USAGE}")))?;
        let at_name = |message: &dyn std::fmt::Display| Error::new(name.span(), message);
        let spec = OptionSpec::named(&name.to_string()).map_err(|error| at_name(&error))?;
        if self.spans.iter().any(|&(given, _)| given == spec.name) {
            return Err(at_name(&format!("`{name}` is given twice\nkeep one")));
        }
        if input.parse::<Option<Token![=]>>()?.is_none() || input.is_empty() {
            return Err(at_name(&spec.refuse(&"a name with no `= value`")));
        }
        let span = input.cursor().token_tree().map_or(input.span(), |(first, _)| first.span());
        let ahead = input.fork();
        let value = match value::parse(&ahead) {
            Ok(value) if ahead.is_empty() || ahead.peek(Token![,]) => value,
            Ok(_) if ahead.peek(Ident::peek_any) && ahead.peek2(Token![=]) => {
                return Err(ahead.error("expected a comma before this option"));
            }
            _ => {
                let found = format!("`{}`; the macro can only read literals", up_to_comma(input)?);
                return Err(Error::new(span, spec.refuse(&found)));
            }
        };
        input.advance_to(&ahead);
        self.spans.push((spec.name, span));
        let value = if spec.name == "subset_files" { located(value, span) } else { value };
        self.options.set(spec.name, value).map_err(|error| Error::new(span, error))
    }
}

fn up_to_comma(input: ParseStream) -> Result<TokenStream> {
    let is_over = || input.is_empty() || input.peek(Token![,]);
    std::iter::from_fn(|| (!is_over()).then(|| input.parse::<TokenTree>())).collect()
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
