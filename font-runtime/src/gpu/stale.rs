//! The parts of a GPU copy that are out of date.

use alloc::{vec, vec::Vec};
use core::ops::Range;

/// Up to this many ranges are written as they are.
const FEW: usize = 32;
/// Beyond that, a gap this small costs less to send than another write does.
const CHEAP_GAP_BYTES: usize = 16 << 10;
/// Beyond this many, everything between the first and the last is written.
const MANY: usize = 1024;

/// Sorted ranges that do not touch.
#[derive(Default)]
pub(super) struct Stale(Vec<Range<usize>>);

impl Stale {
    /// The whole of a list, however long.
    pub fn all() -> Self {
        Self(vec![Range { start: 0, end: usize::MAX }])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn add(&mut self, range: Range<usize>) {
        if self.0.is_empty() { self.0.push(range) } else { self.merge(range) }
    }

    fn merge(&mut self, mut range: Range<usize>) {
        let mut touched = self.0.partition_point(|old| old.end < range.start)
            ..self.0.partition_point(|old| old.start <= range.end);
        if self.0.len() >= MANY {
            touched = 0..self.0.len();
        }
        if touched.is_empty() {
            return self.0.insert(touched.start, range);
        }
        range = range.start.min(self.0[touched.start].start)
            ..range.end.max(self.0[touched.end - 1].end);
        self.0[touched.start] = range;
        self.0.drain(touched.start + 1..touched.end);
    }

    /// Gives `write` the ranges to write, of a list that now has `len` items, and forgets them.
    #[inline]
    pub fn drain(&mut self, len: usize, item_bytes: usize, mut write: impl FnMut(Range<usize>)) {
        let cheap_gap = if self.0.len() > FEW { CHEAP_GAP_BYTES / item_bytes } else { 0 };
        let mut ranges = self.0.iter().take_while(|range| range.start < len).peekable();
        while let Some(&Range { start, mut end }) = ranges.next() {
            while let Some(next) = ranges.next_if(|next| next.start - end < cheap_gap) {
                end = next.end;
            }
            write(start..end.min(len));
        }
        self.0.clear();
    }
}
