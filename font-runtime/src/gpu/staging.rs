//! Lists that are rebuilt each frame, and know how they differ from the last upload.

use alloc::vec::Vec;
use core::{mem, ops::Range};

use bytemuck::Pod;

use super::peak::{Peak, is_excessive};

/// Items compared at once: enough for `memcmp` to run at full speed.
const BLOCK: usize = 64;

/// A list whose spare room is initialised, so that an item can be written before it is known to be wanted.
#[derive(Default)]
pub(super) struct Staging<T> {
    items: Vec<T>,
    pub len: usize,
    /// The list as it was before the last `clear`.
    previous: Vec<T>,
    uploaded_len: usize,
    /// Whether `previous` holds what was uploaded, rather than `items`.
    was_cleared: bool,
    peak: Peak,
}

impl<T: Pod> Staging<T> {
    #[inline]
    pub fn clear(&mut self) {
        self.peak.note(mem::take(&mut self.len));
        if self.uploaded_len != 0 && !self.was_cleared {
            mem::swap(&mut self.items, &mut self.previous);
            self.was_cleared = true;
        }
        if let Some(needed) = self.peak.tick() {
            self.shrink(needed);
        }
    }

    #[cold]
    fn shrink(&mut self, needed: usize) {
        for list in [&mut self.items, &mut self.previous] {
            if is_excessive(list.len(), needed) {
                *list = list[..needed.max(self.uploaded_len).min(list.len())].to_vec();
            }
        }
    }

    #[inline]
    pub fn as_slice(&self) -> &[T] {
        &self.items[..self.len]
    }

    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }

    /// The room after the last item. Add to `len` to keep what is written there.
    #[inline]
    pub fn spare(&mut self) -> &mut [T] {
        &mut self.items[self.len..]
    }

    pub fn push(&mut self, item: T) {
        if self.len == self.items.len() {
            self.grow();
        }
        self.items[self.len] = item;
        self.len += 1;
    }

    #[cold]
    fn grow(&mut self) {
        self.items.resize((self.len + 1).next_power_of_two().max(64), T::zeroed());
    }

    /// The range that differs from the last upload. The caller now uploads it.
    #[inline]
    pub fn take_changes(&mut self) -> Range<usize> {
        let uploaded_len = mem::replace(&mut self.uploaded_len, self.len);
        if !mem::take(&mut self.was_cleared) {
            return uploaded_len..self.len;
        }
        let shared = uploaded_len.min(self.len);
        let [new, old] =
            [&self.items, &self.previous].map(|list| bytemuck::cast_slice(&list[..shared]));
        let changed = differing_words(new, old, BLOCK * size_of::<T>() / 4);
        let [start, end] = [changed.start, changed.end].map(|words| words / (size_of::<T>() / 4));
        start..if self.len > shared { self.len } else { end }
    }
}

/// From the first block that differs to the last. Equal lists give an empty range at their end.
fn differing_words(new: &[u32], old: &[u32], block: usize) -> Range<usize> {
    // Most blocks that differ do so at once, and that spares a call into cold code.
    let differs = |range: &Range<usize>| {
        let (new, old) = (&new[range.clone()], &old[range.clone()]);
        new[2] != old[2] || new != old
    };
    let len = new.len();
    let mut blocks =
        (0..len.div_ceil(block)).map(|index| index * block..len.min((index + 1) * block));
    let first = blocks.find(differs).unwrap_or(len..len);
    first.start..blocks.rfind(differs).map_or(first.end, |last| last.end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::atlas::IDLE_FRAMES;

    fn refill(list: &mut Staging<[u32; 3]>, items: impl IntoIterator<Item = u32>) -> Range<usize> {
        list.clear();
        items.into_iter().for_each(|item| list.push([0, item, 0]));
        list.take_changes()
    }

    #[test]
    fn only_the_blocks_that_differ_count_as_changed() {
        let mut list = Staging::default();
        assert_eq!(refill(&mut list, 0..300), 0..300);
        assert!(refill(&mut list, 0..300).is_empty());
        assert_eq!(refill(&mut list, (0..300).map(|at| at + u32::from(at == 70))), 64..128);
        list.push([1; 3]);
        assert_eq!(list.take_changes(), 300..301);
        assert!(refill(&mut list, 0..10).is_empty());
        assert_eq!(refill(&mut list, 0..12), 10..12);
    }

    #[test]
    fn the_memory_of_a_peak_is_given_back() {
        let mut list = Staging::default();
        refill(&mut list, 0..100_000);
        refill(&mut list, 0..100_000);
        assert!((0..2 * IDLE_FRAMES).all(|_| refill(&mut list, 0..10).is_empty()));
        assert!(list.items.capacity() + list.previous.capacity() < 1000);
    }
}
