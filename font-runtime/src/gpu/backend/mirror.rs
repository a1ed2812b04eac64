//! Keeping a list on the GPU up to date without disturbing draws that are already recorded.
//!
//! Queued writes all land before the next submit's first pass. So a copy that has been drawn from
//! is left alone until that work is done, and changes go to another copy meanwhile.

use alloc::{sync::Arc, vec::Vec};
use core::ops::Range;

use super::context::Context;
use crate::gpu::stale::Stale;

pub(super) trait Storage: Sized {
    type Item;
    /// Room for at least `count` items, and how many that is.
    fn new(context: &Context, count: usize) -> (Self, usize);
    fn write(&self, context: &Context, items: &[Self::Item], range: Range<usize>);
}

/// Held by each recorded draw until the GPU has done it.
pub(super) type Lease = Arc<()>;

struct Replica<S> {
    storage: S,
    capacity: usize,
    lease: Lease,
    stale: Stale,
}

pub(super) struct Mirror<S> {
    /// The first is the one to draw from.
    replicas: Vec<Replica<S>>,
}

impl<S: Storage> Mirror<S> {
    pub const fn new() -> Self {
        Self { replicas: Vec::new() }
    }

    /// Notes that a range of the list has changed.
    pub fn invalidate(&mut self, range: Range<usize>) {
        if !range.is_empty() {
            self.replicas.iter_mut().for_each(|replica| replica.stale.add(range.clone()));
        }
    }

    /// Makes the current copy equal `items`, and gives the bytes that took.
    pub fn upload(&mut self, context: &Context, items: &[S::Item]) -> usize {
        if self
            .replicas
            .first()
            .is_some_and(|current| current.stale.is_empty() && current.capacity >= items.len())
        {
            return 0;
        }
        let is_free = |replica: &Replica<S>| Arc::strong_count(&replica.lease) == 1;
        self.replicas.retain(|replica| replica.capacity >= items.len());
        let index = self.replicas.iter().position(is_free).unwrap_or_else(|| {
            let (storage, capacity) = S::new(context, items.len());
            let mut stale = Stale::default();
            stale.add(0..items.len());
            self.replicas.push(Replica { storage, capacity, lease: Lease::default(), stale });
            self.replicas.len() - 1
        });
        self.replicas.swap(0, index);
        let Replica { storage, stale, .. } = &mut self.replicas[0];
        let mut count = 0;
        for range in stale.drain(items.len(), size_of::<S::Item>()) {
            count += range.len();
            storage.write(context, items, range);
        }
        count * size_of::<S::Item>()
    }

    pub fn current(&self) -> Option<(&S, Lease)> {
        self.replicas.first().map(|replica| (&replica.storage, replica.lease.clone()))
    }
}
