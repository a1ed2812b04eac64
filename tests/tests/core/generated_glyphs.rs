//! What a grid draws that its font lacks: generated figures, fallbacks and looks.

use font_runtime::{Cell, Color, Fit, Font, Grid, Markup, Span, Style, Symbol, Text, fonts::MONO};
use tests::fonts::{F, coded, leak, set_of};
use tests::picture::Picture;
use tests::scripts::{font_of, read_back};

fn picture(grid: &Grid) -> Picture {
    let size = [0, 1].map(|axis| grid.size()[axis] * grid.cell_size()[axis]);
    Picture::drawn(size, |canvas| canvas.draw_grid(grid, Fit::new([0, 0], 1)))
}

fn cell_rows(font: Font, character: char) -> Vec<String> {
    let mut grid = Grid::new(font, [1, 1]);
    grid.set([0, 0], Cell::new(character));
    picture(&grid).rows()
}

#[test]
fn generated_lines_meet_the_fonts_own_and_each_other_at_any_size() {
    let bare = |side| leak(&set_of(2 * side - 1, 5, [('a', coded('a', side))]));
    for font in [MONO, *F, bare(5), bare(6), bare(19)] {
        let bottom = |character| cell_rows(font, character).pop().unwrap();
        let right = |character| {
            String::from_iter(cell_rows(font, character).iter_mut().filter_map(String::pop))
        };
        for (straight, going_down) in [('│', "┌┬┼╭╮╷╒╪┍╿"), ('┃', "┏┳╋╻┎╽"), ('║', "╔╦╬╓╫")]
        {
            assert!(bottom(straight).contains('#'));
            going_down
                .chars()
                .for_each(|it| assert_eq!(bottom(it), bottom(straight), "{it} in {font:?}"));
        }
        for (straight, going_right) in [('─', "┌┴┼╭╰╶╓╟╾"), ('━', "┏┻╋╺┍╼"), ('═', "╔╩╬╒╞")]
        {
            assert!(right(straight).contains('#'));
            going_right
                .chars()
                .for_each(|it| assert_eq!(right(it), right(straight), "{it} in {font:?}"));
        }
        assert!(('─'..='▟').all(|it| cell_rows(font, it).concat().contains('#')));
        let [upper, lower] = ['▀', '▄'].map(|it| cell_rows(font, it).concat());
        assert!(upper.chars().zip(lower.chars()).all(|(a, b)| a != b));
    }
}

#[test]
fn a_generated_double_junction_is_open_inside() {
    let rows = cell_rows(*F, '╦');
    assert_eq!(rows[1..6], ["........", "########", "........", "###.####", "..#.#..."]);
}

#[test]
fn fallbacks_serve_cells_and_wrapped_text_and_outlast_a_change_of_font() {
    let mut grid = Grid::new(font_of(' '..='~'), [4, 3]);
    grid.print([0, 0], "aя", Color::WHITE, Color::BLACK);
    grid.set_fallbacks(&[font_of(['ё', 'я', '\u{301}'])]);
    grid.print_wrapped([0, 1], [3, 2], &"е\u{308}b я\u{301}".into(), &Style::new());
    let expected = ["aя", "ёb", "я\u{301}"];
    assert_eq!(read_back(&picture(&grid)), expected);
    grid.set_font(font_of('a'..='z'));
    assert_eq!(read_back(&picture(&grid)), expected);
    assert_eq!(grid.get([1, 0]).unwrap().symbol, Symbol::Char('я'));
}

#[test]
fn a_cells_look_is_that_of_a_span_cropped_to_it() {
    let plain = Span::new("i");
    for (tag, span, cell) in [
        ("b", plain.bold(), Cell::new('i').bold()),
        ("i", plain.italic(), Cell::new('i').italic()),
        ("u", plain.underline(), Cell::new('i').underline()),
        ("s", plain.strikethrough(), Cell::new('i').strikethrough()),
    ] {
        let mut grid = Grid::new(MONO, [1, 1]);
        grid.print_wrapped(
            [0, 0],
            [1, 1],
            &Markup::new().parse(&format!("[{tag}]i[/]")).unwrap(),
            &Style::new(),
        );
        assert_eq!(grid.get([0, 0]), Some(cell));
        let expected = Picture::drawn([8, 16], |canvas| {
            canvas.draw([0.0; 2], &Text::spans(MONO, &[span], &Style::new()))
        });
        picture(&grid).assert_near(&expected, 0);
    }
}

#[test]
fn an_ideographic_space_from_a_fallback_takes_two_cells_however_it_is_printed() {
    let wide = leak(&set_of(16, 14, [('漢', coded('漢', 16)), ('\u{3000}', coded(' ', 16))]));
    let mut grid = Grid::new(MONO, [8, 2]);
    grid.set_fallbacks(&[wide]);
    assert_eq!(grid.print([0, 0], "a\u{3000}b", Color::WHITE, Color::BLACK), [4, 0]);
    grid.print_wrapped([0, 1], [8, 1], &"a\u{3000}b".into(), &Style::new());
    assert_eq!([0, 1].map(|row| grid.get([3, row]).unwrap().symbol), [Symbol::Char('b'); 2]);
}
