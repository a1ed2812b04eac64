//! Strips whose glyphs are set apart by clear columns.

use image::RgbaImage;

use crate::fixtures::*;

const CLEAR_COLUMNS: &str = "separator=transparent";

fn strip(text: &str) -> RgbaImage {
    let glyphs: Vec<_> = proportional_letters(text).iter().map(|tile| trimmed(tile, 0)).collect();
    arrange(&glyphs, glyphs.len(), [0, 2], CLEAR)
}

/// Each glyph with the one pixel of spacing that a strip has by default.
fn spaced(text: &str) -> Vec<RgbaImage> {
    proportional_letters(text).iter().map(|tile| trimmed(tile, 1)).collect()
}

#[test]
fn a_strip_of_ascii_needs_no_options_though_its_quote_is_in_two_parts() {
    for text in [span('!', '~'), span('!', 'Z'), span('A', 'Z')] {
        read(&strip(&text), &[]).assert_draws(&text, &spaced(&text));
        read(&recolor(&strip(&text), BLACK, WHITE), &[]).assert_draws(&text, &spaced(&text));
    }
}

#[test]
fn a_transparent_separator_cuts_at_clear_columns_and_not_by_the_top_row() {
    let sheet = draw(&[
        "#.#..#...##", //
        "###.###..#.",
    ]);
    let font = read(&sheet, &[CLEAR_COLUMNS, "chars=a bc"]);
    assert_eq!(font.advances("abc"), [4, 4, 3]);
    assert_eq!(font.shape('b'), [(1, 0), (0, 1), (1, 1), (2, 1)]);
    assert_eq!(read(&sheet, &[CLEAR_COLUMNS, "chars=abc", "spacing=0"]).advances("abc"), [3, 3, 2]);

    let text = span('!', '~');
    for order in ["first=32", "first=33", &format!("chars= {text}")] {
        read(&strip(&text), &[CLEAR_COLUMNS, order]).assert_draws(&text, &spaced(&text));
    }
    let text = "Hi\"!";
    read(&strip(text), &[CLEAR_COLUMNS, "chars=Hi\"!"]).assert_draws(text, &spaced(text));
}

#[test]
fn boxes_on_a_transparent_ground_are_still_a_frame() {
    let sheet = draw(&[".bb#.b#b.", ".#bb.bbb."]);
    let font = read(&sheet, &[CLEAR_COLUMNS, "chars=ab"]);
    assert_eq!((font.advances("ab"), font.shape('b')), (vec![3, 3], vec![(1, 0)]));
}

#[test]
fn a_strip_that_does_not_match_its_characters_is_refused() {
    let words = ["4 glyphs between clear columns", "`chars` names 3"];
    assert_eq!(
        refused(&strip("ab\"c"), &[CLEAR_COLUMNS, "chars=abc\0\0\0"], &["5 glyphs"]),
        Some("chars")
    );
    assert_eq!(refused(&strip("abxc"), &[CLEAR_COLUMNS, "chars=abc"], &words), Some("separator"));
    refused(&strip(&span('!', '~').replace('#', "")), &[CLEAR_COLUMNS, "first=33"], &["is glyph"]);
    let rows = arrange(&letters("ABCDEFGH"), 4, [0, 0], CLEAR);
    refused(&rows, &[CLEAR_COLUMNS, "first=65"], &["2 rows of glyphs", "give `cell`"]);
}

#[test]
fn a_strip_in_its_own_order_is_advised() {
    let text = format!("'\"{}{}", span('A', 'Z'), span('0', '9'));
    advised(&strip(&text)).assert_draws(&text[2..], &spaced(&text[2..]));
    advised(&recolor(&strip(&text), WHITE, BLACK)).assert_draws(&text[2..], &spaced(&text[2..]));
}

#[test]
fn the_strokes_of_a_quote_do_not_make_up_for_a_missing_mark() {
    let letters = span('A', 'Z');
    for mark in ['#', '$', '&'] {
        let font = advised(&strip(&span('!', '~').replace(mark, "")));
        font.assert_draws(&letters, &spaced(&letters));
        assert!(font.packed().find('"').is_none(), "{mark}");
    }
}

#[test]
fn one_row_of_a_grid_keeps_its_even_advance() {
    let text = span('A', 'Z');
    read(&arrange(&letters(&text), 26, [0, 0], CLEAR), &[]).assert_draws(&text, &letters(&text));
}
