//! The proc macros behind `font-runtime`'s `include_bitfont!` and `live_bitfont!`. Depend on that
//! crate instead: its wrappers pass `$crate;` first, so that it can be renamed.

mod call;
mod covers;
mod emit;
mod error;
mod expand;
mod input;
mod path;
mod template;
mod unicode;

use font_compiler::{OPTIONS, OptionSpec};
use proc_macro::{Literal, TokenStream, TokenTree};

/// See `font_runtime::include_bitfont!`.
#[proc_macro]
pub fn include_bitfont(input: TokenStream) -> TokenStream {
    expand::expand(input, expand::Mode::Embedded)
}

/// See `font_runtime::live_bitfont!`.
#[proc_macro]
pub fn live_bitfont(input: TokenStream) -> TokenStream {
    expand::expand(input, expand::Mode::Live)
}

/// See `font_runtime::assert_covers!`.
#[proc_macro]
pub fn assert_covers(input: TokenStream) -> TokenStream {
    covers::expand(input)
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
    TokenTree::from(Literal::string(&tables)).into()
}

/// The line-break classes by name, those of ASCII, and the pairs that a line may break between.
#[proc_macro]
pub fn break_tables(_: TokenStream) -> TokenStream {
    template::fill(&unicode::break_tables(), &[])
}

/// Where the ranges of non-spacing marks start and end, as a slice.
#[proc_macro]
pub fn mark_edges(_: TokenStream) -> TokenStream {
    template::fill(&unicode::mark_edges(), &[])
}

/// How Arabic letters join, and their forms.
#[proc_macro]
pub fn arabic_tables(_: TokenStream) -> TokenStream {
    template::fill(&unicode::arabic_tables(), &[])
}
