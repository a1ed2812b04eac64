//! Name tags that face the camera and that pillars hide, and a sign that lies in the world.

use font_runtime::{Align, Color, Span, Text};
use glam::Vec3;
use winit::keyboard::NamedKey;

use super::cast::{BRUNHILD, EMILE, NINA, PIP, Person, SOREN};
use super::{Hint, Scene, island};
use crate::input::Input;
use crate::painter::Painter;
use crate::stage::Stage;
use crate::theme::*;

/// Each with a level.
const WALKERS: [(Person, &str); 5] =
    [(BRUNHILD, "12"), (EMILE, "40"), (PIP, "7"), (SOREN, "23"), (NINA, "18")];

const TURNS_PER_PIXEL: f32 = 0.001;

#[derive(Default)]
pub struct Tags {
    camera_turns: f32,
}

impl Scene for Tags {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, time: f32) {
        let body = stage.body();
        let turns = self.camera_turns + 0.03 * (time * 0.25).sin();
        // From higher up, the island fills more of a tall stage, and the tags stay apart.
        let height = if body.height > body.width { 15.0 } else { 7.5 };
        let eye = island::around(turns, 17.0) + Vec3::Y * height;
        let pixels_per_unit = (body.height / 8.0).min(body.width / 13.0);
        painter.camera(stage.camera(eye, Vec3::Y * 0.2, body.center(), pixels_per_unit));
        island::paint(painter, time);
        island::paint_signpost(painter, 0.02);

        let (font, scale) = if pixels_per_unit < 44.0 { (MONO, 1) } else { (PROPORTIONAL, 2) };
        let style = BODY.scale((scale * stage.zoom) as f32).anchor([0.5, 1.0]).outline(DEEP, 1);
        for (index, (Person { name, icon, color }, level)) in WALKERS.into_iter().enumerate() {
            let foot = island::around(index as f32 / WALKERS.len() as f32 + time * 0.03, 2.9);
            let hop = 0.12 * (time * 5.0 + index as f32).sin().abs();
            island::paint_person(painter, foot, hop, color);
            let spans = [
                Span::new(icon).font(ICONS).color(Color::WHITE),
                Span::new(" "),
                Span::new(name),
                Span::new(" "),
                Span::new(level).color(color),
            ];
            let tag = Text::spans(font, &spans, &style).fallbacks(&[PROPORTIONAL]);
            painter.billboard(foot + Vec3::Y * 1.35, &tag);
        }

        let area = stage.content();
        let style = CAPTION.line_spacing(2).outline(NIGHT, 1);
        let note = "Name tags face the camera,\nand pillars hide them.";
        painter.string(area.corner(), MONO, note, &style);
        let style = style.align(Align::Right).anchor([1.0, 1.0]);
        let note = "The sign's text\nlies in the world.";
        painter.string([area.right(), area.bottom()], MONO, note, &style);
    }

    fn handle(&mut self, input: Input, _: Stage, _: f32) -> bool {
        self.camera_turns += match input {
            Input::Key(NamedKey::ArrowLeft, _) => -0.01,
            Input::Key(NamedKey::ArrowRight, _) => 0.01,
            Input::Scroll([right, down]) => -(right + down) * TURNS_PER_PIXEL,
            _ => return false,
        };
        true
    }

    fn hints(&self) -> &'static [Hint] {
        &[("Swipe ← →", "turn")]
    }
}
