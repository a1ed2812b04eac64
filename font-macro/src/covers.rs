//! `assert_covers!`. The macro cannot see the fonts, so it lists what the files need for constants
//! to check.

use font_compiler::Need;
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{format_ident, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Error, Result, Token};

use crate::{call::parse_runtime, emit, path::PathArgument};

const USAGE: &str = "for example: assert_covers!([FONT, FALLBACK], \"ja.txt\", \"de.ftl\");";

/// The compiler gives each constant only so many steps.
const NEEDS_PER_CONSTANT: usize = 128;

/// `$crate; [fonts], "path", ...`
pub struct Check {
    runtime: TokenStream,
    fonts: TokenTree,
    /// At least one.
    files: Vec<PathArgument>,
}

impl Parse for Check {
    fn parse(input: ParseStream) -> Result<Self> {
        let (runtime, fonts, mut files) = (parse_runtime(input)?, input.parse()?, Vec::new());
        let expected = format!("expected the path of a text file\n{USAGE}");
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            files.push(PathArgument::parse(input, &expected)?);
        }
        if files.is_empty() || !input.is_empty() {
            return Err(Error::new(input.span(), format!("expected a comma and a path\n{USAGE}")));
        }
        Ok(Self { runtime, fonts, files })
    }
}

pub fn expand(Check { runtime, fonts, files }: Check) -> Result<TokenStream> {
    let Some(paths) = files.iter().map(PathArgument::locate).collect::<Option<Vec<_>>>() else {
        let failure = emit::unlocated_panic(files[0].span);
        return Ok(quote!(const _: () = #failure;));
    };
    let needs = font_compiler::needs_of(&paths).map_err(|it| Error::new(Span::call_site(), it))?;

    // Items are not hygienic, so their names must not hide those of the fonts.
    let report = |index: usize| format_ident!("__REPORT_{index}");
    let parts = needs.chunks(NEEDS_PER_CONSTANT);
    let (first, last) = (report(0), report(parts.len()));
    let steps = parts.enumerate().map(|(index, part)| {
        let (before, after) = (report(index), report(index + 1));
        let needs = part.iter().map(|Need { text, is_stretch, file, line }| {
            let place = format!("{}:{line}", files[*file].text);
            quote!((#text, #is_stretch, #place))
        });
        quote!(const #after: #runtime::__private::Report = #before.check(__FONTS, &[#(#needs),*]);)
    });
    let check = quote!({
        const __FONTS: &[#runtime::Font<'static>] = &#fonts;
        const #first: #runtime::__private::Report = #runtime::__private::Report::new();
        #(#steps)*
        if let ::core::option::Option::Some(message) = #last.finish().message() {
            ::core::panic!("{}", message)
        }
    });
    let paths = Vec::from_iter(paths.iter().map(|path| font_compiler::file_and_column(path).0));
    let paths: Vec<&str> = paths.iter().filter_map(|path| path.to_str()).collect();
    let variables: Vec<String> = files.into_iter().flat_map(|path| path.variables).collect();
    let tracked = emit::tracked(&paths, &variables, &check);
    Ok(quote!(const _: () = #tracked;))
}
