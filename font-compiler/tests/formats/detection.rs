//! Telling formats apart.

use crate::support::{assert_refused, compile, example, gzip};

#[test]
fn fonts_that_are_not_read_say_what_they_are() {
    let files: [(&[u8], &str); 14] = [
        (b"const uint8_t u8g2_font[4] = {1, 2, 3, 4};", "C source"),
        (b"/* font8x8 */\nchar font8x8_basic[128][8] = {\n{ 0x00, 0x18 },\n};", "C source"),
        (b"{\n  \"$GMFont\":\"\",\n  \"glyphs\":{\"32\":{},},\n}", "GameMaker"),
        (b"\xef\xbb\xbf{\"resourceType\": \"GMFont\",}", "GameMaker"),
        (b"<?xml version=\"1.0\"?>\r\n<XnaContent></XnaContent>", "MonoGame"),
        (b"[gd_resource type=\"FontFile\" format=3]", "Godot"),
        (b"%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:", "Unity"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0", "Git LFS"),
        (b"8BPS\0\x01", "Photoshop"),
        (b"flf2a$ 6 5 16", "FIGlet"),
        (b"<font type=\"NGL\"></font>", "NGL"),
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
fn a_comment_does_not_change_the_format() {
    let bdf = String::from_utf8(example("score.bdf")).unwrap();
    let remarked =
        bdf.replace("FONT score", "COMMENT From a GFXglyph array of uint8_t\nFONT score");
    assert_eq!(compile(remarked, "").unwrap(), compile(bdf, "").unwrap());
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
