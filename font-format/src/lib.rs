//! The packed layout behind `font-runtime`. Depend on that crate instead: nothing here is stable.
//!
//! A font is one stream of bits, lowest bit of each `u64` first:
//!
//! | Part | Contents |
//! |---|---|
//! | header | content hash, line metrics, flags, pixel encoding, and the shape of each table |
//! | glyphs | a row each: width, height, left, top, advance, first pixel |
//! | runs | a row for consecutive characters with consecutive glyphs and equal [`Properties`] |
//! | kerning | for each glyph, the glyphs that may follow it at another distance |
//! | sequences | a trie of the texts that are not drawn character by character, and its [`Rule`]s |
//! | composites | for each glyph that is made of others, its [`Part`]s |
//! | palette | 32 bits a colour |
//! | pixels | each glyph trimmed to its ink, row by row; equal pictures are stored once |
//! | or outlines | each glyph's [`Point`]s, in a scalable font |
//!
//! A table column stores its distance from the column's least value, in as few bits as that needs.
//! So a metric that never varies costs nothing, and any row is found by one multiplication.
//! Where that is smaller, first pixels count from where they would be if all pictures were equally large.
//!
//! The header's fields lie at fixed places, so nothing is parsed before a lookup.
#![no_std]

#[cfg(feature = "pictures")]
extern crate alloc;

mod color;
mod composites;
mod header;
mod outlines;
mod properties;
mod read;
mod sequences;
mod table;
#[cfg(feature = "write")]
pub mod unicode;
#[cfg(feature = "pictures")]
mod write;

pub use color::{over, parse_hex_color};
pub use composites::Part;
pub use outlines::{FINE_UNITS, PIXELS_PER_EM, Point, PointKind};
pub use properties::{Joining, Properties, is_right_to_left};
pub use read::{Metrics, Packed};
pub use sequences::{Contexts, Node, Rule};
#[cfg(feature = "write")]
pub use write::pack;
#[cfg(feature = "pictures")]
pub use write::{Composite, Glyph, GlyphSet, Shaped, Shaping, pack_picture};
