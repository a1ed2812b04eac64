//! Reading composites: glyphs that have no picture of their own, but place several others.

use crate::header::{self, COMPOSITES, PARTS};
use crate::read::Packed;

/// One glyph of a composite. It is not a composite itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    /// The glyph.
    pub glyph: u32,
    /// From the composite's pen to its own, with y down.
    pub offset: [i16; 2],
}

impl<'a> Packed<'a> {
    /// Whether a glyph is made of [`parts`](Self::parts). Its metrics then give the box of them all.
    #[inline]
    pub const fn is_composite(self, glyph: u32) -> bool {
        self.has_sequences() && glyph >= self.field(header::FIRST_COMPOSITE)
    }

    /// The parts of a composite, the lowest first; or else the glyph itself.
    pub fn parts(self, glyph: u32) -> impl Iterator<Item = Part> + use<'a> {
        let row = self.is_composite(glyph).then(|| glyph - self.field(header::FIRST_COMPOSITE));
        let rows = row.map_or(0..1, |row| self.column(COMPOSITES, 0).range(row));
        rows.map(move |at| match row {
            None => Part { glyph, offset: [0; 2] },
            Some(_) => {
                let [glyph, x, y] = [0, 1, 2].map(|column| self.column(PARTS, column).get(at));
                Part { glyph: glyph as u32, offset: [x as i16, y as i16] }
            }
        })
    }

    /// The glyph that stands for another in kerning: against the one before it, or the one after.
    pub(crate) const fn kerned_part(self, glyph: u32, is_last: bool) -> u32 {
        if !self.is_composite(glyph) || glyph >= self.glyph_count() {
            return glyph;
        }
        let row = glyph - self.field(header::FIRST_COMPOSITE);
        let first = self.column(COMPOSITES, 0).get(row);
        let index = self.column(COMPOSITES, 1 + is_last as usize).get(row);
        self.column(PARTS, 0).get((first + index) as u32) as u32
    }
}
