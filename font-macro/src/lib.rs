//! The proc macros behind `font-runtime`'s `include_bitfont!` and `live_bitfont!`. Depend on that
//! crate instead: its wrappers pass `$crate;` first, so that it can be renamed.

mod call;
mod covers;
mod emit;
mod expand;
mod path;
mod unicode;
mod value;

use font_compiler::{OPTIONS, OptionSpec};
use proc_macro::TokenStream;
use quote::quote;

use expand::{Mode, expand};

/// See `font_runtime::include_bitfont!`.
#[proc_macro]
pub fn include_bitfont(input: TokenStream) -> TokenStream {
    or_error(syn::parse(input).and_then(|call| expand(&call, Mode::Embedded)))
}

/// See `font_runtime::live_bitfont!`.
#[proc_macro]
pub fn live_bitfont(input: TokenStream) -> TokenStream {
    or_error(syn::parse(input).and_then(|call| expand(&call, Mode::Live)))
}

/// See `font_runtime::assert_covers!`.
#[proc_macro]
pub fn assert_covers(input: TokenStream) -> TokenStream {
    or_error(syn::parse(input).and_then(covers::expand))
}

/// The options as Markdown tables in a string, for the documentation of `include_bitfont!`.
#[proc_macro]
pub fn option_tables(_: TokenStream) -> TokenStream {
    let (mut tables, mut heading) = (String::new(), "");
    for &OptionSpec { name, group, help, example, .. } in OPTIONS {
        if group != heading {
            heading = group;
            tables += &format!("\n| {heading} | |\n|---|---|\n");
        }
        tables += &format!("| `{name} = {example}` | {help} |\n");
    }
    quote!(#tables).into()
}

/// The line-break classes by name, those of ASCII, and the pairs that a line may break between.
#[proc_macro]
pub fn break_tables(_: TokenStream) -> TokenStream {
    unicode::break_tables().into()
}

/// An expression that failed has any type, so one mistake gives one error.
fn or_error(code: syn::Result<proc_macro2::TokenStream>) -> TokenStream {
    code.unwrap_or_else(syn::Error::into_compile_error).into()
}
