//! Name tags that face the camera and that pillars hide, and a sign that lies in the world.

use font_runtime::wgpu31::Place;
use font_runtime::{Align, Color, Span, Text};
use glam::Vec3;
use winit::keyboard::NamedKey;

use super::{Input, Scene, island};
use crate::painter::Painter;
use crate::stage::Stage;
use crate::theme::*;

/// Icon, name, level and colour.
const WALKERS: [(&str, &str, &str, Color); 5] = [
    ("⚔", " Brünhild", " 12", CORAL),
    ("⚗", " Old Émile", " 40", VIOLET),
    ("⚷", " Pip", " 7", GOLD),
    ("⚑", " Søren", " 23", MINT),
    ("♥", " Niña", " 18", SKY),
];

#[derive(Default)]
pub struct Tags {
    camera_turns: f32,
}

impl Scene for Tags {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, time: f32) {
        let body = stage.body();
        let turns = self.camera_turns + 0.03 * (time * 0.25).sin();
        let eye = island::around(turns, 17.0) + Vec3::Y * 7.5;
        let pixels_per_unit = (body.height / 8.0).min(body.width / 14.0);
        painter.camera(stage.camera(eye, Vec3::Y * 0.2, body.center(), pixels_per_unit));
        island::paint(painter, time);
        island::paint_signpost(painter, 0.02);

        // A billboard's pixels are the target's, so the stage's zoom is part of its scale.
        let scale = 2.0 * stage.zoom as f32;
        let style = BODY.scale(scale).anchor([0.5, 1.0]).outline(DEEP, 1);
        for (index, (icon, name, level, color)) in WALKERS.into_iter().enumerate() {
            let foot = island::around(index as f32 / WALKERS.len() as f32 + time * 0.03, 2.9);
            let hop = 0.12 * (time * 5.0 + index as f32).sin().abs();
            island::paint_person(painter, foot, hop, color);
            let spans = [
                Span::new(icon).font(ICONS).color(Color::WHITE),
                Span::new(name),
                Span::new(level).color(color),
            ];
            let place = Place::billboard((foot + Vec3::Y * 1.35).into());
            painter.world_text(place, &Text::spans(PROPORTIONAL, &spans, &style));
        }

        let note = "Name tags face the camera,\nand pillars hide them.";
        painter.string([24.0, body.y + 18.0], MONO, note, &CAPTION.line_spacing(2));
        let style = CAPTION.line_spacing(2).align(Align::Right).anchor([1.0, 1.0]);
        let note = "The sign's text\nlies in the world.";
        painter.string([body.right() - 24.0, body.bottom() - 18.0], MONO, note, &style);
    }

    fn handle(&mut self, input: Input, _: Stage, _: f32) -> bool {
        match input {
            Input::Key(NamedKey::ArrowLeft) => self.camera_turns -= 0.01,
            Input::Key(NamedKey::ArrowRight) => self.camera_turns += 0.01,
            _ => return false,
        }
        true
    }

    fn hints(&self) -> &'static [(&'static str, &'static str)] {
        &[("← →", "turn")]
    }
}
