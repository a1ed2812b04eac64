//! Widths in bits of the header's fields, in stream order, after the hash in the first word.

/// Whether the font has a character of a right-to-left script.
pub(crate) const HAS_RIGHT_TO_LEFT: u32 = 1;
pub(crate) const LINE_HEIGHT: u32 = 16;
pub(crate) const BASELINE: u32 = 16;
pub(crate) const FALLBACK: u32 = 18;
pub(crate) const IS_MASK: u32 = 1;
pub(crate) const DEPTH: u32 = 6;
pub(crate) const PALETTE_LEN: u32 = 9;
/// The last run that starts at or before `a`, which lookup tries first.
pub(crate) const LIKELY_RUN: u32 = 7;
/// A glyph's first pixel is stored as its distance from this times the glyph's index.
pub(crate) const PIXELS_PER_GLYPH: u32 = 12;
/// The length of the breaks and the compositions, which carry their own shapes. 0 if both are empty.
pub(crate) const PROPERTY_BITS: u32 = 24;

// Then each table's shape: its rows and, if it has any, for each column a least value and a width.
pub(crate) const ROWS: u32 = 28;
pub(crate) const COLUMN_BASE: u32 = 16;
pub(crate) const COLUMN_BITS: u32 = 5;

/// The depth at which a pixel is its own `0xRRGGBBAA`.
pub(crate) const FULL_COLOR: u32 = 32;
