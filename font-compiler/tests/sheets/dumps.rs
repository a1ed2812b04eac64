//! Raw dumps: one bit a pixel, 8 pixels wide, glyph after glyph.

use font_compiler::{Error, compile_bytes};
use image::RgbaImage;

use crate::fixtures::*;

fn dump(tiles: &[RgbaImage]) -> Vec<u8> {
    let rows = |tile: &RgbaImage| {
        Vec::from_iter(
            (0..tile.height())
                .map(|y| (0..8).fold(0, |byte, x| byte << 1 | u8::from(tile[(x, y)][3] != 0))),
        )
    };
    tiles.iter().flat_map(rows).collect()
}

fn compile(bytes: &[u8], flags: &[&str]) -> Result<Font, Error> {
    compile_bytes(bytes, &options(flags)?).map(|compiled| Font(compiled.words))
}

#[test]
fn a_rom_is_the_same_font_as_its_sheet_in_either_order_of_bits() {
    let rom = dump(&tiles(0..256));
    let reversed: Vec<u8> = rom.iter().map(|byte| byte.reverse_bits()).collect();
    for bytes in [rom, reversed] {
        assert_eq!(compile(&bytes, &[]).unwrap(), read(&mono(), &[]));
    }
}

#[test]
fn the_height_and_the_first_code_are_worked_out() {
    let text = span(' ', '\u{7f}');
    let tiles: Vec<_> =
        proportional_letters(&text).iter().map(|tile| padded(tile, 8, 12)).collect();
    compile(&dump(&tiles), &[]).unwrap().assert_draws(&span(' ', '~'), &tiles);
}

#[test]
fn a_dump_of_other_glyphs_needs_its_cell_and_order() {
    let pictures = dump(&tiles(1..32));
    let error = compile(&pictures, &[]).unwrap_err().to_string();
    assert!(error.contains("if it is a raw dump, give `cell = (8, HEIGHT)`"), "{error}");
    compile(&pictures, &["cell=8x16", "chars=abc"]).unwrap().assert_draws("abc", &tiles(1..4));
    let with_header = [&[0xaa; 5][..], &pictures].concat();
    compile(&with_header, &["cell=8x16", "origin=0,5", "chars=abc"])
        .unwrap()
        .assert_draws("abc", &tiles(1..4));
}

#[test]
fn random_bytes_are_no_font() {
    let mut random = fastrand::Rng::with_seed(2);
    for length in [768, 1024, 2048, 4096] {
        let bytes: Vec<u8> = [0; 8]
            .into_iter()
            .chain(std::iter::repeat_with(|| random.u8(..)))
            .take(length)
            .collect();
        assert!(compile(&bytes, &[]).unwrap_err().to_string().contains("neither an image"));
    }
}
