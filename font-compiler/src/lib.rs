//! Reads font files and packs their glyphs for `font-runtime`. Depend on that crate instead:
//! nothing here is stable.
//!
//! A file goes to one reader (`sheet` for an image, else one of `formats`), which gives a plain
//! glyph set. `finish` applies the options that all fonts share, and `font-format` packs the set.

mod aseprite;
mod charset;
mod compile;
mod error;
mod files;
mod finish;
mod formats;
mod ink;
mod limits;
mod options;
mod picture;
mod sheet;
mod translation;

pub use compile::{
    Compiled, compile, compile_bytes, compile_resolved, compile_tracked, read_ink, read_picture,
};
pub use error::Error;
pub use files::Resolver;
pub use options::{OPTIONS, OptionSpec, Options, Value, parse_color};
pub use picture::Picture;
#[cfg(feature = "training")]
pub use sheet::score::training;
pub use sheet::{Rect, SheetReport};
pub use translation::{Need, Passage, file_and_column, needs_of, passages_of};
