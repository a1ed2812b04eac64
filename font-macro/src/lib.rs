//! The proc macros behind `font-runtime`'s `include_bitfont!` and `live_bitfont!`. Depend on that
//! crate instead: its wrappers pass `$crate;` first, so that it can be renamed.

mod call;
mod emit;
mod expand;
mod locate;

use proc_macro::TokenStream;

/// See `font_runtime::include_bitfont!`.
#[proc_macro]
pub fn include_bitfont(input: TokenStream) -> TokenStream {
    expand::expand(input.into(), expand::Mode::Embedded).into()
}

/// See `font_runtime::live_bitfont!`.
#[proc_macro]
pub fn live_bitfont(input: TokenStream) -> TokenStream {
    expand::expand(input.into(), expand::Mode::Live).into()
}
