//! Moving a text field's cursor.

use core::ops::RangeInclusive;

use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

use super::{Cursor, Motion, Paragraph};
use crate::math;
use crate::query::caret;
use crate::shape::{PIXEL, is_line_break};

impl Paragraph<'_> {
    /// A cursor after a motion. With `selects`, as when Shift is held, its selection follows it.
    #[must_use]
    pub fn moved(&self, cursor: Cursor, motion: Motion, selects: bool) -> Cursor {
        // It may have outlived an edit.
        let [index, anchor] = [cursor.index, cursor.anchor].map(|at| self.boundary(at));
        let cursor = Cursor { index, anchor, ..cursor };
        let (selected, is_right) =
            (cursor.range(), matches!(motion, Motion::Right | Motion::WordRight));
        let leaves_selection = !selects && !selected.is_empty();
        let end_of_selection =
            |is_forward| Cursor::new(if is_forward { selected.end } else { selected.start });
        let moved = match motion {
            Motion::Previous | Motion::Next if leaves_selection => {
                end_of_selection(motion == Motion::Next)
            }
            Motion::Left | Motion::Right if leaves_selection => {
                end_of_selection(self.is_forward(index, is_right))
            }
            Motion::Previous | Motion::Next => {
                Cursor::new(self.next_letter(index, motion == Motion::Next))
            }
            Motion::PreviousWord | Motion::NextWord => {
                Cursor::new(self.next_word(index, motion == Motion::NextWord))
            }
            Motion::Left | Motion::Right => {
                Cursor::new(self.sideways(index, is_right, Self::next_letter))
            }
            Motion::WordLeft | Motion::WordRight => {
                Cursor::new(self.sideways(index, is_right, Self::next_word))
            }
            Motion::Up => self.vertically(cursor, -1, 0.0),
            Motion::Down => self.vertically(cursor, 1, 0.0),
            Motion::PageUp(height) => self.vertically(cursor, -1, height),
            Motion::PageDown(height) => self.vertically(cursor, 1, height),
            Motion::LineStart | Motion::LineEnd => {
                self.end_of_line(cursor, motion == Motion::LineEnd)
            }
            Motion::Start => Cursor::new(0),
            Motion::End => Cursor::new(self.as_str().len()),
        };
        if selects { cursor.extended_to(moved) } else { moved }
    }

    /// The next index, on or back, that parts neither a grapheme cluster nor a ligature.
    pub(super) fn next_letter(&self, index: usize, is_forward: bool) -> usize {
        let (string, text) = (self.as_str(), self.text());
        let (lines, mut graphemes) =
            (text.lay_out(i64::MAX), GraphemeCursor::new(index, string.len(), true));
        let boundaries = core::iter::from_fn(|| match is_forward {
            true => graphemes.next_boundary(string, 0).ok().flatten(),
            false => graphemes.prev_boundary(string, 0).ok().flatten(),
        });
        let parts_ligature = |&index: &usize| {
            let row = lines.last_where(|row| row.bytes().start < index);
            row.is_some_and(|row| {
                row.items().any(|item| item.byte < index && index < item.byte + item.placed.len())
            })
        };
        boundaries.into_iter().find(|index| !parts_ligature(index)).unwrap_or(index)
    }

    /// The end of the next word, or else the start of the last.
    fn next_word(&self, index: usize, is_forward: bool) -> usize {
        let text = self.as_str();
        if is_forward {
            let word = text[index..].unicode_word_indices().next();
            return word.map_or(text.len(), |(start, word)| index + start + word.len());
        }
        // Each stretch between blanks is read forwards. Reading backwards over flags is quadratic.
        let mut start = index;
        let word = text[..index].split_inclusive([' ', '\n']).rev().find_map(|stretch| {
            start -= stretch.len();
            stretch.unicode_word_indices().fold(None, |_, (at, _)| Some(start + at))
        });
        word.unwrap_or(0)
    }

    /// Whether an arrow key goes on through the text, in the paragraph of an index.
    fn is_forward(&self, index: usize, is_right: bool) -> bool {
        let text = self.text();
        let lines = text.lay_out(i64::MAX);
        is_right
            != lines
                .last_where(|row| row.bytes().start <= index)
                .is_some_and(|row| row.line.is_right_to_left)
    }

    /// Where an arrow key leads. Paragraphs are passed in the order that the first one gives, so that
    /// a held key comes to rest. One that runs the other way is entered at its far end.
    fn sideways(
        &self,
        index: usize,
        is_right: bool,
        next: fn(&Self, usize, bool) -> usize,
    ) -> usize {
        let is_onward = self.is_forward(0, is_right);
        let is_reversed = |index| self.is_forward(index, is_right) != is_onward;
        let far_end = |paragraph: RangeInclusive<usize>| {
            if is_onward { *paragraph.end() } else { *paragraph.start() }
        };
        let entered = if is_reversed(index) {
            let own = self.paragraph_around(index);
            let moved = next(self, index, !is_onward).clamp(*own.start(), *own.end());
            let beyond = self.next_letter(far_end(own.clone()), is_onward);
            if moved != index || own.contains(&beyond) {
                return moved;
            }
            beyond
        } else {
            next(self, index, is_onward)
        };
        if is_reversed(entered) { far_end(self.paragraph_around(entered)) } else { entered }
    }

    /// The indices between the line breaks around one.
    fn paragraph_around(&self, index: usize) -> RangeInclusive<usize> {
        let (before, after) = self.as_str().split_at(index);
        let is_within = |character| !is_line_break(character);
        before.trim_end_matches(is_within).len()
            ..=index + after.find(is_line_break).unwrap_or(after.len())
    }

    fn end_of_line(&self, cursor: Cursor, is_last: bool) -> Cursor {
        let text = self.text();
        let (lines, frame) = text.framed();
        let Some((row, _)) = caret::find(&lines, &frame, cursor.index, cursor.is_trailing) else {
            return cursor;
        };
        let mut stops = self.cursor_stops(&row, &frame);
        self.cursor_of(&row, if is_last { stops.last() } else { stops.next() })
    }

    /// Up or down by the sign of `direction`: as far as `height` target pixels, and at least a line.
    fn vertically(&self, cursor: Cursor, direction: isize, height: f32) -> Cursor {
        let text = self.text();
        let (lines, frame) = text.framed();
        let Some((row, stop)) = caret::find(&lines, &frame, cursor.index, cursor.is_trailing)
        else {
            return cursor;
        };
        let column = cursor.column.unwrap_or(frame.left_of(&row) + stop.x);
        let distance =
            math::within_reach((height.max(0.0) / self.setting.style.scale).into()) * PIXEL as f64;
        let index = match caret::row_at(&lines, row.top as f64 + distance * direction as f64) {
            Some(far) if far.index != row.index => far.index,
            _ => row.index.wrapping_add_signed(direction),
        };
        let moved = match index < self.line_count() {
            true => self.cursor_in(&lines.row(index), &frame, column as f64),
            false => Cursor::new(if direction < 0 { 0 } else { self.as_str().len() }),
        };
        Cursor { column: Some(column), ..moved }
    }
}
