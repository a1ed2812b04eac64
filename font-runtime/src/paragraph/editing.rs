//! The geometry and movement of a text field.

use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

use super::{Cursor, Motion, Paragraph};
use crate::layout::{CaretRoom, Frame, Row, Stop};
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
            Motion::LineEnd => {
                self.caret_of(cursor).map_or(cursor, |(row, _)| self.cursor_in(row, f64::INFINITY))
            }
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
            let x = frame.left_of(&line) + stop.placed.x;
            frame.rectangle_of([x, line.top, x + 1, line.bottom()])
        })
    }

    /// Rectangles that cover the selection, measured as the [`caret`](Self::caret) is.
    ///
    /// They join with no gap or overlap, and a selected line break shows as a short blank.
    pub fn selection(&self, cursor: Cursor) -> impl Iterator<Item = [f32; 4]> + '_ {
        let (frame, selected, text) = (self.frame(), cursor.range(), self.text());
        let first = self.caret_of(Cursor::new(selected.start)).map_or(0, |(row, _)| row.line.index);
        let (start, end) = (selected.start, if selected.is_empty() { 0 } else { selected.end });
        let rows = self.layout.lines([0, usize::MAX]).skip(first);
        rows.take_while(move |row| row.begin.byte_index < end).filter_map(move |row| {
            let (line, left) = (row.line, frame.left_of(&row.line));
            let [from, to] = [start, end].map(|index| {
                text.stop_before(&frame, row, index).map_or(0, |stop| left + stop.placed.x)
            });
            let has_break = end >= row.end
                && self.as_str()[row.begin.byte_index..row.end].ends_with(['\n', '\r']);
            let to =
                to + if has_break { (i64::from(self.font.line_height()) / 4).max(1) } else { 0 };
            let goes_on = end > row.end && line.index + 1 < self.line_count();
            let bottom = if goes_on { line.next_top(&self.style) } else { line.bottom() };
            (to > from).then(|| frame.rectangle_of([from, line.top, to, bottom]))
        })
    }

    fn frame(&self) -> Frame {
        self.text().frame([0.0; 2])
    }

    fn caret_of(&self, cursor: Cursor) -> Option<(Row, Stop)> {
        self.text().find_caret(&self.frame(), cursor.index, cursor.is_at_line_end)
    }

    /// The cursor in a row that is nearest to an `x` in font pixels, and parts no cluster.
    fn cursor_in(&self, row: Row, x: f64) -> Cursor {
        let text = self.as_str();
        let takes_cursor = |stop: &Stop| {
            let mut clusters = GraphemeCursor::new(stop.at.byte_index, text.len(), true);
            stop.caret != CaretRoom::None && clusters.is_boundary(text, 0) == Ok(true)
        };
        match self.text().nearest_stop(&self.frame(), row, x, takes_cursor) {
            Some(Stop { at, caret, .. }) => {
                Cursor { is_at_line_end: caret == CaretRoom::LineEnd, ..Cursor::new(at.byte_index) }
            }
            None => Cursor::new(row.begin.byte_index),
        }
    }

    /// Up or down by the sign of `direction`: as far as `height` target pixels, and at least a line.
    fn moved_vertically(&self, cursor: Cursor, direction: isize, height: f32) -> Cursor {
        let Some((Row { line, .. }, stop)) = self.caret_of(cursor) else { return cursor };
        let column = cursor.column.unwrap_or(self.frame().left_of(&line) + stop.placed.x);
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
