//! Telling formats apart, and the options that all of them take.

use crate::support::{Font, assert_refused, compile, example, gzip, options, repository};

#[test]
fn fonts_that_are_not_read_say_what_they_are() {
    let windows = [&[0, 3, 120, 0, 0, 0][..], &[0; 114]].concat();
    let files: [(&[u8], &str); 9] = [
        (b"wOFF\0\x01\0\0", "WOFF"),
        (b"wOF2\0\x01\0\0", "WOFF2"),
        (b"MZ\x90\0", "Windows .fon"),
        (&windows, "Windows .fnt"),
        (b"tracking=1\nspace\t3\nA\t5\n", "Playdate"),
        (b"-- a font\nspace\t\t3\nA\t\t5\n", "Playdate"),
        (b"Playdate FNT\0\0\0\0", "Playdate"),
        (b"%!PS-AdobeFont-1.0", "Type 1"),
        (b"PK\x03\x04", "ZIP"),
    ];
    for (bytes, name) in files {
        assert_refused(compile(bytes, ""), &[name, "is not read"]);
        assert_refused(compile(bytes, "size=16"), &[name, "is not read"]);
    }
    assert_refused(compile("Dear reader: this is a letter.", ""), &["neither an image"]);
}

#[test]
fn a_bmp_whose_size_spells_bmf_is_an_image() {
    let mut bmp = Vec::new();
    let sheet = image::load_from_memory(&example("keyed.png")).unwrap();
    sheet.write_to(std::io::Cursor::new(&mut bmp), image::ImageFormat::Bmp).unwrap();
    let clean = compile(&bmp, "cell=8x12 chars=02468").unwrap();
    bmp.resize(0x1_0346, 0);
    bmp[2..6].copy_from_slice(&0x1_0346_u32.to_le_bytes());
    assert!(bmp.starts_with(b"BMF\x03\x01"));
    assert_eq!(compile(&bmp, "cell=8x12 chars=02468").unwrap(), clean);
}

#[cfg(not(feature = "ttf"))]
#[test]
fn opentype_names_the_feature_that_it_needs() {
    assert_refused(compile(example("pixel.ttf"), "size=12"), &["`ttf` feature"]);
}

#[test]
fn gzip_cannot_grow_past_the_limit() {
    let bomb = gzip(&[b'\n'; 1 << 20]).repeat(1000);
    assert_refused(compile(bomb, ""), &["limit of 64 MiB"]);
}

#[test]
fn an_option_for_another_format_is_refused() {
    assert_refused(compile(example("score.bdf"), "size=12"), &["`size`", "BDF"]);
    assert_refused(compile(example("score.psf"), "cell=5x12"), &["`cell`", "PSF"]);
    assert_refused(compile(example("score.hex"), "antialias=false"), &["`antialias`", "hex"]);
}

#[test]
fn the_common_options_work_for_every_format() {
    let mut fonts = vec![("fnt", ""), ("bdf", ""), ("pcf.gz", ""), ("psf", ""), ("hex", "size=12")];
    fonts.extend(cfg!(feature = "ttf").then_some(("otb", "size=12")));
    for (extension, own) in fonts {
        let path = repository(&format!("docs/fonts/score.{extension}"));
        let with = |flags: &str| {
            Font::from(font_compiler::compile(&path, &options(&format!("{own} {flags}"))).unwrap())
        };
        let (plain, font) = (with(""), with("subset=12 fallback=8 spacing=2 kerning=12:-3"));
        assert!(font.has('1') && font.has('2') && !font.has('3'), "{extension}");
        assert_eq!(font.pixels('3'), plain.pixels('8'), "{extension}");
        assert_eq!(font.metrics('1').advance, plain.metrics('1').advance + 2, "{extension}");
        assert_eq!(font.packed().kerning('1', '2'), -3, "{extension}");
    }
}

#[test]
fn a_subset_can_borrow_from_the_other_case() {
    let capitals = &crate::support::letters(Some(16))[33..59];
    let (bdf, hex) = (crate::writers::bdf(capitals, ""), crate::writers::hex(capitals));
    for (text, own) in [(bdf, ""), (hex, "size=12")] {
        let font = compile(&text, &format!("{own} subset=b fold_case=true")).unwrap();
        assert_eq!(font.picture('b'), compile(&text, own).unwrap().picture('B'));
    }
}
