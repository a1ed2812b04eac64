//! Fonts, sizes, colours and effects, beside a spinning gem in a ring of text.

use std::f32::consts::TAU;

use font_runtime::wgpu31::Place;
use font_runtime::{Color, Effect, Glyph, Span, Style, Text};
use glam::{Mat4, Quat, Vec3};

use super::Scene;
use crate::painter::{Painter, Rect};
use crate::shapes::Shape;
use crate::stage::Stage;
use crate::theme::*;

const COLUMN_WIDTH: f32 = 480.0;
const RING: &str = "ONE MACRO ♦ ONE DRAW CALL ♦ NO SET-UP ♦ ANY FONT FILE ♦ ";

pub struct Title;

impl Scene for Title {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, time: f32) {
        let area = stage.center_piece().inset(40.0, 0.0);
        let [left, top] = [area.x, (area.center()[1] - 216.0).round()];
        paint_gem(
            painter,
            stage,
            [(left + COLUMN_WIDTH + area.right()) / 2.0 + 18.0, top + 166.0],
            time,
        );
        paint_heading(painter, [left, top], time);
        paint_code(painter, Rect::new(left, top + 214.0, COLUMN_WIDTH, 112.0));
        paint_samples(painter, Rect::new(left, top + 344.0, area.width, 84.0), time);
    }

    fn hints(&self) -> &'static [(&'static str, &'static str)] {
        &[("1-6", "pick one")]
    }
}

fn paint_heading(painter: &mut dyn Painter, [left, top]: [f32; 2], time: f32) {
    let sunset = |glyph: &Glyph| {
        let phase = glyph.char_index as f32 * 0.28 - (time - 3.0) * 0.9;
        Effect::new().color(mix(GOLD, CORAL, 0.5 - 0.5 * phase.cos()))
    };
    let huge = Style::new().scale(8.0).shadow(mix(NIGHT, VIOLET, 0.3), [0, 1]);
    painter
        .text([left, top - 14.0], &Text::new(PROPORTIONAL, "Bitmap text", &huge).effect(&sunset));
    painter.string([left, top + 90.0], PROPORTIONAL, "Every pixel exact.", &BODY.scale(4.0));
    let pitch = "Your font file is packed at compile time, and drawn in your own wgpu render pass.";
    let style = BODY.color(MUTED).wrap(COLUMN_WIDTH);
    painter.string([left, top + 148.0], PROPORTIONAL, pitch, &style);
}

fn paint_code(painter: &mut dyn Painter, area: Rect) {
    #[rustfmt::skip]
    let tokens = [
        ("const ", VIOLET), ("FONT", PAPER), (": ", MUTED), ("Font", GOLD), (" = ", MUTED),
        ("include_bitfont!", SKY), ("(", MUTED), ("\"font.png\"", MINT), (");\n\n", MUTED),
        ("text", PAPER), (".", MUTED), ("add", SKY), ("([", MUTED), ("8.0", CORAL), (", ", MUTED),
        ("8.0", CORAL), ("], ", MUTED), ("\"Hello, world\"", MINT), (");\n", MUTED),
        ("text", PAPER), (".", MUTED), ("draw", SKY), ("(", MUTED), ("&mut ", VIOLET),
        ("pass", PAPER), (", [", MUTED), ("width", PAPER), (", ", MUTED), ("height", PAPER),
        ("]);", MUTED),
    ];
    let spans = tokens.map(|(token, color)| Span::new(token).color(color));
    painter.card(area);
    let style = Style::new().line_spacing(3).anchor([0.0, 0.5]);
    painter.text([area.x + 20.0, area.center()[1]], &Text::spans(MONO, &spans, &style));
}

fn paint_samples(painter: &mut dyn Painter, area: Rect, time: f32) {
    let style = BODY.scale(3.0).anchor([0.5, 0.5]);
    let wave = |glyph: &Glyph| {
        let swell = (time * 5.0 - glyph.char_index as f32 * 0.8).sin();
        Effect::new().offset([0.0, 4.0 * swell]).color(mix(SKY, MINT, 0.5 + 0.5 * swell))
    };
    let marked = [
        Span::new("old").color(MUTED).strikethrough(),
        Span::new(" "),
        Span::new("new").color(GOLD).underline(),
    ];
    let outlined = style.outline(mix(DEEP, CORAL, 0.7), 1).letter_spacing(1);
    let turned = style.color(VIOLET).rotate(0.16 * (time * 1.5).sin());
    let samples = [
        ("outline", Text::new(PROPORTIONAL, "Größe", &outlined)),
        ("per-glyph effect", Text::new(PROPORTIONAL, "Ripple", &style).effect(&wave)),
        ("spans", Text::spans(PROPORTIONAL, &marked, &style)),
        ("colour font", Text::new(ICONS, "♥★◆⚗", &style.color(Color::WHITE))),
        ("rotation", Text::new(MONO, "½π≈√2", &turned.scale(2.0))),
    ];
    let step = (area.width + 12.0) / samples.len() as f32;
    for (index, (caption, sample)) in samples.iter().enumerate() {
        let card = Rect::new(area.x + step * index as f32, area.y, step - 12.0, area.height);
        let [middle, _] = card.center();
        painter.card(card);
        painter.text([middle, card.y + 31.0], sample);
        painter.string([middle, card.bottom() - 10.0], MONO, caption, &CAPTION.anchor([0.5, 1.0]));
    }
}

fn paint_gem(painter: &mut dyn Painter, stage: Stage, center: [f32; 2], time: f32) {
    painter.camera(stage.camera(Vec3::new(0.0, 1.9, 7.0), Vec3::ZERO, center, 100.0));
    let tilt = Quat::from_rotation_z(0.2);
    let spin = tilt * Quat::from_rotation_y(time * 0.6);
    let gem = Mat4::from_scale_rotation_translation(Vec3::splat(1.3), spin, Vec3::Y * 0.42);
    painter.solid(Shape::Gem, gem, SKY);

    // Each letter is a sign of its own, on the side of a drum.
    let (radius, letters) = (1.72, RING.chars().count() as f32);
    let pixel = TAU * radius / letters / MONO.width("M") as f32;
    for (index, letter) in RING.chars().enumerate() {
        let angle = index as f32 / letters * TAU - time * 0.35 - 1.1;
        let turn = tilt * Quat::from_rotation_y(angle);
        let [origin, right, down] = [Vec3::Z * radius, Vec3::X * pixel, Vec3::NEG_Y * pixel];
        let place =
            Place::sign((turn * origin).into(), (turn * right).into(), (turn * down).into());
        let facing = angle.cos();
        let color = mix(EDGE, if letter == '♦' { CORAL } else { PAPER }, facing * 1.6);
        let style = Style::new().color(color).anchor([0.5, 0.5]).shadow(DEEP, [0, 1]);
        painter.world_text(place, &Text::new(MONO, letter.encode_utf8(&mut [0; 4]), &style));
    }
}
