//! What a busy moment, or a long run of changes, leaves behind.

use std::collections::VecDeque;

use allocation_counter::measure;
use fastrand::Rng;
use font_runtime::{Cell, Fit, Font, Grid, Text};
use tests::fonts::{F, coded, leak, set_of};
use tests::picture::{Picture, RED};

use super::api::TextBatch;
use super::fonts::{LARGE, all_of, filling};
use super::harness::{Gpu, PLAIN, on_cpu, on_each_backend};

const SIZE: [u32; 2] = [16, 16];

fn small_font(number: u32) -> Font<'static> {
    leak(&set_of(8, 8, [('a', coded(char::from_u32(0x100 + number).unwrap(), 8))]))
}

#[test]
fn buffers_go_back_to_what_ordinary_frames_need() {
    let frame = |gpu: &Gpu, batch: &mut TextBatch, number: usize, draws: usize, length: usize| {
        let mut encoder = gpu.encoder();
        gpu.record(&mut encoder, SIZE, |pass| {
            for draw in number..number + draws {
                batch.clear();
                let style = PLAIN.clip([0.0, 0.0, 1e6, 2.0 + (draw % 5) as f32]);
                batch.add_styled([0.0, 0.0], format_args!("{draw:0length$}"), &style);
                batch.draw(pass, SIZE);
            }
        });
        gpu.finish(encoder);
        batch.stats().buffer_bytes
    };
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        let ordinary = frame(gpu, &mut batch, 0, 1, 4);
        assert!(frame(gpu, &mut batch, 1, 2000, 4) > 1000 * ordinary);
        frame(gpu, &mut batch, 0, 1, 30_000);
        let later = (0..600).map(|number| frame(gpu, &mut batch, number, 1, 4)).last();
        assert_eq!(later, Some(ordinary));
    });
}

#[test]
fn a_new_font_uploads_only_itself() {
    on_each_backend(|gpu| {
        let mut kept = gpu.batch(*LARGE);
        kept.add([99.0, 0.0], String::from_iter(('\u{4e00}'..).take(20_000)));
        kept.prepare(SIZE);
        let large = kept.stats().uploaded_texture_bytes;
        assert!(large > 20_000 * 15 * 15);
        let mut batch = kept.layer();
        for font in (0..12).map(small_font) {
            batch.clear();
            batch.add_text([0.0, 0.0], &Text::new(font, "a", &PLAIN));
            gpu.show(SIZE, &mut batch).assert_near(&on_cpu(SIZE, font, &[([0.0, 0.0], "a")]), 0);
            assert!(
                (1..large / 50).contains(&batch.stats().uploaded_texture_bytes),
                "{:?}",
                batch.stats()
            );
        }
        kept.prepare(SIZE);
        assert_eq!(kept.stats().uploaded_texture_bytes, 0);
    });
}

#[test]
fn a_grids_new_fallback_character_uploads_only_itself() {
    on_each_backend(|gpu| {
        let (mut layer, mut grid) = (gpu.batch(*F).grid_layer(), Grid::new(*F, [2, 1]));
        grid.set_fallbacks(&[*LARGE]);
        let mut uploads = Vec::from_iter(('\u{4e00}'..).take(3000).map(|character| {
            grid.set([0, 0], Cell::new(character));
            layer.prepare(&grid, Fit::new([0, 0], 1), SIZE);
            layer.stats().uploaded_texture_bytes
        }));
        let expected = Picture::drawn(SIZE, |canvas| canvas.draw_grid(&grid, Fit::new([0, 0], 1)));
        gpu.frame(SIZE, |pass| layer.render(pass)).assert_near(&expected, 0);
        // A few times the texture doubles.
        uploads.retain(|&bytes| bytes > 200);
        assert!(uploads.len() < 16, "{uploads:?}");
    });
}

#[test]
fn a_recorded_draw_keeps_the_glyphs_that_the_atlas_has_evicted() {
    on_each_backend(|gpu| {
        let (mut batch, mut encoder) = (gpu.batch(*F), gpu.encoder());
        let texts: Vec<_> = (0..4)
            .map(|number| Text::new(small_font(number), "a", &PLAIN.outline(RED, 1)))
            .collect();
        let draw = |text| {
            // These take enough room to cause an eviction.
            batch.add_text([99.0, 0.0], &Text::new(filling(7), &all_of(7), &PLAIN));
            (0..300).for_each(|_| batch.clear());
            batch.add_text([1.0, 1.0], text);
            gpu.record(&mut encoder, SIZE, |pass| batch.draw(pass, SIZE))
        };
        let targets: Vec<_> = texts.iter().map(draw).collect();
        gpu.finish(encoder);
        for (target, text) in targets.iter().zip(&texts) {
            gpu.read(target)
                .assert_near(&Picture::drawn(SIZE, |canvas| canvas.draw([1.0, 1.0], text)), 0);
        }
    });
}

#[test]
fn the_atlas_shrinks_when_a_large_font_goes_and_the_rest_still_draw() {
    let huge = filling(17);
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        let mut kept = batch.layer();
        let texts = [(*F, "A"), (*LARGE, "\u{4e01}")]
            .map(|(font, text)| Text::new(font, text, &PLAIN.outline(RED, 1)));
        texts.iter().for_each(|text| kept.add_text([1.0, 1.0], text));
        batch.add_text([0.0, 0.0], &Text::new(huge, &all_of(17), &PLAIN));
        let (expected, peak) = (gpu.show(SIZE, &mut kept), kept.stats().texture_bytes);
        (0..300).for_each(|_| batch.clear());
        gpu.show(SIZE, &mut kept).assert_near(&expected, 0);
        assert!(kept.stats().texture_bytes < peak / 3, "{:?} after {peak}", kept.stats());
    });
}

#[test]
fn scattered_changes_upload_in_proportion_with_three_frames_in_flight() {
    on_each_backend(|gpu| {
        let (mut rng, mut labels) = (Rng::with_seed(1), gpu.batch(*F).labels());
        let ids: Vec<_> = (0..10_000).map(|_| labels.insert([99.0, 0.0], "0000", &PLAIN)).collect();
        let mut in_flight = VecDeque::new();
        for changes in [33, 300] {
            for frame in 0..6 {
                for _ in 0..changes {
                    labels.set_text(
                        ids[rng.usize(..ids.len())],
                        format_args!("{}", rng.u32(1000..10_000)),
                    );
                }
                // A frame that is not submitted stays in flight, however fast the device is.
                let mut encoder = gpu.encoder();
                gpu.record(&mut encoder, SIZE, |pass| labels.draw(pass, SIZE));
                in_flight.push_back(encoder);
                in_flight
                    .drain(..in_flight.len().saturating_sub(2))
                    .for_each(|old| gpu.finish(old));
                // Each copy has missed three frames' changes, and near ones are joined.
                let (missed, uploaded) = (3 * changes * 4 * 12, labels.stats().uploaded_bytes);
                assert!(
                    frame < 3 || (missed * 3 / 4..3 * missed).contains(&uploaded),
                    "{uploaded} for {missed}"
                );
            }
        }
    });
}

#[test]
fn labels_give_back_the_memory_of_their_peak() {
    on_each_backend(|gpu| {
        let mut labels = gpu.batch(*F).labels();
        let cleared = measure(|| {
            (0..1_000_000).for_each(|_| _ = labels.insert([0.0, 0.0], "", &PLAIN));
            labels.clear();
            for _ in 0..20_000 {
                let id = labels.insert([0.0, 0.0], "one", &PLAIN);
                assert!(labels.remove(id));
            }
        });
        let removed = measure(|| {
            let ids: Vec<_> =
                (0..50_000).map(|_| labels.insert([0.0, 0.0], "one", &PLAIN)).collect();
            labels.prepare([0, 0]);
            assert!(ids[1..].iter().all(|&id| labels.remove(id)));
            labels.prepare([0, 0]);
        });
        assert!(
            cleared.bytes_current < 100_000 && removed.bytes_current < 400_000,
            "{cleared:?} {removed:?}"
        );
        gpu.frame(SIZE, |pass| labels.draw(pass, SIZE))
            .assert_near(&on_cpu(SIZE, *F, &[([0.0; 2], "one")]), 0);
    });
}
