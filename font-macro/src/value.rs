//! Options' values: from tokens, and back.

use font_compiler::Value;
use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{Lit, LitChar, Result, Token, bracketed, parenthesized, token};

/// A literal, a range of characters, or a tuple or list of values.
pub fn parse(input: ParseStream) -> Result<Value> {
    let items;
    let values =
        |items: ParseStream| Ok(items.parse_terminated(parse, Token![,])?.into_iter().collect());
    if input.peek(token::Paren) {
        parenthesized!(items in input);
        return values(&items).map(Value::Tuple);
    }
    if input.peek(token::Bracket) {
        bracketed!(items in input);
        return values(&items).map(Value::List);
    }
    Ok(match input.parse()? {
        Lit::Int(number) => Value::Integer(number.base10_parse()?),
        Lit::Bool(flag) => Value::Bool(flag.value),
        Lit::Str(text) => Value::Text(text.value()),
        Lit::Char(first) => match input.parse::<Option<Token![..=]>>()? {
            Some(_) => Value::Range(first.value(), input.parse::<LitChar>()?.value()),
            None => Value::Char(first.value()),
        },
        other => return Err(syn::Error::new(other.span(), "no option takes such a literal")),
    })
}

/// An expression that makes the same value at run time.
pub fn to_tokens(value: &Value, runtime: &TokenStream) -> TokenStream {
    let list = |items: &[Value]| {
        let items = items.iter().map(|item| to_tokens(item, runtime));
        quote!(::core::convert::From::from([#(#items),*]))
    };
    let (variant, fields) = match value {
        Value::Integer(number) => (quote!(Integer), quote!(#number)),
        Value::Bool(flag) => (quote!(Bool), quote!(#flag)),
        Value::Char(character) => (quote!(Char), quote!(#character)),
        Value::Text(text) => (quote!(Text), quote!(::core::convert::From::from(#text))),
        Value::Range(first, last) => (quote!(Range), quote!(#first, #last)),
        Value::Tuple(items) => (quote!(Tuple), list(items)),
        Value::List(items) => (quote!(List), list(items)),
    };
    quote!(#runtime::__private::Value::#variant(#fields))
}
