//! Where glyphs go.

use font_runtime::{Align, Font, Size, Span, Style, Text, fonts};
use tests::fonts::{F, KERNED, TINY, drawn, leak, set_of};
use tests::picture::{RED, assert_picture};

const PLAIN: Style = Style::new();

fn places(text: &Text) -> Vec<(char, f32, f32)> {
    text.glyphs().map(|glyph| (glyph.character, glyph.position[0], glyph.position[1])).collect()
}

fn xs(font: Font, text: &str, style: &Style) -> Vec<f32> {
    Text::new(font, text, style).glyphs().map(|glyph| glyph.position[0]).collect()
}

fn lines_of(text: &Text) -> Vec<String> {
    let mut lines = vec![String::new(); (text.size().height / 8.0) as usize];
    text.glyphs().for_each(|glyph| lines[glyph.line].push(glyph.character));
    lines
}

fn wrapped(text: &str, width: f32) -> Vec<String> {
    lines_of(&Text::new(*F, text, &PLAIN.wrap(width)))
}

#[test]
fn kerning_is_measured_and_drawn_but_not_across_lines() {
    assert_eq!(xs(*KERNED, "AVA", &PLAIN), [0.0, 6.0, 14.0]);
    assert_eq!(KERNED.measure("AVA", &PLAIN).width, 22.0);
    assert_eq!(xs(*KERNED, "A\nV", &PLAIN), [0.0, 0.0]);
    assert_eq!(xs(*KERNED, "AV", &PLAIN.wrap(8.0)), [0.0, 0.0]);
    #[rustfmt::skip]
    assert_picture(&Text::new(*TINY, "LTL", &PLAIN), &[
        "#.###.#..",
        "#..#..#..",
        "####..###",
    ]);
}

#[test]
fn the_space_at_a_wrap_does_not_shift_the_alignment() {
    let style = PLAIN.wrap(32.0).align(Align::Right);
    assert_eq!(places(&Text::new(*F, "aa bb", &style)), places(&Text::new(*F, "aa\nbb", &style)));
    assert_eq!(xs(*F, "aa bb", &style), [16.0, 24.0, 16.0, 24.0]);
    #[rustfmt::skip]
    assert_picture(&Text::new(*TINY, "HI TO", &PLAIN.wrap(10.0).align(Align::Right)), &[
        "....#.#.#",
        "....###.#",
        "....#.#.#",
        ".........",
        ".........",
        "..###.###",
        "...#..#.#",
        "...#..###",
    ]);
}

#[test]
fn spaces_before_a_line_break_take_room_as_far_as_they_fit() {
    let style = PLAIN.wrap(32.0).align(Align::Right);
    assert_eq!(xs(*F, "aa \nb", &style), [8.0, 16.0, 24.0, 24.0]);
    assert_eq!(F.measure("aa      \nb", &style), Size { width: 32.0, height: 16.0 });
}

#[test]
fn a_narrow_box_keeps_one_glyph_a_line() {
    assert_eq!(wrapped("Hello you", 24.0), ["Hel", "lo", "you"]);
    for width in [7.0, 0.0, -5.0, f32::NAN, f32::NEG_INFINITY] {
        assert_eq!(wrapped("Hello you", width), ["H", "e", "l", "l", "o", "y", "o", "u"]);
    }
    assert_eq!(wrapped("ééééé", 16.0), ["éé", "éé", "é"]);
}

#[test]
fn lines_break_where_a_reader_expects() {
    assert_eq!(wrapped("a well-known", 64.0), ["a well-", "known"]);
    assert_eq!(wrapped("at -500", 48.0), ["at", "-500"]);
    assert_eq!(wrapped("go 10\u{a0}km", 56.0), ["go", "10\u{a0}km"]);
    assert_eq!(wrapped("ab\u{200b}cd", 24.0), ["ab", "cd"]);
    assert_eq!(wrapped("a 漢字漢", 32.0), ["a 漢字", "漢"]);
    assert_eq!(wrapped("漢字。漢", 16.0), ["漢", "字。", "漢"]);
    assert_eq!(wrapped("漢「字」", 24.0), ["漢", "「字」"]);
    assert_eq!(wrapped("  ab cd", 32.0), ["  ab", "cd"]);
    assert_eq!(wrapped("   abc", 32.0), ["abc"]);
    assert_eq!(wrapped("a\n\nb\n", 32.0), ["a", "", "b", ""]);
}

#[test]
fn a_change_of_colour_moves_nothing() {
    let spans = [Span::new("go inter"), Span::new("national").color(RED)];
    let style = PLAIN.wrap(112.0);
    assert_eq!(lines_of(&Text::spans(*F, &spans, &style)), ["go", "international"]);
    assert_eq!(
        places(&Text::spans(*F, &spans, &style)),
        places(&Text::new(*F, "go international", &style))
    );
    let pair = [Span::new("A"), Span::new("V").color(RED)];
    assert_eq!(places(&Text::spans(*KERNED, &pair, &PLAIN)), [('A', 0.0, 0.0), ('V', 6.0, 0.0)]);
}

#[test]
fn every_line_ending_is_one_break() {
    let expected = [('a', 0.0, 0.0), ('b', 0.0, 8.0)];
    for text in ["a\nb", "a\r\nb", "a\rb"] {
        assert_eq!(places(&Text::new(*F, text, &PLAIN)), expected);
    }
    assert_eq!(
        places(&Text::spans(*F, &["a\r".into(), "".into(), "\nb".into()], &PLAIN)),
        expected
    );
}

#[test]
fn tabs_move_to_the_next_stop() {
    assert_eq!(xs(*F, "a\tb", &PLAIN), [0.0, 32.0]);
    assert_eq!(xs(*F, "abcd\tb", &PLAIN)[4], 64.0);
    assert_eq!(xs(*F, "a\tb", &PLAIN.tab_width(2)), [0.0, 16.0]);
    assert_eq!(xs(*F, "a\tb", &PLAIN.tab_width(0)), [0.0, 8.0]);
    assert_eq!(
        xs(*F, "a\tb", &PLAIN.letter_spacing(1))[1],
        xs(*F, "a   b", &PLAIN.letter_spacing(1))[4]
    );
}

#[test]
fn invisible_characters_take_no_room_and_missing_ones_fall_back() {
    assert_eq!(xs(*KERNED, "\u{feff}A\0\u{200d}V\u{7f}", &PLAIN), [0.0, 6.0]);
    assert_picture(&Text::new(*TINY, "I\u{a0}z", &PLAIN), &["#...##", "#....#", "#....#"]);
}

#[test]
fn spacing_goes_between_glyphs_and_lines() {
    let style = PLAIN.letter_spacing(2).line_spacing(3).scale(2.0);
    assert_eq!(F.measure("ab\nc", &style), Size { width: 36.0, height: 38.0 });
    assert_eq!(F.measure("", &PLAIN), Size { width: 0.0, height: 8.0 });
}

#[test]
fn anchors_and_alignment_land_on_whole_pixels() {
    let centered = PLAIN.anchor([0.5, 0.5]).align(Align::Center);
    assert_eq!(
        places(&Text::new(*F, "ab\nc", &centered)),
        [('a', -8.0, -8.0), ('b', 0.0, -8.0), ('c', -4.0, 0.0)]
    );
    assert_eq!(places(&Text::new(*TINY, "I", &centered)), [('I', -1.0, -2.0)]);
    assert_eq!(xs(*F, "a", &PLAIN.scale(3.0).wrap(100.0).align(Align::Right)), [76.0]);
    assert_eq!(xs(*F, "a", &PLAIN.wrap(100.0).align(Align::Right).anchor([1.0, 0.0])), [-8.0]);
}

#[test]
fn a_limit_on_lines_ends_in_an_ellipsis() {
    let limited =
        |text, width, lines| lines_of(&Text::new(*F, text, &PLAIN.wrap(width).max_lines(lines)));
    assert_eq!(limited("one two three four", 56.0, 2), ["one two", "thre..."]);
    assert_eq!(limited("one two three", 56.0, 2), ["one two", "three"]);
    assert_eq!(limited("one two three", 56.0, 1), ["one..."]);
    assert_eq!(limited("a\nb", 800.0, 1), ["a..."]);
    assert_eq!(limited("a\n", 800.0, 1), ["a"]);
    assert_eq!(limited("abc", 16.0, 1), [".."]);
    assert_eq!(limited("abc", 16.0, 0), [""; 0]);
    #[rustfmt::skip]
    assert_picture(&Text::new(*TINY, "HOT HOT", &PLAIN.wrap(15.0).max_lines(1)), &[
        "#.#.###......",
        "###.#.#......",
        "#.#.###.#.#.#",
    ]);
}

#[test]
fn carets_and_points_map_to_each_other() {
    let text = Text::new(*F, "aé cd\r\nx", &PLAIN.wrap(24.0).scale(1.0));
    let carets = [0, 1, 2, 3, 4, 6, 7, 8, 9, 99].map(|index| text.caret(index).position);
    let expected =
        [[0, 0], [8, 0], [8, 0], [16, 0], [0, 8], [16, 8], [16, 8], [0, 16], [8, 16], [8, 16]];
    assert_eq!(carets, expected.map(|point| point.map(|value| value as f32)));
    let points = [[-9.0, -9.0], [3.0, 2.0], [5.0, 2.0], [900.0, 2.0], [900.0, 9.0], [900.0, 900.0]];
    assert_eq!(points.map(|point| text.index_at(point)), [0, 0, 1, 3, 6, 9]);
    assert_eq!(Text::new(*F, "", &PLAIN).caret(0).height, 8.0);
}

#[test]
fn coverage_and_width_are_constants() {
    const WIDTH: u32 = fonts::MONO.width("ab\tc\nGröße");
    const COVERS: [bool; 3] = [
        fonts::MONO.covers("Größe ░\n\t\u{a0}"),
        fonts::MONO.covers("€"),
        fonts::MONO.covers("😀"),
    ];
    assert_eq!((WIDTH, COVERS), (40, [true, false, false]));
}

/// These would not end in any useful time if wrapping were quadratic.
#[test]
fn huge_texts_wrap() {
    let style = PLAIN.wrap(80.0);
    assert_eq!(F.measure(&"x".repeat(200_000), &style).height, 160_000.0);
    assert_eq!(Text::new(*F, &(" ".repeat(1 << 20) + "x"), &style).glyphs().count(), 1);
    assert_eq!(F.measure(&"\u{200b}".repeat(200_000), &style).height, 8.0);
}

#[test]
fn styles_that_look_the_same_are_equal() {
    assert_eq!(PLAIN.align(Align::Left).anchor([0.0; 2]).rotate(0.0).scale(1.0), PLAIN);
}

#[test]
fn the_widest_wrap_does_not_overflow() {
    let style = PLAIN.wrap(usize::MAX as f32).scale(16.0).align(Align::Right);
    assert_eq!(F.measure("ab", &style), Size { width: 256.0, height: 128.0 });
    assert_picture(&Text::new(*F, "ab", &style), &[]);
    assert_eq!(xs(*F, "ab", &style.anchor([1.0, 0.0])), [-256.0, -128.0]);
}

#[test]
fn kerning_never_moves_a_glyph_left_of_its_neighbour_and_a_mark_is_not_spaced() {
    let mut set = set_of(1, 1, [('a', drawn("#", 4)), ('b', drawn("#", 2)), ('´', drawn("#", 0))]);
    set.kerning.insert(('a', 'b'), -9);
    let font = leak(&set);
    assert_eq!(xs(font, "aaba", &PLAIN), [0.0, 4.0, 4.0, 6.0]);
    assert_eq!((font.width("aab"), font.measure("aab", &PLAIN).width), (8, 8.0));
    assert_eq!(xs(font, "a´a", &PLAIN.letter_spacing(3)), [0.0, 4.0, 7.0]);
}
