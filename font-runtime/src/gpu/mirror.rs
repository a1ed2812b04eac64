//! Keeping a list on the GPU up to date without disturbing draws that are already recorded.
//!
//! Queued writes all land before the next submit's first pass. So a copy that has been drawn from
//! is left alone until that work is done, and changes go to another copy meanwhile.

use alloc::{sync::Arc, vec::Vec};
use core::{mem, ops::Range};

use super::dirty::DirtyRanges;
use super::peak::{Peak, is_excessive};
use crate::atlas::IDLE_FRAMES;

/// Held by each recorded draw until the GPU has done it.
pub(super) type Lease = Arc<()>;

/// Memory for one copy of a list.
pub(super) trait Storage {
    /// In items.
    fn capacity(&self) -> usize;
}

struct Replica<S> {
    storage: S,
    lease: Lease,
    /// What it has missed.
    dirty: DirtyRanges,
    was_leased: bool,
    idle_frames: u32,
}

impl<S> Replica<S> {
    fn is_leased(&self) -> bool {
        Arc::strong_count(&self.lease) != 1
    }
}

pub(super) struct Mirror<S> {
    /// The first is the one to draw from.
    replicas: Vec<Replica<S>>,
    peak: Peak,
}

impl<S: Storage> Mirror<S> {
    pub fn new() -> Self {
        Self { replicas: Vec::new(), peak: Peak::default() }
    }

    /// Notes that a range of the list's items has changed.
    pub fn invalidate(&mut self, range: Range<usize>) {
        if !range.is_empty() {
            self.replicas.iter_mut().for_each(|replica| replica.dirty.add(range.clone()));
        }
    }

    /// Makes the current copy equal the list, which has `len` items, and gives how many it wrote.
    pub fn update(
        &mut self,
        len: usize,
        create: impl FnOnce() -> S,
        mut write: impl FnMut(&S, Range<usize>),
    ) -> usize {
        let fits = |replica: &Replica<S>| replica.storage.capacity() >= len;
        if self.replicas.first().is_some_and(|current| current.dirty.is_empty() && fits(current)) {
            return 0;
        }
        // The one that was used last has missed least, and lets those beyond need grow old.
        let usable = self.replicas.iter().enumerate().filter(|(_, it)| fits(it) && !it.is_leased());
        let index = usable.min_by_key(|(_, replica)| replica.idle_frames).map(|(index, _)| index);
        let index = index.unwrap_or_else(|| self.add_replica(create(), len));
        self.replicas.swap(0, index);
        let Replica { storage, dirty, idle_frames, .. } = &mut self.replicas[0];
        let mut count = 0;
        *idle_frames = 0;
        dirty.drain(len, |range| {
            count += range.len();
            write(storage, range);
        });
        count
    }

    /// Adds a copy, in place of those that are too small, and gives its index.
    #[cold]
    fn add_replica(&mut self, storage: S, len: usize) -> usize {
        self.replicas.retain(|replica| replica.storage.capacity() >= len);
        let mut dirty = DirtyRanges::default();
        dirty.add(0..storage.capacity());
        let lease = Lease::default();
        self.replicas.push(Replica { storage, lease, dirty, was_leased: false, idle_frames: 0 });
        self.replicas.len() - 1
    }

    /// Lets go of copies that have long been unused, or far too large for a list of `len` items.
    /// Call it before each update.
    ///
    /// Frames are not announced, and one may hold thousands of draws. So time passes only when
    /// the GPU has finished with a copy, or is using no spare one.
    pub fn age(&mut self, len: usize) {
        self.peak.note(len);
        let (mut is_any_returned, mut is_any_leased) = (false, false);
        for spare in self.replicas.iter_mut().skip(1) {
            let is_leased = spare.is_leased();
            is_any_returned |= mem::replace(&mut spare.was_leased, is_leased) && !is_leased;
            is_any_leased |= is_leased;
        }
        if is_any_returned || !is_any_leased {
            self.replicas.iter_mut().skip(1).for_each(|spare| spare.idle_frames += 1);
            if let Some(needed) = self.peak.tick() {
                self.trim(needed);
            }
        }
    }

    #[cold]
    fn trim(&mut self, needed: usize) {
        self.replicas.retain(|replica| {
            replica.idle_frames < IDLE_FRAMES && !is_excessive(replica.storage.capacity(), needed)
        });
        self.replicas.shrink_to(8);
    }

    /// The items that all its copies have room for.
    pub fn capacity(&self) -> usize {
        self.replicas.iter().map(|replica| replica.storage.capacity()).sum()
    }

    pub fn current_mut(&mut self) -> Option<&mut S> {
        self.replicas.first_mut().map(|replica| &mut replica.storage)
    }

    /// The copy to draw from, and the lease that the draw must hold.
    pub fn lease(&self) -> Option<(&S, Lease)> {
        self.replicas.first().map(|replica| (&replica.storage, replica.lease.clone()))
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::VecDeque;

    use super::*;

    impl Storage for usize {
        fn capacity(&self) -> usize {
            *self
        }
    }

    /// Changes a list and draws it. Counts the copies that are made.
    fn draw(mirror: &mut Mirror<usize>, len: usize, made: &mut usize) -> Lease {
        mirror.invalidate(0..len);
        mirror.age(len);
        let create = || {
            *made += 1;
            len
        };
        assert_eq!(mirror.update(len, create, |_, _| {}), len);
        mirror.lease().unwrap().1
    }

    #[test]
    fn copies_are_kept_while_frames_need_them_and_then_go() {
        let (mut mirror, mut made, mut in_flight) = (Mirror::new(), 0, VecDeque::new());
        let mut frames = |count: u32, draws: usize, len: usize| {
            for _ in 0..count {
                in_flight.push_back(
                    (0..draws).map(|_| draw(&mut mirror, len, &mut made)).collect::<Vec<_>>(),
                );
                in_flight.drain(..in_flight.len().saturating_sub(2));
            }
            (made, mirror.capacity())
        };
        assert_eq!(frames(3 * IDLE_FRAMES, 20, 5000), (60, 60 * 5000));
        assert_eq!(frames(3 * IDLE_FRAMES, 1, 5000), (60, 3 * 5000));
        assert_eq!(frames(3 * IDLE_FRAMES, 1, 10), (63, 3 * 10));
    }
}
