//! Scalable fonts are sharp at any size, and do not fill the atlas.

use font_runtime::{Color, Markup, Text};
use tests::fonts::ROUND;
use tests::picture::{BLUE, Picture, RED};

use super::api::Place;
use super::depth::perspective;
use super::harness::{PLAIN, on_cpu, on_each_backend};

const SIZE: [u32; 2] = [192, 96];

/// The share of a picture's ink that is neither faint nor full.
fn blur(picture: &Picture) -> f32 {
    let ink = picture.ink();
    assert!(ink.len() > 100);
    ink.iter().filter(|&&[x, y]| (16..240).contains(&picture.at(x, y)[0])).count() as f32
        / ink.len() as f32
}

#[test]
fn it_is_drawn_as_on_the_cpu() {
    let rich = Markup::new().parse("AV[b]A[/] [i][u]to[/][/] [size=0.8][wave]fix[/][/]").unwrap();
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(ROUND);
        batch.add([3.0, 2.0], "AVA To\tfix\nagain");
        gpu.show(SIZE, &mut batch)
            .assert_near(&on_cpu(SIZE, ROUND, &[([3.0, 2.0], "AVA To\tfix\nagain")]), 1);
        let outlined = PLAIN.outline(RED, 1).shadow(BLUE, [1, 2]);
        for style in [
            PLAIN.scale(0.7),
            outlined.scale(2.4),
            outlined.scale(1.5).opacity(0.5),
            PLAIN.scale(4.0).gradient(Color::BLACK).clip([9.0, 9.0, 70.0, 30.0]),
        ] {
            let text = Text::rich(ROUND, &rich, &style);
            batch.clear();
            batch.add_text([5.0, 3.0], &text);
            gpu.show(SIZE, &mut batch)
                .assert_near(&Picture::drawn(SIZE, |canvas| canvas.draw([5.0, 3.0], &text)), 2);
        }
    });
}

#[test]
fn it_stays_sharp_under_a_camera_and_in_a_scene() {
    let text = Text::new(ROUND, "To", &PLAIN);
    let exact = blur(&Picture::drawn(SIZE, |canvas| {
        canvas.draw([0.0; 2], &Text::new(ROUND, "To", &PLAIN.scale(5.5)))
    }));
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(ROUND);
        let mut labels = batch.labels();
        labels.insert([0.0; 2], "To", &PLAIN);
        gpu.frame(SIZE, |pass| labels.draw(pass, SIZE));
        labels.set_camera([0.0; 2], 5.5);
        assert!(blur(&gpu.frame(SIZE, |pass| labels.draw(pass, SIZE))) < 2.0 * exact);

        batch.set_camera([0.0; 2], 5.5);
        batch.add([0.0; 2], "To");
        assert!(blur(&gpu.show(SIZE, &mut batch)) < 2.0 * exact);

        // At a distance of 2, a unit is 24 pixels.
        batch.clear();
        batch.set_view_projection(perspective(false));
        batch.add_text(
            Place::sign([-2.0, 2.0, -2.0], [5.5 / 24.0, 0.0, 0.0], [0.0, -5.5 / 24.0, 0.0]),
            &text,
        );
        assert!(blur(&gpu.show([96, 96], &mut batch)) < 2.0 * exact);
    });
}

#[test]
fn a_changing_size_fills_little_of_the_atlas_and_is_exact_at_rest() {
    let alphabet = String::from_iter('a'..='z');
    on_each_backend(|gpu| {
        let (mut batch, mut uploaded) = (gpu.batch(ROUND), 0);
        for frame in 0..220 {
            batch.clear();
            batch.add_styled([0.0; 2], &alphabet, &PLAIN.scale(0.5 + frame.min(200) as f32 / 57.0));
            batch.prepare(SIZE);
            uploaded += usize::from(batch.stats().uploaded_texture_bytes != 0);
        }
        assert!(
            uploaded < 60 && batch.stats().texture_bytes < 4 << 20,
            "{uploaded} {:?}",
            batch.stats()
        );
        let text = Text::new(ROUND, &alphabet, &PLAIN.scale(0.5 + 200.0 / 57.0));
        gpu.show(SIZE, &mut batch)
            .assert_near(&Picture::drawn(SIZE, |canvas| canvas.draw([0.0; 2], &text)), 1);
    });
}
