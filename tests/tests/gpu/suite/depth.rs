//! Depth attachments, and text in a 3D scene.

use font_runtime::{Color, Text};
use tests::fonts::{F, KERNED, TINY};
use tests::picture::{BLUE, Picture, RED};
use wgpu::{CompareFunction, TextureFormat};

use super::api::{Place, TextBatch};
use super::harness::{Gpu, PLAIN, RGBA, Setup, on_cpu, on_each_backend};
use super::wgpu;

const SIZE: [u32; 2] = [32, 32];
const DEPTH: TextureFormat = TextureFormat::Depth32Float;

/// Looks down -z, with a right angle of view and the near plane at 1.
fn perspective(is_reversed: bool) -> [[f32; 4]; 4] {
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
    let state = wgpu::DepthStencilState {
        format,
        depth_write_enabled: Some(true),
        depth_compare: Some(if is_reversed {
            CompareFunction::Greater
        } else {
            CompareFunction::Less
        }),
        stencil: Default::default(),
        bias: Default::default(),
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
fn a_slanted_sign_does_not_fight_with_its_own_outline() {
    on_each_backend(|gpu| {
        let (mut tested, setup) = in_scene(gpu, DEPTH, 1, false);
        let mut untested = gpu.batch(*F);
        untested.set_view_projection(perspective(false));
        let place = Place::sign([-1.7, 1.1, -2.3], [0.21, 0.03, -0.13], [0.02, -0.23, -0.07]);
        for batch in [&mut tested, &mut untested] {
            batch.add_text(
                place,
                &Text::new(*KERNED, "AVA", &PLAIN.outline(BLUE, 1).shadow(RED, [1, 1])),
            );
        }
        let expected = gpu.show(SIZE, &mut untested);
        assert!(expected.ink().len() > 100);
        gpu.show(setup, &mut tested).assert_near(&expected, 0);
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
