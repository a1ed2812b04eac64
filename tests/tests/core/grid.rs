//! The console grid.

use font_runtime::{Cell, Color, Fit, Font, Grid, Style, Symbol, Text, fonts};
use tests::fonts::{TINY, drawn, leak, set_of};
use tests::picture::{BLUE, Picture, RED};

pub fn rows(grid: &Grid) -> Vec<String> {
    let character = |column, row| match grid.get([column, row]).unwrap().symbol {
        Symbol::Char(character) => character,
        _ => '¤',
    };
    (0..grid.size()[1])
        .map(|row| (0..grid.size()[0]).map(|column| character(column, row)).collect())
        .collect()
}

fn print(grid: &mut Grid, position: [u32; 2], text: &str) -> [u32; 2] {
    grid.print(position, text, Color::WHITE, Color::TRANSPARENT)
}

fn with_wide_glyph() -> Font<'static> {
    leak(&set_of(1, 1, [(' ', drawn(".", 2)), ('a', drawn("#", 2)), ('漢', drawn("#.##", 4))]))
}

#[test]
fn print_fill_scroll_and_resize() {
    let mut grid = Grid::new(fonts::MONO, [7, 3]);
    assert_eq!(print(&mut grid, [1, 0], "too long\r\na\tb"), [6, 1]);
    grid.fill([5, 2], [u32::MAX, 9], Cell::new('#'));
    assert_eq!(rows(&grid), [" too lo", " a   b ", "     ##"]);
    grid.scroll(1, Cell::new('.'));
    assert_eq!(rows(&grid), [" a   b ", "     ##", "......."]);
    grid.scroll(-2, Cell::new('-'));
    grid.resize([3, 4]);
    assert_eq!(rows(&grid), ["---", "---", " a ", "   "]);
    grid.scroll(i32::MIN, Cell::new('x'));
    assert_eq!(rows(&grid), ["xxx"; 4]);
    grid.resize([0, 0]);
    grid.scroll(1, Cell::default());
    assert_eq!((print(&mut grid, [u32::MAX; 2], "a\t\n"), grid.get([0, 0])), ([u32::MAX; 2], None));
}

#[test]
fn double_width_glyphs_take_two_cells_and_never_leave_a_half() {
    let mut grid = Grid::new(with_wide_glyph(), [6, 1]);
    print(&mut grid, [0, 0], "a漢漢漢");
    assert_eq!(rows(&grid), ["a漢漢漢漢 "]);
    assert_eq!(
        Picture::drawn([12, 1], |canvas| canvas.draw_grid(&grid, Fit::new([0, 0], 1))).rows(),
        ["#.#.###.##.."]
    );
    grid.set([2, 0], Cell::new('漢'));
    assert_eq!(rows(&grid), ["a 漢漢  "]);
    let mut narrow = grid.clone();
    narrow.resize([3, 1]);
    assert_eq!(rows(&narrow), ["a  "]);
    grid.set_font(fonts::MONO);
    assert_eq!(rows(&grid), ["a 漢   "]);
}

#[test]
fn cells_have_colours_and_scale() {
    let mut grid = Grid::new(*TINY, [2, 1]);
    let cell = Cell::new('T').foreground(RED).background(BLUE);
    grid.set([1, 0], cell);
    assert_eq!(grid.get([1, 0]), Some(cell));
    let picture = Picture::drawn([9, 5], |canvas| canvas.draw_grid(&grid, Fit::new([-7, -2], 2)));
    assert_eq!(picture.rows(), [".bbrrbbbb", ".bbrrbbbb", ".bbrrbbbb", ".bbrrbbbb", ".bbbbbbbb"]);
}

#[test]
fn control_codes_show_by_tile_index() {
    let mut grid = Grid::new(fonts::MONO, [4, 1]);
    (0..).zip([9, 10, 13]).for_each(|(column, tile)| grid.set([column, 0], Cell::tile(tile)));
    grid.set([3, 0], Cell::new('\n'));
    let expected = Picture::drawn([32, 16], |canvas| {
        canvas.draw([0.0, 0.0], &Text::new(fonts::MONO, "○◙♪", &Style::new()))
    });
    Picture::drawn([32, 16], |canvas| canvas.draw_grid(&grid, Fit::new([0, 0], 1)))
        .assert_near(&expected, 0);
}

#[test]
fn spare_pixels_become_margin() {
    let mut grid = Grid::new(leak(&set_of(20, 16, [('a', drawn("#", 10))])), [0, 0]);
    assert_eq!(grid.resize_to_fill([105, 100], 1), Fit::new([2, 0], 1));
    assert_eq!(grid.size(), [10, 5]);
    assert_eq!(grid.fit([350, 290]), Fit::new([75, 45], 2));
    assert_eq!(grid.fit([0, 0]), Fit::new([0, 0], 1));
}

#[test]
fn whole_rows_and_printing_equal_single_cells() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut grids = [(); 3].map(|()| Grid::new(with_wide_glyph(), [9, 2]));
    for _ in 0..500 {
        let text: String =
            (0..rng.usize(..12)).map(|_| ['a', 'a', ' ', 'é', '┼', '漢'][rng.usize(..6)]).collect();
        let (start, ink) = ([rng.u32(..10), rng.u32(..3)], tests::random::random_color(&mut rng));
        let cell = |character| Cell::new(character).foreground(ink).background(BLUE);
        let [single, whole, printed] = &mut grids;
        let mut column = start[0];
        for character in text.chars() {
            single.set([column, start[1]], cell(character));
            column += if character == '漢' { 2 } else { 1 };
        }
        whole.set_row(start, text.chars().map(cell));
        assert_eq!(printed.print(start, &text, ink, BLUE), [column, start[1]]);
        for position in (0..18).map(|index| [index % 9, index / 9]) {
            assert_eq!([whole.get(position), printed.get(position)], [single.get(position); 2]);
        }
        grids.iter_mut().for_each(|grid| grid.scroll(1, Cell::new('a')));
    }
}

#[test]
fn glyphs_that_become_double_width_push_their_row_along() {
    let in_wide_font = |columns, text| {
        let mut grid = Grid::new(fonts::MONO, [columns, 1]);
        print(&mut grid, [0, 0], text);
        grid.set_font(with_wide_glyph());
        rows(&grid).remove(0)
    };
    assert_eq!(in_wide_font(9, "漢a漢漢"), "漢漢a漢漢漢漢  ");
    assert_eq!(in_wide_font(7, "漢漢漢漢"), "漢漢漢漢漢漢 ");
    assert_eq!(in_wide_font(12, "漢漢 a       a"), "漢漢漢漢 a     a");
    assert_eq!(in_wide_font(5, "漢 漢 a"), "漢漢漢漢a");
}
