//! A font's printable ASCII, in the form that the fastest paths read.

use super::instance::SCALE_SHIFT;
use crate::layout::Face;
use crate::tables::Tables;

/// A step has the advance in its low 16 bits, and two counters above the next 16. So one addition
/// moves a packed position and keeps both counts, for up to 65,535 bytes.
pub(super) const ADVANCE: u64 = 0xffff;
/// Counts bytes that need the layout: all but printable ASCII that takes room, and a space with ink.
pub(super) const OTHERS: u64 = 0xffff << 32;
/// Where the count of quads starts.
pub(super) const QUADS_SHIFT: u32 = 48;

pub(super) struct Ascii {
    pub steps: [u64; 256],
    /// The last word of each byte's instance, at a scale of 1.
    pub shapes: [u32; 256],
    /// At least 1.
    pub widest: u32,
    pub line_height: u32,
    pub is_kerned: bool,
}

impl Ascii {
    pub fn new(tables: &Tables) -> Self {
        let font = tables.font();
        let mut ascii = Self {
            steps: [1 << 32; 256],
            shapes: [0; 256],
            widest: 1,
            line_height: font.line_height(),
            is_kerned: font.packed().is_kerned(),
        };
        for byte in b' '..=b'~' {
            let entry = tables.find(byte.into()).unwrap_or(tables.fallback());
            if entry.advance != 0 && !(byte == b' ' && entry.has_ink) {
                ascii.steps[usize::from(byte)] =
                    u64::from(entry.advance) | u64::from(entry.has_ink) << QUADS_SHIFT;
                ascii.shapes[usize::from(byte)] = entry.glyph | 1 << SCALE_SHIFT;
                ascii.widest = ascii.widest.max(entry.advance.into());
            }
        }
        ascii
    }
}
