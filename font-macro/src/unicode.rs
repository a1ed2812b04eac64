//! The one Unicode table that the runtime needs whatever its fonts.

use font_format::unicode::{BREAK_CLASSES, break_class_of, break_table};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn break_tables() -> TokenStream {
    let classes = BREAK_CLASSES.map(|(name, class)| {
        let name = format_ident!("{name}");
        quote!(const #name: u8 = #class;)
    });
    let ascii = ('\0'..='\x7f').map(break_class_of);
    let pairs = break_table();
    let len = pairs.len();
    let pairs = pairs.into_iter().map(|[direct, spaced]| quote!([#direct, #spaced]));
    quote! {
        #(#classes)*
        static ASCII_CLASSES: [u8; 128] = [#(#ascii),*];
        static BREAKS: [[u64; 2]; #len] = [#(#pairs),*];
    }
}
