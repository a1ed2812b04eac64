//! Keeping the quads of signs in order where depth is written.
//!
//! Those of one place lie in one plane, but each is rounded to slightly other depths, so a shadow
//! could cut its letter. Each therefore has a rank, which brings it nearer by a little more than that.

use crate::gpu::instance::{Instance, RANK_SHIFT};
use crate::gpu::place::{Place, Space};

/// The most ranks of one text. Neighbours in a longer one share theirs.
const RANKS_IN_TEXT: u64 = 256;
const TOP_RANK: u32 = u32::MAX >> RANK_SHIFT;

/// Equal for signs at the very same place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::gpu) struct Plane([u32; 9]);

impl Plane {
    /// `None` for anything but a sign.
    #[inline]
    pub fn of(place: &Place) -> Option<Self> {
        match place.0 {
            Space::Sign { origin, right, down } => {
                Some(Self(bytemuck::cast([origin, right, down])))
            }
            _ => None,
        }
    }
}

/// Ranks the quads of a sign from `first` up, and gives the rank for the next sign in its plane.
pub(in crate::gpu) fn rank(quads: &mut [Instance], first: u32) -> u32 {
    let count = quads.len() as u64;
    let ranks = count.min(RANKS_IN_TEXT);
    for (index, quad) in (0..).zip(quads) {
        let rank = TOP_RANK.min(first + (index * ranks / count) as u32);
        quad.paint = (quad.paint % (1 << RANK_SHIFT)) | (rank << RANK_SHIFT);
    }
    TOP_RANK.min(first + ranks as u32)
}
