//! Labels and grids show the right pixels through any run of edits, with frames still in flight.

use fastrand::Rng;
use font_runtime::{Cell, Color, Fit, Grid, Style, Text, fonts};
use tests::fonts::{F, random_font, random_string};
use tests::picture::{BLUE, Picture, RED};
use tests::random::random_color;

use super::api::LabelId;
use super::harness::{PLAIN, on_cpu, on_each_backend};

const SIZE: [u32; 2] = [256, 96];

#[test]
fn labels_follow_their_edits() {
    on_each_backend(|gpu| {
        let (mut rng, mut labels) = (Rng::with_seed(1), gpu.batch(*F).labels());
        // Each has a row of its own.
        let mut model: [Option<(LabelId, f32, String, Style)>; 8] = Default::default();
        for _ in 0..8 {
            let (mut encoder, mut frames) = (gpu.encoder(), Vec::new());
            for _ in 0..3 {
                for _ in 0..[1, 5, 900][rng.usize(0..3)] {
                    let row = rng.usize(..model.len());
                    let (x, y) = (rng.i32(-9..50) as f32, row as f32 * 12.0 + 2.0);
                    let text: String = (0..rng.usize(0..24)).map(|_| rng.char(' '..='$')).collect();
                    let color = PLAIN.color(random_color(&mut rng));
                    let style = [color, color.outline(RED, 1), color.clip([9.0, 0.0, 99.0, 99.0])]
                        [rng.usize(0..3)];
                    let Some(label) = &mut model[row] else {
                        model[row] = Some((labels.insert([x, y], &text, &style), x, text, style));
                        continue;
                    };
                    let id = label.0;
                    assert!(match rng.u8(0..4) {
                        0 => (labels.set_place(id, [x, y]), label.1 = x).0,
                        1 => (labels.set_text(id, &text), label.2 = text).0,
                        2 => (labels.set_style(id, &style), label.3 = style).0,
                        _ => (labels.remove(id), model[row] = None).0,
                    });
                }
                let expected = Picture::drawn(SIZE, |canvas| {
                    for (row, (_, x, text, style)) in
                        (0u8..).zip(&model).filter_map(|(row, label)| Some((row, label.as_ref()?)))
                    {
                        canvas.draw([*x, f32::from(row) * 12.0 + 2.0], &Text::new(*F, text, style));
                    }
                });
                frames.push((
                    gpu.record(&mut encoder, SIZE, |pass| labels.draw(pass, SIZE)),
                    expected,
                ));
            }
            gpu.queue.submit([encoder.finish()]);
            frames.iter().for_each(|(target, expected)| gpu.read(target).assert_near(expected, 0));
            assert_eq!(labels.len(), model.iter().flatten().count());
            assert!(labels.stats().quads < 3000, "removed labels were never swept up");
        }
    });
}

#[test]
fn labels_keep_their_order_and_old_ids_name_nothing() {
    on_each_backend(|gpu| {
        let mut labels = gpu.batch(*F).labels();
        let gone = labels.insert([0.0, 0.0], "x".repeat(5000), &PLAIN);
        let under = labels.insert([0.0, 0.0], "AAAA", &PLAIN.color(RED));
        labels.insert([0.0, 0.0], "██", &PLAIN);
        assert!(labels.remove(gone));
        labels.insert([0.0, 8.0], "B", &PLAIN);
        assert!(labels.set_text(under, "A"));
        assert!(!labels.set_text(gone, "stale") && !labels.remove(gone));
        let expected = on_cpu([32, 16], *F, &[([0.0, 0.0], "██\nB")]);
        gpu.frame([32, 16], |pass| labels.draw(pass, [32, 16])).assert_near(&expected, 0);
        labels.clear();
        assert!(labels.is_empty() && !labels.set_text(under, "A"));
        assert!(gpu.frame([32, 16], |pass| labels.draw(pass, [32, 16])).ink().is_empty());
    });
}

#[test]
fn a_grid_equals_the_cpu_through_its_edits() {
    on_each_backend(|gpu| {
        let (mut rng, mut layer) = (Rng::with_seed(2), gpu.batch(*F).grid_layer());
        let mut grid = Grid::new(fonts::MONO, [20, 6]);
        let wide = [('a', tests::fonts::coded('a', 6)), ('漢', tests::fonts::coded('漢', 12))];
        let wide = tests::fonts::leak(&tests::fonts::set_of(12, 12, wide));
        for round in 0..30 {
            let is_blended = round % 3 == 2;
            grid.set_font([fonts::MONO, wide, random_font(&mut rng)][round % 3]);
            let (mut encoder, mut frames) = (gpu.encoder(), Vec::new());
            for _ in 0..3 {
                let background =
                    if rng.bool() { random_color(&mut rng) } else { Color::TRANSPARENT };
                let cell = Cell::tile(rng.u32(0..300))
                    .foreground(random_color(&mut rng))
                    .background(background);
                let position = [rng.u32(0..12), rng.u32(0..6)];
                grid.print(position, &random_string(&mut rng, 30), cell.foreground, background);
                match rng.u8(0..6) {
                    0 => grid.resize([rng.u32(0..30), rng.u32(0..9)]),
                    1 | 2 => grid.scroll(rng.i32(-2..3), cell),
                    _ => grid.fill(position, [3, 2], cell),
                }
                let fit = Fit::new([rng.i32(-9..9), rng.i32(-9..9)], rng.u32(1..4));
                let expected = Picture::drawn(SIZE, |canvas| canvas.draw_grid(&grid, fit));
                frames.push((
                    gpu.record(&mut encoder, SIZE, |pass| layer.draw(pass, &grid, fit, SIZE)),
                    expected,
                ));
            }
            gpu.queue.submit([encoder.finish()]);
            frames.iter().for_each(|(target, expected)| {
                gpu.read(target).assert_near(expected, u8::from(is_blended))
            });
        }
    });
}

#[test]
fn a_label_stays_under_later_ones_however_it_changes() {
    let hidden = PLAIN.color(Color::rgba(255, 0, 0, 0));
    let (red, long) = (PLAIN.color(RED), "A".repeat(3000));
    on_each_backend(|gpu| {
        for (before, text, after) in [
            (red, "AAAA", red.outline(BLUE, 2)),
            (hidden, "AAAA", red),
            (red.reveal(1), "AAAA", red),
            (red.clip([0.0, 0.0, 1.0, 1.0]), "AAAA", red),
            (red, "AAAAA", red),
            (red, &long, red),
        ] {
            let mut labels = gpu.batch(*F).labels();
            let under = labels.insert([0.0, 0.0], "AAAA", &before);
            labels.insert([4.0, 0.0], "██", &PLAIN);
            labels.prepare([48, 12]);
            labels.set_style(under, &after);
            labels.set_text(under, text);
            let expected = Picture::drawn([48, 12], |canvas| {
                canvas.draw([0.0, 0.0], &Text::new(*F, text, &after));
                canvas.draw([4.0, 0.0], &Text::new(*F, "██", &PLAIN));
            });
            gpu.frame([48, 12], |pass| labels.draw(pass, [48, 12])).assert_near(&expected, 0);
        }
    });
}

#[test]
fn an_id_from_another_set_is_refused() {
    on_each_backend(|gpu| {
        let batch = gpu.batch(*F);
        let [mut ours, mut theirs] = [batch.labels(), batch.labels()];
        let [own, foreign] =
            [&mut ours, &mut theirs].map(|labels| labels.insert([0.0; 2], "A", &PLAIN));
        assert!(own != foreign && !ours.set_text(foreign, "B") && !ours.remove(foreign));
        assert_eq!(ours.len(), 1);
    });
}
