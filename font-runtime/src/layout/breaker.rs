//! Cutting a text into lines. No character is walked more than a few times, whatever the text.

use font_format::Properties;

use super::line::{Ending, Heights, Line, Placed, Run, narrowed};
use super::suffix::Suffix;
use super::walker::{LineStart, Step, Walker};
use super::wrap::{Extent, LineEnd, Overflow, Wrapper, wrap_limit};
use crate::shape::{Face, Kind, PIXEL, SOFT_HYPHEN};
use crate::text::{Position, TextData};

/// Where the clusters of a line go as they are placed.
pub(super) trait Store {
    /// The clusters that come next are a new run.
    fn start_run(&mut self, _run: Run) {}
    fn push(&mut self, _placed: Placed) {}
    /// Forgets all but the first so many clusters of the line.
    fn truncate(&mut self, _len: u32) {}
}

/// Keeps nothing, for measuring.
impl Store for () {}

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
            limit: wrap_limit(&text.style),
            least_heights: Heights::of(text.font.packed, 1),
            char_index: 0,
            index: 0,
            top: 0,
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
        let mut end = match self.limit {
            None => self.take_whole_line(store),
            Some(limit) => self.take_wrapped_line(limit, store),
        };
        self.index += 1;
        if self.index == style.max_lines {
            self.is_done = true;
            if self.walker.has_more() {
                end = self.cut_short(store);
            }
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
        };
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

    /// Passes the line's next cluster and stores it, unless the line or the text ends there.
    #[inline(always)]
    fn next_step(&mut self, store: &mut impl Store) -> Option<Step> {
        let step = self.walker.next();
        self.is_done = step.is_none();
        let step = step?;
        if step.cluster.kind == Kind::LineBreak {
            self.walker.start_line();
            return None;
        }
        if step.starts_run {
            store.start_run(self.walker.run);
        }
        store.push(step.placed);
        self.lacks_glyphs |= step.cluster.lacks.is_some();
        Some(step)
    }

    fn take_whole_line(&mut self, store: &mut impl Store) -> LineEnd {
        let mut shown = Extent::empty(self.least_heights);
        while let Some(step) = self.next_step(store) {
            shown = shown.grown(1, step.end, self.walker.style.heights);
        }
        LineEnd { shown, len: shown.len, ending: Ending::Hard, next: self.walker.here() }
    }

    fn take_wrapped_line(&mut self, limit: i64, store: &mut impl Store) -> LineEnd {
        let mut wrapper = Wrapper::new(limit, self.least_heights);
        while let Some(step) = self.next_step(store) {
            match wrapper.feed(&step, self.walker.style.heights, &self.walker.text.style) {
                None if step.cluster.character == SOFT_HYPHEN => {
                    let hyphen = Suffix::hyphen(&self.walker, self.walker.at.span);
                    wrapper.offer_hyphen(step.end + hyphen.room(), hyphen.heights);
                }
                None => {}
                Some(Overflow::Wrap(end)) => {
                    store.truncate(end.len);
                    self.walker.restart(end.next);
                    return end;
                }
                Some(Overflow::DropIndent(word)) => {
                    store.truncate(0);
                    self.walker.restart(word);
                    self.note_start();
                    wrapper = Wrapper::new(limit, self.least_heights);
                }
            }
        }
        wrapper.finish(self.walker.here())
    }

    /// Takes the line again, as far as it fits before an ellipsis.
    fn cut_short(&mut self, store: &mut impl Store) -> LineEnd {
        let (mut ellipsis, limit) =
            (Suffix::ellipsis(&self.walker, self.walker.at.span), self.limit.unwrap_or(i64::MAX));
        while ellipsis.count > 1 && ellipsis.width() > limit {
            ellipsis.count -= 1;
        }
        store.truncate(0);
        self.walker.restart(LineStart { byte: self.start.0.byte, previous: self.start.1 });
        let mut all =
            Extent::empty(self.least_heights).grown(0, ellipsis.width(), ellipsis.heights);
        // The line up to its last letter that fits, and up to the letter before.
        let [mut words, mut fewer] = [(all, self.walker.here()); 2];
        while let Some(Step { cluster, end, .. }) = self.next_step(store) {
            if matches!(cluster.kind, Kind::Space | Kind::Tab | Kind::Invisible) {
                all.len += 1;
                continue;
            }
            if cluster.kind != Kind::Mark {
                fewer = words;
            }
            if end + ellipsis.room() > limit {
                words = fewer;
                break;
            }
            all = all.grown(1, end + ellipsis.room(), self.walker.style.heights);
            words = (all, self.walker.here());
        }
        self.is_done = true;
        let (shown, next) =
            (Extent { len: words.0.len + u32::from(ellipsis.count), ..words.0 }, words.1);
        LineEnd { shown, len: shown.len, ending: Ending::Cut(ellipsis.count), next }
    }

    /// Replaces a line's last clusters with its hyphen or its ellipsis.
    fn add_suffix(&self, line: &Line, store: &mut impl Store) {
        if let Some(suffix) = Suffix::of(line, &self.walker) {
            let (run, clusters) = suffix.at_end_of(line);
            store.truncate(run.first);
            store.start_run(run);
            clusters.for_each(|placed| store.push(placed));
        }
    }
}
