//! From the places of a line's glyphs in reading order to where they are seen.

use alloc::vec::Vec;

use unicode_bidi::{BidiInfo, Level};

use crate::layout::line::{Line, Placed, Role, Run};

/// Neighbouring runs of one level.
struct Segment {
    first_character: usize,
    level: u8,
    /// In reading order.
    start: i64,
    end: i64,
    /// Where it is seen.
    left: i64,
}

impl Segment {
    fn seen(&self, x: i64) -> i64 {
        self.left + if self.level % 2 == 1 { self.end - x } else { x - self.start }
    }
}

pub(crate) struct Order {
    /// In reading order. There is at least one.
    segments: Vec<Segment>,
    /// Where the last letter that was moved ends, which is where its marks go.
    letter_end: i64,
}

impl Order {
    /// `for_each_run` gives the line's runs. An empty line has no order.
    pub fn new(
        line: &Line,
        for_each_run: impl FnOnce(&mut dyn FnMut(&mut Run, &mut [Placed])),
    ) -> Option<Self> {
        let mut segments = Vec::<Segment>::new();
        for_each_run(&mut |run, glyphs| {
            let ([start, end], level) = (run.reach(glyphs), run.level);
            match segments.last_mut().filter(|last| last.level == level) {
                Some(last) if last.start == last.end => (last.start, last.end) = (start, end),
                Some(last) => last.end = last.end.max(end),
                None => {
                    let first_character = run.start.char_index;
                    segments.push(Segment { first_character, level, start, end, left: 0 });
                }
            }
        });
        let end = segments.iter().map(|segment| segment.end).max()?;
        // What the segments leave over is the letter spacing between them.
        let spare = end - segments.iter().map(|it| it.end - it.start).sum::<i64>();
        let gaps = segments.iter().filter(|it| it.start != it.end).count().max(2) as i64 - 1;
        let (mut x, mut passed) = (if line.is_right_to_left { line.width - end } else { 0 }, 0);
        let levels: Vec<Level> = segments.iter().map(|segment| segment.level.into()).collect();
        for index in BidiInfo::reorder_visual(&levels) {
            let segment = &mut segments[index];
            segment.left = x + spare * passed.min(gaps) / gaps;
            x += segment.end - segment.start;
            passed += i64::from(segment.start != segment.end);
        }
        Some(Self { letter_end: segments[0].left, segments })
    }

    /// Moves the line's next run.
    pub fn apply(&mut self, run: &mut Run, glyphs: &mut [Placed]) {
        let segment = &self.segments[self.index_of(run.start.char_index)];
        if run.role == Role::Tab {
            let [start, end] = [glyphs[0].x, run.right].map(|x| segment.seen(x));
            (glyphs[0].x, run.right, self.letter_end) =
                (start.min(end), start.max(end), start.max(end));
            return;
        }
        for placed in glyphs {
            if placed.entry.advance == 0 {
                placed.x = self.letter_end;
            } else {
                placed.x = segment.seen(placed.x).min(segment.seen(placed.end()));
                self.letter_end = placed.end();
            }
        }
    }

    /// Where the caret before a character is seen, from its `x` in reading order.
    pub fn caret(&self, char_index: usize, x: i64) -> i64 {
        let segment = &self.segments[self.index_of(char_index)];
        segment.seen(x.clamp(segment.start, segment.end))
    }

    /// Where the direction changes before a character: the caret after the one before.
    pub fn trailing_caret(&self, char_index: usize) -> Option<i64> {
        let index = self.index_of(char_index);
        let before = self.segments[..index].last()?;
        (self.segments[index].first_character == char_index).then(|| before.seen(before.end))
    }

    fn index_of(&self, char_index: usize) -> usize {
        self.segments.partition_point(|it| it.first_character <= char_index).saturating_sub(1)
    }
}
