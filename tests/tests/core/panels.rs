//! A grid's frames, wrapped text, fractional fits and hits.

use fastrand::Rng;
use font_runtime::{Border, Cell, Color, Fit, Grid, fonts::MONO};
use tests::fonts::{F, drawn, leak, set_of};
use tests::picture::{BLUE, Picture, RED};

use crate::grid::rows;

fn frame(grid: &mut Grid, position: [u32; 2], size: [u32; 2], border: Border) {
    grid.frame(position, size, border, Color::WHITE, Color::BLACK);
}

fn picture(size: [u32; 2], grid: &Grid, fit: Fit) -> Picture {
    Picture::drawn(size, |canvas| canvas.draw_grid(grid, fit))
}

#[test]
fn frames_join_where_they_meet_however_often_they_are_drawn() {
    let mut grid = Grid::new(MONO, [9, 5]);
    grid.clear(Cell::new('.'));
    for _ in 0..2 {
        frame(&mut grid, [0, 0], [6, 5], Border::Double);
        frame(&mut grid, [5, 0], [4, 3], Border::Double);
        frame(&mut grid, [0, 2], [6, 1], Border::Single);
        frame(&mut grid, [2, 0], [1, 5], Border::Single);
        assert_eq!(rows(&grid), ["╔═╤══╦══╗", "║ │  ║  ║", "╟─┼──╫══╝", "║ │  ║...", "╚═╧══╝..."]);
    }
}

#[test]
fn a_frame_covers_the_lines_within_it() {
    let mut grid = Grid::new(MONO, [7, 3]);
    frame(&mut grid, [0, 1], [7, 1], Border::Single);
    grid.frame([1, 0], [5, 3], Border::Single, RED, BLUE);
    assert_eq!(rows(&grid), [" ┌───┐ ", "─┤   ├─", " └───┘ "]);
    assert_eq!(grid.get([3, 1]), Some(Cell::new(' ').foreground(RED).background(BLUE)));
}

#[test]
fn a_frame_of_any_size_is_cropped_to_the_grid() {
    let mut grid = Grid::new(MONO, [4, 3]);
    frame(&mut grid, [1, 1], [u32::MAX; 2], Border::Single);
    frame(&mut grid, [0, 0], [0, 3], Border::Double);
    frame(&mut grid, [u32::MAX; 2], [u32::MAX; 2], Border::Double);
    assert_eq!(rows(&grid), ["    ", " ┌──", " │  "]);
}

#[test]
fn a_font_with_no_box_drawing_shows_frames_in_ascii() {
    let [mut framed, mut typed] = [(); 2].map(|()| Grid::new(*F, [3, 3]));
    frame(&mut framed, [0, 0], [3, 3], Border::Double);
    typed.print([0, 0], "+-+\n| |\n+-+", Color::WHITE, Color::BLACK);
    let fit = Fit::new([0, 0], 1);
    picture([24, 24], &framed, fit).assert_near(&picture([24, 24], &typed, fit), 0);
}

#[test]
fn a_fractional_fit_fills_one_side_of_the_window() {
    let grid = Grid::new(MONO, [80, 25]);
    assert_eq!(grid.fit_fractional([1280, 900]), Fit::new([0, 50], 2));
    assert_eq!(grid.fit_fractional([1000, 600]), Fit::fractional([20, 0], 1.5));
    let small = grid.fit_fractional([390, 720]);
    assert_eq!((small.origin, small.scale, small.fractional_scale()), ([0, 238], 0, 0.609375));
    let scales = [f32::NAN, -1.0, f32::INFINITY];
    assert_eq!(
        scales.map(|scale| Fit::fractional([0, 0], scale).fractional_scale()),
        [0.0, 0.0, 1024.0]
    );
}

#[test]
fn only_the_pixels_between_font_pixels_are_blended() {
    let mut grid = Grid::new(leak(&set_of(2, 2, [('a', drawn("#. ##", 2))])), [2, 1]);
    grid.clear(Cell::new('a'));
    let drawn = picture([11, 5], &grid, Fit::fractional([0, 0], 2.5));
    assert_eq!(
        drawn.rows(),
        ["##+..##+...", "##+..##+...", "##+++##+++.", "##########.", "##########."]
    );
    assert_eq!([drawn.at(2, 0)[0], drawn.at(2, 2)[0]], [128, 191]);
}

#[test]
fn blocks_and_lines_have_no_seams_at_any_scale() {
    let (mut rng, mut grid) = (Rng::with_seed(1), Grid::new(MONO, [9, 4]));
    for _ in 0..40 {
        let window = [rng.u32(1..200), rng.u32(1..200)];
        let fit = grid.fit_fractional(window);
        // Half-clear ink would show an overlap as well as a gap.
        grid.clear(Cell::new('█').foreground(Color::rgba(255, 255, 255, 128)));
        let blocks = picture(window, &grid, fit);
        let ink = blocks.ink();
        let ([left, top], [right, bottom]) = (ink[0], ink[ink.len() - 1]);
        assert_eq!(ink.len() as u32, (right - left + 1) * (bottom - top + 1));
        assert!(right - left + 1 == window[0] || bottom - top + 1 == window[1]);
        assert!(ink.iter().all(|&[x, y]| blocks.at(x, y) == [128, 128, 128, 255]));

        grid.clear(Cell::new('═'));
        let lines = picture(window, &grid, fit);
        assert!(ink.iter().all(|&[x, y]| lines.at(x, y) == lines.at(left, y)));
    }
}

#[test]
fn the_cell_under_a_point_is_the_one_drawn_there() {
    let (mut rng, mut grid) = (Rng::with_seed(2), Grid::new(*F, [5, 4]));
    for [column, row] in (0..20).map(|index| [index % 5, index / 5]) {
        grid.set([column, row], Cell::new(' ').background(Color::rgb(column as u8, row as u8, 1)));
    }
    for scale in [0.0, 0.07, 0.6, 1.0, 1.3125, 2.0, 2.77] {
        let fit = Fit::fractional([rng.i32(-9..9), rng.i32(-9..9)], scale);
        let drawn = picture([70, 60], &grid, fit);
        for [x, y] in (0..70 * 60).map(|index| [index % 70, index / 70]) {
            let [column, row, is_drawn, _] = drawn.at(x, y).map(u32::from);
            let point = [x, y].map(|at| at as f32 + 0.99 * rng.f32());
            assert_eq!(grid.cell_at(fit, point), (is_drawn == 1).then_some([column, row]));
        }
    }
    for x in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -0.5] {
        assert_eq!(grid.cell_at(Fit::new([0, 0], 1), [x, 0.0]), None);
    }
}
