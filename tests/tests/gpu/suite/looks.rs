//! Each look that is made from a font's pixels, and fills, beside the CPU's.

use std::f32::consts::PI;

use fastrand::Rng;
use font_runtime::{Color, Effect, Font, Glyph, Span, Style, Text, fonts};
use tests::fonts::{random_font, random_string};
use tests::picture::Picture;
use tests::random::{decorate, emphasise, random_color, random_flow, random_spans};

use super::harness::{PLAIN, on_each_backend};

const SIZE: [u32; 2] = [128, 64];

/// Draws random texts after `restyle` has had its way with them.
fn assert_equals_the_cpu(
    tolerance: u8,
    restyle: impl Fn(&mut Rng, Style, &mut [Span]) -> Style,
    effect: Option<fn(&Glyph) -> Effect>,
) {
    on_each_backend(|gpu| {
        let (mut rng, mut batch) = (Rng::with_seed(1), gpu.batch(fonts::MONO));
        let mut inked = 0;
        for round in 0..60 {
            let font: Font = if round % 3 == 0 { fonts::MONO } else { random_font(&mut rng) };
            let scale = f32::from(rng.u8(1..3));
            let mut style = random_flow(&mut rng, scale).color(random_color(&mut rng)).wrap(110.0);
            if rng.u8(0..3) == 0 {
                style = style.outline(random_color(&mut rng), rng.u8(1..3));
            }
            if rng.u8(0..3) == 0 {
                style = style.shadow(random_color(&mut rng), [rng.i8(-2..3), rng.i8(-2..3)]);
            }
            if rng.u8(0..3) == 0 {
                style = style.clip([rng.f32() * 30.0, rng.f32() * 20.0, 70.0, 30.0]);
            }
            let [head, tail] = [0; 2].map(|_| random_string(&mut rng, 12));
            let mut spans = vec![Span::new(&head)];
            if rng.bool() {
                spans.extend(random_spans(&mut rng, &tail));
                let other = random_font(&mut rng);
                decorate(&mut rng, &mut spans, other);
            }
            let style = restyle(&mut rng, style, &mut spans);
            let text = match spans.len() {
                1 if round % 2 == 0 => Text::new(font, &head, &style),
                _ => Text::spans(font, &spans, &style),
            };
            let text = effect.as_ref().map_or(text, |effect| text.effect(effect));

            batch.clear();
            batch.add_text([6.0, 5.0], &text);
            let expected = Picture::drawn(SIZE, |canvas| canvas.draw([6.0, 5.0], &text));
            inked += expected.ink().len();
            gpu.show(SIZE, &mut batch).assert_near(&expected, tolerance);
        }
        assert!(inked > 5000, "only {inked} pixels were compared");
    });
}

#[test]
fn emphasis_equals_the_cpu() {
    let restyle = |rng: &mut Rng, style: Style, _: &mut [Span]| {
        [style.bold(), style.italic(), style.bold().italic()][rng.usize(0..3)]
    };
    assert_equals_the_cpu(2, restyle, None);
}

#[test]
fn spans_of_other_sizes_equal_the_cpu() {
    let restyle = |rng: &mut Rng, style: Style, spans: &mut [Span]| {
        emphasise(rng, spans);
        style.line_height(rng.u16(0..2) * 11)
    };
    assert_equals_the_cpu(2, restyle, None);
}

#[test]
fn opacity_equals_the_cpu() {
    assert_equals_the_cpu(3, |rng, style, _| style.opacity(rng.f32()), None);
    let fade = |glyph: &Glyph| Effect::new().opacity((glyph.char_index % 4) as f32 / 3.0);
    assert_equals_the_cpu(3, |_, style, _| style, Some(fade));
}

#[test]
fn gradients_equal_the_cpu() {
    let restyle = |rng: &mut Rng, style: Style, spans: &mut [Span]| {
        emphasise(rng, spans);
        let Color { r, g, b, .. } = random_color(rng);
        style.gradient(Color::rgba(r, g, b, [255, 90][rng.usize(0..2)]))
    };
    assert_equals_the_cpu(3, restyle, None);
}

#[test]
fn scaled_and_turned_glyphs_equal_the_cpu() {
    let swell = |glyph: &Glyph| Effect::new().scale(0.75 + (glyph.char_index % 4) as f32 / 4.0);
    assert_equals_the_cpu(6, |_, style, _| style, Some(swell));
    let tumble = |glyph: &Glyph| Effect::new().rotate(glyph.char_index as f32 * 0.4);
    // The sides of backgrounds and rules are hard, and a GPU rounds a slanted one's corners to 1/256
    // of a pixel. Those are turned by half turns instead.
    let undecorate = |_: &mut Rng, style, spans: &mut [Span]| {
        spans[1..].fill(Span::new("aV").color(Color::rgb(200, 90, 0)));
        style
    };
    assert_equals_the_cpu(6, undecorate, Some(tumble));
    let flip = |glyph: &Glyph| Effect::new().rotate((glyph.char_index % 2) as f32 * PI);
    assert_equals_the_cpu(6, |_, style, _| style, Some(flip));
}

#[test]
fn fills_keep_their_order_with_text() {
    on_each_backend(|gpu| {
        let (mut rng, mut batch) = (Rng::with_seed(2), gpu.batch(fonts::MONO));
        for round in 0..30 {
            let is_blended = round % 3 == 0;
            batch.clear();
            let expected = Picture::drawn(SIZE, |canvas| {
                for _ in 0..6 {
                    let at = [rng.f32() * 100.0, rng.f32() * 50.0];
                    let rectangle = [-20.0, -9.0, 0.0, 0.0].map(|least| least + rng.f32() * 40.0);
                    let style = PLAIN.color(random_color(&mut rng));
                    let style = match rng.u8(0..4) {
                        0 => style.clip([20.0, 9.0, 70.0, 40.0]),
                        1 if is_blended => style.opacity(0.5),
                        2 if is_blended => style.rotate(rng.f32()),
                        _ => style,
                    };
                    batch.fill(at, rectangle, &style);
                    canvas.fill(at, rectangle, &style);
                    batch.add(at, "over");
                    canvas.draw(at, &Text::new(fonts::MONO, "over", &PLAIN));
                }
            });
            gpu.show(SIZE, &mut batch).assert_near(&expected, if is_blended { 6 } else { 0 });
        }
    });
}
