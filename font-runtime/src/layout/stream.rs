//! Lines that are worked out as they are read, with no allocator.

use super::breaker::Breaker;
use super::flow::{Flow, can_flow};
use super::line::{Lines, Reader, Row, Scratch, Store};
use super::walker::Walker;
use crate::font::{Library, PackedLibrary};
use crate::text::TextRef;

pub(crate) struct Stream<'a, L> {
    pub text: TextRef<'a>,
    pub library: L,
    /// Lines whose tops are here or below are not laid out.
    pub bottom: i64,
}

impl<'a, L: Library<'a>> Lines for Stream<'a, L> {
    #[inline]
    fn read(&mut self, reader: &mut impl Reader) {
        let (mut breaker, mut scratch) = (Breaker::new(self.text, self.library), Scratch::new());
        let mut walker = Walker::with_directions(self.text, self.library);
        // A line's place depends on all of it, so with nowhere to keep it, it is walked twice.
        while let Some(Row { line, .. }) = breaker.next_row(self.bottom, &mut scratch) {
            let mut order = walker.order_of(&line);
            walker.replay(&line, &mut scratch, |run, glyphs| {
                if let Some(order) = &mut order {
                    order.apply(run, glyphs);
                }
                reader.placed_run(&line, run, glyphs);
            });
        }
    }
}

/// The width of a text's widest line and the height of them all.
#[inline(never)]
pub(super) fn extent<'a>(text: TextRef<'a>, library: &PackedLibrary<'a>) -> [i64; 2] {
    let mut scratch = Scratch::new();
    if can_flow(&text) {
        return Flow { text, library, bottom: i64::MAX, scratch: scratch.spare() }.extent();
    }
    let mut breaker = Breaker::new(text, library);
    while breaker.next_row(i64::MAX, &mut scratch).is_some() {}
    breaker.size
}
