//! Marks and right-to-left text, through every way of drawing.

use fastrand::Rng;
use font_runtime::{Color, Fit, Grid, Paragraph, Text};
use tests::picture::Picture;
use tests::random::{decorate, random_spans};
use tests::scripts::{WORLD, random_mixture};

use super::harness::{PLAIN, on_each_backend};

const SIZE: [u32; 2] = [160, 64];

#[test]
fn mixed_scripts_equal_the_cpu() {
    on_each_backend(|gpu| {
        let (mut rng, mut batch) = (Rng::with_seed(1), gpu.batch(*WORLD));
        for round in 0..80 {
            let string = random_mixture(&mut rng, 20);
            let mut spans = random_spans(&mut rng, &string);
            decorate(&mut rng, &mut spans, *WORLD);
            let clipped = PLAIN.wrap(120.0).clip([20.0, 0.0, 60.0, 40.0]);
            let kept = Paragraph::new(*WORLD, &string, &clipped);
            let plain = Text::new(*WORLD, &string, &PLAIN);
            let text = [plain, plain, Text::spans(*WORLD, &spans, &PLAIN), kept.text()][round % 4];
            batch.clear();
            match round % 4 {
                0 => batch.add([4.0, 0.0], &string),
                _ => batch.add_text([4.0, 0.0], &text),
            }
            let expected = Picture::drawn(SIZE, |canvas| canvas.draw([4.0, 0.0], &text));
            gpu.show(SIZE, &mut batch).assert_near(&expected, 2);
        }
    });
}

#[test]
fn marks_in_a_grid_equal_the_cpu() {
    on_each_backend(|gpu| {
        let (mut rng, mut layer) = (Rng::with_seed(2), gpu.batch(*WORLD).grid_layer());
        let mut grid = Grid::new(*WORLD, [100, 4]);
        for round in 0..30 {
            let position = [rng.u32(..10), rng.u32(..4)];
            grid.print(position, &random_mixture(&mut rng, 12), Color::WHITE, Color::rgb(0, 0, 90));
            grid.scroll(rng.i32(0..2), Default::default());
            let fit = Fit::fractional([0, 0], [1.0, 1.5][round % 2]);

            let expected = Picture::drawn(SIZE, |canvas| canvas.draw_grid(&grid, fit));
            gpu.frame(SIZE, |pass| layer.draw(pass, &grid, fit, SIZE)).assert_near(&expected, 2);
        }
    });
}
