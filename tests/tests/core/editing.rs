//! The caret, its motions and its selection.

use fastrand::Rng;
use font_runtime::{Cursor, Motion, Paragraph, Style, Text};
use tests::fonts::{F, random_font, random_string};
use tests::random::random_flow;

const PLAIN: Style = Style::new();

/// The index after each of some motions.
fn walk(field: &Paragraph, start: usize, motions: &[Motion]) -> Vec<usize> {
    let mut cursor = Cursor::new(start);
    let step = |&motion| {
        cursor = field.moved(cursor, motion, false);
        cursor.index()
    };
    motions.iter().map(step).collect()
}

fn selection(field: &Paragraph, from: usize, to: usize) -> Vec<[f32; 4]> {
    field.selection(Cursor::new(from).extended_to(Cursor::new(to))).collect()
}

#[test]
fn the_caret_stands_at_either_end_of_a_wrap() {
    let field = Paragraph::new(*F, "well-worn", &PLAIN.wrap(56.0));
    let end = field.moved(Cursor::default(), Motion::LineEnd, false);
    for cursor in [field.cursor_at([55.0, 3.0]), end, field.moved(end, Motion::LineEnd, false)] {
        assert_eq!((cursor.index(), field.caret(cursor)), (5, [40.0, 0.0, 1.0, 8.0]));
    }
    assert_eq!(field.moved(end, Motion::LineStart, false).index(), 0);
    let start = field.cursor_at([-9.0, 12.0]);
    assert_eq!((start.index(), field.caret(start)), (5, [0.0, 8.0, 1.0, 8.0]));
}

#[test]
fn up_and_down_keep_their_column_across_spaced_and_short_lines() {
    use Motion::{Down, Up};
    for spacing in [0, 2, -3, 20] {
        let field = Paragraph::new(*F, "abcdef\nx\n\nabcdef", &PLAIN.line_spacing(spacing));
        assert_eq!(walk(&field, 4, &[Down, Down, Down, Up, Up, Up, Up]), [8, 9, 14, 9, 8, 4, 0]);
        assert_eq!(walk(&field, 11, &[Down]), [16]);
    }
}

#[test]
fn a_page_is_a_height_and_at_least_a_line() {
    use Motion::{PageDown, PageUp};
    let field = Paragraph::new(*F, "ab\n".repeat(9), &PLAIN.scale(2.0));
    let motions = [PageDown(48.0), PageDown(0.0), PageUp(32.0), PageUp(f32::NAN), PageUp(1e30)];
    assert_eq!(walk(&field, 1, &motions), [10, 13, 7, 4, 1]);
}

#[test]
fn steps_go_over_whole_clusters_and_words() {
    use Motion::{End, Next, NextWord, Previous, PreviousWord, Start};
    let field = Paragraph::new(*F, "e\u{301}\r\nx", &PLAIN);
    assert_eq!(walk(&field, 0, &[Next; 4]), [3, 5, 6, 6]);
    assert_eq!(walk(&field, 99, &[Previous; 4]), [5, 3, 0, 0]);
    assert_eq!(field.cursor_at([9.0, 0.0]).index() % 3, 0);

    let field = Paragraph::new(*F, "don't,  stop me", &PLAIN);
    assert_eq!(walk(&field, 0, &[NextWord; 4]), [5, 12, 15, 15]);
    assert_eq!(walk(&field, 15, &[PreviousWord; 4]), [13, 8, 0, 0]);
    assert_eq!(walk(&field, 3, &[End, Start]), [15, 0]);
}

#[test]
fn a_selection_grows_from_its_anchor_and_is_left_at_its_ends() {
    let mut field = Paragraph::new(*F, "one two", &PLAIN);
    let word = field.moved(Cursor::new(7), Motion::PreviousWord, true);
    assert_eq!((word.index(), word.range()), (4, 4..7));
    assert_eq!(field.moved(word, Motion::Next, true).range(), 5..7);
    assert_eq!(field.moved(word, Motion::Next, false), Cursor::new(7));
    assert_eq!(field.moved(word, Motion::Previous, false), Cursor::new(4));
    assert_eq!(field.replace(word.range(), "é"), Cursor::new(6));
    assert_eq!(field.as_str(), "one é");
}

#[test]
fn a_selection_shows_on_a_blank_line_and_has_no_stripes() {
    let field = Paragraph::new(*F, "ab\n\ncd", &PLAIN.line_spacing(2));
    let expected = [[8.0, 0.0, 10.0, 10.0], [0.0, 10.0, 2.0, 10.0], [0.0, 20.0, 8.0, 8.0]];
    assert_eq!(selection(&field, 1, 5), expected);
    assert_eq!(selection(&field, 5, 1), expected);
    assert!(selection(&field, 1, 1).is_empty());

    let wrapped = Paragraph::new(*F, "well-worn", &PLAIN.wrap(56.0).line_spacing(2));
    assert_eq!(selection(&wrapped, 0, 5), [[0.0, 0.0, 40.0, 8.0]]);
    assert_eq!(selection(&wrapped, 4, 6), [[32.0, 0.0, 8.0, 10.0], [0.0, 10.0, 8.0, 8.0]]);
}

#[test]
fn any_cursor_and_motion_give_a_place_in_the_text() {
    use Motion::*;
    let motions = [Previous, Next, PreviousWord, NextWord, Up, Down, LineStart, LineEnd];
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let style = random_flow(&mut rng, 1.0).wrap(rng.f32() * 90.0);
        let style = if rng.u8(0..5) == 0 { style.max_lines(rng.usize(..3)) } else { style };
        let field = Paragraph::new(random_font(&mut rng), random_string(&mut rng, 40), &style);
        // A cursor may have outlived an edit.
        let mut cursor = Cursor::new(rng.usize(..120));
        for _ in 0..20 {
            cursor = field.moved(cursor, motions[rng.usize(..motions.len())], rng.bool());
            assert!(field.as_str().is_char_boundary(cursor.index()), "{cursor:?} in {field:?}");
            assert!(field.selection(cursor).all(|[_, _, width, _]| width > 0.0), "{field:?}");
        }
    }
}

#[test]
fn a_click_on_the_caret_leaves_it_there() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let style = random_flow(&mut rng, 2.0).line_spacing(1).wrap(rng.f32() * 200.0);
        let field = Paragraph::new(*F, random_string(&mut rng, 40), &style);
        let caret = field.caret(field.cursor_at([rng.f32() * 220.0, rng.f32() * 90.0]));
        assert_eq!(field.caret(field.cursor_at([caret[0], caret[1]])), caret, "{field:?}");
    }
}

#[test]
fn the_start_of_a_line_is_never_between_a_space_and_its_mark() {
    let field = Paragraph::new(*tests::scripts::WORLD, "abc \u{301}def", &PLAIN.wrap(32.0));
    assert_eq!(field.line_count(), 2);
    let [start] = walk(&field, 8, &[Motion::LineStart])[..] else { unreachable!() };
    assert!([3, 6].contains(&start), "{start}");
}

#[test]
fn a_paragraph_is_animated_only_while_it_has_a_wave() {
    let words = font_runtime::Markup::new().parse("a[wave]b[/]\nc").unwrap();
    let mut field = Paragraph::new(*F, words, &PLAIN);
    assert!(field.text().is_animated());
    field.replace(1..2, "");
    assert!(!field.text().is_animated());
}

#[test]
fn a_text_knows_whether_its_fonts_lack_a_glyph() {
    use font_runtime::fonts::{MONO, PROPORTIONAL};

    let mut name = Paragraph::new(MONO, "Pip\nSøren", &Style::new());
    assert!(name.text().lacks_glyphs() && Text::new(MONO, "Søren", &Style::new()).lacks_glyphs());
    assert!(!name.text().fallbacks(&[PROPORTIONAL]).lacks_glyphs());
    name.replace(3.., "");
    assert!(!name.text().lacks_glyphs());
}
