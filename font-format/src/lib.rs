//! The packed layout behind `font-runtime`. Depend on that crate instead: nothing here is stable.
//!
//! A font is one stream of bits, lowest bit of each `u64` first:
//!
//! | Part | Contents |
//! |---|---|
//! | header | content hash, line height, baseline, fallback glyph, pixel encoding, table shapes |
//! | glyphs | a row each: width, height, left, top, advance, first pixel |
//! | runs | a row for each run of consecutive characters: first character, length, first glyph |
//! | kerning | a row for each pair, sorted: left character, right character, amount |
//! | breaks | a row for each change of line-break class beyond ASCII: first character, class |
//! | compositions | a row for each way to a composed character, sorted: letter, mark, result |
//! | palette | 32 bits a colour |
//! | pixels | each glyph trimmed to its ink, row by row; equal pictures are stored once |
//!
//! A table column stores its distance from the column's least value, in as few bits as that needs.
//! So a metric that never varies costs nothing, and any row is found by one multiplication.
//! Where that is smaller, first pixels count from where they would be if all pictures were equally large.
#![no_std]

#[cfg(feature = "pictures")]
extern crate alloc;

mod color;
mod header;
mod read;
mod script;
mod table;
#[cfg(feature = "write")]
pub mod unicode;
#[cfg(feature = "pictures")]
mod write;

pub use color::parse_hex_color;
pub use read::{Metrics, Packed};
pub use script::{Joining, LAM, is_right_to_left};
#[cfg(feature = "write")]
pub use write::pack;
#[cfg(feature = "pictures")]
pub use write::{Glyph, GlyphSet, pack_pictures};
