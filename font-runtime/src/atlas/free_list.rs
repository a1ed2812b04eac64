//! Handing out stretches of a range of numbers: rows of a sheet, or indices of sprites.

use alloc::{vec, vec::Vec};
use core::ops::Range;

pub(super) struct FreeList {
    /// Sorted, and none touches the next.
    free: Vec<Range<u32>>,
    end: u32,
}

impl FreeList {
    pub fn new(all: Range<u32>) -> Self {
        Self { end: all.end, free: vec![all] }
    }

    /// The lowest free stretch of `len` that does not cross a multiple of `boundary`.
    pub fn take(&mut self, len: u32, boundary: u32) -> Option<Range<u32>> {
        let (index, start) = self.free.iter().enumerate().find_map(|(index, free)| {
            let crosses = free.start % boundary + len > boundary;
            let start = if crosses { free.start.next_multiple_of(boundary) } else { free.start };
            (len <= boundary && start + len <= free.end).then_some((index, start))
        })?;
        let after = start + len..core::mem::replace(&mut self.free[index].end, start);
        self.free.insert(index + 1, after);
        self.free.retain(|free| !free.is_empty());
        Some(start..start + len)
    }

    pub fn give_back(&mut self, range: Range<u32>) {
        self.free.insert(self.free.partition_point(|free| free.start < range.start), range);
        self.free.dedup_by(|next, last| {
            let touches = last.end == next.start;
            if touches {
                last.end = next.end;
            }
            touches
        });
    }

    /// The number after the highest that is taken.
    pub fn taken_end(&self) -> u32 {
        self.free.last().filter(|free| free.end == self.end).map_or(self.end, |free| free.start)
    }

    pub fn taken_count(&self) -> u32 {
        self.end - self.free.iter().map(|free| free.end - free.start).sum::<u32>()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn stretches_keep_within_boundaries_and_are_used_again() {
        let mut list = super::FreeList::new(0..20);
        let taken = [6, 6, 4, 5].map(|len| list.take(len, 10));
        assert_eq!(taken, [Some(0..6), Some(10..16), Some(6..10), None]);
        assert_eq!((list.taken_end(), list.taken_count()), (16, 16));
        list.give_back(0..6);
        list.give_back(6..10);
        assert_eq!(list.take(10, 10), Some(0..10));
        list.give_back(10..16);
        assert_eq!(list.taken_end(), 10);
    }
}
