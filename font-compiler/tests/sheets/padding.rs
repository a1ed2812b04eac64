//! Grids whose cells are padded with a colour to give their widths.

use image::{RgbaImage, imageops};

use crate::fixtures::*;

#[test]
fn a_glyph_is_its_cell_less_the_columns_of_padding() {
    let sheet = draw(&[
        "#.mmm.#m#m#.mmmm", //
        "#.mmm#.m###.mmmm",
    ]);
    let font = read(&sheet, &["cell=4x2", "separator=#f0f", "chars=abcd"]);
    assert_eq!((font.chars(), font.advances("abc")), (" abc".into(), vec![2, 2, 4]));
    assert_eq!(font.shape('b'), [(1, 0), (0, 1)]);
    assert_eq!(font.colors('c'), [u32::MAX; 5], "padding inside a glyph is background");
}

#[test]
fn a_padded_grid_needs_no_options() {
    let text = span(' ', '~');
    let glyphs: Vec<_> = proportional_letters(&text).iter().map(|tile| trimmed(tile, 1)).collect();
    for ground in [CLEAR, WHITE] {
        let cell = |glyph: &RgbaImage| {
            let mut cell = RgbaImage::from_pixel(10, 12, MAGENTA);
            imageops::replace(&mut cell, &recolor(glyph, BLACK, ground), 0, 0);
            cell
        };
        let sheet = arrange(&glyphs.iter().map(cell).collect::<Vec<_>>(), 16, [0, 0], MAGENTA);
        let font = read(&sheet, &[]);
        font.assert_draws(&text, &glyphs);
        assert!(font.packed().is_mask());
        assert_eq!(read(&sheet, &["cell=10x12", "separator=#f0f"]), font);
        assert_eq!(read(&sheet, &["cell=10x12", "separator=#f0f", "first=32"]), font);
    }
}
