//! The GPU's pixels, beside the CPU's and beside what they should be.

use fastrand::Rng;
use font_runtime::{Color, Effect, Glyph, Style, Text, fonts, include_bitfont};
use tests::fonts::{F, KERNED, TINY, drawn, leak, random_font, random_string, set_of};
use tests::picture::Picture;
use tests::random::{decorate, random_color, random_flow, random_spans};
use wgpu::TextureFormat;

use super::api::TextBatch;
use super::harness::{PLAIN, Setup, on_each_backend};
use super::wgpu;

#[test]
fn plain_ascii_equals_the_cpu() {
    on_each_backend(|gpu| {
        let mut rng = Rng::with_seed(1);
        let ascii: String = (' '..='~').collect();
        for font in [fonts::MONO, fonts::PROPORTIONAL, *KERNED, *TINY] {
            let mut batch = gpu.batch(font);
            let expected = Picture::drawn([777, 97], |canvas| {
                for text in [&ascii, "A", "AVAV LTL", "A\tV\nV é"].repeat(4) {
                    let at = [rng.i32(-40..200) as f32 / 4.0, rng.i32(-40..360) as f32 / 4.0];
                    let style = PLAIN.color(random_color(&mut rng)).scale(f32::from(rng.u8(1..4)));
                    batch.add_styled(at, text, &style);
                    canvas.draw(at, &Text::new(font, text, &style));
                }
            });
            gpu.show([777, 97], &mut batch).assert_near(&expected, 0);
        }
    });
}

/// A batch reads such text in one walk, and the CPU measures each line first.
#[test]
fn unstyled_text_equals_the_cpu() {
    on_each_backend(|gpu| {
        let (mut rng, mut batch) = (Rng::with_seed(5), gpu.batch(*F));
        for round in 0..40 {
            let font = if round % 4 == 0 { *KERNED } else { random_font(&mut rng) };
            // The second is beyond what an instance holds without a record.
            let corner = [[0.0, 0.0], [-70_000.0, 32_700.0]][round / 4 % 2];
            batch.clear();
            batch.set_font(font).unwrap();
            batch.set_camera(corner, 1.0);
            let (at, text) = ([rng.f32() * 9.0, rng.f32() * 9.0], random_string(&mut rng, 80));
            let at = at.map(|value| (value * 4.0).round() / 4.0);
            batch.add([corner[0] + at[0], corner[1] + at[1]], &text);
            let expected = Picture::drawn([512, 256], |canvas| {
                canvas.draw(at, &Text::new(font, &text, &PLAIN))
            });
            // Translucent glyphs that overlap are rounded in another order.
            gpu.show([512, 256], &mut batch).assert_near(&expected, u8::from(round % 4 != 0));
        }
    });
}

/// A batch keeps the lines of such text, and the CPU streams them.
#[test]
fn wrapped_ascii_equals_the_cpu() {
    on_each_backend(|gpu| {
        let mut rng = Rng::with_seed(4);
        for font in [fonts::MONO, fonts::PROPORTIONAL, *KERNED] {
            let mut batch = gpu.batch(font);
            for _ in 0..12 {
                batch.clear();
                let expected = Picture::drawn([1280, 320], |canvas| {
                    for column in 0..8 {
                        let letters = b"AAVVLTil.(    --\n";
                        let kinds = letters.len() - rng.usize(..4);
                        let text: String =
                            (0..90).map(|_| char::from(letters[rng.usize(..kinds)])).collect();
                        let style =
                            PLAIN.scale(f32::from(rng.u8(1..3))).wrap(60.0 + rng.f32() * 100.0);
                        let at = [column as f32 * 160.0, 0.0];
                        batch.add_styled(at, &text, &style);
                        canvas.draw(at, &Text::new(font, &text, &style));
                    }
                });
                gpu.show([1280, 320], &mut batch).assert_near(&expected, 0);
            }
        }
    });
}

#[test]
fn random_styled_text_equals_the_cpu_at_whole_scales() {
    let wave = |glyph: &Glyph| Effect::new().offset([0.0, (glyph.char_index % 3) as f32]);
    on_each_backend(|gpu| {
        let mut rng = Rng::with_seed(2);
        let mut batches = [1, 4].map(|samples| {
            let setup = Setup { samples, ..[128, 64].into() };
            (
                setup,
                TextBatch::builder(setup.format)
                    .sample_count(samples)
                    .build(&gpu.device, &gpu.queue, *F)
                    .unwrap(),
            )
        });
        for round in 0..200 {
            let (setup, ref mut batch) = batches[round % 2];
            let [font, other] = [random_font(&mut rng), random_font(&mut rng)];
            let scale = f32::from(rng.u8(1..4));
            let mut style = random_flow(&mut rng, scale)
                .anchor([rng.f32() / 4.0, f32::from(rng.u8(0..2)) / 8.0]);
            if rng.bool() {
                style = style.wrap(rng.f32() * 150.0).max_lines(rng.usize(1..8));
            }
            if rng.bool() {
                style = style.outline(random_color(&mut rng), rng.u8(1..4));
            }
            if rng.bool() {
                style = style.shadow(random_color(&mut rng), [rng.i8(-3..4), rng.i8(-3..4)]);
            }
            if rng.bool() {
                style = style
                    .clip([rng.f32() * 30.0, rng.f32() * 20.0, 70.0, 40.0])
                    .reveal(rng.usize(..40));
            }
            let (string, fallbacks) = (random_string(&mut rng, 30), [other]);
            let mut spans = random_spans(&mut rng, &string);
            if rng.bool() {
                decorate(&mut rng, &mut spans, other);
            }
            let (has_fallback, has_effect) = (rng.bool(), rng.bool());
            let text_in = |style: &Style| {
                let text = Text::spans(font, &spans, style);
                let text = if has_fallback { text.fallbacks(&fallbacks) } else { text };
                if has_effect { text.effect(&wave) } else { text }
            };
            let text = text_in(&style);
            let at = [rng.f32() * 40.0 - 8.0, rng.f32() * 20.0 - 8.0];

            batch.clear();
            batch.add_text(at, &text);
            let mut is_blended = false;
            let unclipped = text_in(&style.clip([-1e6, -1e6, 2e6, 2e6]));
            unclipped.rasterize(|_, _, color| is_blended |= color.a != 255);
            let picture = gpu.show(setup, batch);
            // Devices round each blend in their own way.
            picture.assert_near(
                &Picture::drawn(setup.size, |canvas| canvas.draw(at, &text)),
                if is_blended { 2 } else { 0 },
            );
        }
    });
}

#[test]
fn fractional_scales_and_rotations_are_filtered_as_on_the_cpu() {
    let icons =
        include_bitfont!("../../../../assets/icons.png", cell = (11, 10), chars = "♥★●◆⚔⚗⚷⚑");
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        for (scale, angle) in [(1.25, 0.0), (2.37, 0.0), (0.6, 0.0), (1.0, 0.5), (3.0, -0.2)] {
            let fallbacks = [icons];
            let style = PLAIN.scale(scale).rotate(angle).shadow(Color::rgb(0, 90, 200), [1, 1]);
            let text = Text::new(fonts::MONO, "Sharp★", &style).fallbacks(&fallbacks);
            batch.clear();
            batch.add_text([10.0, 30.0], &text);
            gpu.show([160, 90], &mut batch).assert_near(
                &Picture::drawn([160, 90], |canvas| canvas.draw([10.0, 30.0], &text)),
                4,
            );
        }
    });
}

#[test]
fn neighbouring_glyphs_never_bleed_in() {
    let solid = |character| (character, drawn("### ### ###", 3));
    let font = leak(&set_of(
        3,
        3,
        [solid('a'), ('.', drawn("... .#. ...", 3)), ('b', drawn("#### #### ####", 4))],
    ));
    on_each_backend(|gpu| {
        for samples in [1, 4] {
            let setup = Setup { samples, ..[24, 24].into() };
            let mut batch = TextBatch::builder(setup.format)
                .sample_count(samples)
                .build(&gpu.device, &gpu.queue, font)
                .unwrap();
            for (x, scale, angle) in [10.0f32, 10.25, 10.5]
                .into_iter()
                .flat_map(|x| {
                    [1.0, 1.5, 2.37].map(|scale| [(x, scale, 0.0), (x, scale, 30f32.to_radians())])
                })
                .flatten()
            {
                batch.clear();
                batch.add_styled([x, 10.0], ".", &PLAIN.scale(scale).rotate(angle));
                let picture = gpu.show(setup, &mut batch);
                let (sin, cos) = angle.sin_cos();
                let start = if angle == 0.0 { (x + 0.5).floor() } else { x };
                let centre = [start + 1.5 * scale * (cos - sin), 10.0 + 1.5 * scale * (cos + sin)];
                let is_in_dot = |&[x, y]: &[u32; 2]| {
                    (x as f32 + 0.5 - centre[0]).hypot(y as f32 + 0.5 - centre[1])
                        < (scale + 1.0) * 0.71
                };
                assert!(picture.ink().iter().all(is_in_dot), "{}", picture.rows().join("\n"));
                let ink: f32 = picture
                    .ink()
                    .iter()
                    .map(|&[x, y]| f32::from(picture.at(x, y)[0]) / 255.0)
                    .sum();
                assert!(
                    (ink / (scale * scale) - 1.0).abs() < 0.15,
                    "{ink} at {x}, {scale}, {angle}"
                );
            }
        }
    });
}

#[test]
fn blocks_and_lines_join_without_seams_at_any_scale() {
    on_each_backend(|gpu| {
        for samples in [1, 4] {
            let setup = Setup { samples, ..[80, 64].into() };
            let mut batch = TextBatch::builder(setup.format)
                .sample_count(samples)
                .build(&gpu.device, &gpu.queue, fonts::MONO)
                .unwrap();
            for scale in [1.25, 1.3, 1.5, 1.75] {
                let text = |string| Text::new(fonts::MONO, string, &PLAIN.scale(scale));
                let mut both = |string| {
                    batch.clear();
                    batch.add_text([0.0, 0.0], &text(string));
                    [
                        gpu.show(setup, &mut batch),
                        Picture::drawn(setup.size, |canvas| canvas.draw([0.0, 0.0], &text(string))),
                    ]
                };
                for picture in both("████████\n████████\n████████\n████████")
                {
                    assert_eq!(picture.rows(), vec!["#".repeat(80); 64], "at {scale}");
                }
                for picture in both("├───────") {
                    assert!(
                        (0..30).all(|y| (9..79)
                            .all(|x| picture.at(x, y)[0].abs_diff(picture.at(79, y)[0]) <= 1)),
                        "at {scale}"
                    );
                }
            }
        }
    });
}

#[test]
fn stems_are_even_in_snap_mode() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*TINY);
        for (factor, stem) in [(1.25, "#."), (1.5, "##.."), (1.75, "##..")] {
            batch.clear();
            batch.add_styled(
                [0.3, 0.0],
                "IIIIIIII",
                &PLAIN.scale(font_runtime::snap_scale(factor)),
            );
            assert_eq!(gpu.show([8 * stem.len() as u32, 1], &mut batch).rows(), [stem.repeat(8)]);
        }
    });
}

#[test]
fn a_colour_reads_back_as_itself_on_every_format() {
    let half = |bytes: &[u8]| {
        let bits = u16::from_le_bytes([bytes[0], bytes[1]]);
        2f32.powi(i32::from(bits >> 10) - 15) * (1.0 + f32::from(bits & 1023) / 1024.0)
    };
    on_each_backend(|gpu| {
        for format in [
            TextureFormat::Rgba8Unorm,
            TextureFormat::Rgba8UnormSrgb,
            TextureFormat::Bgra8UnormSrgb,
            TextureFormat::Rgba16Float,
        ] {
            let mut batch = TextBatch::new(&gpu.device, &gpu.queue, format, *F).unwrap();
            for scale in [1.0, 1.5] {
                batch.clear();
                batch.add_styled(
                    [0.0, 0.0],
                    "█",
                    &PLAIN.color(Color::rgb(0x5f, 0xaf, 0xff)).scale(scale),
                );
                let mut bytes = gpu.show(Setup { format, ..[1, 1].into() }, &mut batch).bytes;
                if format == TextureFormat::Bgra8UnormSrgb {
                    bytes.swap(0, 2);
                }
                let is_right = match format {
                    TextureFormat::Rgba16Float => bytes
                        .chunks(2)
                        .zip([0.114, 0.429, 1.0])
                        .all(|(bytes, linear)| (half(bytes) - linear).abs() < 0.002),
                    _ => bytes
                        .iter()
                        .zip([0x5f, 0xaf, 0xff, 0xff])
                        .all(|(byte, wanted)| byte.abs_diff(wanted) <= 1),
                };
                assert!(is_right, "{format:?} holds {bytes:x?}");
            }
        }
    });
}
