//! Marks over the letters of cells. Few cells have any, so they are kept apart.

use super::cell::{BLANK, LEFT_HALF, MARK, MARKED, RIGHT_HALF};
use super::{Cell, Grid};

/// More than this on one letter are left out.
const MOST_MARKS: usize = 8;

impl Grid {
    /// Puts a mark over the letter that starts in a cell, until that is written over.
    pub(super) fn add_mark(&mut self, position: [u32; 2], mark: char) {
        let Some(first) = self.index(position) else { return };
        let glyph = self.glyph_of(Cell::new(mark));
        for index in first..=first + usize::from(self.slots[first].glyph & LEFT_HALF != 0) {
            let marks = self.marks.entry(index).or_default();
            if self.slots[index].glyph & MARKED == 0 {
                marks.clear();
            }
            marks.extend((marks.len() < MOST_MARKS).then_some((mark, glyph)));
            self.slots[index].glyph |= MARKED;
        }
    }

    pub(super) fn marks_of(&self, index: usize) -> &[(char, u32)] {
        if self.slots[index].glyph & MARKED == 0 { &[] } else { &self.marks[&index] }
    }

    /// The glyphs of the marks over a slot, with their flags.
    pub(crate) fn mark_glyphs(&self, index: usize) -> impl Iterator<Item = u32> {
        let half = self.slots[index].glyph & (LEFT_HALF | RIGHT_HALF);
        let glyphs = self.marks_of(index).iter().map(|&(_, glyph)| glyph);
        glyphs.filter(|glyph| glyph & (MARK | BLANK) == MARK).map(move |glyph| glyph | half)
    }

    /// Every mark as the GPU reads it: a slot with the index of its cell for a background.
    #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
    pub(crate) fn mark_slots(&self) -> impl Iterator<Item = super::cell::Slot> {
        self.marks.keys().flat_map(move |&index| {
            let slot = self.slots[index];
            self.mark_glyphs(index).map(move |glyph| super::cell::Slot {
                glyph,
                background: index as u32,
                ..slot
            })
        })
    }
}
