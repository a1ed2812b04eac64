//! Making Bevy's edits to a paragraph.

use std::collections::VecDeque;
use std::ops::Range;

use bevy::clipboard::{Clipboard, ClipboardRead};
use bevy::prelude::*;
use bevy::text::{EditableText, PreeditCursor, TextEdit};
use font_runtime::{Cursor, Motion, Paragraph, RichText, Span};

#[derive(Component, Default)]
pub struct Editor {
    /// Edits that wait for the font, or behind a paste. Points are from the corner of the node's content.
    pub queue: VecDeque<TextEdit>,
    /// In a browser, the clipboard takes some frames to read.
    pub paste: Option<ClipboardRead>,
    /// The text as it was last given to the program.
    pub value: String,
    pub cursor: Cursor,
    /// The bytes that an input method is composing. They show, but are not yet part of the value.
    pub composing: Option<Range<usize>>,
    /// Of the text, in its node.
    pub position: Vec2,
    /// Since the last edit, for the caret's blink.
    pub idle_seconds: f32,
}

impl Editor {
    /// Takes a paragraph that was made anew from a text.
    pub fn adopt(&mut self, text: &str) {
        let start = self.composing.take().map(|composing| Cursor::new(composing.start));
        self.cursor =
            if text == self.value { start.unwrap_or(self.cursor) } else { Cursor::new(text.len()) };
        text.clone_into(&mut self.value);
    }

    /// Makes an edit, and notes the value that it leaves.
    pub fn apply(
        &mut self,
        edit: TextEdit,
        paragraph: &mut Paragraph,
        limits: &EditableText,
        clipboard: &mut Clipboard,
    ) {
        self.idle_seconds = 0.0;
        match edit {
            TextEdit::ImeSetCompose { value, cursor } => self.compose(paragraph, &value, cursor),
            TextEdit::ImeCommit { value } => {
                self.compose(paragraph, "", None);
                self.insert(paragraph, &value, limits);
            }
            // Keys and clicks belong to the input method until it has finished.
            _ if self.composing.is_some() => {}
            TextEdit::Insert(text) => self.insert(paragraph, &text, limits),
            TextEdit::Copy => _ = self.copy(paragraph, clipboard),
            TextEdit::Cut if self.copy(paragraph, clipboard) => {
                self.delete(paragraph, Motion::Next)
            }
            TextEdit::Backspace => self.delete(paragraph, Motion::Previous),
            TextEdit::BackspaceWord => self.delete(paragraph, Motion::PreviousWord),
            TextEdit::Delete => self.delete(paragraph, Motion::Next),
            TextEdit::DeleteWord => self.delete(paragraph, Motion::NextWord),
            edit => self.cursor = self.moved(paragraph, edit),
        }
        paragraph.as_str().clone_into(&mut self.value);
        self.value.replace_range(self.composing.clone().unwrap_or_default(), "");
    }

    fn compose(&mut self, paragraph: &mut Paragraph, text: &str, cursor: Option<PreeditCursor>) {
        // With nothing to end, the selection must stay.
        if text.is_empty() && self.composing.is_none() {
            return;
        }
        let old = self.composing.take().unwrap_or(self.cursor.range());
        let start = old.start;
        let mut underlined = RichText::new();
        underlined.push_styled(text, Span::default().underline());
        self.cursor = paragraph.replace(old, underlined);
        self.composing = (!text.is_empty()).then_some(start..start + text.len());
        if let Some(PreeditCursor { anchor, focus }) = cursor {
            let [anchor, focus] =
                [anchor, focus].map(|at| Cursor::new(start + text.floor_char_boundary(at)));
            self.cursor = anchor.extended_to(focus);
        }
    }

    /// As in Bevy's own fields, what would be too long is refused whole.
    fn insert(&mut self, paragraph: &mut Paragraph, text: &str, limits: &EditableText) {
        let mut text = text.replace("\r\n", "\n");
        if !limits.allow_newlines {
            text = text.replace(
                ['\n', '\r', '\t', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'],
                " ",
            );
        }
        text.retain(|it| !it.is_control() || it == '\n' || it == '\t');
        let (old, selected) = (paragraph.as_str(), self.cursor.range());
        let parts = [&old[..selected.start], &text, &old[selected.end..]];
        let count = parts.into_iter().flat_map(str::chars).count();
        if !text.is_empty() && limits.max_characters.is_none_or(|most| count <= most) {
            self.cursor = paragraph.replace(selected, text);
        }
    }

    /// Says whether the clipboard now holds the selection.
    fn copy(&self, paragraph: &Paragraph, clipboard: &mut Clipboard) -> bool {
        let selected = &paragraph.as_str()[self.cursor.range()];
        !selected.is_empty()
            && clipboard
                .set_text(selected)
                .inspect_err(|error| warn!("cannot copy: {error}"))
                .is_ok()
    }

    /// Deletes the selection, or else as far as a motion goes.
    fn delete(&mut self, paragraph: &mut Paragraph, motion: Motion) {
        if self.cursor.range().is_empty() {
            self.cursor = paragraph.moved(self.cursor, motion, true);
        }
        self.cursor = paragraph.replace(self.cursor.range(), "");
    }

    /// The cursor after an edit that changes no text.
    fn moved(&self, paragraph: &Paragraph, edit: TextEdit) -> Cursor {
        let (cursor, text) = (self.cursor, paragraph.as_str());
        let by = |motion, selects| paragraph.moved(cursor, motion, selects);
        let to = |index, selects| {
            if selects { cursor.extended_to(Cursor::new(index)) } else { Cursor::new(index) }
        };
        let at = |point: Vec2| paragraph.cursor_at((point - self.position).into());
        let around =
            |cursor, start, end| paragraph.moved(paragraph.moved(cursor, start, false), end, true);
        let line_start = |index: usize| text[..index].rfind('\n').map_or(0, |at| at + 1);
        let line_end = |index: usize| text[index..].find('\n').map_or(text.len(), |at| index + at);
        match edit {
            TextEdit::Left(selects) => by(Motion::Left, selects),
            TextEdit::Right(selects) => by(Motion::Right, selects),
            TextEdit::WordLeft(selects) => by(Motion::WordLeft, selects),
            TextEdit::WordRight(selects) => by(Motion::WordRight, selects),
            TextEdit::Up(selects) => by(Motion::Up, selects),
            TextEdit::Down(selects) => by(Motion::Down, selects),
            TextEdit::TextStart(selects) => by(Motion::Start, selects),
            TextEdit::TextEnd(selects) => by(Motion::End, selects),
            TextEdit::LineStart(selects) => by(Motion::LineStart, selects),
            TextEdit::LineEnd(selects) => by(Motion::LineEnd, selects),
            TextEdit::HardLineStart(selects) => to(line_start(cursor.index()), selects),
            TextEdit::HardLineEnd(selects) => to(line_end(cursor.index()), selects),
            TextEdit::CollapseSelection => Cursor::new(cursor.index()),
            TextEdit::SelectAll => around(cursor, Motion::Start, Motion::End),
            TextEdit::SelectAllIfCollapsed if cursor.range().is_empty() => {
                around(cursor, Motion::Start, Motion::End)
            }
            TextEdit::MoveToPoint(point) => at(point),
            TextEdit::ExtendSelectionToPoint(point) | TextEdit::ShiftClickExtension(point) => {
                cursor.extended_to(at(point))
            }
            TextEdit::SelectWordAtPoint(point) => {
                // The nearest caret may be after the word's last letter.
                let glyph = paragraph.text().glyph_at((point - self.position).into());
                let within = glyph.map_or(at(point), |glyph| Cursor::new(glyph.byte_index));
                around(
                    paragraph.moved(within, Motion::NextWord, false),
                    Motion::PreviousWord,
                    Motion::NextWord,
                )
            }
            TextEdit::SelectLineAtPoint(point) => {
                around(at(point), Motion::LineStart, Motion::LineEnd)
            }
            TextEdit::SelectedHardLineAtPoint(point) => {
                let index = at(point).index();
                Cursor::new(line_start(index)).extended_to(Cursor::new(line_end(index)))
            }
            _ => cursor,
        }
    }
}
