//! A dialogue box: wrapping, a typewriter reveal, coloured words, icons and per-glyph effects.

use font_runtime::{Color, Effect, Glyph, Span, Style, Text};
use glam::Vec3;
use winit::keyboard::NamedKey;

use super::{Hint, Scene, island};
use crate::input::Input;
use crate::painter::Painter;
use crate::rect::Rect;
use crate::stage::Stage;
use crate::theme::*;

const CHARACTERS_PER_SECOND: f32 = 48.0;
/// Words in these colours move.
const WAVING: Color = SKY;
const SHAKING: Color = CORAL;

struct Page {
    speaker: &'static str,
    color: Color,
    portrait: &'static str,
    words: &'static [Span<'static>],
}

const fn icon(icon: &str) -> Span<'_> {
    Span::new(icon).font(ICONS).color(Color::WHITE)
}

const PAGES: [Page; 3] = [
    Page {
        speaker: "Old Émile",
        color: VIOLET,
        portrait: "⚗",
        words: &[
            Span::new("So you have come for the "),
            Span::new("Singing Sapphire").color(WAVING),
            Span::new("! Bring me the "),
            icon("⚷"),
            Span::new("\u{a0}brass key").color(GOLD),
            Span::new(" from the caves below, and mind "),
            Span::new("the thing that sleeps").color(SHAKING),
            Span::new(" beside it. It wakes at the least sound."),
        ],
    },
    Page {
        speaker: "Pip",
        color: GOLD,
        portrait: "⚔",
        words: &[
            Span::new("A "),
            Span::new("th-th-thing").color(SHAKING),
            Span::new("? The notice only said "),
            Span::new("light errands").color(MINT).underline(),
            Span::new(". That will be "),
            icon("●"),
            Span::new("\u{a0}200").color(GOLD),
            Span::new(", and half of it now."),
        ],
    },
    Page {
        speaker: "Old Émile",
        color: VIOLET,
        portrait: "⚗",
        words: &[
            Span::new("Take this "),
            icon("⚗"),
            Span::new("\u{a0}tonic").color(VIOLET),
            Span::new(" instead. It is "),
            Span::new("harmless").color(MUTED).strikethrough(),
            Span::new(" mostly harmless, and the "),
            Span::new("floating feeling").color(WAVING),
            Span::new(" wears off within the week."),
        ],
    },
];

#[derive(Default)]
pub struct Dialogue {
    page: usize,
    page_start: f32,
}

impl Dialogue {
    fn revealed(&self, time: f32) -> usize {
        ((time - self.page_start) * CHARACTERS_PER_SECOND) as usize
    }

    fn is_page_shown(&self, time: f32) -> bool {
        let text = Text::spans(PROPORTIONAL, PAGES[self.page].words, &BODY);
        self.revealed(time) >= text.glyphs().count()
    }

    fn paint_box(&self, painter: &mut dyn Painter, area: Rect, time: f32) {
        let page = &PAGES[self.page];
        painter.framed(area, page.color, DEEP);
        let portrait = Rect::new(area.x + 20.0, area.y + 28.0, 112.0, 112.0);
        painter.card(portrait);
        let style = Style::new().scale(8.0).anchor([0.45, 0.5]);
        painter.string(portrait.center(), ICONS, page.portrait, &style);

        let name = Text::new(MONO, page.speaker, &BODY.color(DEEP).anchor([0.5, 0.5]));
        let plate = Rect::new(portrait.x, area.y - 20.0, name.size().width + 28.0, 36.0);
        painter.framed(plate, page.color, page.color);
        painter.text(plate.center(), &name);

        let animate = |glyph: &Glyph| {
            let place = glyph.char_index as f32;
            let tremor = |rate: f32| 1.5 * ((time * 20.0).floor() * rate + place * 2.4).sin();
            Effect::new().offset(match glyph.color {
                WAVING => [0.0, 3.0 * (time * 6.0 - place * 0.7).sin()],
                SHAKING => [tremor(1.7), tremor(2.9)],
                _ => [0.0, 0.0],
            })
        };
        let left = portrait.right() + 24.0;
        let style = BODY.scale(3.0).wrap(area.right() - 24.0 - left).reveal(self.revealed(time));
        let words = Text::spans(PROPORTIONAL, page.words, &style).effect(&animate);
        painter.text([left, portrait.y], &words);

        if self.is_page_shown(time) {
            let corner = [area.right() - 16.0, area.bottom() - 6.0 + 2.0 * (time * 5.0).sin()];
            painter.string(corner, MONO, "▼", &BODY.color(page.color).anchor([1.0, 1.0]));
        }
    }
}

impl Scene for Dialogue {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, time: f32) {
        let body = stage.body();
        let middle = stage.content();
        let area = Rect::new(middle.x, body.bottom() - 176.0, middle.width, 160.0);

        let point = [body.center()[0], (body.y + area.y) / 2.0];
        let eye = island::around(0.01 * (time * 0.3).sin(), 15.0) + Vec3::Y * 4.2;
        painter.camera(stage.camera(eye, Vec3::Y * 1.2, point, (area.y - body.y) / 4.9));
        island::paint(painter, time);
        for (turns, color) in [(0.9, VIOLET), (0.1, GOLD)] {
            let is_speaking = color == PAGES[self.page].color && !self.is_page_shown(time);
            let hop = if is_speaking { 0.1 * (time * 9.0).sin().abs() } else { 0.0 };
            island::paint_person(painter, island::around(turns, 2.5), hop, color);
        }

        self.paint_box(painter, area, time);
        let style = BODY.scale(3.0).outline(DEEP, 1);
        let hearts = [icon("♥♥♥"), icon("♥♥").color(EDGE)];
        painter.text([24.0, body.y + 14.0], &Text::spans(PROPORTIONAL, &hearts, &style));
        let purse = [icon("●"), Span::new(" 1,280").color(GOLD)];
        let purse = Text::spans(PROPORTIONAL, &purse, &style.anchor([1.0, 0.0]));
        painter.text([body.right() - 24.0, body.y + 14.0], &purse);
    }

    fn handle(&mut self, input: Input, stage: Stage, time: f32) -> bool {
        match input {
            Input::Typed(" ") | Input::Key(NamedKey::Enter, _) => {}
            Input::Click(point) if stage.body().contains(point) => {}
            _ => return false,
        }
        if self.is_page_shown(time) {
            *self = Self { page: (self.page + 1) % PAGES.len(), page_start: time };
        } else {
            self.page_start = f32::NEG_INFINITY;
        }
        true
    }

    fn hints(&self) -> &'static [Hint] {
        &[("Space", "go on")]
    }
}
