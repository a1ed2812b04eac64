use font_compiler::Error;

use crate::support::*;

/// Printable ASCII, with each rectangle two rows below the top of its cell if it can be.
fn xml() -> String {
    let mut text =
        "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Font size=\"9\" height=\"12\">\n".to_owned();
    for (index, letter) in letters(None).iter().enumerate() {
        let top = if letter.rows[..2] == [0, 0] { 2 } else { 0 };
        let (x, y, advance) = (index % 16 * 10, index / 16 * 12 + top, letter.advance);
        let code = match letter.character {
            ' ' => "&#32;".into(),
            '"' => "&quot;".into(),
            '&' => "&amp;".into(),
            '<' => "&lt;".into(),
            other => other.to_string(),
        };
        let kerning = if code == "A" { "\n<Kerning id=\"V\" advance=\"-1\"/>\n" } else { "" };
        text += &format!(
            "<Char width=\"{advance}\" offset=\"0 {top}\" rect=\"{x} {y} {} {}\" code=\"{code}\">{kerning}</Char>\n",
            advance - 1,
            12 - top,
        );
    }
    text + "</Font>\n"
}

fn read(descriptor: impl AsRef<[u8]>) -> Result<Font, Error> {
    let image = table_of(&letters(None));
    compile_among(&[("ui/my.font.xml", descriptor.as_ref()), ("ui/my.font.png", &image)], "")
}

#[test]
fn every_glyph_is_exact() {
    let font = read(xml().replace("&#32;", " ")).unwrap();
    font.assert_draws(&letters(None));
    assert_eq!(font.pairs(), ["AV-1"]);
}

#[test]
fn the_way_it_was_saved_changes_nothing() {
    let clean = read(xml()).unwrap();
    for (way, bytes) in saved_variously(&xml()) {
        assert_eq!(read(bytes).expect(way), clean, "{way}");
    }
    assert_eq!(read(xml().replace("\"B\"", "\"&amp;#66;\"")).unwrap(), clean);
}

#[test]
fn the_image_is_a_png_or_a_tga_of_the_same_name() {
    let (folder, png) = (Folder::new(), table_of(&letters(None)));
    assert_refused(folder.compile(xml(), ""), &["font.png", "own name"]);
    let image = image::load_from_memory(&png).unwrap();
    image.save_with_format(folder.path("font.TGA"), image::ImageFormat::Tga).unwrap();
    assert_eq!(folder.compile(xml(), ""), read(xml()));
    assert_eq!(compile_among(&[("a.fnt", xml().as_bytes()), ("a.PNG", &png)], ""), read(xml()));
    assert_refused(compile(xml(), ""), &["came as bytes", "`load_bytes_with`"]);
}

#[test]
fn faults_name_their_line() {
    let with = |old, new| read(xml().replacen(old, new, 1));
    assert_refused(with("\"10 2 ", "\"10 "), &["line 4", "`rect`", "not 4 numbers"]);
    assert_refused(with("\"10 2 ", "\"-10 2 "), &["line 4", "out of range"]);
    assert_refused(with("\"10 2 ", "\"160 2 "), &["line 4", "outside the 160x72"]);
    assert_refused(with("\"!\"", "\"33\""), &["line 4", "not one character"]);
    assert_refused(with(" height=\"12\"", ""), &["line 2", "`height`"]);
    assert_refused(with("</Font>", ""), &["malformed"]);
    let latin1: Vec<u8> =
        xml().bytes().map(|byte| if byte == b'~' { 0xe9 } else { byte }).collect();
    assert_refused(read(latin1), &["not UTF-8"]);
}
