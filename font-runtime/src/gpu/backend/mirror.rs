//! Keeping a list on the GPU up to date without disturbing draws that are already recorded.
//!
//! Queued writes all land before the next submit's first pass. So a copy that has been drawn from
//! is left alone until that work is done, and changes go to another copy meanwhile.

use alloc::{sync::Arc, vec::Vec};
use core::ops::Range;

use super::context::Context;
use super::pipelines::{Pipelines, Shader};
use super::storage::{Content, Storage};
use crate::gpu::stale::Stale;

/// Held by each recorded draw until the GPU has done it.
pub(super) type Lease = Arc<()>;

struct Replica {
    storage: Storage,
    lease: Lease,
    stale: Stale,
}

pub(super) struct Mirror {
    content: Content,
    /// The first is the one to draw from.
    replicas: Vec<Replica>,
}

impl Mirror {
    pub const fn new(content: Content) -> Self {
        Self { content, replicas: Vec::new() }
    }

    /// Notes that a range of the list's items has changed.
    #[inline(never)]
    pub fn invalidate(&mut self, range: Range<usize>) {
        if !range.is_empty() {
            self.replicas.iter_mut().for_each(|replica| replica.stale.add(range.clone()));
        }
    }

    /// Makes the current copy equal `list`, and gives the bytes that took.
    #[inline(never)]
    pub fn upload(&mut self, context: &Context, list: &[u8]) -> usize {
        let item_bytes = self.content.item_bytes();
        let len = list.len() / item_bytes;
        let fits = |replica: &Replica| replica.storage.capacity >= len;
        if self.replicas.first().is_some_and(|current| current.stale.is_empty() && fits(current)) {
            return 0;
        }
        let is_usable = |replica: &Replica| fits(replica) && Arc::strong_count(&replica.lease) == 1;
        let index = self.replicas.iter().position(is_usable);
        let index = index.unwrap_or_else(|| self.add_replica(context, len));
        self.replicas.swap(0, index);
        let Replica { storage, stale, .. } = &mut self.replicas[0];
        let mut count = 0;
        stale.drain(len, item_bytes, |range| {
            count += range.len();
            storage.write(context, list, range.start * item_bytes..range.end * item_bytes);
        });
        count * item_bytes
    }

    /// Adds a copy with room for `len` items, in place of those without, and gives its index.
    #[cold]
    fn add_replica(&mut self, context: &Context, len: usize) -> usize {
        self.replicas.retain(|replica| replica.storage.capacity >= len);
        let storage = Storage::new(context, self.content, len);
        self.replicas.push(Replica { storage, lease: Lease::default(), stale: Stale::all() });
        self.replicas.len() - 1
    }

    /// Makes sure that this shader can read the current copy.
    pub fn bind(&mut self, pipelines: &Pipelines, shader: &Shader) {
        if let Some(current) = self.replicas.first_mut() {
            current.storage.bind(pipelines, shader);
        }
    }

    pub fn current(&self) -> Option<(&Storage, Lease)> {
        self.replicas.first().map(|replica| (&replica.storage, replica.lease.clone()))
    }
}
