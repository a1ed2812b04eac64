//! Having the atlas make the outlines and the smaller copies that a list of quads uses.
//!
//! This waits for the upload, because only then is the camera's zoom known.

use core::ops::Range;

use super::encode::Needs;
use super::font_store::FontStore;
use super::instance::Instance;
use crate::bitmap::REDUCTION;
use crate::dirty::DirtyRanges;

#[derive(Default)]
pub(super) struct SpriteDemand {
    /// If the atlas had all that the quads needed last time: its count of evictions then, and
    /// whether it had their smaller copies.
    met: Option<(usize, bool)>,
    /// The quads that have changed since.
    unchecked: DirtyRanges,
}

impl SpriteDemand {
    #[inline]
    pub fn invalidate(&mut self, quads: Range<usize>) {
        if self.met.is_some() {
            self.unchecked.add(quads);
        }
    }

    /// Says whether the atlas had room for all of it.
    #[inline]
    pub fn meet(&mut self, store: &FontStore, quads: &[Instance], needs: Needs, zoom: f32) -> bool {
        let are_reduced = needs.least_scale * zoom * (REDUCTION as f32) < 1.0;
        if !needs.variants && !are_reduced {
            self.met = None;
            return true;
        }
        self.make_sprites(store, quads, are_reduced)
    }

    #[inline(never)]
    fn make_sprites(&mut self, store: &FontStore, quads: &[Instance], are_reduced: bool) -> bool {
        let atlas = &mut store.lock().atlas;
        // Making room for one sprite can drop others, and then all are checked again.
        loop {
            let (wanted, mut is_complete) = ((atlas.evictions, are_reduced), true);
            if self.met != Some(wanted) {
                self.unchecked.add(0..quads.len());
            }
            self.unchecked.drain(quads.len(), |range| {
                is_complete &= store.make_sprites(atlas, &quads[range], are_reduced);
            });
            self.met = is_complete.then_some(wanted);
            if atlas.evictions == wanted.0 {
                return is_complete;
            }
        }
    }
}
