//! The geometry and movement of a text field.

use alloc::vec::Vec;
use core::ops::Range;

use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

use super::{Cursor, Motion, Paragraph};
use crate::font::is_line_break;
use crate::layout::{CaretRoom, Frame, Row, Stop, Stops};
use crate::math;

impl Paragraph<'_> {
    /// The cursor nearest to a point, which is measured from the text's position.
    pub fn cursor_at(&self, point: [f32; 2]) -> Cursor {
        let [x, y] = self.frame().transform.unproject(point.map(f64::from));
        self.text().row_at(y).map_or_else(Cursor::default, |row| self.cursor_in(row, x))
    }

    /// A cursor after a motion. With `selects`, as when Shift is held, its selection follows it.
    #[must_use]
    pub fn moved(&self, cursor: Cursor, motion: Motion, selects: bool) -> Cursor {
        // It may have outlived an edit.
        let [index, anchor] = [cursor.index, cursor.anchor].map(|at| self.boundary(at));
        let cursor = Cursor { index, anchor, ..cursor };
        let (text, selected) = (self.as_str(), cursor.range());
        let leaves_selection = !selects && !selected.is_empty();
        let mut clusters = GraphemeCursor::new(index, text.len(), true);
        let moved = match motion {
            Motion::Left | Motion::Right | Motion::WordLeft | Motion::WordRight => {
                return self.moved(cursor, self.in_reading_order(cursor, motion), selects);
            }
            Motion::Previous if leaves_selection => Cursor::new(selected.start),
            Motion::Next if leaves_selection => Cursor::new(selected.end),
            Motion::Previous => {
                Cursor::new(clusters.prev_boundary(text, 0).ok().flatten().unwrap_or(0))
            }
            Motion::Next => {
                Cursor::new(clusters.next_boundary(text, 0).ok().flatten().unwrap_or(index))
            }
            Motion::PreviousWord => {
                let word = text[..index].unicode_word_indices().next_back();
                Cursor::new(word.map_or(0, |(start, _)| start))
            }
            Motion::NextWord => {
                let word = text[index..].unicode_word_indices().next();
                Cursor::new(word.map_or(text.len(), |(start, word)| index + start + word.len()))
            }
            Motion::Up => self.moved_vertically(cursor, -1, 0.0),
            Motion::Down => self.moved_vertically(cursor, 1, 0.0),
            Motion::PageUp(height) => self.moved_vertically(cursor, -1, height),
            Motion::PageDown(height) => self.moved_vertically(cursor, 1, height),
            Motion::LineStart => {
                self.caret_of(cursor).map_or(cursor, |(row, _)| Cursor::new(row.begin.byte_index))
            }
            Motion::LineEnd => self.caret_of(cursor).map_or(cursor, |(row, _)| {
                let stops =
                    self.text().stops(&self.frame(), row).filter(|it| self.takes_cursor(it)).last();
                cursor_of(row, stops)
            }),
            Motion::Start => Cursor::new(0),
            Motion::End => Cursor::new(text.len()),
        };
        if selects { cursor.extended_to(moved) } else { moved }
    }

    /// The caret's rectangle, one font pixel wide: `[x, y, width, height]` from the text's position,
    /// before any rotation.
    pub fn caret(&self, cursor: Cursor) -> [f32; 4] {
        let frame = self.frame();
        self.caret_of(cursor).map_or([0.0; 4], |(Row { line, .. }, stop)| {
            // It lies on the side of the character that follows.
            let x = frame.left_of(&line) + stop.x - i64::from(line.is_right_to_left);
            frame.rectangle_of([x, line.top, x + 1, line.bottom()])
        })
    }

    /// Rectangles that cover the selection, measured as the [`caret`](Self::caret) is.
    ///
    /// They join with no gap or overlap, and a selected line break shows as a short blank. A line
    /// that changes direction may have several.
    pub fn selection(&self, cursor: Cursor) -> impl Iterator<Item = [f32; 4]> + '_ {
        let (frame, selected, text) = (self.frame(), cursor.range(), self.text());
        let first = self.caret_of(Cursor::new(selected.start)).map_or(0, |(row, _)| row.line.index);
        let end = if selected.is_empty() { 0 } else { selected.end };
        let rows = self.layout.lines([0, usize::MAX]).skip(first);
        let (mut stops, mut rectangles) = (Stops::new(text.borrowed()), Vec::new());
        for row in rows.take_while(|row| row.begin.byte_index < end) {
            stops.enter(&frame, row);
            let (line, left) = (row.line, frame.left_of(&row.line));
            let goes_on = end > row.end && line.index + 1 < self.line_count();
            let bottom = if goes_on { line.next_top(&self.style) } else { line.bottom() };
            for [from, to] in self.selected_in(&mut stops, &selected) {
                rectangles.push(frame.rectangle_of([left + from, line.top, left + to, bottom]));
            }
        }
        rectangles.into_iter()
    }

    /// The stretches of a row that show some bytes, from left to right.
    fn selected_in(&self, stops: &mut Stops, selected: &Range<usize>) -> Vec<[i64; 2]> {
        let (Row { line, begin, end }, mut stretches) = (stops.row(), Vec::new());
        let mut last: Option<Stop> = None;
        for stop in stops.filter(|stop| stop.caret != CaretRoom::None) {
            if let Some(last) = last.replace(stop)
                && last.caret != CaretRoom::Trailing
                && (selected.start + 1..=selected.end).contains(&stop.at.byte_index)
            {
                stretches.push([last.x.min(stop.x), last.x.max(stop.x)]);
            }
        }
        if selected.end >= end && self.as_str()[begin.byte_index..end].ends_with(is_line_break) {
            let (blank, x) =
                ((i64::from(self.font.line_height()) / 4).max(1), last.map_or(0, |it| it.x));
            let start = if line.is_right_to_left { x.min(0) - blank } else { x.max(line.width) };
            stretches.push([start, start + blank]);
        }
        stretches.retain(|[from, to]| from < to);
        stretches.sort_unstable();
        let spacing = i64::from(self.style.letter_spacing.max(0));
        stretches.dedup_by(|next, kept| {
            let is_joined = next[0] <= kept[1] + spacing;
            kept[1] = if is_joined { kept[1].max(next[1]) } else { kept[1] };
            is_joined
        });
        stretches
    }

    /// What an arrow key means in the cursor's paragraph.
    fn in_reading_order(&self, cursor: Cursor, arrow: Motion) -> Motion {
        let is_reversed = self.caret_of(cursor).is_some_and(|(row, _)| row.line.is_right_to_left);
        let is_backward = matches!(arrow, Motion::Left | Motion::WordLeft) != is_reversed;
        match (matches!(arrow, Motion::WordLeft | Motion::WordRight), is_backward) {
            (false, true) => Motion::Previous,
            (false, false) => Motion::Next,
            (true, true) => Motion::PreviousWord,
            (true, false) => Motion::NextWord,
        }
    }

    fn frame(&self) -> Frame {
        self.text().frame([0.0; 2])
    }

    fn caret_of(&self, cursor: Cursor) -> Option<(Row, Stop)> {
        self.text().find_caret(&self.frame(), cursor.index, cursor.is_trailing)
    }

    /// The cursor in a row that is nearest to an `x` in font pixels.
    fn cursor_in(&self, row: Row, x: f64) -> Cursor {
        cursor_of(row, self.text().nearest_stop(&self.frame(), row, x, |it| self.takes_cursor(it)))
    }

    /// Whether a cursor can stand at a stop, and part no cluster.
    fn takes_cursor(&self, stop: &Stop) -> bool {
        let mut clusters = GraphemeCursor::new(stop.at.byte_index, self.as_str().len(), true);
        stop.caret != CaretRoom::None && clusters.is_boundary(self.as_str(), 0) == Ok(true)
    }

    /// Up or down by the sign of `direction`: as far as `height` target pixels, and at least a line.
    fn moved_vertically(&self, cursor: Cursor, direction: isize, height: f32) -> Cursor {
        let Some((Row { line, .. }, stop)) = self.caret_of(cursor) else { return cursor };
        let column = cursor.column.unwrap_or(self.frame().left_of(&line) + stop.x);
        let distance = math::within_reach((height.max(0.0) / self.style.scale).into());
        let far = self.text().row_at(line.top as f64 + distance * direction as f64);
        let index = match far.map(|row| row.line.index) {
            Some(index) if index != line.index => index,
            _ => line.index.wrapping_add_signed(direction),
        };
        let moved = match self.layout.lines([0, usize::MAX]).nth(index) {
            Some(row) => self.cursor_in(row, column as f64),
            None => Cursor::new(if direction < 0 { 0 } else { self.as_str().len() }),
        };
        Cursor { column: Some(column), ..moved }
    }
}

/// The cursor at a stop, or else at the start of its row.
fn cursor_of(row: Row, stop: Option<Stop>) -> Cursor {
    stop.map_or(Cursor::new(row.begin.byte_index), |Stop { at, caret, .. }| Cursor {
        is_trailing: caret != CaretRoom::Any,
        ..Cursor::new(at.byte_index)
    })
}
