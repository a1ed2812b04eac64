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
    let font = read(&sheet, &["cell=8x16"]);
    font.assert_draws(&span('A', 'Z'), &letters(&span('A', 'Z')));
    assert_eq!(font.packed().find('A'), Some(79), "tiles keep their numbers");
}

#[test]
fn a_font_in_the_corner_of_a_tileset_is_found_and_keeps_to_its_corner() {
    let lines = ["0123456789:.%", "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ"];
    let mut sprites = (1..32).chain(176..224).cycle();
    let mut all = tiles(sprites.by_ref().take(6 * 24));
    for line in lines {
        all.extend(
            [tiles(sprites.by_ref().take(9)), letters(line), tiles(sprites.by_ref().take(2))]
                .concat(),
        );
    }
    // A sprite that looks like a mark is far from the text.
    all[1] = letters("?").remove(0);
    let (sheet, text) = (grid(&all, 24), lines.concat());
    let font = read(&sheet, &[]);
    font.assert_shapes(&text, &letters(&text));
    assert!(font.packed().find('?').is_none());
    read(&sheet, &[&format!("chars={}", lines.join("\n"))]).assert_draws(&text, &letters(&text));
}

#[test]
fn a_font_is_not_taken_for_a_tileset() {
    let some = grid(&letters("MBKTDXHRFWNEGPCS"), 8);
    refused(&some, &["cell=8x16"], &[NO_ALPHABET, "`chars = \"\"`"]);
    assert_eq!(read(&some, &["cell=8x16", "chars="]).packed().glyph_count(), 17);
    assert_eq!(refused(&mono(), &["cell=16x16"], &["cell = (8, 16)"]), Some("cell"));
    refused(&icons(), &["cell=11x10", "proportional"], &["8 cells of 11x10", "chars = "]);
}
