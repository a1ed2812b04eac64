//! Text that is enlarged smoothly, shrunk, or far away.

use fastrand::Rng;
use font_format::Glyph;
use font_runtime::{Font, Span, Text, fonts::MONO};
use tests::fonts::{leak, random_font, random_string, set_of};
use tests::picture::{Picture, RED};
use tests::random::random_color;

use super::api::Place;
use super::depth::perspective;
use super::harness::{PLAIN, on_each_backend};

/// In whole pixels of white.
fn ink(picture: &Picture) -> f32 {
    picture.bytes.iter().step_by(4).map(|&red| f32::from(red) / 255.0).sum()
}

fn font_pixels(font: Font, text: &str) -> f32 {
    let mut count = 0.0;
    font.rasterize(text, &PLAIN, |_, _, _| count += 1.0);
    count
}

#[test]
fn any_scale_angle_and_filter_equals_the_cpu() {
    on_each_backend(|gpu| {
        let (mut rng, mut batch) = (Rng::with_seed(1), gpu.batch(MONO));
        // Larger than the tiles that the CPU works in, and reduced more than once.
        let pixels = (0..90 * 70).map(|_| if rng.bool() { rng.u32(..) } else { 0 }).collect();
        let large = leak(&set_of(
            80,
            70,
            [('a', Glyph { width: 90, height: 70, advance: 99, pixels, ..Glyph::default() })],
        ));
        for round in 0..90 {
            let font = [MONO, large, random_font(&mut rng)][round % 3];
            let scale = [0.03, 0.125, 0.2, 0.25, 0.4, 0.77, 1.0, 1.31, 2.0, 3.7][rng.usize(0..10)];
            let style =
                PLAIN.scale(scale).rotate(rng.f32() * f32::from(rng.u8(0..2))).smooth(rng.bool());
            let style =
                style.color(random_color(&mut rng)).outline(RED, rng.u8(0..3)).letter_spacing(20);
            let string = if round % 3 == 0 { "Wg@".to_owned() } else { random_string(&mut rng, 4) };
            let text = Text::new(font, &string, &style);
            batch.clear();
            batch.add_text([20.0, 9.0], &text);
            println!("{round}: {style:?}");
            let expected = Picture::drawn([96, 64], |canvas| canvas.draw([20.0, 9.0], &text));
            gpu.show([96, 64], &mut batch).assert_near(&expected, 6);
        }
    });
}

#[test]
fn rules_and_backgrounds_are_filtered_as_on_the_cpu() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(MONO);
        let spans = [Span::new("  ").underline(), Span::new("  ").background(RED).strikethrough()];
        for scale in [0.13, 0.6, 1.3, 2.7] {
            let text = Text::spans(MONO, &spans, &PLAIN.scale(scale));
            batch.clear();
            batch.add_text([3.0, 3.0], &text);
            let expected = Picture::drawn([96, 64], |canvas| canvas.draw([3.0, 3.0], &text));
            gpu.show([96, 64], &mut batch).assert_near(&expected, 2);
        }
    });
}

/// Text shimmers when its ink changes as it moves. A thin letter shows that most.
#[test]
fn text_at_an_eighth_keeps_its_ink_as_it_moves() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(MONO);
        for (text, step) in
            ["l", "-", "@"].into_iter().flat_map(|text| (0..8).map(move |step| (text, step)))
        {
            // One is shrunk by its style, and the other by the camera.
            for (style, zoom, start) in
                [(PLAIN.scale(0.125).rotate(1e-3), 1.0, 4.0), (PLAIN, 0.125, 32.0)]
            {
                batch.clear();
                batch.set_camera([0.0; 2], zoom);
                batch.add_styled([start + step as f32 / 8.0 / zoom; 2], text, &style);
                let share = ink(&gpu.show([12, 12], &mut batch)) * 64.0 / font_pixels(MONO, text);
                assert!((share - 1.0).abs() < 0.06, "{text} has {share} of its ink at step {step}");
            }
        }
    });
}

#[test]
fn a_distant_sign_keeps_its_ink_as_it_moves() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(MONO);
        batch.set_view_projection(perspective(false));
        // At this distance a unit is a pixel. The second sign is foreshortened one way only.
        for [across, down] in [[1.0 / 8.0; 2], [1.0 / 20.0, 1.0], [1.0 / 12.0; 2]] {
            for step in 0..8 {
                let origin = [step as f32 / 8.0, 8.0 + step as f32 / 7.0, -16.0];
                batch.clear();
                let place = Place::sign(origin, [across, 0.0, 0.0], [0.0, -down, 0.0]);
                batch.add_text(place, &Text::new(MONO, "t", &PLAIN));
                let share =
                    ink(&gpu.show([32, 32], &mut batch)) / across / down / font_pixels(MONO, "t");
                assert!((share - 1.0).abs() < 0.06, "{share} of its ink at {across}, step {step}");
            }
        }
    });
}

#[test]
fn zooming_out_shrinks_text_that_was_already_uploaded() {
    on_each_backend(|gpu| {
        let mut labels = gpu.batch(MONO).labels();
        labels.insert([16.0, 16.0], "Far away", &PLAIN.outline(RED, 1));
        for zoom in [1.0, 0.125, 2.0] {
            labels.set_camera([0.0; 2], zoom);
            let text = Text::new(MONO, "Far away", &PLAIN.outline(RED, 1).scale(zoom));
            let expected = Picture::drawn([96, 64], |canvas| canvas.draw([16.0 * zoom; 2], &text));
            gpu.frame([96, 64], |pass| labels.draw(pass, [96, 64])).assert_near(&expected, 4);
        }
    });
}
