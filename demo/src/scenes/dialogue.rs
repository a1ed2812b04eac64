//! A dialogue box: a `Typewriter` types and pages the markup of a text file, in any of its languages.

use font_runtime::{Align, Color, Font, Span, Style, Text, Typewriter};
use glam::Vec3;
use winit::keyboard::NamedKey;

use super::cast::{EMILE, PIP, Person};
use super::markup::rich;
use super::script::Script;
use super::{Hint, Scene, island};
use crate::input::Input;
use crate::painter::Painter;
use crate::rect::Rect;
use crate::stage::Stage;
use crate::theme::*;

const LETTERS_PER_SECOND: f32 = 44.0;
/// In font pixels.
const LINE_HEIGHT: u16 = 13;
const MOST_HEARTS: usize = 5;

/// A scalable font's pixels to one of the pixel fonts', for letters of about the same size.
fn fineness(font: Font) -> u16 {
    if font.is_scalable() { 2 } else { 1 }
}

/// Where the box and its parts go.
struct Panels {
    frame: Rect,
    portrait: Option<Rect>,
    words: Rect,
    arrow: Rect,
    language: Rect,
    scale: f32,
    lines: usize,
}

impl Panels {
    fn new(stage: Stage) -> Self {
        let mut area = stage.content();
        let (scale, lines) = match area {
            Rect { width: 800.0.., height: 400.0.., .. } => (3.0, 3),
            Rect { height: 400.0.., .. } => (2.0, 4),
            _ => (2.0, 3),
        };
        let frame = area.cut_bottom(scale * f32::from(LINE_HEIGHT) * lines as f32 + 42.0, 0.0);
        let mut words = frame.inset(if stage.is_narrow() { 14.0 } else { 20.0 }, 16.0);
        words.cut_top(10.0, 0.0);
        let portrait = (!stage.is_narrow()).then(|| words.cut_left(words.height, 20.0));
        let arrow = words.cut_right(16.0, 0.0);
        let language = Rect::new(area.center()[0] - 28.0, area.y - 4.0, 96.0, 36.0);
        Self { frame, portrait, words, arrow, language, scale, lines }
    }

    fn words_style(&self, font: Font) -> Style {
        BODY.scale(self.scale / f32::from(fineness(font)))
            .line_height(LINE_HEIGHT * fineness(font))
            .align(Align::Start)
            .wrap(self.words.width)
            .max_lines(self.lines)
    }
}

/// What the script's events change.
struct Belongings {
    hearts: usize,
    coins: u32,
}

impl Belongings {
    const AT_FIRST: Self = Self { hearts: 3, coins: 280 };

    fn paint(&self, painter: &mut dyn Painter, area: Rect, scale: f32) {
        let style = BODY.scale(scale).outline(DEEP, 1);
        let [full, lost] = [self.hearts, MOST_HEARTS - self.hearts].map(|count| "♥".repeat(count));
        let hearts = [Span::new(&full).color(Color::WHITE), Span::new(&lost).color(EDGE)];
        painter.text(area.corner(), &Text::spans(ICONS, &hearts, &style));
        let purse = rich("[icon=coin] [$coins]", &[("coins", &self.coins.to_string())]);
        let style = style.color(GOLD).anchor([1.0, 0.0]);
        painter.text([area.right(), area.y], &Text::rich(PROPORTIONAL, &purse, &style));
    }
}

pub struct Dialogue {
    /// An index among the files.
    language: usize,
    script: Script,
    /// An index into the script.
    speech: usize,
    speech_start: f32,
    typewriter: Typewriter<'static>,
    belongings: Belongings,
}

impl Default for Dialogue {
    fn default() -> Self {
        Self::new(0, 0.0).expect("the original needs no font of the system's")
    }
}

fn typewriter_for(script: &Script, speech: usize) -> Typewriter<'static> {
    let typewriter = Typewriter::new(script.font, script.speeches[speech].words.clone(), &BODY);
    typewriter.fallbacks(FALLBACKS).speed(LETTERS_PER_SECOND)
}

impl Dialogue {
    fn new(language: usize, speech_start: f32) -> Option<Self> {
        let script = Script::in_language(language)?;
        let (typewriter, belongings) = (typewriter_for(&script, 0), Belongings::AT_FIRST);
        Some(Self { language, script, speech: 0, speech_start, typewriter, belongings })
    }

    fn update(&mut self, panels: &Panels, time: f32) {
        self.typewriter.set_style(&panels.words_style(self.script.font));
        for event in self.typewriter.update(time - self.speech_start) {
            match event.as_str() {
                "pay" => self.belongings.coins += 100,
                "heal" => self.belongings.hearts = MOST_HEARTS,
                _ => {}
            }
        }
    }

    fn start_next_speech(&mut self, time: f32) {
        self.speech = (self.speech + 1) % self.script.speeches.len();
        self.speech_start = time;
        self.typewriter = typewriter_for(&self.script, self.speech);
        if self.speech == 0 {
            self.belongings = Belongings::AT_FIRST;
        }
    }

    fn speaker(&self) -> Person {
        self.script.speeches[self.speech].speaker
    }

    fn paint_world(&self, painter: &mut dyn Painter, stage: Stage, area: Rect, time: f32) {
        let eye = island::around(0.01 * (time * 0.3).sin(), 15.0) + Vec3::Y * 4.2;
        let pixels_per_unit = (area.height / 4.9).min(area.width / 7.0);
        painter.camera(stage.camera(eye, Vec3::Y * 1.2, area.center(), pixels_per_unit));
        island::paint(painter, time);
        for (turns, person) in [(0.9, EMILE), (0.1, PIP)] {
            let is_speaking = person == self.speaker() && self.typewriter.is_typing();
            let hop = if is_speaking { 0.1 * (time * 9.0).sin().abs() } else { 0.0 };
            island::paint_person(painter, island::around(turns, 2.5), hop, person.color);
        }
    }

    fn paint_language(&self, painter: &mut dyn Painter, button: Rect) {
        painter.card(button);
        let Script { font, language, .. } = self.script;
        let style = BODY.scale(2.0 / f32::from(fineness(font))).anchor([0.5, 0.5]);
        let name = Text::new(font, language, &style);
        painter.text(button.center(), &name.fallbacks(FALLBACKS));
        if self.language != 0 {
            let style = CAPTION.color(PAPER).outline(DEEP, 1).anchor([0.5, 0.0]);
            painter.string(
                [button.center()[0], button.bottom() + 4.0],
                MONO,
                "machine-translated",
                &style,
            );
        }
    }

    fn paint_box(&self, painter: &mut dyn Painter, panels: &Panels, time: f32) {
        let Panels { frame, portrait, words, arrow, .. } = *panels;
        let Person { name, icon, color } = self.speaker();
        painter.framed(frame, color, DEEP);
        if let Some(portrait) = portrait {
            painter.card(portrait);
            let style = Style::new().scale((portrait.height / 14.0).floor()).anchor([0.45, 0.5]);
            painter.string(portrait.center(), ICONS, icon, &style);
        }
        painter.text(words.corner(), &self.typewriter.text());
        if !self.typewriter.is_typing() {
            let corner = [arrow.right(), arrow.bottom() + 8.0 + 2.0 * (time * 5.0).sin()];
            painter.string(corner, MONO, "▼", &BODY.color(color).anchor([1.0, 1.0]));
        }

        let name = Text::new(MONO, name, &BODY.color(DEEP).anchor([0.5, 0.5]));
        let left = portrait.unwrap_or(words).x;
        let plate = Rect::new(left, frame.y - 20.0, name.size().width + 28.0, 36.0);
        painter.framed(plate, color, color);
        painter.text(plate.center(), &name);
    }
}

impl Scene for Dialogue {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, time: f32) {
        let panels = Panels::new(stage);
        self.update(&panels, time);
        let body = stage.body();
        self.paint_world(painter, stage, Rect { height: panels.frame.y - body.y, ..body }, time);
        self.paint_box(painter, &panels, time);
        self.paint_language(painter, panels.language);
        self.belongings.paint(painter, stage.content(), panels.scale);
    }

    fn handle(&mut self, input: Input, stage: Stage, time: f32) -> bool {
        let is_on_button =
            matches!(input, Input::Click(at) if Panels::new(stage).language.contains(at));
        if is_on_button || matches!(input, Input::Typed("l" | "L")) {
            *self = Self::new(self.language + 1, time)
                .unwrap_or_else(|| Self { speech_start: time, ..Self::default() });
            return true;
        }
        match input {
            Input::Typed(" ") | Input::Key(NamedKey::Enter, _) => {}
            Input::Click(point) if stage.body().contains(point) => {}
            _ => return false,
        }
        self.update(&Panels::new(stage), time);
        if !self.typewriter.advance() {
            self.start_next_speech(time);
        }
        true
    }

    fn hints(&self) -> &'static [Hint] {
        &[("Tap or Space", "go on"), ("L", "language")]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stage::LEAST_SIZE;
    use crate::survey::Survey;

    /// Presses Space until the last speech is over, and gives the words of every page.
    fn read_through(dialogue: &mut Dialogue, stage: Stage) -> String {
        let mut pages = String::new();
        loop {
            dialogue.handle(Input::Typed(" "), stage, 0.0);
            let survey = Survey::of_scene(dialogue, stage, 0.0);
            assert_eq!(survey.faults(1.0), [""; 0], "at {:?}", stage.target);
            if !dialogue.typewriter.is_typing() {
                let (page, typed) = (dialogue.typewriter.text(), dialogue.typewriter.typed());
                pages.extend(page.lines().map(|line| &typed[line.range]));
                let is_last_speech = dialogue.speech + 1 == dialogue.script.speeches.len();
                if is_last_speech && !dialogue.typewriter.has_next_page() {
                    return pages;
                }
            }
        }
    }

    #[test]
    fn the_pages_hold_the_whole_script_at_any_size_in_any_language() {
        let letters = |text: &str| text.replace(|it: char| !it.is_alphanumeric(), "");
        for size in [LEAST_SIZE, [390, 720], [683, 650], [900, 540], [940, 540], [1280, 420]] {
            for language in 0..6 {
                let mut dialogue = Dialogue::new(language, 0.0).expect("Hindi needs a system font");
                let pages = read_through(&mut dialogue, Stage::new(size, 1.0));
                let speeches = dialogue.script.speeches.iter();
                let script: String = speeches.map(|speech| speech.words.as_str()).collect();
                assert_eq!(letters(&pages), letters(&script), "at {size:?}");
                assert_eq!(
                    (dialogue.belongings.hearts, dialogue.belongings.coins),
                    (MOST_HEARTS, 380)
                );
            }
        }
    }
}
