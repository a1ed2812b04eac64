//! The parts of a list that have changed since it was last copied.

use alloc::vec::Vec;
use core::ops::Range;

/// Up to this many ranges are written as they are.
const FEW: usize = 32;
/// Beyond that, two ranges are joined if the gap is at most this many times their length. A write
/// costs as much as kilobytes do, but this keeps the bytes in proportion to the changes.
const WIDEST_GAP: usize = 4;

/// With more than this, a new range joins a neighbour, so that adding one stays quick.
const MOST: usize = 4096;

#[derive(Default)]
pub(super) struct DirtyRanges {
    /// In order, and none touches the next.
    ranges: Vec<Range<usize>>,
}

impl DirtyRanges {
    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty()
    }

    pub fn add(&mut self, mut range: Range<usize>) {
        if range.is_empty() {
            return;
        }
        let mut first = self.ranges.partition_point(|other| other.end < range.start);
        let mut end =
            first + self.ranges[first..].partition_point(|other| other.start <= range.end);
        if first == end && self.ranges.len() < MOST {
            return self.ranges.insert(first, range);
        } else if first == end {
            first = first.saturating_sub(1);
            end = first + 1;
        }
        range = range.start.min(self.ranges[first].start)..range.end.max(self.ranges[end - 1].end);
        self.ranges[first] = range;
        self.ranges.drain(first + 1..end);
    }

    /// Gives `write` the ranges to copy, of a list that now has `len` items, and forgets them.
    pub fn drain(&mut self, len: usize, mut write: impl FnMut(Range<usize>)) {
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
        self.ranges.clear();
    }

    /// Gives `visit` the ranges as they are, to pass on, and forgets them.
    pub fn drain_exactly(&mut self, visit: impl FnMut(Range<usize>)) {
        self.ranges.iter().cloned().for_each(visit);
        self.ranges.clear();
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
    fn beyond_the_most_ranges_none_is_lost() {
        let written = drained(
            (0..3 * MOST).map(|at| at * 7919 % 99_991 * 20).map(|at| at..at + 1),
            usize::MAX,
        );
        let is_written = |at| written.iter().any(|range| range.contains(&at));
        assert!(
            written.len() <= MOST && (0..3 * MOST).all(|at| is_written(at * 7919 % 99_991 * 20))
        );
    }

    #[test]
    fn many_ranges_are_joined_only_over_small_gaps() {
        let spaced = |pitch: usize| (0..4000).rev().map(move |at| at * pitch..at * pitch + 1);
        assert_eq!(drained(spaced(9), usize::MAX).len(), 1);
        assert_eq!(drained(spaced(10), usize::MAX).len(), 4000);
    }
}
