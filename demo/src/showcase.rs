//! All the scenes, and which of them is shown.

use winit::keyboard::NamedKey;

use crate::bars;
use crate::input::{Input, Modifiers};
use crate::meter::Meter;
use crate::painter::Painter;
use crate::rect::Rect;
use crate::scenes::{self, NAMES, Scene, Specimen};
use crate::stage::{DESIGN_SIZE, Stage};

pub struct Showcase {
    scenes: [Box<dyn Scene>; NAMES.len()],
    /// Seconds for which each scene has been shown.
    clocks: [f32; NAMES.len()],
    current: usize,
    pub stage: Stage,
    pub meter: Meter,
}

impl Showcase {
    /// Starts at the scene of that name.
    pub fn new(scene: &str, specimen: Specimen) -> Result<Self, String> {
        let unknown = || format!("There is no scene \"{scene}\". Try {}.", NAMES.join(", "));
        let current = NAMES.iter().position(|name| name.eq_ignore_ascii_case(scene));
        Ok(Self {
            current: current.ok_or_else(unknown)?,
            scenes: scenes::all(specimen),
            clocks: Default::default(),
            stage: Stage::new(DESIGN_SIZE, 1.0),
            meter: Meter::default(),
        })
    }

    pub fn advance(&mut self, seconds: f32) {
        self.clocks[self.current] += seconds;
    }

    /// Sets the clock of every scene.
    pub fn skip_to(&mut self, seconds: f32) {
        self.clocks.fill(seconds);
    }

    /// Whether the input was used.
    pub fn handle(&mut self, input: Input) -> bool {
        if self.scenes[self.current].handle(input, self.stage, self.clocks[self.current]) {
            return true;
        }
        let chosen = match input {
            // Shift+Tab is left alone, as the keyboard's way out of a page.
            Input::Key(NamedKey::Tab, Modifiers { shift: false, .. }) => {
                Some((self.current + 1) % NAMES.len())
            }
            Input::Typed(digit) => digit.parse().ok().and_then(|n: usize| n.checked_sub(1)),
            Input::Click(point) => {
                bars::tabs(self.stage).iter().position(|tab| tab.contains(point))
            }
            _ => None,
        }
        .filter(|&index| index < NAMES.len());
        self.current = chosen.unwrap_or(self.current);
        chosen.is_some()
    }

    /// Where typing goes, in the target's pixels.
    pub fn text_field(&self) -> Option<Rect> {
        let field = self.scenes[self.current].text_field(self.stage)?;
        Some(field.to_array().map(|length| length * self.stage.zoom as f32).into())
    }

    #[cfg(target_family = "wasm")]
    pub fn selection(&self) -> &str {
        self.scenes[self.current].selection()
    }

    pub fn paint(&mut self, painter: &mut dyn Painter) {
        let scene = &mut self.scenes[self.current];
        scene.paint(painter, self.stage, self.clocks[self.current]);
        bars::paint_header(painter, self.stage, self.current, &self.meter);
        bars::paint_footer(painter, self.stage, scene.hints(), &self.meter);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::cpu;
    use crate::meter::Work;
    use crate::stage::LEAST_SIZE;
    use crate::survey::Survey;
    use crate::theme::NIGHT;

    fn showcase(scene: &str) -> Showcase {
        Showcase::new(scene, Specimen::default()).unwrap()
    }

    fn scene_after(inputs: &[Input]) -> &'static str {
        let mut showcase = showcase("title");
        for &input in inputs {
            showcase.handle(input);
        }
        NAMES[showcase.current]
    }

    #[test]
    fn keys_and_clicks_switch_scenes() {
        assert_eq!(scene_after(&[Input::Typed("4")]), "tags");
        assert_eq!(scene_after(&[Input::Typed("6"), Input::plain(NamedKey::Tab)]), "title");
        assert_eq!(scene_after(&[Input::Click([100.0, 10.0])]), "dialogue");
        assert_eq!(scene_after(&[Input::Typed("0"), Input::Typed("7")]), "title");
    }

    #[test]
    fn the_text_field_keeps_digits() {
        assert_eq!(scene_after(&[Input::Typed("3"), Input::Typed("1")]), "log");
    }

    #[test]
    fn every_scene_draws_on_the_cpu_at_any_size() {
        for name in NAMES {
            let mut showcase = showcase(name);
            for [width, height] in [[0, 0], [0, 600], [600, 0], [7, 5], [641, 601]] {
                showcase.stage = Stage::new([width, height], 2.0);
                let bytes = cpu::draw(&mut showcase, NIGHT);
                assert_eq!(bytes.len() as u32, width * height * 4, "{name}");
            }
        }
    }

    #[test]
    fn every_scene_reflows_from_the_least_size_up() {
        let widths = [LEAST_SIZE[0], 360, 390, 480, 599, 600, 683, 847, 848, 900, 940, 1280, 1799];
        let heights = [LEAST_SIZE[1], 360, 420, 511, 512, 540, 650, 720, 999];
        let mut faults = Vec::new();
        for name in NAMES {
            let mut showcase = showcase(name);
            showcase.skip_to(3.0);
            showcase.meter.backend = "WebGPU";
            showcase.meter.record(Duration::from_millis(16), Work { quads: 4000, draw_calls: 3 });
            for size in widths.into_iter().flat_map(|width| heights.map(|height| [width, height])) {
                showcase.stage = Stage::new(size, 1.0);
                let found = Survey::of(&mut showcase).faults(1.0);
                faults.extend(found.iter().map(|fault| format!("{name} at {size:?}: {fault}")));
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}
