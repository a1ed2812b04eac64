//! Sheets on which a wrong reading is nearly as good as the right one.

use image::{RgbaImage, imageops};

use crate::fixtures::*;

const UNSURE: &str = "could be read in more than one way";

/// Asserts that a sheet is read as these tiles, with no options.
#[track_caller]
fn assert_read(sheet: &RgbaImage, text: &str, tiles: &[RgbaImage]) {
    read(sheet, &[]).assert_shapes(text, tiles);
}

/// The same, but the sheet may be refused as unsure, if its advice then reads it.
#[track_caller]
fn assert_read_or_advised(sheet: &RgbaImage, text: &str, tiles: &[RgbaImage]) {
    if try_read(sheet, &[]).is_ok() {
        return assert_read(sheet, text, tiles);
    }
    refused(sheet, &[], &[UNSURE]);
    advised(sheet).assert_shapes(text, tiles);
}

/// A tile at a place in a larger cell.
fn placed(tile: &RgbaImage, [x, y]: [i64; 2], [width, height]: [u32; 2]) -> RgbaImage {
    let mut cell = RgbaImage::new(width, height);
    imageops::replace(&mut cell, tile, x, y);
    cell
}

fn with_spare(tiles: &[RgbaImage], columns: usize, [right, below]: [u32; 2]) -> RgbaImage {
    let sheet = arrange(tiles, columns, [0, 0], CLEAR);
    padded(&sheet, sheet.width() + right, sheet.height() + below)
}

#[test]
fn letters_that_line_up_on_one_side_show_a_wrong_width() {
    let text = span('A', 'Z');
    // The last columns are so much wider that the right edges slope against any drift.
    let tile = |(at, tile): (u32, &RgbaImage)| {
        let (tile, scale) = (trimmed(tile, 0), if at % 6 < 3 { 1 } else { 2 });
        let wide = RgbaImage::from_fn(scale * tile.width(), 16, |x, y| tile[(x / scale, y)]);
        placed(&wide, [6, 0], [28, 16])
    };
    let tiles: Vec<_> = (0..).zip(&letters(&text)).map(tile).collect();
    assert_read(&with_spare(&tiles, 6, [6, 0]), &text, &tiles);
}

#[test]
fn a_short_last_row_shows_a_wrong_height() {
    for (text, columns) in [(span('0', '9'), 8), (span('A', 'Z'), 24)] {
        let tiles = letters(&text);
        for below in 1..8 {
            assert_read(&with_spare(&tiles, columns, [0, below]), &text, &tiles);
        }
    }
}

#[test]
fn letters_that_bob_settle_no_height() {
    let (text, mut random) = (span('A', 'Z'), fastrand::Rng::with_seed(10));
    for _ in 0..12 {
        let bob = |tile| placed(tile, [0, random.i64(0..3)], [8, 18]);
        let tiles: Vec<_> = letters(&text).iter().map(bob).collect();
        assert_read_or_advised(&grid(&tiles, 13), &text, &tiles);
        refused(&with_spare(&tiles, 13, [0, 7]), &[], &[UNSURE]);
    }
}

#[test]
fn digits_above_the_baseline_keep_their_heights() {
    let text = span(' ', 'Z');
    let raise = |(it, tile): (char, _)| placed(&tile, [0, (!it.is_ascii_digit()).into()], [8, 17]);
    let tiles: Vec<_> = text.chars().zip(letters(&text)).map(raise).collect();
    for spacing in [[0, 0], [3, 3]] {
        assert_read(&arrange(&tiles, 32, spacing, CLEAR), &text, &tiles);
    }
}

#[test]
fn rows_are_not_cut_through_beside_a_blank_line() {
    // libtcod's order has a blank row, which leaves the pitch of the others uncertain.
    let rows =
        [span(' ', '?'), "@[\\]^_`{|}~".into(), String::new(), span('A', 'Z'), span('a', 'z')];
    let text = rows.map(|row| format!("{row:32}")).concat();
    let tiles = proportional_letters(&text);
    for below in (3..40).step_by(4) {
        assert_read(&with_spare(&tiles, 32, [0, below]), &text, &tiles);
    }
}

#[test]
fn neighbours_that_look_alike_are_not_exchanged_unseen() {
    for pair in ["EF", "HI", "IJ", "MN", "VW", "ij", "mn", "vw"] {
        let text = span(' ', '~').replace(pair, &pair.chars().rev().collect::<String>());
        for tiles in [letters(&text), proportional_letters(&text)] {
            assert_read_or_advised(&grid(&tiles, 16), &text, &tiles);
        }
    }
}

#[test]
fn keyboard_order_in_speckled_letters_is_not_taken_for_ascii() {
    // The speckles blur the letters, while the clean punctuation still speaks for ASCII.
    let text = ascii_in_keyboard_order();
    for (seed, percent) in (0..).zip([20, 30, 40, 50]) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut tiles = letters(&text);
        for (_, tile) in text.chars().zip(&mut tiles).filter(|it| it.0.is_alphanumeric()) {
            for (x, y, pixel) in tile.enumerate_pixels_mut() {
                if x < 7 && (1..14).contains(&y) && random.u32(..100) < percent {
                    *pixel = WHITE;
                }
            }
        }
        let sheet = grid(&tiles, 16);
        match try_read(&sheet, &[]) {
            Ok(compiled) => Font(compiled.words).assert_shapes(&text, &tiles),
            Err(error) => assert!(
                [UNSURE, NO_ALPHABET].iter().any(|it| error.to_string().contains(it)),
                "{error}"
            ),
        }
    }
}

#[test]
fn a_mark_missing_from_the_end_moves_no_other() {
    for mark in ['{', '|', '}'] {
        let text = span(' ', '~').replace(mark, "");
        for tiles in [letters(&text), proportional_letters(&text)] {
            assert_read(&with_spare(&tiles, 16, [0, 0]), &text, &tiles);
        }
    }
}

#[test]
fn brackets_after_capitals_are_not_taken_for_those_after_small_letters() {
    let text = span('A', '_').replace('\\', "");
    for tiles in [letters(&text), proportional_letters(&text)] {
        assert_read(&with_spare(&tiles, 10, [0, 0]), &text, &tiles);
    }
}

#[test]
fn any_seven_marks_between_digits_and_capitals_are_not_taken_for_those_of_ascii() {
    for marks in ["!)%.&,+", "!.(+)/?", ".,!?-+/"] {
        let text = span('0', '9') + marks + &span('A', 'Z');
        for tiles in [letters(&text), proportional_letters(&text)] {
            assert_read(&with_spare(&tiles, 10, [0, 0]), &text, &tiles);
        }
    }
}

#[test]
fn a_mark_does_not_stand_in_for_a_missing_first_or_last_capital() {
    for missing in ['@', 'A', 'Z', '['] {
        let text = span(' ', '~').replace(missing, "");
        let font = read(&grid(&letters(&text), 16), &["fold_case=false"]);
        font.assert_shapes(&text, &letters(&text));
        assert_eq!(font.chars(), text);
    }
}

#[test]
fn a_margin_is_found_though_glyphs_touch() {
    let text = span('A', 'Z') + &span('0', '9');
    let tight = tight_letters(&text);
    let widest = tight.iter().map(RgbaImage::width).max().unwrap();
    let tiles: Vec<_> = tight.iter().map(|it| placed(it, [0, 0], [widest, 12])).collect();
    for margin in 1..6 {
        assert_read_or_advised(&arrange(&tiles, 9, [margin, 0], CLEAR), &text, &tiles);
    }
}

#[test]
fn italics_are_recognised_as_well_as_upright_letters() {
    let sheet = |text: &str| {
        let slant = |tile: &RgbaImage| {
            let pixel =
                |x: u32, y: u32| tile.get_pixel_checked((x + y / 2).wrapping_sub(7), y).copied();
            RgbaImage::from_fn(16, 16, |x, y| pixel(x, y).unwrap_or(CLEAR))
        };
        let tiles: Vec<_> = letters(text).iter().map(slant).collect();
        (arrange(&tiles, 16, [0, 0], CLEAR), tiles)
    };
    let text = span(' ', 'Z');
    let (italic, tiles) = sheet(&text);
    read(&italic, &[]).assert_draws(&text, &tiles);
    let keyboard = span(' ', '~').replace(&span('A', 'Z'), KEYBOARD);
    let (italic, tiles) = sheet(&keyboard);
    assert_read(&italic, &keyboard, &tiles);
}

#[test]
fn two_alphabets_drawn_alike_serve_both_cases() {
    let capitals = span('A', 'Z');
    let tiles = letters(&format!("{capitals}{capitals}{}", span('0', '9')));
    read(&grid(&tiles, 16), &[]).assert_draws("Az", &letters("AZ"));
}

#[test]
fn two_alphabets_that_are_as_far_apart_as_in_ascii_keep_their_cases() {
    let text = format!("{},!-:'?{}", span('a', 'z'), span('A', 'Z'));
    assert_read(&grid(&letters(&text), 16), &text, &letters(&text));
}

#[test]
fn something_else_in_the_place_of_the_last_letter_is_refused_with_the_rest() {
    let text = span('A', 'Y') + "♥" + &span('0', '9');
    let sheet = grid(&letters(&text), 12);
    refused(&sheet, &[], &["36 cells of 8x16", "'Z'", UNSURE]);
    advised(&sheet).assert_shapes(&text.replace('♥', " "), &letters(&text));
}

#[test]
fn digits_are_not_accepted_without_the_letters_beside_them() {
    let sheet = grid(&letters(&(span('0', '9') + "MBKTDXHRFWNEGP")), 12);
    refused(&sheet, &[], &[UNSURE, "chars = \"0123456789\""]);
}
