//! A chat log: one `Paragraph` that grows, clipped to its panel, above an input line.

use font_runtime::{Paragraph, Style};
use winit::keyboard::NamedKey;

use super::cast::{BRUNHILD, EMILE, PIP, Person, SOREN, YOU};
use super::input_line::InputLine;
use super::markup::rich;
use super::{Hint, Scene, party};
use crate::input::Input;
use crate::painter::Painter;
use crate::rect::Rect;
use crate::stage::Stage;
use crate::theme::*;

const SECONDS_PER_MESSAGE: f32 = 2.5;
const STYLE: Style = BODY.line_height(15);
/// Values are never read as markup, so a visitor may type brackets.
const MESSAGE: &str =
    "[color=muted][$clock][/] [link=$name][color=$name][b][$name][/][/][/] [$words]";

#[rustfmt::skip]
const SCRIPT: [(Person, &str); 12] = [
    (SOREN, "The map says that we turn left at the waterfall."),
    (BRUNHILD, "You are holding it upside down."),
    (PIP, "Found a chest! ● 240, two ◆ and a ⚷ that fits nothing."),
    (EMILE, "Do not drink the ⚗ on the top shelf. It is either a cure for hiccups or the cause of them, and my notes are unclear."),
    (PIP, "Hic."),
    (BRUNHILD, "⚔ Three bats at the east door. Make that thirty."),
    (SOREN, "I have planted a ⚑ so that we can find our way back. I have now passed it four times."),
    (EMILE, "Ça alors! The runes say «Größe ist nicht alles»."),
    (BRUNHILD, "Bats are dealt with. Down to ♥♥ though."),
    (PIP, "Level up! ★★★"),
    (EMILE, "Camp here. The sapphire has waited nine hundred years, and it can wait until after supper."),
    (SOREN, "¿Dónde está everybody?"),
];

struct Panels {
    history: Rect,
    /// The part of `history` in which messages show.
    view: Rect,
    scroll_bar: Rect,
    input: Rect,
    prompt: Rect,
    field: Rect,
    party: Option<Rect>,
}

impl Panels {
    fn new(stage: Stage) -> Self {
        let mut history = stage.content();
        let has_party = history.width >= 3.0 * party::SIZE[0] && history.height >= party::SIZE[1];
        let party = has_party.then(|| history.cut_right(party::SIZE[0], 12.0));
        let input = history.cut_bottom(44.0, 12.0);
        let mut view = history.inset(12.0, 6.0);
        let scroll_bar = view.cut_right(4.0, 8.0).inset(0.0, 6.0);
        let mut field = input.inset(12.0, 2.0);
        let prompt = field.cut_left(16.0, 8.0);
        Self { history, view, scroll_bar, input, prompt, field, party }
    }
}

pub struct Log {
    messages: Paragraph<'static>,
    /// How many messages the script has added.
    scripted: usize,
    /// How much lies above the view, while the reader has scrolled back. Else it follows the end.
    held_scroll: Option<f32>,
    line: InputLine,
}

impl Default for Log {
    fn default() -> Self {
        Self {
            messages: Paragraph::new(PROPORTIONAL, "", &STYLE).fallbacks(FALLBACKS),
            scripted: 0,
            held_scroll: None,
            line: InputLine::default(),
        }
    }
}

impl Log {
    fn push(&mut self, sender: Person, words: &str) {
        let minutes = 21 * 60 + self.scripted;
        let clock = format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60);
        let values = [("clock", clock.as_str()), ("name", sender.name), ("words", words)];
        self.messages.push_line(rich(MESSAGE, &values));
    }

    fn update(&mut self, view: Rect, time: f32) {
        self.messages.set_style(&STYLE.wrap(view.width).clip(view.to_array()));
        while self.scripted < SCRIPT.len() + (time / SECONDS_PER_MESSAGE) as usize {
            let (sender, words) = SCRIPT[self.scripted % SCRIPT.len()];
            self.scripted += 1;
            self.push(sender, words);
        }
    }

    /// Negative while the messages do not fill the view, which keeps them at its bottom.
    fn scroll_at_end(&self, view: Rect) -> f32 {
        self.messages.text().size().height - view.height
    }

    fn scroll(&self, view: Rect) -> f32 {
        self.held_scroll.unwrap_or(f32::INFINITY).min(self.scroll_at_end(view))
    }

    fn scroll_back(&mut self, pixels: f32, view: Rect) {
        let scroll = (self.scroll(view) - pixels).max(0.0);
        self.held_scroll = (scroll < self.scroll_at_end(view)).then_some(scroll);
    }

    /// The sender whose name is at a point of the stage.
    fn name_at(&self, point: [f32; 2], view: Rect) -> Option<&str> {
        let [x, y] = view.local(point);
        self.messages.text().link_at([x, y + self.scroll(view)]).filter(|_| view.contains(point))
    }

    fn paint_scroll_bar(&self, painter: &mut dyn Painter, track: Rect, view: Rect) {
        let total = self.messages.text().size().height;
        if total > view.height {
            let length = (track.height * view.height / total).max(12.0);
            let above = (track.height - length) * self.scroll(view) / self.scroll_at_end(view);
            painter.panel(track, DEEP);
            painter.panel(Rect::new(track.x, track.y + above, track.width, length), MUTED);
        }
    }
}

impl Scene for Log {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, time: f32) {
        let Panels { history, view, scroll_bar, input, prompt, field, party } = Panels::new(stage);
        self.update(view, time);
        painter.card(history);
        painter.scrolled(view, [view.x, view.y - self.scroll(view)], &self.messages.text());
        self.paint_scroll_bar(painter, scroll_bar, view);
        if let Some(area) = party {
            party::paint(painter, area);
        }
        painter.framed(input, SKY, DEEP);
        painter.string(prompt.center(), MONO, "►", &CAPTION.color(SKY).anchor([0.5, 0.5]));
        self.line.paint(painter, field, time);
    }

    fn handle(&mut self, input: Input, stage: Stage, _: f32) -> bool {
        let Panels { view, field, .. } = Panels::new(stage);
        if self.line.handle(input, field) {
            return true;
        }
        match input {
            Input::Scroll([_, pixels]) => self.scroll_back(pixels, view),
            Input::Key(NamedKey::PageUp, _) => self.scroll_back(view.height / 2.0, view),
            Input::Key(NamedKey::PageDown, _) => self.scroll_back(-view.height / 2.0, view),
            Input::Key(NamedKey::Enter, _) => {
                let words = self.line.take();
                self.held_scroll = None;
                if !words.trim().is_empty() {
                    self.push(YOU, &words);
                }
            }
            Input::Click(point) => {
                let Some(name) = self.name_at(point, view) else { return false };
                self.line.handle(Input::Typed(&format!("@{name} ")), field);
            }
            _ => return false,
        }
        true
    }

    fn text_field(&self, stage: Stage) -> Option<Rect> {
        Some(Panels::new(stage).input)
    }

    #[cfg(target_family = "wasm")]
    fn selection(&self) -> &str {
        self.line.selection()
    }

    fn hints(&self) -> &'static [Hint] {
        &[("Enter", "send"), ("Tap a name", "reply"), ("Swipe PgUp PgDn", "scroll")]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stage::DESIGN_SIZE;
    use crate::survey::Survey;

    fn shown(log: &mut Log, time: f32) -> String {
        Survey::of_scene(log, Stage::new(DESIGN_SIZE, 1.0), time).writings.remove(0).words
    }

    #[test]
    fn new_messages_move_the_view_only_at_the_end() {
        let (mut log, stage) = (Log::default(), Stage::new(DESIGN_SIZE, 1.0));
        assert_ne!(shown(&mut log, 10.0), shown(&mut log, 20.0));
        log.handle(Input::plain(NamedKey::PageUp), stage, 20.0);
        assert_eq!(shown(&mut log, 20.0), shown(&mut log, 30.0));
        log.handle(Input::Scroll([0.0, -1e4]), stage, 30.0);
        assert_ne!(shown(&mut log, 30.0), shown(&mut log, 40.0));
    }

    #[test]
    fn a_visitor_may_write_in_hebrew_or_arabic() {
        let (mut log, stage) = (Log::default(), Stage::new(DESIGN_SIZE, 1.0));
        for input in [Input::Typed("שלום"), Input::plain(NamedKey::Enter), Input::Typed("ظرف ژرف")]
        {
            log.handle(input, stage, 0.0);
        }
        assert_eq!(Survey::of_scene(&mut log, stage, 0.0).faults(1.0), [""; 0]);
    }

    #[test]
    fn a_click_on_a_name_starts_a_reply() {
        let (mut log, stage) = (Log::default(), Stage::new(DESIGN_SIZE, 1.0));
        assert!(shown(&mut log, 0.0).ends_with("Søren ¿Dónde está everybody?"));
        let view = Panels::new(stage).view;
        for x in [10.0, 80.0, 200.0] {
            log.handle(Input::Click([view.x + x, view.bottom() - 10.0]), stage, 0.0);
        }
        assert_eq!(log.line.take(), "@Søren ");
    }
}
