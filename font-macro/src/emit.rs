//! The code that a call becomes.

use font_compiler::Value;
use proc_macro::{Literal, Span, TokenStream, TokenTree};

use crate::call::Call;
use crate::template::{self, fill};

/// Above this, rustc reads one byte string much faster than a literal for each word.
const MOST_LITERALS: usize = 1024;

/// A font over a `static`, which exists once in the binary however many crates use it.
pub fn font(call: &Call, words: &[u64]) -> TokenStream {
    let declaration = format!("static WORDS: [::core::primitive::u64; {}]", words.len());
    let font = "$0::Font::__from_words(&WORDS)";
    if words.len() <= MOST_LITERALS {
        return fill(&format!("{{ {declaration} = {words:?}; {font} }}"), &[&call.runtime]);
    }
    // The macro cannot know the target, and swapping in a `const` loop would take seconds.
    let [little, big] = [u64::to_le_bytes, u64::to_be_bytes].map(|to_bytes| {
        let bytes: Vec<[u8; 8]> = words.iter().copied().map(to_bytes).collect();
        TokenTree::from(Literal::byte_string(bytes.as_flattened())).into()
    });
    let code = format!(
        r#"{{
            #[cfg(target_endian = "little")]
            {declaration} = $0::__private::words_from_ne_bytes($1);
            #[cfg(target_endian = "big")]
            {declaration} = $0::__private::words_from_ne_bytes($2);
            {font}
        }}"#
    );
    fill(&code, &[&call.runtime, &little, &big])
}

/// `value`, after items that make the compiler rebuild it when a file or a variable changes. The
/// files' bytes are never linked.
pub fn tracked(files: &[&str], variables: &[String], value: &TokenStream) -> TokenStream {
    let mut items = String::new();
    for file in files {
        items += &format!("const _: &[::core::primitive::u8] = ::core::include_bytes!({file:?});");
    }
    for variable in variables {
        items += &format!("const _: &::core::primitive::str = ::core::env!({variable:?});");
    }
    fill(&format!("{{ {items} $0 }}"), &[value])
}

/// `embedded`, or in a debug build the latest good font from its files.
pub fn live(call: &Call, path: &str, embedded: &TokenStream) -> TokenStream {
    let mut options = String::new();
    for (name, given) in call.options.given() {
        options += &format!("({name:?}, {}),", value(given));
    }
    let code = format!(
        r#"{{
            let font = $1;
            #[cfg(all(debug_assertions, not(target_family = "wasm")))]
            let font = {{
                static FOLLOWER: $0::__private::Follower = $0::__private::Follower::new();
                FOLLOWER.font(font, {path:?}, || ::core::convert::From::from([{options}]))
            }};
            font
        }}"#
    );
    fill(&code, &[&call.runtime, embedded])
}

fn value(given: &Value) -> String {
    let list = |items: &[Value]| {
        let items: String = items.iter().map(|item| value(item) + ",").collect();
        format!("::core::convert::From::from([{items}])")
    };
    let (variant, fields) = match given {
        Value::Integer(_) => ("Integer", given.to_string()),
        Value::Bool(_) => ("Bool", given.to_string()),
        Value::Char(_) => ("Char", given.to_string()),
        Value::Text(_) => ("Text", format!("::core::convert::From::from({given})")),
        Value::Range(first, last) => ("Range", format!("{first:?}, {last:?}")),
        Value::Tuple(items) => ("Tuple", list(items)),
        Value::List(items) => ("List", list(items)),
    };
    format!("$0::__private::Value::{variant}({fields})")
}

/// For a call whose file is unknown. An editor only checks types, and sees a font. A real build
/// evaluates the constant and fails, so no stand-in can reach a program.
pub fn unlocated(call: &Call) -> TokenStream {
    let failure = unlocated_panic(call.path.span);
    fill("{ const FONT: $0::Font<'static> = $1; FONT }", &[&call.runtime, &failure])
}

pub fn unlocated_panic(span: Span) -> TokenStream {
    const MESSAGE: &str = "the compiler does not say which source file this path is relative to; \
         give an absolute one, such as concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/font.png\")";
    template::at(span, &format!("::core::panic!({MESSAGE:?})"))
}
