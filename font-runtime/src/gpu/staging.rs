//! Lists that are rebuilt each frame, and know how they differ from the last upload.

use alloc::vec::Vec;
use core::{mem, ops::Range};

use bytemuck::Pod;

/// A list whose spare room is initialised, so that the fastest path can write ahead without `unsafe`.
pub(super) struct Staging<T> {
    items: Vec<T>,
    pub len: usize,
    /// The list as it was before the last `clear`.
    previous: Vec<T>,
    /// How many items were uploaded, and whether `previous` holds them rather than `items`.
    uploaded: (usize, bool),
}

impl<T> Default for Staging<T> {
    fn default() -> Self {
        Self { items: Vec::new(), len: 0, previous: Vec::new(), uploaded: (0, false) }
    }
}

impl<T: Pod + PartialEq> Staging<T> {
    pub fn clear(&mut self) {
        self.len = 0;
        if self.uploaded.0 != 0 && !self.uploaded.1 {
            mem::swap(&mut self.items, &mut self.previous);
            self.uploaded.1 = true;
        }
    }

    #[inline]
    pub fn as_slice(&self) -> &[T] {
        &self.items[..self.len]
    }

    /// Room for `count` items after the last. Add to `len` to keep them.
    #[inline(always)]
    pub fn spare(&mut self, count: usize) -> &mut [T] {
        if self.items.len() < self.len + count {
            self.grow(self.len + count);
        }
        &mut self.items[self.len..self.len + count]
    }

    #[cold]
    fn grow(&mut self, needed: usize) {
        self.items.resize(needed.next_power_of_two().max(64), T::zeroed());
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.spare(1)[0] = item;
        self.len += 1;
    }

    /// Inserts before items that were added since the last upload.
    pub fn insert(&mut self, at: usize, items: &[T]) {
        self.spare(items.len());
        self.items.copy_within(at..self.len, at + items.len());
        self.items[at..at + items.len()].copy_from_slice(items);
        self.len += items.len();
    }

    /// The range that differs from the last upload, which the caller now makes good.
    pub fn take_changes(&mut self) -> Range<usize> {
        let (count, is_in_previous) = mem::replace(&mut self.uploaded, (self.len, false));
        if !is_in_previous {
            return count..self.len;
        }
        let shared = count.min(self.len);
        // Most blocks that differ do so at once, and that spares a call into cold code.
        let same = |range: &Range<usize>| {
            self.items[range.start] == self.previous[range.start]
                && self.items[range.clone()] == self.previous[range.clone()]
        };
        let mut blocks =
            (0..shared.div_ceil(BLOCK)).map(|block| block * BLOCK..shared.min((block + 1) * BLOCK));
        let first = blocks.find(|block| !same(block)).unwrap_or(shared..shared);
        let end = if self.len > shared {
            self.len
        } else {
            blocks.rfind(|block| !same(block)).map_or(first.end, |block| block.end)
        };
        first.start..end
    }
}

/// Items compared at once: enough for `memcmp` to run at full speed.
const BLOCK: usize = 64;
