//! Damaged files and wild options give an error, never a panic.

use font_compiler::{Options, compile, compile_bytes};
use image::{ImageFormat, RgbaImage};

use crate::fixtures::*;

fn message(bytes: &[u8]) -> String {
    compile_bytes(bytes, &Options::default()).map(|_| "a font").unwrap_err().to_string()
}

#[test]
fn a_file_that_is_no_sheet_says_what_it_is() {
    let png = encode(mono(), ImageFormat::Png);
    assert!(message(&png[..500]).contains("PNG image of 500 bytes is damaged or cut off"));
    assert!(message(b"").contains("empty"));
    assert!(message(b"\xff\xd8\xff\xe0 a photograph").contains("JPEG images are not read"));
    assert!(message(b"only some words, and no font at all").contains("neither an image"));
    refused(&RgbaImage::new(16, 16), &["cell=8x8", "chars=ab"], &["is blank (2 of them)"]);
}

#[test]
fn a_missing_file_is_named_in_full() {
    let error = compile("no-such-font.png".as_ref(), &Options::default()).unwrap_err().to_string();
    let full = std::env::current_dir().unwrap().join("no-such-font.png");
    assert!(error.contains(full.to_str().unwrap()), "{error}");
    assert!(
        compile(".".as_ref(), &Options::default()).unwrap_err().to_string().contains("not a file")
    );
}

#[test]
fn limits_are_named() {
    let mut huge = encode(RgbaImage::new(1, 1), ImageFormat::Bmp);
    huge[18..26].copy_from_slice([9000u32.to_le_bytes(); 2].as_flattened());
    assert!(message(&huge).contains("9000x9000 is above the limit of 64 megapixels"));
    assert!(message(&vec![0; (64 << 20) + 1]).contains("limit of 64 MiB"));
    refused(&RgbaImage::new(400, 400), &["cell=1x1", "first=0"], &["limit of 131072 glyphs"]);
    refused(&RgbaImage::new(1, 1025), &["widths=1", "first=65"], &["limit of 1024 pixels"]);
}

#[test]
fn a_blank_sheet_is_refused_as_that_and_is_not_searched() {
    refused(&RgbaImage::new(2048, 2048), &[], &["2048x2048 is blank: every pixel is transparent"]);
    let white = RgbaImage::from_pixel(64, 64, WHITE);
    refused(&white, &["cell=8x8"], &["every pixel is #ffffff", "alpha channel"]);
}

#[test]
fn a_sheet_above_the_limit_is_refused_by_its_header() {
    let mut huge = encode(RgbaImage::new(1, 1), ImageFormat::Bmp);
    huge[18..26].copy_from_slice([2049u32.to_le_bytes(); 2].as_flattened());
    assert!(
        message(&huge)
            .contains("2049x2049 is not worked out, as it is above the limit of 4 megapixels")
    );
    let given = options(&["cell=8x8", "first=32"]).unwrap();
    assert!(compile_bytes(&huge, &given).unwrap_err().to_string().contains("damaged or cut off"));
}

#[test]
fn random_pictures_with_no_options_are_refused() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..50 {
        let (width, height) = (random.u32(1..90), random.u32(1..50));
        let colors = &[CLEAR, WHITE, YELLOW, CLEAR, BLACK][random.usize(..2)..random.usize(2..=5)];
        let [across, down] = [0; 2].map(|_| random.u32(1..6));
        let blocks = RgbaImage::from_fn(width, height, |_, _| *random.choice(colors).unwrap());
        let sheet = RgbaImage::from_fn(width, height, |x, y| blocks[(x / across, y / down)]);
        let is_blank = sheet.pixels().all(|pixel| *pixel == sheet[(0, 0)]);
        refused(&sheet, &[], &[if is_blank { "is blank" } else { NO_ALPHABET }]);
    }
}

#[test]
fn damaged_images_never_panic() {
    let mut random = fastrand::Rng::with_seed(3);
    let sheet = arrange(&tiles(65..69), 2, [0, 0], CLEAR);
    let options = options(&["cell=8x16", "first=65"]).unwrap();
    for format in [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Gif, ImageFormat::Tga] {
        let clean = encode(sheet.clone(), format);
        let error = compile_bytes(&clean[..clean.len() / 2], &options).unwrap_err().to_string();
        assert!(
            error.contains("damaged or cut off")
                || format == ImageFormat::Tga && error.contains("neither an image"),
            "{error}"
        );
        for _ in 0..150 {
            let mut bytes = clean.clone();
            bytes[random.usize(..clean.len().min(128))] ^= 1 << random.u8(..8);
            if let Ok(compiled) = compile_bytes(&bytes, &options) {
                assert!(Font(compiled.words).chars().contains('A'));
            }
        }
    }
}

#[test]
fn random_options_on_random_pictures_give_a_whole_font_or_an_error() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut fonts = 0;
    for _ in 0..3000 {
        let (width, height) = (random.u32(1..12), random.u32(1..12));
        let colors = &[YELLOW, CLEAR, WHITE, YELLOW, BLACK][..random.usize(1..=5)];
        let sheet = RgbaImage::from_fn(width, height, |_, _| *random.choice(colors).unwrap());
        let mut n = || random.u8(0..5);
        let all = [
            format!("origin={},{}", n(), n()),
            format!("gap={},{}", n(), n()),
            format!("columns={}", n() + 1),
            format!("widths={},{},{}", n(), n(), n()),
            format!("spacing=-{}", n()),
        ];
        let cell = format!("cell={}x{}", n() + 1, n() + 1);
        let switches = ["by_column", "proportional", "centered", "ink=mask", "fold_case"];
        let flags = all.iter().map(String::as_str).chain(switches);
        let mut flags: Vec<&str> = flags.filter(|_| random.u8(..5) == 0).collect();
        flags.extend(random.choice([&cell, "separator=#ff0", "widths=2,0,1"]));
        flags.extend(
            random.choice([&cell[..], "separator=transparent"]).filter(|_| random.u8(..6) == 0),
        );
        flags.extend(random.choice(["chars= a\nb", "first=32", "charset=cp437"]));
        if let Ok(compiled) = try_read(&sheet, &flags) {
            let font = Font(compiled.words);
            assert!(font.chars().chars().any(|character| !font.ink(character).is_empty()));
            fonts += 1;
        }
    }
    assert!(fonts > 300, "only {fonts} were read");
}
