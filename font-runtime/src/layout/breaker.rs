//! Cutting a text into lines. No character is walked more than a few times, whatever the text.

use super::breaks::class_of;
use super::line::{Ending, Line, Position, Role, Row, Store};
use super::walker::Walker;
use super::wrap::{Extent, Overflow, Wrap, Wrapper};
use crate::font::{Class, Face, Heights, Library, SOFT_HYPHEN};
use crate::text::TextRef;
use crate::{Style, math};

/// The wrap width in font pixels, if the style has one.
#[inline(always)]
pub(crate) fn wrap_limit(style: &Style) -> Option<i64> {
    if style.wrap == f32::INFINITY {
        return None;
    }
    // The slack is for `f32` rounding, so that a text fits in the width measured for it.
    let limit = f64::from(style.wrap) / f64::from(style.scale) * (1.0 + 2e-7);
    Some(math::floor(limit).min(math::FAR))
}

pub(crate) struct Breaker<'a, L: Library<'a>> {
    walker: Walker<'a, L>,
    limit: Option<i64>,
    /// Those of the text's own font.
    least_heights: Heights,
    index: usize,
    top: i64,
    is_done: bool,
    /// The width of the widest line so far, and the height of them all.
    pub size: [i64; 2],
}

impl<'a, L: Library<'a>> Breaker<'a, L> {
    #[inline(always)]
    pub fn new(text: TextRef<'a>, library: L) -> Self {
        let walker = Walker::with_directions(text, library);
        Self {
            least_heights: walker.text_face().heights(),
            walker,
            limit: wrap_limit(text.style),
            index: 0,
            top: 0,
            is_done: text.style.max_lines == 0,
            size: [0; 2],
        }
    }

    /// Goes on from the start of a line that follows a line break.
    #[cfg(feature = "alloc")]
    pub fn resume(&mut self, at: Position, index: usize, top: i64) {
        self.walker.restart(at);
        (self.index, self.top) = (index, top);
    }

    /// Places the next shown line's runs in `store`, unless its top is at `bottom` or below.
    pub(super) fn next_row(&mut self, bottom: i64, store: &mut impl Store) -> Option<Row> {
        let [first, end] = self.walker.text.options.lines;
        while !self.is_done && self.top < bottom && self.index < end {
            let (begin, line) = (self.walker.at, self.break_line(store));
            if line.index >= first {
                self.top = line.next_top(self.walker.text.style);
                self.size = [self.size[0].max(line.width), self.size[1].max(line.bottom())];
                return Some(Row { line, begin, end: self.walker.at.byte_index });
            }
            store.truncate_line(0);
        }
        None
    }

    #[inline(always)]
    fn break_line(&mut self, store: &mut impl Store) -> Line {
        let style = self.walker.text.style;
        let mut start = self.walker.at;
        let is_right_to_left = self.walker.enter_paragraph();
        let (Extent { len, width, heights }, ending) = match self.limit {
            None => (self.take_whole_line(store), Ending::Hard),
            Some(limit) => self.take_wrapped_line(limit, &mut start, store),
        };
        let mut line = Line {
            index: self.index,
            start,
            len,
            ending,
            top: self.top,
            width,
            heights,
            is_right_to_left,
        };
        if let Ending::Hyphenated = ending {
            self.show_hyphen(&line, store);
        }
        self.is_done = matches!(ending, Ending::Hard) && !self.walker.pass_line_break();
        self.index += 1;
        if self.index == style.max_lines {
            self.is_done = true;
            if self.walker.has_more() {
                line = self.cut_short(line, store);
            }
        }
        if self.walker.directions.are_mixed() {
            store.reorder(&line);
        }
        if style.line_height != 0 {
            line.heights = self.least_heights.resized(style.line_height.into());
        }
        line
    }

    #[inline(always)]
    fn take_whole_line(&mut self, store: &mut impl Store) -> Extent {
        let mut extent = Extent::empty(self.least_heights);
        while let Some(run) = self.walker.next_run(i64::MAX, store.spare()) {
            extent.grow(run.len, run.right, run.heights);
            store.push(&run);
        }
        extent
    }

    #[inline(never)]
    fn take_wrapped_line(
        &mut self,
        limit: i64,
        start: &mut Position,
        store: &mut impl Store,
    ) -> (Extent, Ending) {
        let mut wrapper = Wrapper::new(limit, self.least_heights);
        let (extent, ending) = loop {
            let out = store.spare();
            let Some(run) = self.walker.next_run(limit, out) else {
                break (wrapper.finish(), Ending::Hard);
            };
            let (text, face) = (self.walker.text_of(&run), self.walker.face_of(run.font));
            let classes = |character| class_of(character, &face, self.walker.text.style);
            let overflow = wrapper.feed(&run, &out[..run.len], text, &classes);
            if text.starts_with(SOFT_HYPHEN) {
                let (right, heights) = self.walker.hyphen_extent();
                wrapper.offer_hyphen(right, heights);
            }
            store.push(&run);
            match overflow {
                None => {}
                Some(Overflow::Wrap(Wrap { line, ending, next })) => {
                    self.walker.restart(next);
                    break (line, ending);
                }
                Some(Overflow::DropIndent(word)) => {
                    self.walker.restart(word);
                    store.truncate_line(0);
                    (*start, wrapper) = (word, Wrapper::new(limit, self.least_heights));
                }
            }
        };
        store.truncate_line(extent.len);
        (extent, ending)
    }

    /// Places a line again, now that its last character is known to show.
    #[cold]
    fn show_hyphen(&mut self, line: &Line, store: &mut impl Store) {
        let next = self.walker.at;
        store.truncate_line(0);
        self.walker.replay(line, store, |_, _| {});
        self.walker.restart(next);
    }

    /// As much of a line as fits before an ellipsis.
    #[cold]
    fn cut_short(&mut self, line: Line, store: &mut impl Store) -> Line {
        let (ellipsis, limit) = (self.walker.ellipsis(), self.limit.unwrap_or(i64::MAX));
        let dots = (2..=ellipsis.run.len).rfind(|&dots| ellipsis.width(dots) <= limit).unwrap_or(1);
        let room = ellipsis.spacing.max(0) + ellipsis.width(dots);
        let mut all = Extent::empty(self.least_heights);
        all.grow(0, ellipsis.width(dots), ellipsis.run.heights);
        let mut words = all;

        store.truncate_line(0);
        self.walker.restart(line.start);
        let out = store.spare();
        'line: while let Some(run) = self.walker.next_run(limit, out) {
            for placed in &out[..run.len] {
                if run.role != Role::Glyphs || placed.entry.class == Class::Space {
                    all.len += 1;
                } else if placed.end() + room > limit {
                    break 'line;
                } else {
                    all.grow(1, placed.end() + room, run.heights);
                    words = all;
                }
            }
        }
        let Extent { len, width, heights } = words;
        let line = Line { len, width, heights, ending: Ending::Cut(dots as u8), ..line };
        self.walker.replay(&line, store, |_, _| {});
        line
    }
}
