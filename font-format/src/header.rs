//! Where each field of the header lies. The first word is a hash of the rest.

/// Up to 32 bits of the stream.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub at: u32,
    pub bits: u32,
}

impl Field {
    const fn then(self, bits: u32) -> Self {
        Self { at: self.at + self.bits, bits }
    }
}

pub(crate) const LINE_HEIGHT: Field = Field { at: 64, bits: 16 };
pub(crate) const BASELINE: Field = LINE_HEIGHT.then(16);
pub(crate) const FALLBACK: Field = BASELINE.then(18);
pub(crate) const IS_MASK: Field = FALLBACK.then(1);
pub(crate) const HAS_HUE: Field = IS_MASK.then(1);
pub(crate) const IS_ANTIALIASED: Field = HAS_HUE.then(1);
pub(crate) const HAS_RIGHT_TO_LEFT: Field = IS_ANTIALIASED.then(1);
pub(crate) const IS_KERNED: Field = HAS_RIGHT_TO_LEFT.then(1);
pub(crate) const HAS_SEQUENCES: Field = IS_KERNED.then(1);
pub(crate) const SHAPES_ASCII: Field = HAS_SEQUENCES.then(1);
/// The last run that starts at or before `a`, which lookup tries first.
pub(crate) const LIKELY_RUN: Field = SHAPES_ASCII.then(7);

/// These four fill one word.
pub(crate) const INK_LEFT: Field = LIKELY_RUN.then(16);
pub(crate) const INK_TOP: Field = INK_LEFT.then(16);
pub(crate) const INK_RIGHT: Field = INK_TOP.then(16);
pub(crate) const INK_BOTTOM: Field = INK_RIGHT.then(16);

/// The bit at which the pixels start. The palette ends there.
pub(crate) const PIXELS_START: Field = INK_BOTTOM.then(32);
pub(crate) const DEPTH: Field = PIXELS_START.then(6);
pub(crate) const PALETTE_LEN: Field = DEPTH.then(10);
/// A glyph's first pixel is stored as its distance from this times the glyph's index.
pub(crate) const PIXELS_PER_GLYPH: Field = PALETTE_LEN.then(16);

/// The depth at which a pixel is its own `0xRRGGBBAA`.
pub(crate) const FULL_COLOR: u32 = 32;

/// The part of the header that describes a table.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    at: u32,
    pub columns: u32,
}

impl Shape {
    const fn then(self, columns: u32) -> Self {
        Self { at: self.end(), columns }
    }

    /// The bit at which its first row starts.
    pub const fn start(self) -> Field {
        Field { at: self.at, bits: 32 }
    }

    pub const fn rows(self) -> Field {
        self.start().then(24)
    }

    pub const fn row_bits(self) -> Field {
        self.rows().then(8)
    }

    /// From its lowest bit: the least value in 16 bits, the offset in a row in 8, and the width in 8.
    pub const fn column(self, index: usize) -> Field {
        Field { at: self.at + 64 + 32 * index as u32, bits: 32 }
    }

    pub const fn end(self) -> u32 {
        self.column(self.columns as usize).at
    }
}

// The header stops after the last table that has rows.
pub(crate) const GLYPHS: Shape = Shape { at: PIXELS_PER_GLYPH.then(0).at, columns: 6 };
/// First character, length, first glyph, properties.
pub(crate) const RUNS: Shape = GLYPHS.then(4);
/// By left glyph, its first row in [`PAIRS`]. One more row ends the last glyph's.
pub(crate) const FIRST_PAIRS: Shape = RUNS.then(1);
/// Right glyph, amount.
pub(crate) const PAIRS: Shape = FIRST_PAIRS.then(2);
/// Character, first child, first rule. Nodes are in breadth-first order, so the next row ends both lists.
pub(crate) const NODES: Shape = PAIRS.then(3);
/// The fields of a [`Rule`](crate::Rule).
pub(crate) const RULES: Shape = NODES.then(4);
/// By composite: its first row in [`PARTS`], and the two of its parts that are kerned. One more row ends it.
pub(crate) const COMPOSITES: Shape = RULES.then(3);
/// Glyph, x, y.
pub(crate) const PARTS: Shape = COMPOSITES.then(3);
/// These three are there only in a font that has sequences. Composites are the last of its glyphs.
pub(crate) const FIRST_COMPOSITE: Field = Field { at: PARTS.end(), bits: 30 };
pub(crate) const IS_FROM_SHAPER: Field = FIRST_COMPOSITE.then(1);
pub(crate) const JOINS_BY_WORD: Field = IS_FROM_SHAPER.then(1);
