//! Cutting a text into lines. No character is walked more than a few times, whatever the text.

use core::ops::ControlFlow;

use font_format::Properties;

use super::cut::Cutter;
use super::line::{Ending, Heights, Line, Store, narrowed};
use super::suffix::Suffix;
use super::units::wrap_limit;
use super::walker::{LineStart, Walker};
use super::wrap::{Extent, LineEnd, Overflow, Wrapper};
use crate::Align;
use crate::shape::{Face, Kind, PIXEL, SOFT_HYPHEN};
use crate::text::{Position, TextData};

/// How much a line may take.
enum Fit {
    /// All up to a line break.
    Whole(Extent),
    Wrapped(Wrapper),
    Cut(Cutter),
}

pub(super) struct LineBreaker<'a> {
    walker: Walker<'a>,
    limit: Option<i64>,
    /// Those of the text's own font.
    least_heights: Heights,
    /// Where the last line started, and the characters before that.
    pub start: (Position, Properties),
    char_index: usize,
    index: usize,
    /// That of the next line.
    pub top: i64,
    /// How the last line ended, and how the span at the start of its paragraph is aligned.
    ending: Ending,
    align: Option<Align>,
    is_done: bool,
    /// Whether the fonts have lacked a glyph so far.
    pub lacks_glyphs: bool,
}

impl<'a> LineBreaker<'a> {
    /// `face` is that of the text's own font.
    #[inline]
    pub fn new(text: &'a TextData<'a>, face: Face<'a>) -> Self {
        let walker = Walker::new(text, face, Position::default(), Properties::NONE);
        Self {
            start: (walker.at, Properties::NONE),
            walker,
            limit: wrap_limit(text),
            least_heights: Heights::of(text.font.packed, PIXEL),
            char_index: 0,
            index: 0,
            top: 0,
            ending: Ending::Hard,
            align: None,
            is_done: text.style.max_lines == 0,
            lacks_glyphs: false,
        }
    }

    /// The next line, whose clusters go to `store`.
    pub fn next_line(&mut self, store: &mut impl Store) -> Option<Line> {
        if self.is_done {
            return None;
        }
        let (style, begin) = (&self.walker.text.style, self.walker.at.byte);
        self.note_start();
        if self.ending == Ending::Hard {
            self.align = self.walker.style.look.align;
        }
        let fit = match self.limit {
            None => &mut Fit::Whole(Extent::empty(self.least_heights)),
            Some(limit) => &mut Fit::Wrapped(Wrapper::new(limit, self.least_heights)),
        };
        let mut end = self.take_line(fit, store);
        self.index += 1;
        if self.index == style.max_lines {
            if self.walker.has_more() {
                end = self.cut_short(store);
            }
            self.is_done = true;
        }
        // A line's indices could not go further.
        self.is_done |= end.next.byte > u32::MAX as usize / 2;
        let line = Line {
            begin: begin as u32,
            end: end.next.byte as u32,
            start: self.start.0.byte as u32,
            char_index: self.char_index as u32,
            span_start: self.start.0.span_start as u32,
            top: narrowed(self.top),
            width: narrowed(end.shown.width),
            heights: match style.line_height {
                0 => end.shown.heights,
                fixed => self.least_heights.resized(i64::from(fixed) * PIXEL),
            },
            len: end.len,
            shown: end.shown.len,
            ending: end.ending,
            is_right_to_left: false,
            align: self.align.filter(|_| end.len != 0),
        };
        self.ending = line.ending;
        if matches!(line.ending, Ending::Hyphenated | Ending::Cut(_)) {
            self.add_suffix(&line, store);
        }
        self.top += line.pitch(style.line_spacing);
        Some(line)
    }

    /// Notes that the line starts where the walker stands.
    #[inline]
    fn note_start(&mut self) {
        let (last, at) = (self.start.0, self.walker.at);
        if at.byte != last.byte {
            self.char_index += self.walker.text.content.char_count(last, at.byte - last.byte);
            self.start = (at, self.walker.here().previous);
        }
    }

    /// Passes and stores clusters until the line ends.
    fn take_line(&mut self, fit: &mut Fit, store: &mut impl Store) -> LineEnd {
        loop {
            let Some(step) = self.walker.next() else {
                self.is_done = true;
                break;
            };
            if step.cluster.kind == Kind::LineBreak {
                self.walker.start_line();
                break;
            }
            if step.starts_run {
                store.start_run(self.walker.run);
            }
            store.extend([step.placed].into_iter());
            self.lacks_glyphs |= step.cluster.lacks.is_some();
            let heights = self.walker.style.heights;
            match fit {
                Fit::Whole(shown) => {
                    let (more, right) = self.walker.pass_ascii(|_| true, store);
                    *shown = shown.grown(1 + more, right.max(step.end), heights);
                }
                Fit::Cut(cutter) => match cutter.feed(&step, heights, self.walker.here()) {
                    ControlFlow::Continue(()) => {}
                    ControlFlow::Break(()) => break,
                },
                Fit::Wrapped(wrapper) => {
                    let mut overflow = wrapper.feed(&step, heights, &self.walker.text.style);
                    if overflow.is_none() && wrapper.takes_whole_word(&step) {
                        let (more, right) = self.walker.pass_ascii(u8::is_ascii_alphabetic, store);
                        overflow = wrapper.feed_rest_of_word(more, right);
                    }
                    match overflow {
                        None if step.cluster.character == SOFT_HYPHEN => {
                            let hyphen = Suffix::hyphen(&self.walker, self.walker.at.span);
                            wrapper.offer_hyphen(step.end + hyphen.room(), hyphen.heights);
                        }
                        None => {}
                        Some(Overflow::Wrap(end)) => {
                            self.go_back(end.len, end.next, store);
                            return end;
                        }
                        Some(Overflow::DropIndent(word)) => {
                            self.go_back(0, word, store);
                            self.note_start();
                            *wrapper = Wrapper::new(wrapper.limit, self.least_heights);
                        }
                    }
                }
            }
        }
        match fit {
            &mut Fit::Whole(shown) => {
                LineEnd { shown, len: shown.len, ending: Ending::Hard, next: self.walker.here() }
            }
            Fit::Wrapped(wrapper) => wrapper.finish(self.walker.here()),
            Fit::Cut(cutter) => cutter.finish(),
        }
    }

    /// Keeps only so many clusters of the line, and starts to walk again from a place.
    fn go_back(&mut self, len: u32, start: LineStart, store: &mut impl Store) {
        store.truncate(len);
        self.walker.restart(start);
    }

    /// Takes the line again, as far as it fits before an ellipsis.
    fn cut_short(&mut self, store: &mut impl Store) -> LineEnd {
        let ellipsis = Suffix::ellipsis(&self.walker, self.walker.at.span);
        let start = LineStart { byte: self.start.0.byte, previous: self.start.1 };
        self.go_back(0, start, store);
        let cutter =
            Cutter::new(ellipsis, self.limit.unwrap_or(i64::MAX), self.least_heights, start);
        self.take_line(&mut Fit::Cut(cutter), store)
    }

    /// Replaces a line's last clusters with its hyphen or its ellipsis.
    fn add_suffix(&self, line: &Line, store: &mut impl Store) {
        if let Some(suffix) = Suffix::of(line, &self.walker) {
            let (run, clusters) = suffix.at_end_of(line);
            store.truncate(run.first);
            store.start_run(run);
            store.extend(clusters);
        }
    }
}
