//! A one-line text field: keys and the mouse mapped onto a `Paragraph` and its `Cursor`.

use std::ops::Range;

use font_runtime::{Cursor, Motion, Paragraph, RichText, Span, Style};
use winit::keyboard::NamedKey;

use crate::input::{Input, Modifiers};
use crate::painter::Painter;
use crate::rect::Rect;
use crate::theme::*;

const STYLE: Style = BODY.anchor([0.0, 0.5]);
const MOST_CHARACTERS: usize = 500;

pub struct InputLine {
    paragraph: Paragraph<'static>,
    cursor: Cursor,
    /// The bytes that an input method has yet to settle.
    composed: Option<Range<usize>>,
    /// Whether the last click was in the field, so that a drag selects.
    is_grabbed: bool,
    /// How far the text is moved left, to keep the caret in view.
    scroll: f32,
}

impl Default for InputLine {
    fn default() -> Self {
        Self {
            paragraph: Paragraph::new(PROPORTIONAL, "", &STYLE).fallbacks(FALLBACKS),
            cursor: Cursor::default(),
            composed: None,
            is_grabbed: false,
            scroll: 0.0,
        }
    }
}

fn motion_of(key: NamedKey, by_word: bool) -> Option<Motion> {
    Some(match key {
        NamedKey::ArrowLeft => [Motion::Left, Motion::WordLeft][usize::from(by_word)],
        NamedKey::ArrowRight => [Motion::Right, Motion::WordRight][usize::from(by_word)],
        NamedKey::Backspace => [Motion::Previous, Motion::PreviousWord][usize::from(by_word)],
        NamedKey::Delete => [Motion::Next, Motion::NextWord][usize::from(by_word)],
        NamedKey::Home => Motion::Start,
        NamedKey::End => Motion::End,
        _ => return None,
    })
}

impl InputLine {
    pub fn take(&mut self) -> String {
        std::mem::take(self).paragraph.as_str().to_owned()
    }

    #[cfg(target_family = "wasm")]
    pub fn selection(&self) -> &str {
        &self.paragraph.as_str()[self.cursor.range()]
    }

    /// Whether the field used the input.
    pub fn handle(&mut self, input: Input, area: Rect) -> bool {
        let cursor_at =
            |[x, _]: [f32; 2]| self.paragraph.cursor_at([x - area.x + self.scroll, 0.0]);
        match input {
            Input::Typed(text) => _ = self.write(text, Span::default()),
            // Input methods also say this when they have not begun, which must spare the selection.
            Input::Composing("") if self.composed.is_none() => {}
            Input::Composing(text) => {
                let written = self.write(text, Span::default().underline());
                self.composed = Some(written).filter(|written| !written.is_empty());
            }
            Input::Key(key, Modifiers { shift, command }) => {
                let Some(motion) = motion_of(key, command) else { return false };
                let erases = matches!(key, NamedKey::Backspace | NamedKey::Delete);
                if !erases || self.cursor.range().is_empty() {
                    self.cursor = self.paragraph.moved(self.cursor, motion, shift || erases);
                }
                if erases {
                    self.write("", Span::default());
                }
            }
            Input::SelectAll => {
                self.cursor = self.paragraph.moved(Cursor::new(0), Motion::End, true)
            }
            Input::Click(point) => {
                self.is_grabbed = area.contains(point);
                if self.is_grabbed {
                    self.cursor = cursor_at(point);
                }
                return self.is_grabbed;
            }
            Input::Drag(point) if self.is_grabbed => {
                self.cursor = self.cursor.extended_to(cursor_at(point));
            }
            _ => return false,
        }
        true
    }

    /// Replaces the composition or else the selection, and gives the bytes that are new.
    fn write(&mut self, text: &str, look: Span<'static>) -> Range<usize> {
        let replaced = self.composed.take().unwrap_or(self.cursor.range());
        let count = |text: &str| text.chars().count();
        let kept =
            count(self.paragraph.as_str()) - count(&self.paragraph.as_str()[replaced.clone()]);
        // Pasted text may be long, and hold line breaks.
        let text: String = text.chars().take(MOST_CHARACTERS - kept).collect();
        let mut written = RichText::new();
        written.push_styled(&text.replace(char::is_control, " "), look);
        self.cursor = self.paragraph.replace(replaced.clone(), written);
        replaced.start..self.cursor.index()
    }

    pub fn paint(&mut self, painter: &mut dyn Painter, area: Rect, time: f32) {
        let style = STYLE.clip(area.to_array());
        self.paragraph.set_style(&style);
        let caret @ [x, _, width, _] = self.paragraph.caret(self.cursor);
        let overflow = self.paragraph.text().size().width + width - area.width;
        self.scroll = self.scroll.min(x).min(overflow).max(x + width - area.width).max(0.0);
        let position = [area.x - self.scroll, area.center()[1]];

        for selected in self.paragraph.selection(self.cursor) {
            painter.fill(position, selected, &style.color(SKY).opacity(0.4));
        }
        painter.scrolled(area, position, &self.paragraph.text());
        if self.paragraph.as_str().is_empty() {
            let position = [area.x + 6.0, position[1]];
            painter.string(position, PROPORTIONAL, "Say something", &style.color(MUTED));
        }
        if time.fract() < 0.6 {
            painter.fill(position, caret, &style.color(GOLD));
        }
    }
}

#[cfg(test)]
mod tests {
    use Input::{Click, Composing, Drag, SelectAll, Typed};

    use super::*;

    fn content_after(inputs: &[Input]) -> String {
        let mut line = InputLine::default();
        for &input in inputs {
            line.handle(input, Rect::new(0.0, 0.0, 200.0, 40.0));
        }
        line.take()
    }

    #[test]
    fn erases_a_cluster_a_word_or_the_selection() {
        let backspace = Input::plain(NamedKey::Backspace);
        let by_word = Input::Key(NamedKey::Backspace, Modifiers { shift: false, command: true });
        assert_eq!(content_after(&[Typed("cafe\u{301}"), backspace]), "caf");
        assert_eq!(content_after(&[Typed("one two"), by_word]), "one ");
        assert_eq!(content_after(&[Typed("one two"), SelectAll, backspace]), "");
    }

    #[test]
    fn a_composition_is_replaced_by_what_it_becomes() {
        let composing = [Typed("a"), Composing("n"), Composing("ni")];
        assert_eq!(content_after(&composing), "ani");
        assert_eq!(content_after(&[&composing[..], &[Composing(""), Typed("に")]].concat()), "aに");
        assert_eq!(content_after(&[Typed("a"), SelectAll, Composing("")]), "a");
    }

    #[test]
    fn only_a_drag_from_within_selects() {
        let drag = |from| content_after(&[Typed("one"), Click(from), Drag([0.0; 2]), Typed("!")]);
        assert_eq!(drag([150.0, 20.0]), "!");
        assert_eq!(drag([150.0, 90.0]), "one!");
    }

    #[test]
    fn a_paste_stays_one_short_line() {
        assert_eq!(content_after(&[Typed("a\nb")]), "a b");
        let long = "é".repeat(2 * MOST_CHARACTERS);
        assert_eq!(content_after(&[Typed(&long), Typed("!")]), "é".repeat(MOST_CHARACTERS));
    }
}
