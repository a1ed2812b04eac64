//! The code that a call becomes.

use font_compiler::Value;
use proc_macro2::{Literal, TokenStream};
use quote::{quote, quote_spanned};

use crate::call::Call;

/// Above this, rustc reads one byte string much faster than a literal for each word.
const MOST_LITERALS: usize = 1024;

/// A font over a `static`, which exists once in the binary however many crates use it.
pub fn font(call: &Call, words: &[u64]) -> TokenStream {
    let (runtime, count) = (&call.runtime, words.len());
    let declaration = quote!(static WORDS: [::core::primitive::u64; #count]);
    let statics = if count <= MOST_LITERALS {
        let words = words.iter().copied().map(Literal::u64_unsuffixed);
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
    quote!({ #statics #runtime::Font::__from_words(&WORDS) })
}

/// `embedded`, or in a debug build the latest good font from its files.
pub fn live(call: &Call, path: &str, embedded: &TokenStream) -> TokenStream {
    let runtime = &call.runtime;
    let options = call.options.given().iter().map(|(name, given)| {
        let given = value(&quote!(#runtime::__private::Value), given);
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

fn value(kind: &TokenStream, given: &Value) -> TokenStream {
    let list = |items: &[Value]| {
        let items = items.iter().map(|item| value(kind, item));
        quote!(::core::convert::From::from([#(#items),*]))
    };
    let (variant, fields) = match given {
        Value::Integer(number) => (quote!(Integer), quote!(#number)),
        Value::Bool(flag) => (quote!(Bool), quote!(#flag)),
        Value::Char(character) => (quote!(Char), quote!(#character)),
        Value::Text(text) => (quote!(Text), quote!(::core::convert::From::from(#text))),
        Value::Range(first, last) => (quote!(Range), quote!(#first, #last)),
        Value::Tuple(items) => (quote!(Tuple), list(items)),
        Value::List(items) => (quote!(List), list(items)),
    };
    quote!(#kind::#variant(#fields))
}

/// For a call whose file is unknown. An editor only checks types, and sees a font. A real build
/// evaluates the constant and fails, so no stand-in can reach a program.
pub fn unlocated(call: &Call) -> TokenStream {
    let runtime = &call.runtime;
    let failure = quote_spanned!(call.path.span=> ::core::panic!(
        "the compiler does not say which source file this path is relative to; \
         give an absolute one, such as concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/font.png\")"
    ));
    quote!({
        const FONT: #runtime::Font<'static> = #failure;
        FONT
    })
}
