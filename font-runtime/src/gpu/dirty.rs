//! The parts of a list that have changed since it was last copied.

use alloc::vec::Vec;
use core::ops::Range;

/// Up to this many ranges are written as they are.
const FEW: usize = 32;
/// Beyond that, two ranges are joined if the gap is at most this many times their length. A write
/// costs as much as kilobytes do, but this keeps the bytes in proportion to the changes.
const WIDEST_GAP: usize = 4;

#[derive(Default)]
pub(super) struct DirtyRanges {
    /// In any order, and they may overlap.
    ranges: Vec<Range<usize>>,
    /// How many there were when they were last put in order.
    tidy_len: usize,
}

impl DirtyRanges {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty()
    }

    #[inline]
    pub fn add(&mut self, range: Range<usize>) {
        match self.ranges.last_mut() {
            _ if range.is_empty() => {}
            Some(last) if last.start <= range.start && range.start <= last.end => {
                last.end = last.end.max(range.end);
            }
            _ => self.push(range),
        }
    }

    #[inline]
    fn push(&mut self, range: Range<usize>) {
        self.ranges.push(range);
        // A list that is edited for ever and never copied must not grow this for ever.
        if self.ranges.len() > 2 * self.tidy_len + 1024 {
            self.tidy();
        }
    }

    /// Sorts the ranges, and joins those that touch.
    fn tidy(&mut self) {
        self.ranges.sort_unstable_by_key(|range| range.start);
        self.ranges.dedup_by(|next, last| {
            let touches = next.start <= last.end;
            if touches {
                last.end = last.end.max(next.end);
            }
            touches
        });
        self.tidy_len = self.ranges.len();
    }

    /// Gives `write` the ranges to copy, of a list that now has `len` items, and forgets them.
    #[inline]
    pub fn drain(&mut self, len: usize, mut write: impl FnMut(Range<usize>)) {
        if !self.ranges.is_sorted_by(|last, next| last.end < next.start) {
            self.tidy();
        }
        let widest_gap = if self.ranges.len() > FEW { WIDEST_GAP } else { 0 };
        let mut ranges = self.ranges.iter().take_while(|range| range.start < len).peekable();
        while let Some(first) = ranges.next() {
            let mut last = first;
            let is_near = |last: &Range<usize>, next: &Range<usize>| {
                next.start - last.end <= widest_gap * (last.len() + next.len())
            };
            while let Some(next) = ranges.next_if(|next| is_near(last, next)) {
                last = next;
            }
            write(first.start..last.end.min(len));
        }
        self.clear();
    }

    /// Gives `visit` the ranges as they are, to pass on, and forgets them.
    #[inline]
    pub fn drain_exactly(&mut self, visit: impl FnMut(Range<usize>)) {
        self.ranges.iter().cloned().for_each(visit);
        self.clear();
    }

    #[inline]
    fn clear(&mut self) {
        self.ranges.clear();
        self.ranges.shrink_to(4096);
        self.tidy_len = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drained(ranges: impl IntoIterator<Item = Range<usize>>, len: usize) -> Vec<Range<usize>> {
        let (mut dirty, mut written) = (DirtyRanges::default(), Vec::new());
        ranges.into_iter().for_each(|range| dirty.add(range));
        dirty.drain(len, |range| written.push(range));
        assert!(dirty.is_empty());
        written
    }

    #[test]
    fn ranges_are_sorted_joined_and_cut_to_the_list() {
        assert_eq!(drained([8..20, 0..2, 5..5, 1..3, 3..4, 30..40], 10), [0..4, 8..10]);
    }

    #[test]
    fn many_ranges_are_joined_only_over_small_gaps() {
        let spaced = |pitch: usize| (0..5000).rev().map(move |at| at * pitch..at * pitch + 1);
        assert_eq!(drained(spaced(9), usize::MAX).len(), 1);
        assert_eq!(drained(spaced(10), usize::MAX).len(), 5000);
    }
}
