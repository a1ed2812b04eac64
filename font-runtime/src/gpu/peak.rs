//! Telling when memory that a busy moment needed can be given back.

use crate::atlas::IDLE_FRAMES;

/// The most that was needed lately.
#[derive(Default)]
pub(super) struct Peak {
    most: usize,
    age: u32,
}

impl Peak {
    pub fn note(&mut self, needed: usize) {
        self.most = self.most.max(needed);
    }

    /// Counts a frame. Now and then it gives the most that was needed since the last time.
    pub fn tick(&mut self) -> Option<usize> {
        self.age += 1;
        (self.age == IDLE_FRAMES).then(|| core::mem::take(self).most)
    }
}

/// Whether room for `capacity` items is far more than `needed` calls for.
pub(super) fn is_excessive(capacity: usize, needed: usize) -> bool {
    capacity > 4 * needed.max(256)
}
