//! Right-to-left text, by UAX #9.
//!
//! Lines are placed and wrapped in reading order like any other. This pass then splits a finished
//! line's runs by level, and moves its clusters to where they are seen.

mod levels;

use alloc::vec::Vec;
use core::ops::Range;

use font_format::is_right_to_left;
use unicode_bidi::{BidiInfo, Level};

use super::item::{Item, items};
use super::line::{Ending, Line, Placed, Run};
use super::run_style::RunStyle;
use crate::Direction;
use crate::shape::{Kind, is_line_break};
use crate::text::{Position, TextData};

/// Whether a string has a letter or a control that makes some of it run right to left.
pub(crate) fn has_right_to_left(text: &str) -> bool {
    // With no early exit, the first bytes of such characters are looked for many at a time.
    let may_start_one = |byte| matches!(byte, 0xd6..=0xe2) | (byte >= 0xef);
    let is_control = |it| matches!(it, '\u{200f}' | '\u{202b}' | '\u{202e}' | '\u{2067}');
    text.bytes().fold(false, |found, byte| found | may_start_one(byte))
        && text.chars().any(|it| is_right_to_left(it) || is_control(it))
}

/// Where no font can draw a right-to-left letter, the characters need no reading.
fn may_need_reordering(text: &TextData) -> bool {
    text.style.direction == Direction::RightToLeft
        || text.fonts().any(|font| font.packed.has_right_to_left())
            && text.content.strings(Position::default()).any(has_right_to_left)
}

/// Neighbouring clusters of one level.
struct Segment {
    clusters: Range<usize>,
    level: u8,
    /// In reading order.
    start: i64,
    end: i64,
}

pub(super) struct Reorderer<'a> {
    text: &'a TextData<'a>,
    /// Of the present paragraph, which is what lies between line breaks: where it starts, its own
    /// level, and that of each byte but its last spaces.
    paragraph: Option<usize>,
    level: u8,
    levels: Vec<u8>,
    /// Those of the present line.
    items: Vec<Item>,
    segments: Vec<Segment>,
}

impl<'a> Reorderer<'a> {
    /// `None` if all of the text runs left to right.
    pub fn new(text: &'a TextData<'a>) -> Option<Self> {
        may_need_reordering(text).then(|| {
            let (levels, items, segments) = Default::default();
            Self { text, paragraph: None, level: 0, levels, items, segments }
        })
    }

    /// Takes the text's next line, which starts at a position. Its runs are those from an index on.
    pub fn reorder(
        &mut self,
        mut line: Line,
        mut at: Position,
        (runs, first_run): (&mut Vec<Run>, usize),
        clusters: &mut [Placed],
    ) -> Line {
        let paragraph = self.paragraph.unwrap_or_else(|| {
            at.seek(self.text.content, line.begin as usize);
            self.enter_paragraph(at)
        });
        self.paragraph = (line.ending != Ending::Hard).then_some(paragraph);
        line.is_right_to_left = self.level % 2 == 1;

        let own = &runs[first_run..];
        let run_of = |index| own[own.partition_point(|run| run.first <= index) - 1];
        let with_runs = (0..).zip(&*clusters).map(|(index, &placed)| (run_of(index), placed));
        let start = [line.start as usize, 0];
        self.items.clear();
        self.items.extend(items(self.text, self.text.content, &line, start, with_runs));
        runs.truncate(first_run);
        self.split_by_level(paragraph, runs);
        self.move_clusters(&line, clusters);
        line
    }

    fn enter_paragraph(&mut self, at: Position) -> usize {
        let level = match self.text.style.direction {
            Direction::Auto => None,
            Direction::LeftToRight => Some(Level::ltr()),
            Direction::RightToLeft => Some(Level::rtl()),
        };
        let characters = self.text.content.strings(at).flat_map(str::chars);
        let paragraph = characters.take_while(|&it| !is_line_break(it));
        self.level = levels::resolve(paragraph, level, &mut self.levels);
        at.byte
    }

    /// Finds the line's segments, and adds a run for each part of an old one that lies in one.
    fn split_by_level(&mut self, paragraph: usize, runs: &mut Vec<Run>) {
        self.segments.clear();
        for (index, item) in self.items.iter().enumerate() {
            let own = self.levels.get(item.byte - paragraph).copied();
            let level = match (own, self.segments.last()) {
                (_, Some(last)) if item.kind() == Kind::Mark => last.level,
                (Some(level), _) if item.is_shown && !item.run.is_ellipsis => level,
                _ => self.level,
            };
            let continued = self.segments.last_mut().filter(|last| last.level == level);
            if continued.is_none() || item.run.first == index as u32 {
                runs.push(Run { first: index as u32, level, ..item.run });
            }
            match continued {
                // Letter spacing comes before the first cluster that takes room.
                Some(last) if last.start == last.end => {
                    *last = Segment {
                        clusters: last.clusters.start..index + 1,
                        level,
                        start: item.x(),
                        end: item.end,
                    };
                }
                Some(last) => (last.clusters.end, last.end) = (index + 1, last.end.max(item.end)),
                None => {
                    let clusters = index..index + 1;
                    self.segments.push(Segment { clusters, level, start: item.x(), end: item.end });
                }
            }
        }
    }

    fn move_clusters(&self, line: &Line, clusters: &mut [Placed]) {
        let levels = Vec::from_iter(self.segments.iter().map(|it| Level::from(it.level)));
        let end = self.segments.iter().map(|segment| segment.end).max().unwrap_or(0);
        // Between the segments that take room lie the same gaps as in reading order.
        let solid = || self.segments.iter().filter(|segment| segment.start != segment.end);
        let mut gaps = solid().zip(solid().skip(1)).map(|(last, next)| next.start - last.end);
        let (mut left, mut is_first) =
            (if line.is_right_to_left { i64::from(line.width) - end } else { 0 }, true);
        for index in BidiInfo::reorder_visual(&levels) {
            let segment = &self.segments[index];
            if segment.start != segment.end && !core::mem::take(&mut is_first) {
                left += gaps.next().unwrap_or(0);
            }
            self.move_segment(segment, left, &mut clusters[segment.clusters.clone()]);
            left += segment.end - segment.start;
        }
    }

    fn move_segment(&self, segment: &Segment, left: i64, clusters: &mut [Placed]) {
        let mut letter_end = left + segment.end - segment.start;
        for (placed, item) in clusters.iter_mut().zip(&self.items[segment.clusters.clone()]) {
            let (mut glyph, from_start) = (placed.glyph(), (item.x() - segment.start).max(0));
            let x = if segment.level.is_multiple_of(2) {
                left + from_start
            } else if item.kind() == Kind::Mark && item.end == item.x() {
                // Such a mark is drawn back from the right end of its letter.
                letter_end
            } else {
                glyph = self.mirrored(item).unwrap_or(glyph);
                letter_end = left + segment.end - segment.start - from_start;
                letter_end - (item.end - item.x())
            };
            *placed = Placed::new(x, glyph, placed.len() as u8, placed.kind());
        }
    }

    /// The glyph of a bracket's mirror image, if its font has that.
    fn mirrored(&self, item: &Item) -> Option<u32> {
        if is_right_to_left(item.character) || item.character == ' ' {
            return None;
        }
        let image = unicode_bidi_mirroring::get_mirrored(item.character)?;
        RunStyle::new(self.text, self.text.content, item.run).font.packed.find(image)
    }
}
