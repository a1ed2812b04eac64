//! Turns text into tokens. Users compile this crate in every clean build, so it does without
//! `quote` and `syn`.

use proc_macro::{Group, Span, TokenStream, TokenTree};

/// The tokens of `code`, with each `$0`, `$1` and so on replaced by that part.
pub fn fill(code: &str, parts: &[&TokenStream]) -> TokenStream {
    rebuild(parse(code), Span::call_site(), parts)
}

/// The tokens of `code`, so that an error in them points at `span`.
pub fn at(span: Span, code: &str) -> TokenStream {
    rebuild(parse(code), span, &[])
}

fn parse(code: &str) -> TokenStream {
    code.parse().expect("the macro writes balanced code")
}

fn rebuild(code: TokenStream, span: Span, parts: &[&TokenStream]) -> TokenStream {
    let (mut tokens, mut built) = (code.into_iter(), Vec::new());
    while let Some(token) = tokens.next() {
        let mut token = match token {
            TokenTree::Punct(mark) if mark == '$' => {
                let index = tokens.next().and_then(|index| index.to_string().parse::<usize>().ok());
                built.extend(parts[index.expect("a number follows each `$`")].clone());
                continue;
            }
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), rebuild(group.stream(), span, parts)).into()
            }
            token => token,
        };
        token.set_span(span);
        built.push(token);
    }
    TokenStream::from_iter(built)
}
