//! Fonts, sizes, colours and effects, beside a spinning gem in a ring of text.

use std::f32::consts::TAU;

use font_runtime::wgpu31::Place;
use font_runtime::{Color, Effect, Glyph, Span, Style, Text};
use glam::{Mat4, Quat, Vec3};

use super::{Hint, Scene};
use crate::painter::Painter;
use crate::rect::Rect;
use crate::shapes::Shape;
use crate::stage::Stage;
use crate::theme::*;

const HEADING: &str = "Bitmap text";
const PITCH: &str =
    "Your font file is packed at compile time, and drawn in your own wgpu render pass.";
const RING: &str = "ONE MACRO ♦ EXACT PIXELS ♦ NO SET-UP ♦ ANY FONT FILE ♦ ";
const GAP: f32 = 12.0;
const CODE_WIDTH: f32 = 424.0;
const CODE_PADDING: f32 = 14.0;
/// The gem and its ring, in world units.
const GEM_SIZE: [f32; 2] = [3.8, 2.7];
/// Pixels to a world unit below which the gem is a speck, and its ring cannot be read.
const LEAST_GEM_SCALE: f32 = 10.0;
const LEAST_RING_SCALE: f32 = 36.0;
const SAMPLE_COUNT: usize = 6;

#[rustfmt::skip]
const CODE: &[Span] = &[
    token("const ", VIOLET), token("FONT", PAPER), token(": ", MUTED), token("Font", GOLD),
    token(" = ", MUTED), token("include_bitfont!", SKY), token("(", MUTED),
    token("\"font.png\"", MINT), token(");\n\n", MUTED),
    token("text", PAPER), token(".", MUTED), token("add", SKY), token("([", MUTED),
    token("8.0", CORAL), token(", ", MUTED), token("8.0", CORAL), token("], ", MUTED),
    token("\"Hello, world\"", MINT), token(");\n", MUTED),
    token("text", PAPER), token(".", MUTED), token("draw", SKY), token("(", MUTED),
    token("&mut ", VIOLET), token("pass", PAPER), token(", [", MUTED), token("width", PAPER),
    token(", ", MUTED), token("height", PAPER), token("]);", MUTED),
];

const fn token(text: &str, color: Color) -> Span<'_> {
    Span::new(text).color(color)
}

pub struct Title;

impl Scene for Title {
    /// The heading takes its room first, then the samples, the code and the gem, while any is left.
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, time: f32) {
        let content = stage.content();
        let largest = match content {
            Rect { width: ..800.0, .. } => [800.0, 640.0],
            Rect { height: ..420.0, .. } => [1240.0, 330.0],
            _ => [900.0, 432.0],
        };
        let whole = content.at_most(largest);
        let mut side = whole;
        let width = if stage.is_narrow() { whole.width } else { (whole.width * 0.6).min(480.0) };
        let mut column = side.cut_left(width, GAP);
        paint_heading(painter, &mut column, time);

        let height = |width| code(width).size().height + 2.0 * CODE_PADDING;
        let (columns, row_height) = if whole.width < 800.0 { (3, 68.0) } else { (6, 84.0) };
        // In one column, the code and the gem come before a second row.
        let spare = column.height - height(column.width) - GAP - GEM_SIZE[1] * LEAST_RING_SCALE;
        let is_tight = stage.is_narrow() && spare < 2.0 * (row_height + GAP);
        let rows = if is_tight { 1 } else { SAMPLE_COUNT / columns };
        let strip_height = rows as f32 * (row_height + GAP) - GAP;
        if column.height >= strip_height {
            side.cut_bottom(strip_height, GAP);
            let strip = column.cut_bottom(strip_height, GAP);
            paint_samples(painter, Rect { width: whole.width, ..strip }, [columns, rows], time);
        }

        if column.height >= height(column.width) {
            paint_code(painter, column.cut_bottom(height(column.width), GAP));
        } else if side.width >= CODE_WIDTH + 160.0 {
            let area = side.cut_left(CODE_WIDTH, GAP);
            paint_code(painter, area.at_most([CODE_WIDTH, height(CODE_WIDTH)]));
        }
        paint_gem(painter, stage, if stage.is_narrow() { column } else { side }, time);
    }

    fn hints(&self) -> &'static [Hint] {
        &[("Tap or 1-6", "pick a scene")]
    }
}

/// Takes its room from the top of `column`.
fn paint_heading(painter: &mut dyn Painter, column: &mut Rect, time: f32) {
    let sunset = |glyph: &Glyph| {
        let phase = glyph.char_index as f32 * 0.28 - (time - 3.0) * 0.9;
        Effect::new().color(mix(GOLD, CORAL, 0.5 - 0.5 * phase.cos()))
    };
    let widest = column.width / PROPORTIONAL.width(HEADING) as f32;
    let scale = widest.min(column.height / 36.0).min(8.0).floor();
    let huge = Style::new().scale(scale).shadow(mix(NIGHT, VIOLET, 0.3), [0, 1]);
    let texts = [
        Text::new(PROPORTIONAL, HEADING, &huge).effect(&sunset),
        Text::new(PROPORTIONAL, "Every pixel exact.", &BODY.scale((scale / 2.0).ceil())),
        Text::new(PROPORTIONAL, PITCH, &BODY.color(MUTED).wrap(column.width)),
    ];
    for text in texts {
        painter.text(column.cut_top(text.size().height, 8.0).corner(), &text);
    }
}

fn code(card_width: f32) -> Text<'static> {
    Text::spans(MONO, CODE, &Style::new().line_spacing(3).wrap(card_width - 2.0 * CODE_PADDING))
}

fn paint_code(painter: &mut dyn Painter, area: Rect) {
    painter.card(area);
    painter.text(area.inset(CODE_PADDING, CODE_PADDING).corner(), &code(area.width));
}

fn paint_samples(painter: &mut dyn Painter, area: Rect, [columns, rows]: [usize; 2], time: f32) {
    let step = [(area.width + GAP) / columns as f32, (area.height + GAP) / rows as f32];
    let scale = if step[0] < 148.0 { 2.0 } else { 3.0 };
    let style = BODY.scale(scale).anchor([0.5, 0.5]);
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
    let turned = style.color(VIOLET).rotate(0.1 * ((time - 3.5) * 2.5).sin());
    let samples: [_; SAMPLE_COUNT] = [
        ("outline", Text::new(PROPORTIONAL, "Größe", &outlined)),
        ("effects", Text::new(PROPORTIONAL, "Ripple", &style).effect(&wave)),
        ("spans", Text::spans(PROPORTIONAL, &marked, &style)),
        ("shadow", Text::new(PROPORTIONAL, "Dusk", &style.shadow(VIOLET, [1, 1]))),
        ("icons", Text::new(ICONS, "♥★⚗", &style.color(Color::WHITE))),
        ("rotation", Text::new(MONO, "π≈√9", &turned.scale(2.0))),
    ];
    for (index, (caption, sample)) in samples.iter().take(columns * rows).enumerate() {
        let [x, y] = [step[0] * (index % columns) as f32, step[1] * (index / columns) as f32];
        let mut card = Rect::new(area.x + x, area.y + y, step[0] - GAP, step[1] - GAP);
        painter.card(card);
        let foot = card.cut_bottom(26.0, 0.0);
        painter.text([card.center()[0], card.center()[1] + 3.0], sample);
        painter.string(
            [foot.center()[0], foot.y + 2.0],
            MONO,
            caption,
            &CAPTION.anchor([0.5, 0.0]),
        );
    }
}

fn paint_gem(painter: &mut dyn Painter, stage: Stage, area: Rect, time: f32) {
    let pixels_per_unit = (area.width / GEM_SIZE[0]).min(area.height / GEM_SIZE[1]).min(100.0);
    if pixels_per_unit < LEAST_GEM_SCALE {
        return;
    }
    let (eye, middle) = (Vec3::new(0.0, 1.9, 7.0), Vec3::Y * 0.1);
    painter.camera(stage.camera(eye, middle, area.center(), pixels_per_unit));
    let tilt = Quat::from_rotation_z(0.2);
    let spin = tilt * Quat::from_rotation_y(time * 0.6);
    let gem = Mat4::from_scale_rotation_translation(Vec3::splat(1.3), spin, Vec3::Y * 0.42);
    painter.solid(Shape::Gem, gem, SKY);
    if pixels_per_unit < LEAST_RING_SCALE {
        return;
    }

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
        painter.sign(place, &Text::new(MONO, letter.encode_utf8(&mut [0; 4]), &style));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::survey::Survey;

    #[test]
    fn phones_show_the_gem() {
        for size in [[360, 640], [375, 667], [390, 664], [390, 720], [412, 839]] {
            assert_eq!(
                Survey::of_scene(&mut Title, Stage::new(size, 1.0), 0.0).solids,
                1,
                "{size:?}"
            );
        }
    }
}
