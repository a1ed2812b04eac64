//! A grid of sprites needs no characters.

use image::RgbaImage;

use crate::fixtures::*;

fn icons() -> RgbaImage {
    image::load_from_memory(include_bytes!("../../../assets/icons.png")).unwrap().into_rgba8()
}

/// The colours of a tile's ink, row by row.
fn tile(font: &Font, index: u32) -> Vec<u32> {
    let metrics = font.packed().metrics(index);
    let count = u32::from(metrics.width) * u32::from(metrics.height);
    (0..count)
        .map(|at| font.packed().pixel(metrics.first_pixel + at))
        .filter(|&it| it != 0)
        .collect()
}

#[test]
fn a_cell_alone_makes_a_tileset() {
    let font = read(&icons(), &["cell=11x10"]);
    let named = read(&icons(), &["cell=11x10", "chars=abcdefgh"]);
    assert_eq!(
        (font.chars(), font.advances(" "), font.packed().line_height()),
        (" ".into(), vec![11], 10)
    );
    for (index, character) in (0..).zip('a'..='h') {
        assert_eq!(tile(&font, index), named.colors(character));
    }
    // The pictures and lines of CP437 are no text either.
    let pictures = arrange(&tiles((1..32).chain(176..224)), 16, [0, 0], CLEAR);
    assert_eq!(read(&pictures, &["cell=8x16"]).packed().glyph_count(), 81);
}

#[test]
fn a_tileset_may_be_opaque_all_over() {
    let terrain = draw(&["mmm+", "mmmm"]);
    assert_eq!(tile(&read(&terrain, &["cell=2x2"]), 0), []);
    let font = read(&terrain, &["cell=2x2", "background=transparent"]);
    assert_eq!(tile(&font, 0), [0xff00_ffff; 4]);
}

#[test]
fn a_tileset_may_have_an_alphabet_among_its_sprites() {
    let sprites = tiles((1..32).chain(176..224));
    let sheet = arrange(&[sprites, letters(&span('A', 'Z'))].concat(), 15, [0, 0], CLEAR);
    assert_eq!(read(&sheet, &["cell=8x16"]).chars(), " ");
}

#[test]
fn a_font_is_not_taken_for_a_tileset() {
    let keyboard = arrange(&letters(KEYBOARD), 13, [0, 0], CLEAR);
    refused(&keyboard, &["cell=8x16"], &["no alphabet in order", "`chars = \"\"`"]);
    assert_eq!(read(&keyboard, &["cell=8x16", "chars="]).packed().glyph_count(), 27);
    assert_eq!(refused(&mono(), &["cell=16x16"], &["cell = (8, 16)"]), Some("cell"));
    refused(&icons(), &["cell=11x10", "proportional"], &["8 cells of 11x10", "chars = "]);
}
