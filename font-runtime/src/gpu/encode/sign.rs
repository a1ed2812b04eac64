//! Keeping the quads of a sign in order where depth is written.
//!
//! They lie in one plane, but each is rounded to slightly other depths, so a shadow could cut its
//! letter. Each therefore has a rank, which brings it nearer by a little more than that rounding.

use crate::gpu::instance::{Instance, RANK_SHIFT};
use crate::gpu::place::{Place, Space};

/// The ranks of one text. Neighbours in a longer one share theirs, so that it stays in its plane.
const RANKS_IN_LEVEL: usize = 256;
const TOP_LEVEL: u32 = (u32::MAX >> RANK_SHIFT) / RANKS_IN_LEVEL as u32;

/// Counts the signs that are drawn one after another at the same place.
#[derive(Clone, Copy, Default)]
pub(in crate::gpu) struct SignStack {
    place: Option<Place>,
    level: u32,
}

impl SignStack {
    /// Notes the place of the next text.
    #[inline]
    pub fn push(&mut self, place: &Place) {
        if let Space::Sign { .. } = place.0 {
            let is_same = self.place.replace(*place) == Some(*place);
            self.level = if is_same { TOP_LEVEL.min(self.level + 1) } else { 0 };
        }
    }

    /// How many signs lie under the last.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Ranks the quads of a text, if it is a sign.
    #[inline]
    pub fn rank(place: &Place, level: u32, quads: &mut [Instance]) {
        if let Space::Sign { .. } = place.0 {
            let count = quads.len().max(RANKS_IN_LEVEL) as u64;
            for (index, quad) in (0..).zip(quads) {
                let rank =
                    level * RANKS_IN_LEVEL as u32 + (index * RANKS_IN_LEVEL as u64 / count) as u32;
                quad.paint |= rank << RANK_SHIFT;
            }
        }
    }
}
