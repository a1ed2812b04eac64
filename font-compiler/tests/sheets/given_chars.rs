//! `chars` alone cuts a sheet, in any script.

use image::{RgbaImage, imageops};

use crate::fixtures::*;

/// Thirty glyphs that the model does not know. Any names will do for them.
const GREEK: &str = "αΓπΣσµτΦΘΩδ∞φε∩±≥≤÷≈√ⁿ²¥₧ƒ¢½¼¶";
const KANA: &str = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほ";

fn chars(text: &str) -> String {
    format!("chars={text}")
}

#[test]
fn another_script_is_cut_in_every_way_by_its_number() {
    let cells = letters(GREEK);
    let tight: Vec<_> = cells.iter().map(|it| trimmed(it, 0)).collect();
    let sheets = [
        grid(&cells, 10),
        grid(&cells, 8),
        grid(&cells, 30),
        arrange(&cells, 6, [1, 1], CLEAR),
        arrange(&tight, 7, [1, 1], YELLOW),
        arrange(&tight, 30, [0, 2], CLEAR),
    ];
    for sheet in sheets {
        read(&sheet, &[&chars(KANA)]).assert_shapes(KANA, &cells);
    }
}

#[test]
fn a_glyph_in_two_parts_is_joined_by_its_width() {
    let mut glyphs: Vec<_> = letters(GREEK).iter().map(|it| trimmed(it, 0)).collect();
    glyphs[4] =
        arrange(&[trimmed(&letters("!")[0], 0), trimmed(&letters("(")[0], 0)], 2, [0, 1], CLEAR);
    let sheet = arrange(&glyphs, 30, [0, 3], CLEAR);
    read(&sheet, &[&chars(KANA)]).assert_shapes(KANA, &glyphs);
}

#[test]
fn a_few_icons_are_cut_by_their_number() {
    let icons =
        image::load_from_memory(include_bytes!("../../../assets/icons.png")).unwrap().into_rgba8();
    let tiles: Vec<RgbaImage> =
        (0..8).map(|at| imageops::crop_imm(&icons, 11 * at, 0, 11, 10).to_image()).collect();
    read(&icons, &["chars=♥★●◆⚔⚗⚷⚑"]).assert_shapes("♥★●◆⚔⚗⚷⚑", &tiles);
}

#[test]
fn the_characters_may_start_after_a_title_and_end_before_the_sheet_does() {
    let text = span('A', 'Z');
    let sheet = grid(&letters(&format!("{:13}{text}0123456789", "My font")), 13);
    read(&sheet, &[&chars(&text)]).assert_shapes(&text, &letters(&text));
}

#[test]
fn characters_that_do_not_match_the_sheet_are_refused() {
    let text = span('A', 'Z') + &span('0', '9');
    let latin = grid(&letters(&text), 12);
    assert_eq!(
        refused(&latin, &[&chars(&text.replace('R', ""))], &["out of step at or before"]),
        Some("chars")
    );
    let fewer: String = KANA.chars().skip(3).collect();
    refused(&grid(&letters(GREEK), 10), &[&chars(&fewer)], &["nothing shows which glyph is which"]);
}
