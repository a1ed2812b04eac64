//! A sheet's grid is worked out exactly, or it is refused with the options that settle it.

use image::imageops;

use crate::fixtures::*;

#[test]
fn grids_of_any_shape_gutter_and_first_code() {
    for (first, count, columns) in
        [(0, 256, 32), (0, 128, 8), (1, 255, 17), (32, 95, 95), (32, 96, 1)]
    {
        for spacing in [[0, 0], [0, 1], [1, 1]] {
            let font = read(&arrange(&tiles(first..first + count), columns, spacing, CLEAR), &[]);
            font.assert_is_ascii();
            assert_eq!((font.packed().line_height(), font.packed().baseline()), (16, 12));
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
    let upper_half = |text: &str| {
        arrange(
            &[tiles(0..128), letters(text), tiles(128 + text.chars().count() as u32..256)].concat(),
            16,
            [0, 0],
            CLEAR,
        )
    };
    let accents: String =
        (128..176).map(|code| yore::code_pages::CP437G.decode_byte(code)).collect();
    // An artist has drawn over the lines and the Greek.
    let redrawn = read(&upper_half(&(accents.clone() + &"☺♣".repeat(40))), &[]);
    redrawn.assert_draws("éüñ", &letters("éüñ"));
    redrawn.assert_draws("░▒", &letters("☺♣"));
    // CP850 has the same small letters, and capitals among the lines.
    let cp850 = accents + "░▒▓│┤ÄÅÄc╣║╗╝¢¥┐└┴┬├─┼äÄ╚╔╩╦╠═╬*dDÉÉÉiIII┘┌█▄|I▀ÖßÖÖöÖµpPÜÜÜyY-'-";
    assert!(read(&upper_half(&cp850), &[]).packed().find('╡').is_none());
    assert_eq!(read(&upper_half(&"☺♣".repeat(64)), &[]).chars(), ascii);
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
    refused(&mono(), &["cell=8x8"], &["512 cells of 8x8", "cell = (8, 16), charset = \"cp437\""]);
}

#[test]
fn a_cell_that_was_given_may_have_a_margin_or_a_gutter() {
    let text = span(' ', 'Z');
    for spacing in [[0, 0], [0, 2], [2, 2], [3, 0]] {
        let sheet = arrange(&letters(&text), 12, spacing, CLEAR);
        read(&sheet, &["cell=8x16"]).assert_draws(&text, &letters(&text));
    }
}

#[test]
fn the_cut_is_found_for_characters_that_were_given() {
    let text = span('A', 'Z') + "♥é!";
    let font = read(&arrange(&letters(&text), 10, [0, 0], CLEAR), &[&format!("chars={text}")]);
    font.assert_draws(&text, &letters(&text));
    assert!(font.packed().find('a').is_none(), "case is folded only where the order is worked out");
}

#[test]
fn margins_blank_columns_and_short_rows_are_allowed() {
    let sheet = arrange(&tiles(32..128), 16, [0, 0], CLEAR);
    for (width, height) in [(131, 101), (160, 96), (320, 200), (128, 95), (127, 96)] {
        read(&padded(&sheet, width, height), &[]).assert_is_ascii();
    }
    assert_eq!(read(&arrange(&tiles(0..256), 32, [8, 0], CLEAR), &[]), read(&mono(), &[]));
    read(&arrange(&tiles(32..128), 16, [0, 3], CLEAR), &[]).assert_is_ascii();
}

#[test]
fn margins_that_could_be_a_gutter_or_are_uneven_draw_the_same_letters() {
    read(&arrange(&tiles(32..128), 16, [2, 2], CLEAR), &[]).assert_is_ascii();

    let mut offset = image::RgbaImage::new(150, 120);
    imageops::replace(&mut offset, &grid(&tiles(32..128), 16), 5, 9);
    let font = read(&offset, &[]);
    font.assert_shapes(&span(' ', '~'), &tiles(32..127));
    assert_eq!(font.advances(" iW"), [8; 3]);
}

#[test]
fn latin1_is_mapped_where_it_shows() {
    let text = span(' ', 'ÿ');
    let font = read(&grid(&proportional_letters(&text), 16), &[]);
    font.assert_draws("éÑ¥ð", &proportional_letters("éÑ¥ð"));
}

#[test]
fn one_line_of_letters_is_never_cut_through() {
    let text = span(' ', '~');
    let line = arrange(&letters(&text), 95, [0, 0], CLEAR);
    for height in [16, 21, 24, 33, 50] {
        read(&padded(&line, line.width(), height), &[]).assert_draws(&text, &letters(&text));
    }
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
        let font = read(&padded(&sheet, sheet.width() + right, sheet.height() + below), &[]);
        font.assert_draws(&span(' ', '~'), &roomy);
    }
    // Here the tops of the next row's letters slide into each cell.
    read(&padded(&arrange(&tiles(32..128), 16, [0, 0], CLEAR), 128, 102), &[]).assert_is_ascii();
    // A gutter here would shave the first column and row off every glyph.
    read(&padded(&mono(), 129, 257), &[]).assert_is_ascii();
}
