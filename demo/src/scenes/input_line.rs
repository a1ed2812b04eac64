//! A one-line text field, built on `Text::caret` and `Text::index_at`.

use font_runtime::{Font, Style, Text};
use winit::keyboard::NamedKey;

use crate::input::Input;
use crate::painter::Painter;
use crate::rect::Rect;
use crate::theme::{BODY, GOLD, ICONS, MONO, MUTED, PROPORTIONAL};

/// For what the proportional font lacks.
pub const FALLBACKS: &[Font] = &[ICONS, MONO];
const CARET_WIDTH: f32 = 2.0;

#[derive(Default)]
pub struct InputLine {
    content: String,
    /// A byte index.
    caret: usize,
    /// How far the text is moved left, to keep the caret in view.
    scroll: f32,
}

impl InputLine {
    fn text(&self, style: &Style) -> Text<'_> {
        Text::new(PROPORTIONAL, &self.content, style).fallbacks(FALLBACKS)
    }

    pub fn take(&mut self) -> String {
        std::mem::take(self).content
    }

    /// Whether the field used the input.
    pub fn handle(&mut self, input: Input, area: Rect) -> bool {
        let (before, after) = self.content.split_at(self.caret);
        let previous = self.caret - before.chars().next_back().map_or(0, char::len_utf8);
        let next = self.caret + after.chars().next().map_or(0, char::len_utf8);
        self.caret = match input {
            Input::Typed(text) => {
                self.content.insert_str(self.caret, text);
                self.caret + text.len()
            }
            Input::Key(NamedKey::Backspace, _) => {
                self.content.drain(previous..self.caret);
                previous
            }
            Input::Key(NamedKey::Delete, _) => {
                self.content.drain(self.caret..next);
                self.caret
            }
            Input::Key(NamedKey::ArrowLeft, _) => previous,
            Input::Key(NamedKey::ArrowRight, _) => next,
            Input::Key(NamedKey::Home, _) => 0,
            Input::Key(NamedKey::End, _) => self.content.len(),
            Input::Click(point) if area.contains(point) => {
                self.text(&BODY).index_at([point[0] - area.x + self.scroll, 0.0])
            }
            _ => return false,
        };
        true
    }

    pub fn paint(&mut self, painter: &mut dyn Painter, area: Rect, time: f32) {
        let style = BODY.anchor([0.0, 0.5]).clip(area.to_array());
        let caret = self.text(&style).caret(self.caret);
        let [x, y] = caret.position;
        self.scroll = self.scroll.min(x).max(x + CARET_WIDTH - area.width);
        let [left, middle] = [area.x - self.scroll, area.center()[1]];
        if time.fract() < 0.6 {
            painter.panel(Rect::new(left + x - 1.0, middle + y, CARET_WIDTH, caret.height), GOLD);
        }
        if self.content.is_empty() {
            painter.string(
                [left + 6.0, middle],
                PROPORTIONAL,
                "Say something",
                &style.color(MUTED),
            );
        }
        painter.text([left, middle], &self.text(&style));
    }
}
