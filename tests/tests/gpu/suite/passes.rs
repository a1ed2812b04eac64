//! Living in the caller's passes and frames.

use font_runtime::{Effect, Text, fonts::MONO};
use tests::fonts::F;
use tests::picture::{Picture, RED};

use super::api::Place;
use super::depth::perspective;
use super::harness::{PLAIN, on_cpu, on_each_backend};

#[test]
fn a_second_draw_before_the_submit_leaves_the_first_whole() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        // The clip gives the text a record, and the last font comes after two draws were recorded.
        let clipped = PLAIN.clip([0.0, 0.0, 99.0, 99.0]);
        for style in [PLAIN, clipped, PLAIN] {
            let draws = [
                ([64, 64], [0.0, 0.0], "AAAA", *F),
                ([128, 32], [0.0, 16.0], "BB", *F),
                ([32, 32], [3.0, 1.0], "C", MONO),
            ];
            let mut encoder = gpu.encoder();
            let targets = draws.map(|(size, at, text, font)| {
                batch.clear();
                batch.set_font(font).unwrap();
                batch.add_styled(at, text, &style);
                gpu.record(&mut encoder, size, |pass| batch.draw(pass, size))
            });
            gpu.queue.submit([encoder.finish()]);
            for (target, (size, at, text, font)) in targets.iter().zip(draws) {
                gpu.read(target).assert_near(&on_cpu(size, font, &[(at, text)]), 0);
            }
        }
    });
}

#[test]
fn one_batch_draws_twice_in_one_pass() {
    on_each_backend(|gpu| {
        let (mut batch, texts) =
            (gpu.batch(*F), [([0.0, 0.0], "AAAA"), ([0.0, 16.0], "BB"), ([9.0, 9.0], "C")]);
        let picture = gpu.frame([64, 64], |pass| {
            for (at, text) in texts {
                batch.clear();
                batch.add(at, text);
                batch.draw(pass, [64, 64]);
            }
        });
        picture.assert_near(&on_cpu([64, 64], *F, &texts), 0);
    });
}

#[test]
fn empty_frames_draw_nothing() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        assert!(gpu.frame([8, 8], |pass| batch.render(pass)).ink().is_empty());
        let has_ink = [None, Some(""), Some("   "), Some("A"), None].map(|text| {
            batch.clear();
            text.into_iter().for_each(|text| batch.add([0.0, 0.0], text));
            !gpu.show([8, 8], &mut batch).ink().is_empty()
        });
        assert_eq!(has_ink, [false, false, false, true, false]);
    });
}

#[test]
fn a_minimised_window_uploads_and_draws_nothing() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        batch.add([0.0, 0.0], "A");
        for size in [[0, 0], [0, 600]] {
            assert!(gpu.frame([8, 8], |pass| batch.draw(pass, size)).ink().is_empty());
            assert_eq!((batch.stats().uploaded_bytes, batch.stats().draw_calls), (0, 0));
        }
        gpu.show([800, 600], &mut batch)
            .assert_near(&on_cpu([800, 600], *F, &[([0.0, 0.0], "A")]), 0);
    });
}

#[test]
fn text_stays_and_can_be_added_to() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        batch.add([0.0, 0.0], format_args!("{}", gpu.device.limits().max_texture_dimension_2d));
        gpu.show([64, 32], &mut batch);
        batch.add([0.0, 8.0], String::from("owned"));
        let borrowed = "long".repeat(200);
        batch.add([0.0, 16.0], &borrowed);
        let expected = [([0.0, 0.0], "2048"), ([0.0, 8.0], "owned"), ([0.0, 16.0], &borrowed)];
        gpu.show([64, 32], &mut batch).assert_near(&on_cpu([64, 32], *F, &expected), 0);
    });
}

#[test]
fn clips_outside_the_target_leave_the_scissor_alone() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        for clip in
            [[60.0, 60.0, 100.0, 100.0], [-10.0, -10.0, 5.0, 5.0], [64.0, 64.0, 1.0, 1.0], [0.0; 4]]
        {
            batch.add_styled([-16.0, -16.0], "█", &PLAIN.scale(16.0).clip(clip));
        }
        let corner: Vec<_> = (60..64).flat_map(|y| (60..64).map(move |x| [x, y])).collect();
        assert_eq!(gpu.show([64, 64], &mut batch).ink(), corner);

        let mut whole = batch.layer();
        whole.add_styled([0.0, 0.0], "█", &PLAIN.scale(8.0).color(RED));
        let picture = gpu.frame([64, 64], |pass| {
            batch.draw(pass, [64, 64]);
            whole.draw(pass, [64, 64]);
        });
        assert_eq!(picture.rows(), vec!["r".repeat(64); 64]);
    });
}

#[test]
fn the_callers_scissor_and_viewport_apply() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        batch.add([0.0, 0.0], "██");
        let picture = gpu.frame([32, 32], |pass| {
            pass.set_viewport(8.0, 4.0, 16.0, 8.0, 0.0, 1.0);
            pass.set_scissor_rect(0, 0, 10, 5);
            batch.draw(pass, [16, 8]);
        });
        assert_eq!(picture.ink(), [[8, 4], [9, 4]]);
    });
}

#[test]
fn any_position_and_any_string_is_safe() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        batch.set_view_projection(perspective(false));
        for far in
            [65_536.0, -65_536.0, 4_294_967_296.0, 1e12, -1e30, f32::MAX, f32::INFINITY, f32::NAN]
        {
            for style in [PLAIN, PLAIN.scale(1.5), PLAIN.rotate(1.0), PLAIN.outline(RED, 1)] {
                batch.add_styled([far, 0.0], "far", &style);
                batch.add_styled([0.0, far], "f\0\u{10ffff}r", &style);
                batch.add_text(Place::billboard([far, 0.0, -2.0]), &Text::new(*F, "far", &style));
                batch.add_text(
                    Place::billboard([far; 3]),
                    &Text::new(*F, "far", &style).effect(&|_| Effect::new().offset([far; 2])),
                );
                batch.add_text(
                    Place::sign([0.0, far, -2.0], [0.1, 0.0, 0.0], [0.0, -0.1, 0.0]),
                    &Text::new(*F, "far", &style),
                );
            }
        }
        assert!(gpu.show([32, 16], &mut batch).ink().is_empty());
        // The same camera does show what is near.
        batch.add_text(Place::billboard([0.0, 0.0, -2.0]), &Text::new(*F, "n", &PLAIN));
        gpu.show([32, 16], &mut batch).assert_near(&on_cpu([32, 16], *F, &[([16.0, 8.0], "n")]), 0);

        // Both ends of a line that is longer than 16 bits can say.
        let long = "ab".repeat(6000) + "end";
        for x in [0.0, -96_000.0] {
            batch.clear();
            batch.add([x, 0.0], &long);
            gpu.show([32, 8], &mut batch)
                .assert_near(&on_cpu([32, 8], *F, &[([x, 0.0], &long)]), 0);
        }
    });
}

#[test]
fn a_camera_moves_text_without_uploading_it() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        batch.add([100.0, 50.0], "AB".repeat(20));
        batch.add([1_000_000.0, 50.0], "C");
        gpu.show([64, 32], &mut batch);
        for (corner, zoom, at, text) in
            [([98.0, 49.0], 2.0, [4.0, 2.0], "ABAB"), ([999_998.0, 48.0], 1.5, [3.0, 3.0], "C")]
        {
            batch.set_camera(corner, zoom);
            let expected = Picture::drawn([64, 32], |canvas| {
                canvas.draw(at, &Text::new(*F, text, &PLAIN.scale(zoom)))
            });
            gpu.show([64, 32], &mut batch).assert_near(&expected, if zoom == 2.0 { 0 } else { 24 });
            // The view, and at first the far text's record.
            assert!([112, 112 + 80].contains(&batch.stats().uploaded_bytes));
        }
        batch.set_camera([f32::NAN, 0.0], 1.0);
        assert!(gpu.show([64, 32], &mut batch).ink().is_empty());
    });
}

#[test]
fn text_snaps_to_the_worlds_units_or_to_the_screens_pixels() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        batch.set_camera([0.0; 2], 32.0);
        let style = PLAIN.scale(1.0 / 32.0);
        let on_screen = style.snap_to_screen(true);
        for (style, x, expected) in [
            (style, 1.25, 32.0),
            (on_screen, 1.25, 40.0),
            (on_screen, 1.26, 40.0),
            (on_screen.anchor([0.5, 0.0]), 1.25, 32.0),
        ] {
            batch.clear();
            batch.add_styled([x, 0.0], "AB", &style);
            gpu.show([64, 8], &mut batch)
                .assert_near(&on_cpu([64, 8], *F, &[([expected, 0.0], "AB")]), 0);
        }
        batch.clear();
        batch.add_styled([1.25, 0.0], "AB", &on_screen.clip([0.0, 0.0, 1.5, 1.0]));
        gpu.show([64, 8], &mut batch).assert_near(&on_cpu([64, 8], *F, &[([40.0, 0.0], "A")]), 0);
    });
}
