//! Having the atlas make the smaller copies of the sprites that shrunken text uses.
//!
//! This waits for the upload, because only then is the camera's zoom known.

use core::ops::Range;

use super::dirty::DirtyRanges;
use super::instance::Instance;
use crate::atlas::Atlas;
use crate::atlas::sprite::REDUCED;

#[derive(Default)]
pub(super) struct Reduction {
    /// The atlas's generation, if all the quads had their copies last time.
    complete_in: Option<u64>,
    /// The quads that have changed since.
    unchecked: DirtyRanges,
}

impl Reduction {
    pub fn invalidate(&mut self, quads: Range<usize>) {
        if self.complete_in.is_some() {
            self.unchecked.add(quads);
        }
    }

    /// For a frame in which no quad is shrunk.
    pub fn skip(&mut self) {
        self.complete_in = None;
    }

    /// Says whether the atlas had room for all the copies.
    pub fn reduce(&mut self, atlas: &mut Atlas, quads: &[Instance]) -> bool {
        if self.complete_in != Some(atlas.generation) {
            self.unchecked.add(0..quads.len());
        }
        let mut is_complete = true;
        self.unchecked.drain(quads.len(), |range| {
            for number in quads[range].iter().map(Instance::sprite) {
                is_complete &=
                    atlas.sprites[number as usize].has(REDUCED) || atlas.reduce(number).is_some();
            }
        });
        self.complete_in = is_complete.then_some(atlas.generation);
        if !is_complete {
            atlas.evict();
        }
        is_complete
    }
}
