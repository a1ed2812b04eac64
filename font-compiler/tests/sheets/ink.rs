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
    assert_eq!((corner.width, corner.height, expected.packed().depth()), (8, 16, 1));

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
    assert!(!font.packed().is_mask());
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
fn coverage_in_all_four_channels_is_a_mask() {
    let sheet = RgbaImage::from_fn(5, 1, |x, _| Rgba([[0, 64, 255, 128, 0][x as usize]; 4]));
    assert_eq!(read(&sheet, ONE_GLYPH).colors('a'), [0xffff_ff40, u32::MAX, 0xffff_ff80]);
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

    let (solid_space, flags) = (draw(&["##.#...."]), ["cell=2x1", "chars= abc"]);
    refused(&solid_space, &flags, &["space is solid", "background = \"transparent\""]);
    assert_eq!(
        read(&solid_space, &[&flags[..], &["background=transparent"]].concat()).ink(' ').len(),
        2
    );
}

#[test]
fn the_colour_of_the_space_is_the_background() {
    let heavy = draw(&["bb#####b"]);
    assert_eq!(read(&heavy, &["cell=2x1", "chars= abc"]).shape('c'), [(0, 0)]);
    assert_eq!(read(&draw(&["bb##"]), &["cell=2x1", "chars= a"]).ink('a').len(), 2);

    let mut with_a_hole = recolor(&mono(), WHITE, MAGENTA);
    with_a_hole[(0, 0)] = CLEAR;
    read(&with_a_hole, &[]).assert_is_ascii();
    read(&with_a_hole, &["cell=8x16", "first=0"]).assert_is_ascii();
}

#[test]
fn a_font_with_more_ink_than_background_is_worked_out() {
    let text = span('A', 'Z');
    let bold = |tile: &RgbaImage| {
        let is_inked = |x: u32, y: u32| tile[(x / 3, y / 3 + 3)][3] != 0;
        let is_near = |x: u32, y: u32| {
            (0..6).any(|at| is_inked((x + at % 3).saturating_sub(1), (y + at / 3).min(26)))
        };
        RgbaImage::from_fn(22, 28, |x, y| if y < 27 && is_near(x, y) { WHITE } else { CLEAR })
    };
    let heavy: Vec<_> = letters(&text).iter().map(bold).collect();
    let sheet = recolor(&arrange(&heavy, 13, [0, 0], CLEAR), WHITE, BLACK);
    assert!(sheet.pixels().filter(|&&pixel| pixel == WHITE).count() > sheet.len() / 8);
    read(&sheet, &[]).assert_draws(&text, &heavy);
}

#[test]
fn characters_of_one_colour_are_a_mask_whatever_the_other_cells_hold() {
    let sheet = draw(&["b.bb+m.."]);
    let font = read(&sheet, &["cell=2x1", "chars=ab"]);
    assert_eq!(font.colors('b'), [u32::MAX; 2]);
    let tile = font.packed().metrics(2).first_pixel;
    assert_eq!([tile, tile + 1].map(|at| font.packed().pixel(at)), [0xffff_00ff, 0xff00_ffff]);
    assert_eq!(read(&sheet, &["cell=2x1", "chars=abc"]).colors('b'), [0x0000_00ff; 2]);
    assert_eq!(read(&sheet, &["cell=2x1", "chars=ab", "ink=color"]).colors('b'), [0x0000_00ff; 2]);
}

/// White all over, with the glyphs in the alpha alone.
fn white_under_clear() -> RgbaImage {
    recolor(&mono(), WHITE, Rgba([255, 255, 255, 0]))
}

/// A 32-bit BMP with the plain header, which has no bit masks.
fn plain_bmp(sheet: &RgbaImage, is_top_down: bool) -> Vec<u8> {
    let (width, height) = sheet.dimensions();
    let signed_height = if is_top_down { height.wrapping_neg() } else { height };
    let fields =
        [54 + 4 * width * height, 0, 54, 40, width, signed_height, 32 << 16 | 1, 0, 0, 0, 0, 0, 0];
    let rows = if is_top_down { sheet.clone() } else { image::imageops::flip_vertical(sheet) };
    let pixels =
        rows.pixels().flat_map(|&Rgba([red, green, blue, alpha])| [blue, green, red, alpha]);
    b"BM"
        .iter()
        .copied()
        .chain(fields.into_iter().flat_map(u32::to_le_bytes))
        .chain(pixels)
        .collect()
}

/// A 16-bit TGA of black and white, whose top bit says whether a pixel is opaque.
fn tga16(sheet: &RgbaImage, is_packed: bool) -> Vec<u8> {
    let mut bytes = vec![0, 0, if is_packed { 10 } else { 2 }, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    bytes
        .extend([sheet.width() as u16, sheet.height() as u16].map(u16::to_le_bytes).as_flattened());
    bytes.extend([16, 0x21]);
    for pixel in sheet.pixels() {
        bytes.extend(is_packed.then_some(0x80));
        let value = u16::from(pixel[0] != 0) * 0x7fff + u16::from(pixel[3] != 0) * 0x8000;
        bytes.extend(value.to_le_bytes());
    }
    bytes
}

#[test]
fn bmp_and_tga_keep_the_alpha_that_the_decoder_drops() {
    let unused = |alpha| recolor(&mono(), Rgba([255, 255, 255, alpha]), Rgba([0, 0, 0, alpha]));
    let inverted = recolor(&mono(), Rgba([255, 255, 255, 0]), BLACK);
    let files = [
        ("BMP", plain_bmp(&white_under_clear(), false)),
        ("top-down BMP", plain_bmp(&white_under_clear(), true)),
        ("BMP with a fourth byte of 0", plain_bmp(&unused(0), false)),
        ("BMP with a fourth byte of 255", plain_bmp(&unused(255), false)),
        ("TGA", tga16(&white_under_clear(), false)),
        ("packed TGA", tga16(&white_under_clear(), true)),
        ("TGA with a top bit of 0", tga16(&unused(0), false)),
        ("TGA whose top bit means clear", tga16(&inverted, false)),
    ];
    let expected = read(&mono(), &[]);
    for (name, bytes) in files {
        let words = font_compiler::compile_bytes(&bytes, &Default::default()).unwrap().words;
        assert!(words == expected.0, "{name}");
    }
    let soft = plain_bmp(&draw(&[".h#.."]), false);
    let font =
        Font(font_compiler::compile_bytes(&soft, &options(ONE_GLYPH).unwrap()).unwrap().words);
    assert_eq!(font.colors('a'), [0xffff_ff80, 0xffff_ffff]);
}

#[test]
fn a_colour_that_the_sheet_lacks_is_refused() {
    assert_eq!(
        refused(&mono(), &["background=#123456"], &["#123456", "#ffffff"]),
        Some("background")
    );
    assert_eq!(refused(&mono(), &["separator=#123456"], &["no pixel"]), Some("separator"));
}
