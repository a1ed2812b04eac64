//! The background is found, and tones are kept.

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};

use crate::fixtures::*;

/// The sheet with a solid first tile, so that its corner is no clue to the background.
fn with_solid_corner() -> RgbaImage {
    let mut sheet = mono();
    image::imageops::replace(&mut sheet, &RgbaImage::from_pixel(8, 16, WHITE), 0, 0);
    sheet
}

/// The sheet as a PNG of one channel at a depth, in which ink is the greatest value.
fn one_channel_png(sheet: &RgbaImage, depth: u8, palette: Option<(&[u8], &[u8])>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, sheet.width(), sheet.height());
    encoder.set_depth(png::BitDepth::from_u8(depth).unwrap());
    if let Some((colors, alphas)) = palette {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(colors);
        encoder.set_trns(alphas);
    }
    let bits = sheet.pixels().flat_map(|pixel| vec![u8::from(pixel[3] != 0); depth.into()]);
    let bits: Vec<u8> = bits.collect();
    let data: Vec<u8> = bits.chunks(8).map(|it| it.iter().fold(0, |a, bit| a << 1 | bit)).collect();
    encoder.write_header().unwrap().write_image_data(&data).unwrap();
    bytes
}

#[test]
fn every_way_of_saving_a_sheet_gives_the_same_words() {
    use ImageFormat::{Bmp, Gif, Png, Tga};
    let sheet = with_solid_corner();
    let expected = read(&sheet, &[]);
    expected.assert_is_ascii();
    let corner = expected.packed().metrics(0);
    assert_eq!((corner.width, corner.height, expected.packed().depth), (8, 16, 1));

    let painted = |ink, ground| DynamicImage::from(recolor(&sheet, ink, ground));
    let mut noisy = sheet.clone();
    for (at, pixel) in noisy.pixels_mut().enumerate().filter(|(_, pixel)| pixel[3] == 0) {
        *pixel = Rgba([at as u8, 7, 200, 0]);
    }
    let files = [
        ("white on black", encode(painted(WHITE, BLACK).into_rgb8(), Png)),
        ("black on white", encode(painted(BLACK, WHITE), Png)),
        ("black on clear", encode(painted(BLACK, CLEAR), Png)),
        ("magenta key", encode(painted(BLACK, MAGENTA), Png)),
        ("colours under the clear pixels", encode(noisy, Png)),
        ("indexed with tRNS", one_channel_png(&sheet, 1, Some((&[9, 9, 9, 0, 0, 0], &[0, 255])))),
        ("1-bit grey", one_channel_png(&sheet, 1, None)),
        ("2-bit grey", one_channel_png(&sheet, 2, None)),
        ("4-bit grey", one_channel_png(&sheet, 4, None)),
        ("8-bit grey", one_channel_png(&sheet, 8, None)),
        ("16-bit grey", one_channel_png(&sheet, 16, None)),
        ("grey and alpha", encode(painted(WHITE, CLEAR).into_luma_alpha8(), Png)),
        ("16-bit RGBA", encode(painted(WHITE, CLEAR).into_rgba16(), Png)),
        ("24-bit BMP", encode(painted(BLACK, MAGENTA).into_rgb8(), Bmp)),
        ("32-bit BMP", encode(sheet.clone(), Bmp)),
        ("unused alpha", encode(painted(Rgba([255, 255, 255, 0]), CLEAR), Tga)),
        ("GIF", encode(painted(WHITE, CLEAR), Gif)),
        ("24-bit TGA", encode(painted(WHITE, BLACK).into_rgb8(), Tga)),
        ("32-bit TGA", encode(sheet.clone(), Tga)),
    ];
    for (name, bytes) in files {
        let words = font_compiler::compile_bytes(&bytes, &Default::default()).unwrap().words;
        assert!(words == expected.0, "{name}");
    }
}

const ONE_GLYPH: &[&str] = &["cell=5x1", "chars=a"];

#[test]
fn an_outline_keeps_its_colours() {
    let font = read(&draw(&[".b#b."]), ONE_GLYPH);
    assert_eq!(font.colors('a'), [0x0000_00ff, 0xffff_ffff, 0x0000_00ff]);
    assert!(!font.packed().is_mask);
}

#[test]
fn antialiasing_is_coverage() {
    let colors = |row| read(&draw(&[row]), ONE_GLYPH).colors('a');
    assert_eq!(colors("..h#."), [0xffff_ff80, 0xffff_ffff]);
    assert_eq!(colors("bbg#b"), [0xffff_ff40, 0xffff_ffff]);
    assert_eq!(colors("##gb#"), [0xffff_ffbf, 0xffff_ffff]);
    assert_eq!(colors("bbggb"), [0xffff_ffff; 2], "one colour of ink is solid, even grey");
    assert_eq!(colors("mmg#m"), [0x4040_40ff, 0xffff_ffff], "greys on a key colour are colours");
}

#[test]
fn options_override_the_rules() {
    let colors = |row, flag| read(&draw(&[row]), &[ONE_GLYPH, &[flag]].concat()).colors('a');
    assert_eq!(colors("..+..", "ink=color"), [0xffff_00ff]);
    assert_eq!(colors("bbg#b", "ink=color"), [0x4040_40ff, 0xffff_ffff]);
    assert_eq!(colors(".b#h.", "ink=mask"), [0xffff_ffff, 0xffff_ffff, 0xffff_ff80]);
    assert_eq!(colors("bbg+b", "ink=mask"), [0xffff_ff40, 0xffff_ffff]);
    assert_eq!(colors("m###m", "background=#F0F").len(), 3);
    assert_eq!(colors(".m#m.", "background=ff00ff").len(), 1);
}

#[test]
fn an_ambiguous_background_names_the_option_that_settles_it() {
    let tie = draw(&["#b#b"]);
    refused(&tie, &["cell=4x1", "chars=a"], &["2 pixels each", "background = \"#000000\""]);

    let heavy = draw(&["bb#####b"]);
    let flags = ["cell=2x1", "chars= abc"];
    refused(&heavy, &flags, &["space is solid", "background = \"#000000\""]);
    assert_eq!(read(&heavy, &[&flags[..], &["background=#000"]].concat()).ink('c').len(), 1);

    let mut with_a_hole = recolor(&mono(), WHITE, MAGENTA);
    with_a_hole[(0, 0)] = CLEAR;
    refused(&with_a_hole, &[], &["background = \"#ff00ff\""]);
    read(&with_a_hole, &["background=#ff00ff"]).assert_is_ascii();
}

#[test]
fn a_colour_that_the_sheet_lacks_is_refused() {
    assert_eq!(
        refused(&mono(), &["background=#123456"], &["#123456", "#ffffff"]),
        Some("background")
    );
    assert_eq!(refused(&mono(), &["separator=#123456"], &["no pixel"]), Some("separator"));
}
