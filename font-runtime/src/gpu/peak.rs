//! Telling when memory that a busy moment needed can be given back.

/// Two seconds of frames, so that memory which is needed now and then is kept.
pub(super) const PATIENCE: u32 = 120;

/// The most that was needed lately.
#[derive(Default)]
pub(super) struct Peak {
    most: usize,
    age: u32,
}

impl Peak {
    #[inline(always)]
    pub fn note(&mut self, needed: usize) {
        self.most = self.most.max(needed);
    }

    /// Counts a frame. Now and then it gives the most that was needed since the last time.
    #[inline(always)]
    pub fn tick(&mut self) -> Option<usize> {
        self.age += 1;
        (self.age == PATIENCE).then(|| core::mem::take(self).most)
    }
}

/// Whether room for `capacity` items is far more than `needed` calls for.
pub(super) fn is_excessive(capacity: usize, needed: usize) -> bool {
    capacity > 4 * needed.max(256)
}
