//! The macros that users call. They pass `$crate` on, so that the dependency can be renamed.

/// Packs a font file into the program at compile time, and gives a [`Font<'static>`](crate::Font).
///
/// ```
/// use font_runtime::{Font, include_bitfont};
///
/// // An ordinary sheet needs no options.
/// const MONO: Font = include_bitfont!("../../fonts/font.png");
///
/// const DIGITS: Font = include_bitfont!(
///     "../../fonts/proportional.png",
///     cell = (10, 12), first = 32, proportional = true, subset = ['0'..='9', ".-"],
/// );
/// assert!(DIGITS.covers("-1.5") && !DIGITS.covers("a"));
/// ```
///
/// The path is relative to the file that it is written in. That is as for [`include_bytes!`],
/// except inside a macro of your own: a path in its body is relative to the macro's file, not the
/// caller's. It may be built with `concat!`, `env!` and `stringify!`.
///
/// Editing any file that was read rebuilds. No decoder and none of the file's bytes reach the
/// program. A mistake is a compile error at the guilty argument.
///
/// The format is told from the content: an image sheet (PNG, BMP, GIF, TGA), a raw dump, BMFont, a
/// distance field, FontBuilder XML, Playdate, BDF, PCF, PSF, Unifont `.hex`, Windows `.fon` and
/// `.fnt`, or an Adafruit GFX header. The `ttf` feature adds TrueType and OpenType, and the
/// `aseprite` feature Aseprite's files.
///
/// # Options
///
/// Values are literals. An option that means nothing for the file is an error.
///
#[doc = font_macro::option_tables!()]
///
/// # A sheet with no options
///
/// The macro finds the glyphs and recognises them, in any order, if the sheet has an alphabet or
/// the ten digits. For another script, give `chars`. If a letter is in doubt, the error gives
/// options to paste.
///
/// # Limits
///
/// 64 MiB a file (after gunzip), 64 megapixels an image, 1,024 pixels a glyph side, 131,072 glyphs
/// and 256 MiB of glyph pixels.
#[macro_export]
macro_rules! include_bitfont {
    ($($arguments:tt)*) => {
        $crate::__private::include_bitfont!($crate; $($arguments)*)
    };
}

/// Like [`include_bitfont!`], but a debug build follows edits to the font's files.
///
/// Each evaluation gives the latest good font, so put the call in a function and use that every
/// frame. A broken or half-saved file keeps the old font, and the reason goes to standard error.
///
/// ```
/// use font_runtime::{Font, live_bitfont};
///
/// fn font() -> Font<'static> {
///     live_bitfont!("../../fonts/font.png")
/// }
/// assert_eq!(font().line_height(), 16);
/// ```
///
/// Without debug assertions, and on the web, this is [`include_bitfont!`] and links no loader.
/// To be `'static`, each distinct version of the font stays in memory. For a path that is known
/// only at run time, use [`load::LiveFont`](crate::load::LiveFont).
#[cfg(feature = "load")]
#[macro_export]
macro_rules! live_bitfont {
    ($($arguments:tt)*) => {
        $crate::__private::live_bitfont!($crate; $($arguments)*)
    };
}

/// Like [`include_bitfont!`], but a debug build follows edits. It needs the `load` feature.
#[cfg(not(feature = "load"))]
#[macro_export]
macro_rules! live_bitfont {
    ($($arguments:tt)*) => {
        ::core::compile_error!(
            "`live_bitfont!` needs the `load` feature\n\
             add `features = [\"load\"]` to font-runtime in Cargo.toml"
        )
    };
}

/// Fails the build unless some fonts can draw all the text in some files.
///
/// ```
/// use font_runtime::{assert_covers, fonts::{MONO, PROPORTIONAL}};
///
/// assert_covers!([PROPORTIONAL, MONO], "../../fonts/sample.txt");
/// ```
///
/// The fonts are constants: a text's own, and then its fallbacks. The error lists each missing
/// character with the file and the line of its first use. The check knows what drawing needs:
/// composed letters, Arabic forms, mirrored brackets, and the `rtl` feature.
///
/// Paths are as for [`include_bitfont!`], and editing a file checks it again. A file is UTF-8, or
/// UTF-16 with a BOM, and its extension says what in it is text:
///
/// | Extension | Text |
/// |---|---|
/// | `ftl` | the values of Fluent messages |
/// | `po`, `pot` | each translation, or the original where there is none |
/// | `json`, `jsonc`, `arb` | every string but the keys |
/// | `csv`, `tsv` | every cell |
/// | any other | all of it |
#[macro_export]
macro_rules! assert_covers {
    ([$($font:expr),+ $(,)?] $($paths:tt)*) => {
        $crate::__private::assert_covers!($crate; [$($font),+] $($paths)*);
    };
    ($font:expr $(, $($paths:tt)*)?) => {
        $crate::__private::assert_covers!($crate; [$font], $($($paths)*)?);
    };
}
