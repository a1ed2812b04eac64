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
/// The path is relative to the file that it is written in, as for [`include_bytes!`], and may be
/// built with `concat!` and `env!`. Editing any file that was read rebuilds. No decoder and none
/// of the file's bytes reach the program. A mistake is a compile error at the guilty argument.
///
/// The format is told from the content: an image sheet (PNG, BMP, GIF, TGA), BMFont, BDF, PCF,
/// PSF, Unifont `.hex`, or with the `ttf` feature TrueType and OpenType.
///
/// # Options
///
/// Values are literals. An option that means nothing for the file is an error.
///
/// | For any font | |
/// |---|---|
/// | `subset = "0123"` or `['a'..='z', "äö"]` | Keep only these, and the space. A character named singly must be in the font. |
/// | `fallback = '?'` | Drawn for a missing character. Default: the font's own, else U+FFFD, else `?`, else a space. |
/// | `fold_case = true` | A missing or blank letter takes its other case. |
/// | `spacing = 1` | Added to every advance. It may be negative. |
/// | `space_width = 3` | The whole advance of a space, whether or not the font has one. |
/// | `kerning = [("AV", -1)]` | Pixels to add between two characters, in place of the font's own amount. |
///
/// | For a sheet | |
/// |---|---|
/// | `cell = (8, 16)` | Cell size of a grid. Spare pixels at the right and bottom are ignored. |
/// | `origin = (8, 8)`, `gap = (1, 1)` | Corner of the first cell; space between cells. |
/// | `columns = 32` | Cells in a row. Default: as many as fit. |
/// | `by_column = true` | Cells run down the columns, not along the rows. |
/// | `separator = "#ffff00"` | Glyphs are framed by this colour (XNA, raylib, Allegro), or one strip is split where its top row has it (LÖVE). Inside a glyph it is background. |
/// | `chars = "abc"` | Characters in reading order. A line break moves to the next row, `\0` skips a cell, and a repeated character keeps its first cell. |
/// | `charset = "cp437"` | `ascii`, `cp437` (with its pictures), `tcod`, or a one-byte encoding such as `latin1`, `koi8-r` or `cp850`. |
/// | `first = 32` | Code of the first cell. Default: 0 for `cp437` and `tcod`, else worked out. With no `charset` it maps ASCII only. |
/// | `widths = [3, 4]` or `"font.ini"` | With `cell`, the whole cell is drawn and the pen moves by the width. Without, one strip is cut edge to edge. A list is in cell order; a file beside the sheet (Bitmap Font Builder's INI, or 256 `u16`s) is by code. A cell with no width, or 0, is unmapped. |
/// | `centered = true` | With `widths` and `cell`: each glyph is in the middle of its cell, not at the left. |
/// | `proportional = true` | Trim each cell to its ink. `spacing` then defaults to 1. |
/// | `background = "#ff00ff"` | The colour that is not ink. Default: transparency if there is any, else the commonest colour. |
/// | `ink = "mask"` or `"color"` | Whether the font takes the style's colour or keeps its own. Default: a mask if all ink has one colour, or is opaque greys on black or white. |
///
/// | For other formats | |
/// |---|---|
/// | `size = 16` | Pixels per em for OpenType; rows for `.hex` (default 16). |
/// | `antialias = false` | One bit a pixel for OpenType outlines. |
/// | `charset = "koi8-r"` | The encoding of a font that does not state it, or states it wrongly. |
///
/// # A sheet with no options
///
/// Every grid that fills the image (with a gutter of 0 or 1) and a frame in the corner's colour
/// are tried, from codes 0, 1 and 32. A reading is used only if it is the one whose shapes show
/// all of printable ASCII in order. Otherwise the error gives the options that settle it. Only
/// ASCII is mapped, unless the sheet shows CP437's `│`, `─`, `█` and `≡`.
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
