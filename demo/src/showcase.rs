//! All the scenes, and the header and footer that switch between them.

use font_runtime::{Span, Text};
use winit::keyboard::NamedKey;

use crate::meter::Meter;
use crate::painter::{Painter, Rect};
use crate::scenes::{self, Input, NAMES, Scene, Specimen};
use crate::stage::{FOOTER_HEIGHT, HEADER_HEIGHT, Stage};
use crate::theme::{CAPTION, CARD, DEEP, GOLD, MONO, MUTED, PAPER, mix};

pub struct Showcase {
    scenes: [Box<dyn Scene>; NAMES.len()],
    /// Seconds for which each scene has been shown.
    clocks: [f32; NAMES.len()],
    current: usize,
    pub meter: Meter,
}

impl Showcase {
    /// Starts at the scene of that name.
    pub fn new(scene: &str, specimen: Specimen) -> Result<Self, String> {
        let current = NAMES
            .iter()
            .position(|name| name.eq_ignore_ascii_case(scene))
            .ok_or_else(|| format!("there is no scene `{scene}`; try {}", NAMES.join(", ")))?;
        let scenes = scenes::all(specimen);
        Ok(Self { scenes, clocks: Default::default(), current, meter: Meter::default() })
    }

    pub fn advance(&mut self, seconds: f32) {
        self.clocks[self.current] += seconds;
    }

    pub fn handle(&mut self, input: Input, stage: Stage) {
        if self.scenes[self.current].handle(input, stage, self.clocks[self.current]) {
            return;
        }
        let chosen = match input {
            Input::Key(NamedKey::Tab) => Some((self.current + 1) % NAMES.len()),
            Input::Typed(digit) => digit.parse().ok().and_then(|n: usize| n.checked_sub(1)),
            Input::Click(point) => tabs().position(|tab| tab.contains(point)),
            _ => None,
        };
        self.current = chosen.filter(|&index| index < NAMES.len()).unwrap_or(self.current);
    }

    pub fn paint(&mut self, painter: &mut dyn Painter, stage: Stage) {
        let scene = &mut self.scenes[self.current];
        scene.paint(painter, stage, self.clocks[self.current]);

        let header = Rect { height: HEADER_HEIGHT, ..stage.whole() };
        let footer = Rect { y: stage.body().bottom(), height: FOOTER_HEIGHT, ..header };
        painter.panel(header, DEEP);
        painter.panel(footer, DEEP);
        paint_tabs(painter, self.current);
        let hints = [("Tab", "next scene")].iter().chain(scene.hints());
        let spans: Vec<_> = hints
            .flat_map(|&(key, action)| {
                [Span::new(key).color(PAPER), " ".into(), action.into(), "   ".into()]
            })
            .collect();
        let style = CAPTION.anchor([0.0, 0.5]);
        painter.text([16.0, footer.center()[1]], &Text::spans(MONO, &spans, &style));
        self.meter.paint(painter, header, footer);
    }
}

fn tabs() -> impl Iterator<Item = Rect> {
    NAMES.iter().scan(0.0, |left, name| {
        let tab = Rect::new(*left, 0.0, (MONO.width(name) + 48) as f32, HEADER_HEIGHT);
        *left = tab.right();
        Some(tab)
    })
}

fn paint_tabs(painter: &mut dyn Painter, current: usize) {
    for (index, (tab, name)) in tabs().zip(NAMES).enumerate() {
        let mut colors = [mix(DEEP, MUTED, 0.6), MUTED];
        if index == current {
            painter.panel(tab, CARD);
            painter.panel(Rect { y: tab.bottom() - 2.0, height: 2.0, ..tab }, GOLD);
            colors = [GOLD, PAPER];
        }
        let number = format!("{} ", index + 1);
        let spans = [Span::new(&number).color(colors[0]), Span::new(name).color(colors[1])];
        painter.text(tab.center(), &Text::spans(MONO, &spans, &CAPTION.anchor([0.5, 0.5])));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu;
    use crate::stage::DESIGN_SIZE;

    fn scene_after(inputs: &[Input]) -> &'static str {
        let mut showcase = Showcase::new("title", Specimen::default()).unwrap();
        for &input in inputs {
            showcase.handle(input, Stage::new(DESIGN_SIZE));
        }
        NAMES[showcase.current]
    }

    #[test]
    fn keys_and_clicks_switch_scenes() {
        assert_eq!(scene_after(&[Input::Typed("4")]), "tags");
        assert_eq!(scene_after(&[Input::Typed("6"), Input::Key(NamedKey::Tab)]), "title");
        assert_eq!(scene_after(&[Input::Click([100.0, 10.0])]), "dialogue");
        assert_eq!(scene_after(&[Input::Typed("0"), Input::Typed("7")]), "title");
    }

    #[test]
    fn the_input_line_keeps_digits() {
        assert_eq!(scene_after(&[Input::Typed("3"), Input::Typed("1")]), "log");
    }

    #[test]
    fn every_scene_draws_on_the_cpu_at_any_size() {
        for name in NAMES {
            let mut showcase = Showcase::new(name, Specimen::default()).unwrap();
            for [width, height] in [[0, 0], [0, 600], [600, 0], [7, 5]] {
                let bytes = cpu::draw(&mut showcase, [width, height]);
                assert_eq!(bytes.len() as u32, width * height * 4, "{name}");
            }
        }
    }
}
