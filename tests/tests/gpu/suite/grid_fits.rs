//! A grid at a fractional scale is the same on the GPU as on a canvas.

use fastrand::Rng;
use font_runtime::{Cell, Color, Fit, Grid, fonts::MONO};
use tests::fonts::{coded, leak, random_font, random_string, set_of};
use tests::picture::Picture;
use tests::random::random_color;

use super::api::TextBatch;
use super::harness::{RGBA, Setup, on_each_backend};

const SIZE: [u32; 2] = [128, 96];

#[test]
fn a_fractional_fit_equals_the_cpu() {
    let wide = leak(&set_of(12, 12, [('a', coded('a', 6)), ('漢', coded('漢', 12))]));
    on_each_backend(|gpu| {
        let (mut rng, mut layer) = (Rng::with_seed(1), gpu.batch(MONO).grid_layer());
        for round in 0..48 {
            let mut grid = Grid::new([MONO, wide, random_font(&mut rng)][round % 3], [20, 8]);
            for row in 0..8 {
                let [ink, ground] = [(); 2].map(|()| random_color(&mut rng));
                let ground = if rng.bool() { ground } else { Color::TRANSPARENT };
                grid.set_row([0, row], (0..20).map(|_| Cell::tile(rng.u32(..256)).foreground(ink)));
                grid.print([rng.u32(..5), row], &random_string(&mut rng, 20), ink, ground);
            }
            grid.set([1, 1], Cell::new(rng.char('─'..='▟')));
            grid.set([2, 1], Cell::new('漢').italic().underline());
            grid.scroll(rng.i32(0..3), Cell::new('╬'));
            let scale = rng.f32() * [0.3, 1.0, 3.0, 12.0][round % 4];
            let fit = Fit::fractional([rng.i32(-9..9), rng.i32(-9..9)], scale);
            gpu.frame(SIZE, |pass| layer.draw(pass, &grid, fit, SIZE))
                .assert_near(&Picture::drawn(SIZE, |canvas| canvas.draw_grid(&grid, fit)), 2);
        }
    });
}

#[test]
fn the_far_cells_of_a_long_grid_have_the_same_edges_with_any_sample_count() {
    let mut grid = Grid::new(MONO, [4096, 2]);
    let colors = [Color::rgba(255, 0, 0, 100), Color::rgba(0, 255, 0, 100)];
    grid.set_row([0, 0], (0..).map(|column| Cell::new('█').foreground(colors[column % 2])));
    grid.set_row([0, 1], (0..).map(|column| Cell::new(' ').background(colors[column % 2])));
    on_each_backend(|gpu| {
        let mut rng = Rng::with_seed(2);
        for samples in [1, 4] {
            let builder = TextBatch::builder(RGBA).sample_count(samples);
            let mut layer = builder.build(&gpu.device, &gpu.queue, MONO).unwrap().grid_layer();
            for _ in 0..6 {
                let scale = 0.5 + 2.0 * rng.f32();
                let fit = Fit::fractional([100 - (4096.0 * 8.0 * scale) as i32, 3], scale);
                gpu.frame(Setup { samples, ..SIZE.into() }, |pass| {
                    layer.draw(pass, &grid, fit, SIZE)
                })
                .assert_near(&Picture::drawn(SIZE, |canvas| canvas.draw_grid(&grid, fit)), 1);
            }
        }
    });
}
