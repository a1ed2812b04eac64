//! A grid's frames, wrapped text, fractional fits and hits.

use fastrand::Rng;
use font_runtime::{Align, Border, Cell, Color, Fit, Grid, Style, fonts::MONO};
use tests::fonts::{F, coded, drawn, leak, random_font, set_of};
use tests::picture::{BLUE, GREEN, Picture, RED};
use tests::random::random_flow;

use crate::grid::rows;
use crate::markup::{parse, random_markup};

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

/// A grid of dots, with marked-up text in all but its outer cells, and the rows that this needs.
fn printed(size: [u32; 2], source: &str, style: &Style) -> (Grid, u32) {
    let mut grid = Grid::new(MONO, size.map(|side| side + 2));
    grid.clear(Cell::new('.').background(GREEN));
    let needed = grid.print_wrapped([1, 1], size, &parse(source), style);
    (grid, needed)
}

#[test]
fn printing_wraps_and_aligns_within_its_rectangle() {
    let inside = |source, style: Style| {
        let (grid, needed) = printed([7, 2], source, &style);
        let rows = rows(&grid);
        assert_eq!([&rows[0], &rows[3]], ["........."; 2]);
        (format!("{}|{}", rows[1], rows[2]), needed)
    };
    let (words, plain) = ("a [b]key[/] is [big]well-worn[/]", Style::new());
    for (source, style, expected, needed) in [
        (words, plain, ".a key...|.is......", 4),
        (words, plain.scale(3.0).letter_spacing(2).wrap(1.0).bold(), ".a key...|.is......", 4),
        (words, plain.align(Align::Center), "..a key..|...is....", 4),
        (words, plain.align(Align::Right), "...a key.|......is.", 4),
        (words, plain.anchor([0.0, 1.0]), ".well-...|.worn....", 4),
        (words, plain.reveal(3), ".a k.....|.........", 4),
        ("abcdefghij", plain.max_lines(1).color(RED), ".abcd....|.........", 1),
        ("abcdefghij", plain, ".abcdefg.|.hij.....", 2),
        ("a\tb\r\nc\u{200b}d", plain, ".a   b...|.cd......", 2),
        ("a", plain.anchor([0.0, 1.0]), ".........|.a.......", 1),
    ] {
        assert_eq!(inside(source, style), (expected.into(), needed), "{source}");
    }
}

#[test]
fn printing_takes_colours_from_spans_and_keeps_other_backgrounds() {
    let (grid, _) = printed([5, 1], "a[color=red]b[big]c[/][/]", &Style::new().color(BLUE));
    let cell = |symbol, ink, ground| Some(Cell::new(symbol).foreground(ink).background(ground));
    assert_eq!(
        [1, 2, 3].map(|column| grid.get([column, 1])),
        [cell('a', BLUE, GREEN), cell('b', RED, GREEN), cell('c', RED, BLUE)]
    );
}

#[test]
fn a_wide_glyph_wraps_as_two_cells() {
    let font = leak(&set_of(12, 12, [('a', coded('a', 6)), ('漢', coded('漢', 12))]));
    let mut grid = Grid::new(font, [5, 2]);
    assert_eq!(grid.print_wrapped([0, 0], [4, 2], &"a漢漢a".into(), &Style::new()), 2);
    assert_eq!(rows(&grid), ["a漢漢  ", "漢漢a  "]);
}

#[test]
fn printing_never_leaves_its_rectangle() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..1000 {
        let mut grid = Grid::new(random_font(&mut rng), [10, 6]);
        let mut number = || if rng.u8(0..8) == 0 { u32::MAX } else { rng.u32(0..8) };
        let [position, size] = [[number(), number()], [number(), number()]];
        let anchor = rng.choice([0.0, 0.5, 1.0, -3.0, f32::NAN, f32::INFINITY]).unwrap();
        let style = random_flow(&mut rng, 1.0).anchor([0.0, anchor]).max_lines(rng.usize(0..20));
        let source = random_markup(&mut rng).0;
        grid.print_wrapped(position, size, &parse(&source), &style.color(RED));
        for at in (0..60u32).map(|index| [index % 10, index / 10]) {
            let is_within = |axis: usize| {
                at[axis].checked_sub(position[axis]).is_some_and(|step| step < size[axis])
            };
            let is_untouched = grid.get(at) == Some(Cell::default());
            assert!(is_untouched || is_within(0) && is_within(1), "{source:?} at {at:?}");
        }
    }
}
