//! Glyphs that are set apart by clear columns, in one row or many.

use image::{RgbaImage, imageops};

use crate::fixtures::*;

const CLEAR_COLUMNS: &str = "separator=transparent";

fn strip(text: &str) -> RgbaImage {
    arrange(&tight_letters(text), text.len(), [0, 2], CLEAR)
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
    let cases = [
        (strip("ab\"c"), "chars=abc\0\0\0", "no cut of this sheet of 21x12 fits its characters"),
        (strip("abxc"), "chars=abc", "nothing shows which glyph is which"),
        (strip(&span('!', '~').replace('#', "")), "first=33", "out of step"),
    ];
    for (sheet, order, cause) in cases {
        assert_eq!(refused(&sheet, &[CLEAR_COLUMNS, order], &[cause]), order.split('=').next());
    }
}

#[test]
fn a_strip_may_be_in_an_order_of_its_own() {
    let text = format!("'\"{}{}", span('A', 'Z'), span('0', '9'));
    read(&strip(&text), &[]).assert_draws(&text, &spaced(&text));
    read(&recolor(&strip(&text), WHITE, BLACK), &[]).assert_draws(&text, &spaced(&text));
}

#[test]
fn the_strokes_of_a_quote_do_not_make_up_for_a_missing_mark() {
    for mark in ['#', '$', '&'] {
        let text = span('!', '~').replace(mark, "");
        read(&strip(&text), &[]).assert_draws(&text, &spaced(&text));
    }
}

/// Rows that are packed as tightly as their ink allows.
fn packed(lines: &[&str]) -> RgbaImage {
    let row = |line: &&str| {
        let row = strip(line);
        let inked = ink_of(&row);
        let (top, bottom) = (inked[0].1 as u32, inked[inked.len() - 1].1 as u32);
        imageops::crop_imm(&row, 0, top, row.width(), bottom + 1 - top).to_image()
    };
    arrange(&lines.iter().map(row).collect::<Vec<_>>(), 1, [0, 1], CLEAR)
}

#[test]
fn rows_of_different_heights_are_put_on_one_baseline() {
    let lines = [
        "ABCDEFGHIJKLM",
        "NOPQRSTUVWXYZ",
        "abcdefghijklmn",
        "opqrstuvwxyz",
        "0123456789",
        ".,!?\"():",
    ];
    let (sheet, text) = (packed(&lines), lines.concat());
    for flags in
        [&[][..], &[&format!("chars={text}")[..]], &[&format!("chars={}", lines.join("\n"))[..]]]
    {
        let font = read(&sheet, flags);
        font.assert_shapes(&text, &tight_letters(&text));
        assert_eq!(
            (font.gap('H', 'i'), font.packed().line_height() - font.packed().baseline() as u16),
            (1, 3)
        );
    }
}

#[test]
fn two_letters_that_touch_are_parted_once_they_are_named() {
    let text = span('A', 'Z');
    let mut glyphs = tight_letters(&text);
    let pair = grid(&glyphs.drain(11..13).collect::<Vec<_>>(), 2);
    glyphs.insert(11, pair);
    let sheet = arrange(&glyphs, 25, [0, 1], CLEAR);
    refused(&sheet, &[], &["could be read in more than one way"]);
    read(&sheet, &[&format!("chars={text}")]).assert_shapes(&text, &tight_letters(&text));
}

#[test]
fn one_row_of_a_grid_keeps_its_even_advance() {
    let text = span('A', 'Z');
    read(&arrange(&letters(&text), 26, [0, 0], CLEAR), &[]).assert_draws(&text, &letters(&text));
}
