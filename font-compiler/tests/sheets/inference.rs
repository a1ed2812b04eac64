//! A sheet with no options is read rightly, or refused with the options that settle it.

use image::{RgbaImage, imageops};

use crate::fixtures::*;

fn padded(sheet: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let mut larger = RgbaImage::new(width, height);
    imageops::replace(&mut larger, sheet, 0, 0);
    larger
}

#[test]
fn grids_of_any_shape_gutter_and_first_code() {
    for (first, count, columns) in
        [(0, 256, 32), (0, 128, 8), (1, 255, 17), (32, 95, 95), (32, 96, 1)]
    {
        for spacing in [[0, 0], [0, 1], [1, 1]] {
            let font = read(&arrange(&tiles(first..first + count), columns, spacing, CLEAR), &[]);
            font.assert_is_ascii();
            assert_eq!((font.packed().line_height, font.packed().baseline), (16, 12));
        }
    }
}

#[test]
fn sixteen_by_sixteen_may_run_down_the_columns() {
    let sheet = arrange(&tiles((0..256).map(|at| at % 16 * 16 + at / 16)), 16, [0, 0], CLEAR);
    assert_eq!(read(&sheet, &[]), read(&mono(), &[]));
}

#[test]
fn a_frame_that_is_also_a_grid_counts_once() {
    let tiles: Vec<_> = tiles(32..128).iter().map(|it| recolor(it, BLACK, WHITE)).collect();
    read(&arrange(&tiles, 16, [1, 1], MAGENTA), &[]).assert_is_ascii();
}

#[test]
fn a_gutter_may_be_ruled_in_the_colour_of_the_ink() {
    read(&arrange(&tiles(32..128), 16, [1, 1], WHITE), &[]).assert_is_ascii();
}

#[test]
fn a_gap_that_was_asked_for_may_hold_ink() {
    assert_eq!(read(&mono(), &["cell=7x16", "gap=1,0"]).advances("A"), [7]);
}

#[test]
fn cp437_is_mapped_only_where_it_shows() {
    let cp437 = read(&mono(), &[]);
    assert_eq!(['☺', '⌂', 'é', '≡'].map(|it| cp437.packed().find(it).unwrap()), [1, 127, 130, 240]);
    let ascii: String = (' '..='~').collect();
    // CP850 has a hyphen at 240 and CP866 a letter with a diaeresis.
    for stand_in in [45, 142] {
        let codes = (0..256).map(|code| if code == 240 { stand_in } else { code });
        assert_eq!(read(&arrange(&tiles(codes), 16, [0, 0], CLEAR), &[]).chars(), ascii);
    }
    assert_eq!(read(&mono(), &["cell=8x16"]), cp437);
    assert_eq!(read(&mono(), &["first=0"]).chars(), ascii);
}

#[test]
fn given_options_narrow_the_search() {
    let guttered = arrange(&tiles(0..256), 16, [1, 1], CLEAR);
    for flags in
        [&["cell=8x16"][..], &["cell=8x16", "charset=cp437"], &["gap=1,1"], &["columns=16"]]
    {
        assert_eq!(read(&guttered, flags), read(&mono(), &[]), "{flags:?}");
    }
    read(&arrange(&tiles(0..256), 32, [8, 0], CLEAR), &["origin=8,8"]).assert_is_ascii();
    refused(&mono(), &["columns=32"], &["128x256"]);
    refused(&mono(), &["cell=8x8"], &["512 cells of 8x8", "chars", "first"]);
}

#[test]
fn another_order_is_refused() {
    let without_backtick = (32..129).filter(|&code| code != 96);
    let letters_first = (65..127).chain(32..65);
    for codes in [without_backtick.collect::<Vec<_>>(), letters_first.collect(), (32..96).collect()]
    {
        refused(&arrange(&tiles(codes), 16, [0, 0], CLEAR), &[], &["cell = ", "chars = "]);
    }
}

#[test]
fn two_readings_are_both_shown() {
    // A small font lies in the control cells of a large one.
    let large: Vec<_> = tiles(0..128).iter().map(|tile| padded(tile, 32, 32)).collect();
    let mut sheet = arrange(&large, 16, [0, 0], CLEAR);
    imageops::replace(&mut sheet, &arrange(&tiles(32..128), 64, [0, 0], CLEAR), 0, 0);
    refused(&sheet, &[], &["2 ways", "cell = (8, 16), first = 32", "cell = (32, 32), first = 0"]);
    read(&sheet, &["first=32"]).assert_is_ascii();
}

#[test]
fn a_refusal_suggests_options_that_work() {
    let margin = arrange(&tiles(0..256), 32, [8, 0], CLEAR);
    refused(&margin, &[], &["cell = (8, 16), origin = (8, 8), columns = 32, charset = \"cp437\""]);
    read(&margin, &["cell=8x16", "origin=8,8", "columns=32", "charset=cp437"]).assert_is_ascii();

    let spare = padded(&arrange(&tiles(32..128), 16, [0, 0], CLEAR), 131, 101);
    refused(&spare, &[], &["cell = (8, 16), first = 32"]);

    let tcod = (32..65).chain(91..97).chain(123..127).chain([0; 53]);
    let tcod = tcod.chain(65..91).chain([0; 6]).chain(97..123);
    let tcod = arrange(&tiles(tcod), 32, [0, 0], CLEAR);
    refused(&tcod, &[], &["cell = (8, 16), charset = \"tcod\""]);
    read(&tcod, &["charset=tcod"]).assert_is_ascii();
}

/// Spare pixels let grids of a slightly wrong size fill the image, and roomy cells let them pass
/// every test of shape.
#[test]
fn spare_pixels_never_lead_to_a_wrong_grid() {
    let roomy: Vec<_> = (tiles(32..128).iter())
        .map(|tile| arrange(std::slice::from_ref(tile), 1, [16, 0], CLEAR))
        .collect();
    let sheet = arrange(&roomy, 16, [0, 0], CLEAR);
    for (right, below) in [(16, 0), (0, 6), (16, 6)] {
        refused(&padded(&sheet, sheet.width() + right, sheet.height() + below), &[], &["cell = "]);
    }
    // Here the tops of the next row's letters slide into each cell.
    refused(&padded(&arrange(&tiles(32..128), 16, [0, 0], CLEAR), 128, 102), &[], &["(8, 16)"]);
    // A gutter here would shave the first column and row off every glyph.
    refused(&padded(&mono(), 129, 257), &[], &["cell = (8, 16)"]);
}

#[test]
fn random_sheets_are_never_misread() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut accepted = 0;
    for _ in 0..60 {
        let first = random.choice([0, 1, 16, 31, 32, 32]).unwrap();
        let spacing = random.choice([[0, 0], [0, 0], [0, 1], [1, 1], [2, 2], [3, 0]]).unwrap();
        let sheet =
            arrange(&tiles(first..random.u32(127..160)), random.usize(8..34), spacing, CLEAR);
        let [right, below] = [0; 2].map(|_| random.u32(0..24) * u32::from(random.u8(0..4) == 0));
        let sheet = padded(&sheet, sheet.width() + right, sheet.height() + below);
        if let Ok(compiled) = try_read(&sheet, &[]) {
            Font(compiled.words).assert_is_ascii();
            accepted += 1;
        }
    }
    assert!(accepted >= 10, "only {accepted} were read");
}
