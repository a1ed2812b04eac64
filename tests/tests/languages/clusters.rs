//! Letters with marks.

use font_runtime::fonts::PROPORTIONAL;
use font_runtime::{Color, Effect, Fit, Font, Glyph, Grid, Span, Style, Symbol, Text};
use tests::picture::Picture;
use tests::scripts::{WORLD, font_of, read_back, shown};

use crate::{PLAIN, drawn};

#[test]
fn decomposed_text_draws_the_composed_glyph() {
    for (text, expected) in [
        ("cafe\u{301}!", "café!"),
        ("Vie\u{323}\u{302}t Vie\u{302}\u{323}t Viê\u{323}t", "Việt Việt Việt"),
        ("Е\u{308}ж и\u{306}", "Ёж й"),
        ("コ\u{3099}ム", "ゴム"),
        ("\u{1112}\u{1161}\u{11ab}\u{1100}\u{116e}\u{11a8}", "한국"),
        ("a\u{301}\u{332}", "á\u{332}"),
    ] {
        assert_eq!(drawn(text, &PLAIN), [expected]);
        assert_eq!(WORLD.width(text), WORLD.width(expected));
        assert!(WORLD.covers(text));
    }
    const { assert!(PROPORTIONAL.covers("z\u{307}o\u{301}") && !PROPORTIONAL.covers("q\u{301}")) };
    const { assert!(PROPORTIONAL.width("e\u{301}q\u{301}") == PROPORTIONAL.width("éq")) };
}

#[test]
fn the_composed_glyph_and_the_mark_may_be_in_another_font() {
    let (ascii, fallbacks) = (font_of(' '..='~'), [font_of(['é', '\u{301}'])]);
    let text = Text::new(ascii, "e\u{301}q\u{301}x", &PLAIN);
    assert_eq!(shown(&text.fallbacks(&fallbacks)), ["éq\u{301}x"]);
    assert_eq!(shown(&text), ["eqx"]);
}

#[test]
fn a_mark_sits_on_its_letter_whatever_the_spacing() {
    assert_eq!(drawn("за\u{301}мок", &PLAIN), ["за\u{301}мок"]);
    assert_eq!(drawn("а\u{301}б", &PLAIN.letter_spacing(8)), ["а\u{301} б"]);
    assert_eq!(WORLD.width("ที่นี่"), 16);
}

#[test]
fn nothing_parts_a_letter_from_its_marks() {
    assert_eq!(drawn("กกกีกี", &PLAIN.wrap(24.0)), ["กกกี", "กี"]);
    assert_eq!(drawn("กกกำ", &PLAIN.wrap(24.0)), ["กก", "กำ"]);
    let spans = [Span::new("бв"), Span::new("\u{301}г")];
    for (revealed, expected) in [(1, "б"), (2, "бв\u{301}"), (3, "бв\u{301}")] {
        assert_eq!(drawn("бв\u{301}г", &PLAIN.reveal(revealed)), [expected]);
        assert_eq!(shown(&Text::spans(*WORLD, &spans, &PLAIN.reveal(revealed))), [expected]);
    }
    let text = Text::new(*WORLD, "e\u{301}x", &PLAIN);
    assert_eq!([0, 1, 3].map(|index| text.caret(index).position[0]), [0.0, 0.0, 8.0]);
    assert_eq!([3.0, 5.0, 9.0].map(|x| text.index_at([x, 0.0])), [0, 3, 3]);

    let stairs = |glyph: &Glyph| Effect::new().offset([0.0, 16.0 * glyph.char_index as f32]);
    let text = Text::new(*WORLD, "в\u{301}г", &PLAIN).effect(&stairs);
    assert_eq!(shown(&text), ["в\u{301}", "", " г"]);
}

fn grid_rows(grid: &Grid) -> Vec<String> {
    read_back(&Picture::drawn([96, 48], |canvas| canvas.draw_grid(grid, Fit::new([0, 0], 1))))
}

#[test]
fn a_grid_composes_and_keeps_marks_with_their_cells() {
    let mut grid = Grid::new(*WORLD, [8, 3]);
    let end = grid.print([1, 1], "e\u{301}а\u{301}б\nאב سلا", Color::WHITE, Color::BLACK);
    assert_eq!(end, [6, 2]);
    assert_eq!(grid_rows(&grid), ["", " éа\u{301}б", " \u{fefc}\u{feb3} בא"]);
    assert_eq!(grid.get([1, 1]).unwrap().symbol, Symbol::Char('é'));

    grid.scroll(1, Default::default());
    grid.resize([4, 1]);
    assert_eq!(grid_rows(&grid), [" éа\u{301}б"]);
    grid.print([2, 0], "x", Color::WHITE, Color::BLACK);
    assert_eq!(grid_rows(&grid), [" éxб"]);

    grid.resize([4, 3]);
    grid.print_wrapped([0, 1], [4, 2], &"ที дом\u{301}".into(), &Style::new());
    assert_eq!(grid_rows(&grid)[1..], ["ที", "дом\u{301}"]);
}

#[test]
fn the_proportional_font_has_punctuation_and_more_alphabets() {
    const FONT: Font = PROPORTIONAL;
    let letters: String = ('\u{100}'..='\u{17f}').chain('\u{400}'..='\u{45f}').collect();
    assert!(FONT.covers("It’s “fine” — wait… 5 €") && FONT.covers(&letters));
    for letter in letters.chars() {
        assert!(Text::new(FONT, &letter.to_string(), &PLAIN).ink_bounds().is_some(), "{letter}");
    }
}
