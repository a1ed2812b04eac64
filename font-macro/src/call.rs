//! Parses the arguments of a call.

use font_compiler::{OptionSpec, Options, Value};
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Error, Ident, Lit, LitChar, LitStr, Result, Token, bracketed, parenthesized, token};

const USAGE: &str = "for example: include_bitfont!(\"font.png\", cell = (8, 16))";

/// `$crate; "font.png", name = value, ...`
pub struct Call {
    /// The path to `font-runtime`, under whatever name.
    pub runtime: TokenTree,
    pub path: PathArgument,
    pub options: Options,
    /// Where each option's value was written.
    spans: Vec<(&'static str, Span)>,
}

/// A string, or `concat!` and `env!` of strings, as `include_bytes!` takes.
pub struct PathArgument {
    pub text: String,
    pub span: Span,
    /// Items that make the compiler track the variables that were read.
    pub tracking: TokenStream,
}

impl Call {
    /// Where to point for a fault in an option, or else in the file.
    pub fn span_of(&self, option: Option<&str>) -> Span {
        let found = self.spans.iter().find(|&&(name, _)| Some(name) == option);
        found.map_or(self.path.span, |&(_, span)| span)
    }

    fn parse_option(&mut self, input: ParseStream) -> Result<()> {
        let name = input.call(Ident::parse_any).map_err(|error| {
            Error::new(error.span(), format!("expected the name of an option\n{USAGE}"))
        })?;
        let at_name = |message: &dyn std::fmt::Display| Error::new(name.span(), message);
        let spec = OptionSpec::named(&name.to_string()).map_err(|error| at_name(&error))?;
        if self.spans.iter().any(|&(given, _)| given == spec.name) {
            return Err(at_name(&format!("`{name}` is given twice\nkeep one")));
        }
        if input.parse::<Token![=]>().is_err() || input.is_empty() {
            return Err(at_name(&spec.refuse(&"a name with no `= value`")));
        }
        let (span, start) = (input.span(), input.fork());
        let value = match value(input) {
            Ok(value) if input.is_empty() || input.peek(Token![,]) => value,
            Ok(_) if input.peek(Ident) && input.peek2(Token![=]) => {
                return Err(input.error("expected a comma before this option"));
            }
            _ => {
                let found = format!("`{}`; the macro can only read literals", source_of(&start));
                return Err(Error::new(span, spec.refuse(&found)));
            }
        };
        self.spans.push((spec.name, span));
        self.options.set(spec.name, value).map_err(|error| Error::new(span, error))
    }
}

impl Parse for Call {
    fn parse(input: ParseStream) -> Result<Self> {
        let runtime = input.parse()?;
        input.parse::<Token![;]>()?;
        let path = input.parse()?;
        let mut call = Self { runtime, path, options: Options::default(), spans: Vec::new() };
        while !input.is_empty() {
            input.parse::<Token![,]>()?;
            if !input.is_empty() {
                call.parse_option(input)?;
            }
        }
        Ok(call)
    }
}

impl Parse for PathArgument {
    fn parse(input: ParseStream) -> Result<Self> {
        if let Ok(literal) = input.fork().parse::<LitStr>() {
            input.parse::<LitStr>()?;
            let (text, span) = (literal.value(), literal.span());
            return Ok(Self { text, span, tracking: TokenStream::new() });
        }
        let unreadable =
            input.error(format!("expected the path of a font file, as a string literal\n{USAGE}"));
        let (Ok(name), Ok(_)) = (input.parse::<Ident>(), input.parse::<Token![!]>()) else {
            return Err(unreadable);
        };
        let (span, arguments);
        parenthesized!(arguments in input);
        span = name.span();
        let parts = Punctuated::<Self, Token![,]>::parse_terminated(&arguments)?;
        match parts.first() {
            Some(Self { text: variable, .. }) if name == "env" => {
                let text = std::env::var(variable).map_err(|_| {
                    Error::new(span, format!("the environment variable {variable} is not set"))
                })?;
                Ok(Self {
                    text,
                    span,
                    tracking: quote!(
                        const _: &str = ::core::env!(#variable);
                    ),
                })
            }
            Some(_) if name == "concat" => Ok(Self {
                text: parts.iter().map(|part| part.text.as_str()).collect(),
                span,
                tracking: parts.into_iter().map(|part| part.tracking).collect(),
            }),
            _ => Err(unreadable),
        }
    }
}

/// A literal, a range of characters, or a tuple or list of values.
fn value(input: ParseStream) -> Result<Value> {
    let items = |inside: ParseStream| {
        Punctuated::<Value, Token![,]>::parse_terminated_with(inside, value).map(Vec::from_iter)
    };
    let inside;
    if input.peek(token::Paren) {
        parenthesized!(inside in input);
        return items(&inside).map(Value::Tuple);
    }
    if input.peek(token::Bracket) {
        bracketed!(inside in input);
        return items(&inside).map(Value::List);
    }
    match input.parse()? {
        Lit::Int(number) => number.base10_parse().map(Value::Integer),
        Lit::Bool(flag) => Ok(Value::Bool(flag.value)),
        Lit::Str(text) => Ok(Value::Text(text.value())),
        Lit::Char(first) if input.parse::<Option<Token![..=]>>()?.is_some() => {
            Ok(Value::Range(first.value(), input.parse::<LitChar>()?.value()))
        }
        Lit::Char(character) => Ok(Value::Char(character.value())),
        other => Err(Error::new(other.span(), "not a value")),
    }
}

/// The tokens up to the next comma, as text.
fn source_of(input: ParseStream) -> String {
    let tokens = std::iter::from_fn(|| match input.peek(Token![,]) {
        true => None,
        false => input.parse::<TokenTree>().ok(),
    });
    tokens.collect::<TokenStream>().to_string()
}
