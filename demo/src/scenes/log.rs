//! A scrolling log, clipped to its panel, above an input line.

use std::collections::VecDeque;

use font_runtime::{Color, Span, Style, Text};
use winit::keyboard::NamedKey;

use super::input_line::{FALLBACKS, InputLine};
use super::{Hint, Scene};
use crate::input::Input;
use crate::painter::Painter;
use crate::rect::Rect;
use crate::stage::Stage;
use crate::theme::*;

const KEPT_ENTRIES: usize = 60;
const SECONDS_PER_ENTRY: f32 = 2.5;
const GUTTER: f32 = 60.0;
const ENTRY_GAP: f32 = 6.0;

/// Name, colour, icon and status.
type Member = (&'static str, Color, &'static str, &'static str);
const BRUNHILD: Member = ("Brünhild", CORAL, "⚔", "Guarding the only door that we know of");
const EMILE: Member = ("Old Émile", VIOLET, "⚗", "Brewing");
const PIP: Member = ("Pip", GOLD, "⚷", "Picking a lock that was never locked");
const SOREN: Member = ("Søren", MINT, "⚑", "Lost");
const YOU: Member = ("You", SKY, "♥", "Typing");

#[rustfmt::skip]
const SCRIPT: [(Member, &str); 12] = [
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

struct Entry {
    stamp: String,
    member: Member,
    message: String,
}

impl Entry {
    fn spans(&self) -> [Span<'_>; 3] {
        let (name, color, ..) = self.member;
        [Span::new(name).color(color), Span::new("  "), Span::new(&self.message)]
    }

    fn height(&self, view: Rect) -> f32 {
        flow(&self.spans(), view).size().height + ENTRY_GAP
    }
}

fn flow<'a>(spans: &'a [Span], view: Rect) -> Text<'a> {
    let style = BODY.wrap(view.width - GUTTER).clip(view.to_array());
    Text::spans(PROPORTIONAL, spans, &style).fallbacks(FALLBACKS)
}

struct Layout {
    history: Rect,
    view: Rect,
    input: Rect,
    field: Rect,
    party: Rect,
}

impl Layout {
    fn new(stage: Stage) -> Self {
        let area = stage.body().inset(24.0, 20.0);
        let party = Rect { x: area.right() - 236.0, width: 236.0, ..area };
        let history = Rect::new(area.x, area.y, party.x - 12.0 - area.x, area.height - 56.0);
        let view = Rect::new(
            history.x + 16.0,
            history.y + 2.0,
            history.width - 44.0,
            history.height - 4.0,
        );
        let input = Rect { y: area.bottom() - 44.0, height: 44.0, ..history };
        let field = Rect::new(input.x + 40.0, input.y + 2.0, input.width - 56.0, 40.0);
        Self { history, view, input, field, party }
    }
}

#[derive(Default)]
pub struct Log {
    entries: VecDeque<Entry>,
    /// How many entries the script has added.
    scripted: usize,
    /// How far the reader has scrolled back.
    scroll: f32,
    line: InputLine,
}

impl Log {
    fn push(&mut self, member: Member, message: String, view: Rect) {
        let minutes = 21 * 60 + self.scripted;
        let stamp = format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60);
        let entry = Entry { stamp, member, message };
        if self.scroll > 0.0 {
            self.scroll += entry.height(view);
        }
        if self.entries.len() == KEPT_ENTRIES {
            self.entries.pop_front();
        }
        self.entries.push_back(entry);
    }

    fn follow_script(&mut self, view: Rect, time: f32) {
        let due = SCRIPT.len() + (time / SECONDS_PER_ENTRY) as usize;
        for index in self.scripted.max(due.saturating_sub(KEPT_ENTRIES))..due {
            let (member, message) = SCRIPT[index % SCRIPT.len()];
            self.scripted = index + 1;
            self.push(member, message.to_owned(), view);
        }
    }

    fn paint_history(&mut self, painter: &mut dyn Painter, view: Rect) {
        let heights: Vec<_> = self.entries.iter().map(|entry| entry.height(view)).collect();
        let total = (heights.iter().sum::<f32>() + 2.0 * ENTRY_GAP).max(view.height);
        self.scroll = self.scroll.clamp(0.0, total - view.height);

        let mut top = view.bottom() - ENTRY_GAP + self.scroll.round();
        let stamp_style = Style::new().color(mix(CARD, MUTED, 0.7)).clip(view.to_array());
        for (entry, height) in self.entries.iter().zip(heights).rev() {
            top -= height;
            painter.string([view.x, top + 8.0], MONO, &entry.stamp, &stamp_style);
            painter.text([view.x + GUTTER, top], &flow(&entry.spans(), view));
        }

        let track = Rect::new(view.right() + 12.0, view.y + 10.0, 4.0, view.height - 20.0);
        let [length, below] = [view.height, self.scroll].map(|part| part / total * track.height);
        painter.panel(track, DEEP);
        painter.panel(Rect::new(track.x, track.bottom() - below - length, 4.0, length), MUTED);
    }
}

fn paint_party(painter: &mut dyn Painter, area: Rect) {
    painter.card(area);
    let inside = area.inset(16.0, 16.0);
    painter.string([inside.x, inside.y], MONO, "PARTY", &CAPTION.letter_spacing(3));
    let members = [BRUNHILD, EMILE, PIP, SOREN, YOU];
    for (row, (name, color, icon, status)) in members.into_iter().enumerate() {
        let [left, top] = [inside.x + 46.0, inside.y + 36.0 + 68.0 * row as f32];
        painter.string(
            [inside.x, top + 8.0],
            ICONS,
            icon,
            &Style::new().scale(3.0).outline(DEEP, 1),
        );
        painter.string([left, top], PROPORTIONAL, name, &BODY.color(color).outline(DEEP, 1));
        painter.string(
            [left, top + 28.0],
            MONO,
            status,
            &CAPTION.wrap(inside.right() - left).max_lines(1),
        );
    }
}

impl Scene for Log {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, time: f32) {
        let Layout { history, view, input, field, party } = Layout::new(stage);
        self.follow_script(view, time);
        painter.card(history);
        self.paint_history(painter, view);
        paint_party(painter, party);
        painter.framed(input, SKY, DEEP);
        let prompt = CAPTION.color(SKY).anchor([0.0, 0.5]);
        painter.string([input.x + 18.0, input.center()[1]], MONO, "►", &prompt);
        self.line.paint(painter, field, time);
    }

    fn handle(&mut self, input: Input, stage: Stage, _: f32) -> bool {
        let Layout { view, field, .. } = Layout::new(stage);
        match input {
            Input::Scroll([_, pixels]) => self.scroll += pixels,
            Input::Key(NamedKey::PageUp, _) => self.scroll += view.height / 2.0,
            Input::Key(NamedKey::PageDown, _) => self.scroll -= view.height / 2.0,
            Input::Key(NamedKey::Enter, _) => {
                let message = self.line.take();
                self.scroll = 0.0;
                if !message.trim().is_empty() {
                    self.push(YOU, message, view);
                }
            }
            _ => return self.line.handle(input, field),
        }
        true
    }

    fn text_field(&self, stage: Stage) -> Option<Rect> {
        Some(Layout::new(stage).input)
    }

    fn hints(&self) -> &'static [Hint] {
        &[("Enter", "send"), ("Wheel PgUp PgDn", "scroll")]
    }
}
