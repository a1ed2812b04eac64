//! Grids that the options spell out.

use image::RgbaImage;

use crate::fixtures::*;

/// Three columns and two rows of 2x1 cells, each with its own picture.
fn six_cells() -> RgbaImage {
    draw(&["#..###", "h..hhh"])
}

fn tile_indices(flags: &[&str], text: &str) -> Vec<Option<u32>> {
    let font = read(&six_cells(), &[&["cell=2x1"], flags].concat());
    text.chars().map(|character| font.packed().find(character)).collect()
}

#[test]
fn chars_run_in_reading_order() {
    assert_eq!(tile_indices(&["chars=abcd"], "ade"), [Some(0), Some(3), None]);
    assert_eq!(tile_indices(&["chars=aba\0c"], "ac\0"), [Some(0), Some(4), None]);
    for chars in ["chars=a\nb", "chars=a\r\nb\r\n", "chars=\u{feff}a\rb", "chars=axy\nb"] {
        assert_eq!(tile_indices(&[chars], "ab"), [Some(0), Some(3)], "{chars:?}");
    }
    assert_eq!(tile_indices(&["chars=\nb"], "b"), [Some(3)]);
}

#[test]
fn a_flag_has_the_escapes_of_the_macro() {
    assert_eq!(tile_indices(&[r"chars=AB\0C"], "C0\\"), [Some(3), None, None]);
    assert_eq!(tile_indices(&[r#"chars=\"\\\n\u{e9}"#], "\"\\é"), [Some(0), Some(1), Some(3)]);
    assert_eq!(tile_indices(&[r"chars=[\]\0u\"], "\\]u"), [Some(1), Some(2), Some(4)]);
}

#[test]
fn columns_and_by_column_change_the_order() {
    let ink = |flags: &[&str]| read(&six_cells(), &[&["cell=2x1"], flags].concat()).ink('x');
    let lower_left = [(0, 0, 0xffff_ff80)];
    assert_eq!(ink(&["columns=2", "chars=abx"]), lower_left);
    assert_eq!(ink(&["by_column", "chars=ax"]), lower_left);
    assert_eq!(ink(&["by_column", "chars=a\nx"]), [(1, 0, u32::MAX)]);
}

#[test]
fn codes_follow_the_charset() {
    assert_eq!(tile_indices(&["first=124"], "|~\u{7f}\u{80}"), [Some(0), Some(2), None, None]);
    assert_eq!(tile_indices(&["charset=cp437"], "☺♣"), [Some(1), Some(5)]);
    assert_eq!(tile_indices(&["charset=IBM-CP437", "first=128"], "Çü"), [Some(0), Some(1)]);
    assert_eq!(tile_indices(&["charset=latin1", "first=158"], "ž¡"), [None, Some(3)]);
    assert_eq!(tile_indices(&["charset=Windows-1252", "first=158"], "ž¡"), [Some(0), Some(3)]);
    assert_eq!(tile_indices(&["charset=ISO_8859-5", "first=0xb0"], "А"), [Some(0)]);
    assert_eq!(tile_indices(&["charset=koi8-r", "first=0xc0"], "юа"), [Some(0), Some(1)]);
    assert_eq!(tile_indices(&["charset=cp850", "first=0xd0"], "ð"), [Some(0)]);
}

#[test]
fn spare_pixels_are_ignored() {
    let mut sheet = RgbaImage::new(130, 64);
    (sheet[(120, 56)], sheet[(129, 0)]) = (WHITE, WHITE);
    let font = read(&sheet, &["cell=8x8", "charset=cp437"]);
    assert_eq!(font.ink('⌂'), [(0, 0, u32::MAX)]);
}

#[test]
fn a_last_row_or_column_may_be_two_pixels_short() {
    let text = span('A', 'X');
    let sheet = arrange(&letters(&text), 8, [0, 0], CLEAR);
    let flags = ["cell=8x16", "first=65"];
    for (width, height) in [(64, 47), (64, 46), (63, 48), (63, 46)] {
        let font = read(&padded(&sheet, width, height), &flags);
        font.assert_draws(&text, &letters(&text));
        assert_eq!(font.packed().line_height(), 16);
    }
    assert_eq!(read(&padded(&sheet, 64, 45), &flags).chars(), format!(" {}", span('A', 'P')));
    // Blank spare pixels are no column, however many they are.
    read(&padded(&sheet, 71, 48), &flags).assert_draws(&text, &letters(&text));
}

#[test]
fn as_many_characters_as_cells_fit_and_no_more() {
    let sheet = arrange(&tiles(0..128), 16, [0, 0], CLEAR);
    let chars = |count| format!("chars={}", ('Ā'..).take(count).collect::<String>());
    assert_eq!(read(&sheet, &["cell=8x16", &chars(128)]).packed().find('ſ'), Some(127));
    let words = ["128 cells of 8x16", "129 characters", "'ƀ'"];
    assert_eq!(refused(&sheet, &["cell=8x16", &chars(129)], &words), Some("chars"));
}

#[test]
fn a_grid_that_does_not_fit_blames_its_option() {
    assert_eq!(refused(&mono(), &["cell=200x8"], &["200x8", "128x256"]), Some("cell"));
    assert_eq!(refused(&mono(), &["cell=8x8", "origin=0,253"], &["(0, 253)"]), Some("origin"));
    assert_eq!(refused(&mono(), &["cell=8x8", "columns=17"], &["17", "16"]), Some("columns"));
}

#[test]
fn proportional_trims_each_cell_to_its_ink() {
    let sheet = draw(&[".#...###....", ".#...#.#...."]);
    let flags = ["cell=4x2", "chars=im ", "proportional"];
    let font = read(&sheet, &flags);
    assert_eq!((font.advances("im "), font.ink('i')[0].0), (vec![2, 4, 2], 0));
    let font = read(&sheet, &[&flags[..], &["spacing=0", "space_width=5"]].concat());
    assert_eq!(font.advances("im "), [1, 3, 5]);
}

#[test]
fn the_baseline_is_where_capitals_end() {
    let sheet = draw(&["####", "##.#", "##.#", ".#.#", "...."]);
    let baseline = |chars| read(&sheet, &["cell=1x5", chars]).packed().baseline();
    assert_eq!(baseline("chars=AQ-g"), 3);
    assert_eq!(baseline("chars=1g-y"), 3, "or digits, where there are no capitals");
    assert_eq!(baseline("chars=♥★●◆"), 4, "or most glyphs");
}
