//! Where a text field's cursor and selection are.

use alloc::vec::Vec;
use core::ops::Range;

use unicode_segmentation::GraphemeCursor;

use super::{Cursor, Paragraph};
use crate::layout::{Frame, Row};
use crate::math::Bounds;
use crate::query::caret::{self, Side, Stop};
use crate::shape::{PIXEL, is_line_break};

/// A selection of more lines is a block between its first and its last, so that its cost is bounded.
const MOST_RAGGED_LINES: usize = 200;

impl Paragraph<'_> {
    /// The cursor nearest to a point, which is measured from the text's position.
    pub fn cursor_at(&self, point: [f32; 2]) -> Cursor {
        let text = self.text();
        let (lines, frame) = text.framed();
        let [x, y] = frame.place_at(point);
        caret::row_at(&lines, y).map_or_else(Cursor::default, |row| self.cursor_in(&row, &frame, x))
    }

    /// The caret's rectangle, one font pixel wide: `[x, y, width, height]` from the text's position,
    /// before any rotation.
    pub fn caret(&self, cursor: Cursor) -> [f32; 4] {
        let text = self.text();
        let (lines, frame) = text.framed();
        caret::find(&lines, &frame, cursor.index, cursor.is_trailing).map_or(
            [0.0; 4],
            |(row, stop)| {
                // It lies on the side of the character that follows.
                let x = frame.left_of(&row) + stop.x - i64::from(row.line.is_right_to_left) * PIXEL;
                frame.rectangle_of([x, row.top, x + PIXEL, row.bottom()])
            },
        )
    }

    /// Rectangles that cover the selection, measured as the [`caret`](Self::caret) is.
    ///
    /// They join with no gap or overlap, and a selected line break shows as a short blank. A line
    /// that changes direction may have several. Where over 200 lines are selected, one rectangle
    /// covers all but the first and the last.
    pub fn selection(&self, cursor: Cursor) -> impl Iterator<Item = [f32; 4]> + '_ {
        let (text, selected) = (self.text(), cursor.range());
        let (lines, frame) = text.framed();
        let mut areas: Vec<Bounds> = Vec::new();
        let row_before = |end: usize| lines.last_where(|row| row.bytes().start < end);
        let ends = row_before(selected.start.saturating_add(1)).zip(row_before(selected.end));
        if let Some((first, last)) = ends.filter(|_| !selected.is_empty()) {
            let areas_of = |index| self.selected_in(&lines.row(index), &frame, &selected);
            if last.index - first.index < MOST_RAGGED_LINES {
                areas.extend((first.index..=last.index).flat_map(areas_of));
            } else {
                let [left, right] = frame.reach(lines.extent()[0]);
                areas.extend(areas_of(first.index));
                areas.push([
                    left,
                    lines.row(first.index + 1).top,
                    right + self.blank_width(),
                    last.top,
                ]);
                areas.extend(areas_of(last.index));
            }
        }
        areas.into_iter().map(move |area| frame.rectangle_of(area))
    }

    /// That of a selected line break.
    fn blank_width(&self) -> i64 {
        (i64::from(self.setting.font.line_height()) / 4).max(1) * PIXEL
    }

    /// The parts of a row that show some bytes, from left to right.
    fn selected_in(&self, row: &Row, frame: &Frame, selected: &Range<usize>) -> Vec<Bounds> {
        let (mut stretches, mut last): (_, Option<Stop>) = (Vec::new(), None);
        for stop in caret::stops(row, frame) {
            if let Some(last) = last.replace(stop)
                && last.side != Side::Trailing
                && (selected.start + 1..=selected.end).contains(&stop.byte)
            {
                stretches.push([last.x.min(stop.x), last.x.max(stop.x)]);
            }
        }
        if selected.end >= row.bytes().end && self.as_str()[row.bytes()].ends_with(is_line_break) {
            let (blank, x) = (self.blank_width(), last.map_or(0, |it| it.x));
            let start =
                if row.line.is_right_to_left { x.min(0) - blank } else { x.max(row.width()) };
            stretches.push([start, start + blank]);
        }
        stretches.retain(|[from, to]| from < to);
        stretches.sort_unstable();
        let style = &self.setting.style;
        stretches.dedup_by(|next, kept| {
            let is_joined = next[0] <= kept[1] + i64::from(style.letter_spacing.max(0)) * PIXEL;
            kept[1] = if is_joined { kept[1].max(next[1]) } else { kept[1] };
            is_joined
        });
        let goes_on = selected.end > row.bytes().end && row.index + 1 < self.line_count();
        let bottom =
            if goes_on { row.top + row.line.pitch(style.line_spacing) } else { row.bottom() };
        let left = frame.left_of(row);
        stretches.into_iter().map(|[from, to]| [left + from, row.top, left + to, bottom]).collect()
    }

    /// The cursor in a row that is nearest to an `x` in the box.
    pub(super) fn cursor_in(&self, row: &Row, frame: &Frame, x: f64) -> Cursor {
        self.cursor_of(
            row,
            caret::nearest(self.cursor_stops(row, frame), x - frame.left_of(row) as f64),
        )
    }

    /// The stops of a row that part no grapheme cluster.
    pub(super) fn cursor_stops(&self, row: &Row, frame: &Frame) -> impl Iterator<Item = Stop> {
        // One cursor for the row, since a new one counts back over all the flags before it.
        let (text, start) = (self.as_str(), row.bytes().start);
        let mut graphemes = GraphemeCursor::new(start, text.len(), true);
        let mut boundary = (graphemes.is_boundary(text, 0) == Ok(true)).then_some(start);
        caret::stops(row, frame).filter(move |stop| {
            while boundary < Some(stop.byte) {
                boundary =
                    Some(graphemes.next_boundary(text, 0).ok().flatten().unwrap_or(usize::MAX));
            }
            boundary == Some(stop.byte)
        })
    }

    /// The cursor at a stop, or else before the grapheme cluster that fills the row.
    pub(super) fn cursor_of(&self, row: &Row, stop: Option<Stop>) -> Cursor {
        match stop {
            Some(Stop { byte, side, .. }) => {
                Cursor { is_trailing: side != Side::Leading, ..Cursor::new(byte) }
            }
            None => Cursor::new(self.next_letter(row.bytes().start, false)),
        }
    }
}
