//! The code that a call becomes.

use proc_macro2::{Literal, Span, TokenStream};
use quote::{quote, quote_spanned};

use crate::call::Call;
use crate::value;

/// Above this, rustc reads one byte string much faster than a literal for each word.
const MOST_LITERALS: usize = 1024;

/// A font over a `static`, which exists once in the binary however many crates use it.
pub fn font(Call { runtime, .. }: &Call, words: &[u64]) -> TokenStream {
    let len = words.len();
    let declaration = quote!(static WORDS: [::core::primitive::u64; #len]);
    let statics = if len <= MOST_LITERALS {
        quote!(#declaration = [#(#words),*];)
    } else {
        // The macro cannot know the target, and swapping in a `const` loop would take seconds.
        let [little, big] = [u64::to_le_bytes, u64::to_be_bytes].map(|to_bytes| {
            let bytes: Vec<[u8; 8]> = words.iter().copied().map(to_bytes).collect();
            Literal::byte_string(bytes.as_flattened())
        });
        quote! {
            #[cfg(target_endian = "little")]
            #declaration = #runtime::__private::words_from_ne_bytes(#little);
            #[cfg(target_endian = "big")]
            #declaration = #runtime::__private::words_from_ne_bytes(#big);
        }
    };
    match font_format::Packed::new(words).is_scalable() {
        true => quote!({ #statics #runtime::Font::__from_any_words(&WORDS) }),
        false => quote!({ #statics #runtime::Font::__from_words(&WORDS) }),
    }
}

/// `value`, after items that make the compiler rebuild it when a file or a variable changes. The
/// files' bytes are never linked.
pub fn tracked(files: &[&str], variables: &[String], value: &TokenStream) -> TokenStream {
    quote!({
        #(const _: &[::core::primitive::u8] = ::core::include_bytes!(#files);)*
        #(const _: &::core::primitive::str = ::core::env!(#variables);)*
        #value
    })
}

/// `embedded`, or in a debug build the latest good font from its files.
pub fn live(
    Call { runtime, options, .. }: &Call,
    path: &str,
    embedded: &TokenStream,
) -> TokenStream {
    let options = options.given().iter().map(|(name, given)| {
        let given = value::to_tokens(given, runtime);
        quote!((#name, #given))
    });
    quote!({
        let font = #embedded;
        #[cfg(all(debug_assertions, not(target_family = "wasm")))]
        let font = {
            static FOLLOWER: #runtime::__private::Follower = #runtime::__private::Follower::new();
            FOLLOWER.font(font, #path, || ::core::convert::From::from([#(#options),*]))
        };
        font
    })
}

/// For a call whose file is unknown. An editor only checks types, and sees a font. A real build
/// evaluates the constant and fails, so no stand-in can reach a program.
pub fn unlocated(Call { runtime, path, .. }: &Call) -> TokenStream {
    let failure = unlocated_panic(path.span);
    quote!({ const FONT: #runtime::Font<'static> = #failure; FONT })
}

pub fn unlocated_panic(span: Span) -> TokenStream {
    const MESSAGE: &str = "the compiler does not say which source file this path is relative to; \
         give an absolute one, such as concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/font.png\")";
    quote_spanned!(span=> ::core::panic!(#MESSAGE))
}
