//! Glyphs set apart by a separator colour.

use image::{RgbaImage, imageops};

use crate::fixtures::*;

const YELLOW_FRAME: &str = "separator=#ffff00";

#[test]
fn framed_ascii_needs_no_options() {
    for (columns, spacing) in [(16, [1, 1]), (13, [3, 5]), (95, [1, 2])] {
        read(&arrange(&tiles(32..127), columns, spacing, YELLOW), &[]).assert_is_ascii();
    }
}

#[test]
fn any_outer_border_may_be_missing() {
    let sheet = arrange(&tiles(32..127), 16, [1, 1], YELLOW);
    let (width, height) = sheet.dimensions();
    for [x, y, width, height] in [[0, 0, width, height - 1], [1, 1, width - 2, height - 2]] {
        let cropped = imageops::crop_imm(&sheet, x, y, width, height).to_image();
        read(&cropped, &[YELLOW_FRAME]).assert_is_ascii();
    }
}

#[test]
fn boxes_hang_from_the_top_and_may_hold_the_separator() {
    let sheet = draw(&[
        "+++++++", //
        "+#+.#.+", "+.+#+#+", "+++.#.+", "+++++++", "+.#++++", "+++++++",
    ]);
    let font = read(&sheet, &[YELLOW_FRAME, "chars=a\nc"]);
    assert_eq!((font.chars(), font.packed().line_height()), (" ac".into(), 3));
    let font = read(&sheet, &[YELLOW_FRAME, "chars=abc"]);
    assert_eq!(font.advances("abc"), [1, 3, 2]);
    assert_eq!((font.ink('a'), font.ink('b').len()), (vec![(0, 0, u32::MAX)], 4));
}

#[test]
fn a_strip_is_split_by_its_top_row_alone() {
    let sheet = draw(&[
        "+bm++mmb+", //
        "+mmb+m+m+",
        "+++++++++",
        "++b++++++",
    ]);
    let font = read(&sheet, &[YELLOW_FRAME, "chars=ab"]);
    assert_eq!((font.advances("ab"), font.packed().line_height()), (vec![2, 3], 4));
    assert_eq!(font.ink('a'), [(0, 0, u32::MAX), (1, 3, u32::MAX)]);
    assert_eq!(font.ink('b'), [(2, 0, u32::MAX)]);
}

#[test]
fn a_stray_pixel_anywhere_in_the_frame_is_named() {
    for spacing in [[1, 1], [3, 3]] {
        let clean = arrange(&vec![RgbaImage::from_pixel(4, 6, WHITE); 4], 2, spacing, YELLOW);
        for (x, y, _) in clean.enumerate_pixels().filter(|(.., pixel)| **pixel == YELLOW) {
            let mut sheet = clean.clone();
            sheet[(x, y)] = BLACK;
            let place = format!("({x}, {y}) is #000000");
            assert_eq!(refused(&sheet, &[YELLOW_FRAME, "first=65"], &[&place]), Some("separator"));
        }
    }
}

#[test]
fn a_glyph_that_spills_into_the_frame_does_not_join_the_box_below() {
    let mut sheet = arrange(&vec![RgbaImage::from_pixel(14, 6, WHITE); 2], 1, [1, 1], YELLOW);
    imageops::replace(&mut sheet, &RgbaImage::from_pixel(10, 1, BLACK), 1, 7);
    refused(&sheet, &[YELLOW_FRAME, "first=65"], &["(1, 7) is #000000"]);
}

#[test]
fn a_bare_frame_that_cannot_be_read_says_why() {
    let pictures = arrange(&tiles(1..27), 13, [1, 1], YELLOW);
    refused(&pictures, &[], &[NO_ALPHABET, "`chars = "]);
    refused(&pictures, &[YELLOW_FRAME], &["26 glyphs framed by #ffff00", NO_ALPHABET, "`chars = "]);
    let boxes: Vec<_> =
        tiles(32..127).iter().map(|tile| recolor(&trimmed(tile, 1), WHITE, MAGENTA)).collect();
    let mut dirty = arrange(&boxes, 16, [3, 5], YELLOW);
    dirty[(1, 42)] = BLACK;
    refused(&dirty, &[], &["does not cut into clean rectangles", "(1, 42)"]);
}

#[test]
fn a_bare_frame_that_is_also_an_exact_grid_may_have_a_flawed_gutter() {
    let mut dirty = arrange(&tiles(32..127), 16, [1, 1], YELLOW);
    dirty[(12, 34)] = BLACK;
    read(&dirty, &[]).assert_is_ascii();
}

#[test]
fn frames_may_hold_capitals_alone_and_lack_an_outer_border() {
    let text = span('A', 'Z');
    let boxes: Vec<_> = letters(&text).iter().map(|tile| trimmed(tile, 1)).collect();
    for spacing in [[1, 1], [0, 2]] {
        read(&arrange(&boxes, 13, spacing, YELLOW), &[]).assert_draws(&text, &boxes);
    }
}

#[test]
fn the_background_is_never_taken_for_a_frame() {
    // With no blank row of pixels, the background splits the top row as a separator would.
    let shades = |(at, tile): (usize, &RgbaImage)| {
        let tall = imageops::crop_imm(tile, 0, 3, 8, 9).to_image();
        recolor(&tall, [WHITE, YELLOW][at % 2], BLACK)
    };
    let keyboard = letters(&format!("{KEYBOARD}0123456789!?"));
    let sheet =
        arrange(&keyboard.iter().enumerate().map(shades).collect::<Vec<_>>(), 19, [0, 0], BLACK);
    read(&sheet, &[]).assert_shapes(
        KEYBOARD,
        &keyboard
            .iter()
            .map(|it| imageops::crop_imm(it, 0, 3, 8, 9).to_image())
            .collect::<Vec<_>>(),
    );
    // Nor does it draw garbage if it is given.
    let blamed = refused(&sheet, &["separator=#000000", "chars=ABCDEF"], &["check `chars`"]);
    assert_eq!(blamed, Some("chars"));
}

#[test]
fn an_outline_that_is_commoner_than_the_ground_is_still_ink() {
    let text = span('A', 'Z');
    let glyphs: Vec<_> = tight_letters(&text)
        .iter()
        .map(|it| outlined(&imageops::crop_imm(it, 0, 3, it.width(), 8).to_image(), 1))
        .collect();
    let boxes: Vec<_> = glyphs
        .iter()
        .map(|it| recolor(&padded(it, it.width() + 1, it.height()), WHITE, MAGENTA))
        .collect();
    read(&arrange(&boxes, 13, [1, 1], YELLOW), &[]).assert_shapes(&text, &glyphs);
}
