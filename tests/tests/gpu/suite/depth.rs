//! Depth attachments, and text in a 3D scene.

use font_runtime::{Color, Text};
use tests::fonts::{F, KERNED, TINY};
use tests::picture::{BLUE, GREEN, Picture, RED};
use wgpu::{CompareFunction, TextureFormat};

use super::api::{Place, TextBatch};
use super::harness::{Gpu, PLAIN, RGBA, Setup, on_cpu, on_each_backend};
use super::wgpu;

const SIZE: [u32; 2] = [32, 32];
const DEPTH: TextureFormat = TextureFormat::Depth32Float;

/// Looks down -z, with a right angle of view and the near plane at 1.
pub fn perspective(is_reversed: bool) -> [[f32; 4]; 4] {
    let [slope, offset] = if is_reversed { [0.0, 1.0] } else { [-1.0, -1.0] };
    [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, slope, -1.0], [0.0, 0.0, offset, 0.0]]
}

/// A batch that tests and writes depth, and its pass.
fn in_scene(
    gpu: &Gpu,
    format: TextureFormat,
    samples: u32,
    is_reversed: bool,
) -> (TextBatch, Setup) {
    in_biased_scene(gpu, format, samples, is_reversed, Default::default())
}

fn in_biased_scene(
    gpu: &Gpu,
    format: TextureFormat,
    samples: u32,
    is_reversed: bool,
    bias: wgpu::DepthBiasState,
) -> (TextBatch, Setup) {
    let state = wgpu::DepthStencilState {
        format,
        depth_write_enabled: Some(true),
        depth_compare: Some(if is_reversed {
            CompareFunction::Greater
        } else {
            CompareFunction::Less
        }),
        stencil: Default::default(),
        bias,
    };
    let mut batch = TextBatch::builder(RGBA)
        .sample_count(samples)
        .depth_stencil(state)
        .build(&gpu.device, &gpu.queue, *F)
        .unwrap();
    batch.set_view_projection(perspective(is_reversed));
    (
        batch,
        Setup {
            samples,
            depth: Some((format, if is_reversed { 0.0 } else { 1.0 })),
            ..SIZE.into()
        },
    )
}

/// A red wall that fills the view at a distance.
fn add_wall(batch: &mut TextBatch, distance: f32) {
    let place = Place::sign([-40.0, 40.0, -distance], [10.0, 0.0, 0.0], [0.0, -10.0, 0.0]);
    batch.add_text(place, &Text::new(*F, "█", &PLAIN.color(RED)));
}

fn on_red(at: [f32; 2], text: &Text) -> Picture {
    Picture::drawn(SIZE, |canvas| {
        canvas.draw([0.0, 0.0], &Text::new(*F, "█", &PLAIN.color(RED).scale(4.0)));
        canvas.draw(at, text);
    })
}

#[test]
fn every_kind_of_pass_works_from_one_font_texture() {
    on_each_backend(|gpu| {
        let first = gpu.batch(*F);
        for samples in [1, 4] {
            for depth in [None, Some(DEPTH), Some(TextureFormat::Depth24PlusStencil8)] {
                let builder = TextBatch::builder(RGBA).sample_count(samples);
                let mut batch = depth
                    .map_or(builder.clone(), |format| builder.depth_overlay(format))
                    .build_sharing(&first)
                    .unwrap();
                batch.add([1.0, 2.0], "A");
                let setup =
                    Setup { samples, depth: depth.map(|format| (format, 0.0)), ..SIZE.into() };
                gpu.show(setup, &mut batch).assert_near(&on_cpu(SIZE, *F, &[([1.0, 2.0], "A")]), 0);
            }
        }
    });
}

#[test]
fn an_overlay_leaves_depth_untouched() {
    on_each_backend(|gpu| {
        let (mut scene, setup) = in_scene(gpu, DEPTH, 1, false);
        let mut overlay =
            TextBatch::builder(RGBA).depth_overlay(DEPTH).build_sharing(&scene).unwrap();
        overlay.add([0.0, 0.0], "A");
        add_wall(&mut scene, 9.0);
        let picture = gpu.frame(setup, |pass| {
            [&mut overlay, &mut scene].into_iter().for_each(|batch| batch.draw(pass, SIZE))
        });
        assert_eq!(picture.rows(), vec!["r".repeat(32); 32]);
    });
}

#[test]
fn only_ink_writes_depth_and_glyphs_do_not_cut_each_other() {
    on_each_backend(|gpu| {
        for (samples, is_reversed) in [(1, false), (4, true)] {
            let (mut batch, setup) =
                in_scene(gpu, TextureFormat::Depth24PlusStencil8, samples, is_reversed);
            for text in [
                Text::new(*TINY, "O", &PLAIN),
                Text::new(*KERNED, "AV", &PLAIN.shadow(BLUE, [1, 1])),
            ] {
                let facing = Place::sign([0.0, 0.0, -2.0], [0.125, 0.0, 0.0], [0.0, -0.125, 0.0]);
                for place in [[16.0, 16.0].into(), Place::billboard([0.0, 0.0, -2.0]), facing] {
                    batch.clear();
                    batch.add_text(place, &text);
                    add_wall(&mut batch, 9.0);
                    gpu.show(setup, &mut batch).assert_near(&on_red([16.0, 16.0], &text), 0);
                }
            }
        }
    });
}

#[test]
fn a_slanted_sign_does_not_fight_with_itself_or_the_next_at_its_place() {
    on_each_backend(|gpu| {
        let mut rng = fastrand::Rng::with_seed(3);
        for (format, samples, is_reversed) in
            [(DEPTH, 1, false), (DEPTH, 1, true), (TextureFormat::Depth24Plus, 4, false)]
        {
            let (mut tested, setup) = in_scene(gpu, format, samples, is_reversed);
            let mut untested =
                TextBatch::builder(RGBA).sample_count(samples).build_sharing(&tested).unwrap();
            untested.set_view_projection(perspective(is_reversed));
            let setup = Setup { size: [200, 200], ..setup };
            for distance in [2.3, 5.0, 40.0, 300.0].repeat(3) {
                let mut tilt = || (rng.f32() - 0.5) * 0.03 * distance;
                let (pixel, origin) =
                    (0.03 * distance, [-0.6 * distance, 0.4 * distance, -distance]);
                let place = Place::sign(origin, [pixel, tilt(), tilt()], [tilt(), -pixel, tilt()]);
                for batch in [&mut tested, &mut untested] {
                    batch.clear();
                    batch.add_text(
                        place,
                        &Text::new(
                            *KERNED,
                            "AVA\nVAV",
                            &PLAIN.outline(BLUE, 2).shadow(RED, [1, 1]),
                        ),
                    );
                    batch.add_text(place, &Text::new(*TINY, "OO", &PLAIN.color(GREEN)));
                }
                let expected = gpu.show(Setup { depth: None, ..setup }, &mut untested);
                assert!(expected.ink().len() > 1000);
                gpu.show(setup, &mut tested).assert_near(&expected, 0);
            }
        }
    });
}

#[test]
fn a_long_distant_sign_stays_behind_a_wall_just_before_it() {
    on_each_backend(|gpu| {
        let (mut batch, setup) = in_scene(gpu, DEPTH, 1, false);
        let wall = Place::sign([-800.0, 800.0, -490.0], [200.0, 0.0, 0.0], [0.0, -200.0, 0.0]);
        batch.add_text(wall, &Text::new(*F, "█", &PLAIN.color(RED)));
        let sign = Place::sign([-400.0, 400.0, -500.0], [8.0, 0.0, 0.0], [0.0, -8.0, 0.0]);
        batch.add_text(sign, &Text::new(*F, &"A".repeat(120), &PLAIN.wrap(96.0).outline(BLUE, 1)));
        assert_eq!(gpu.show(setup, &mut batch).rows(), vec!["r".repeat(32); 32]);
    });
}

#[test]
fn a_depth_bias_lifts_a_sign_off_its_wall_or_sinks_it() {
    on_each_backend(|gpu| {
        let format = TextureFormat::Depth24Plus;
        let (mut wall, setup) = in_scene(gpu, format, 1, false);
        add_wall(&mut wall, 2.0);
        for (constant, is_seen) in [(-64, true), (64, false)] {
            let bias = wgpu::DepthBiasState { constant, ..Default::default() };
            let (mut sign, text) =
                (in_biased_scene(gpu, format, 1, false, bias).0, Text::new(*F, "A", &PLAIN));
            sign.add_text(
                Place::sign([0.0, 0.0, -2.0], [0.125, 0.0, 0.0], [0.0, -0.125, 0.0]),
                &text,
            );
            let expected = on_red([if is_seen { 16.0 } else { 99.0 }, 16.0], &text);
            // At equal depths the later would win, so only a bias gives one picture in both orders.
            for _ in 0..2 {
                gpu.frame(setup, |pass| {
                    [&mut wall, &mut sign].into_iter().for_each(|it| it.draw(pass, SIZE))
                })
                .assert_near(&expected, 0);
                std::mem::swap(&mut wall, &mut sign);
            }
        }
    });
}

#[test]
fn the_viewports_depth_range_applies() {
    on_each_backend(|gpu| {
        let (mut batch, setup) = in_scene(gpu, DEPTH, 1, false);
        let text = Text::new(*F, "A", &PLAIN);
        // At a distance of 5 the depth is 0.8, which the range makes 0.65.
        let sign = Place::sign([0.0, 0.0, -5.0], [0.3125, 0.0, 0.0], [0.0, -0.3125, 0.0]);
        for (place, depth) in
            [(sign, 0.65), (Place::billboard([0.0, 0.0, -5.0]), 0.65), ([16.0; 2].into(), 0.25)]
        {
            batch.clear();
            batch.add_text(place, &text);
            let is_seen = [depth - 0.01, depth + 0.01].map(|cleared| {
                let picture = gpu.frame(Setup { depth: Some((DEPTH, cleared)), ..setup }, |pass| {
                    pass.set_viewport(0.0, 0.0, 32.0, 32.0, 0.25, 0.75);
                    batch.draw(pass, SIZE);
                });
                !picture.ink().is_empty()
            });
            assert_eq!(is_seen, [false, true], "{place:?}");
        }
    });
}

#[test]
fn labels_keep_their_size_and_vanish_behind_objects_and_the_camera() {
    on_each_backend(|gpu| {
        for is_reversed in [false, true] {
            let (mut batch, setup) = in_scene(gpu, DEPTH, 1, is_reversed);
            let text = Text::new(*F, "A", &PLAIN.anchor([0.5, 1.0]).color(Color::WHITE));
            for (distance, is_seen) in
                [(2.0, true), (8.0, true), (10.0, false), (0.5, false), (0.0, false), (-3.0, false)]
            {
                batch.clear();
                add_wall(&mut batch, 9.0);
                batch.add_text(Place::billboard([distance * 0.51, 0.0, -distance]), &text);
                gpu.show(setup, &mut batch)
                    .assert_near(&on_red([if is_seen { 24.0 } else { 99.0 }, 16.0], &text), 0);
            }
        }
    });
}
