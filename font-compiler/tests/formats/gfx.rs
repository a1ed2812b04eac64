use font_compiler::Error;

use crate::support::*;

/// Printable ASCII with tight boxes, as Adafruit's converter lays it out.
fn header() -> String {
    let (mut bitmap, mut records, mut offset) = (String::new(), String::new(), 0);
    for letter in letters(None) {
        let top = letter.rows.iter().position(|&row| row != 0).unwrap_or(0);
        let end = letter.rows.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1);
        let (width, advance, code) = (letter.advance - 1, letter.advance, letter.character);
        let bits: Vec<bool> =
            (top * width..end * width).map(|at| letter.is_ink(at % width, at / width)).collect();
        let (height, rise) = (end - top, top as i32 + 1 - BASELINE as i32);
        records +=
            &format!("  {{{offset}, {width}, {height}, {advance}, 0, {rise}}}, // '{code}'\n");
        for eight in bits.chunks(8) {
            let byte: u8 = (0..).zip(eight).map(|(at, &bit)| u8::from(bit) << (7 - at)).sum();
            bitmap += &format!("0x{byte:02X}, ");
            offset += 1;
        }
    }
    format!(
        "#pragma once\nconst uint8_t Bits[] PROGMEM = {{\n{bitmap}}};\n\
         const GFXglyph Glyphs[] PROGMEM = {{\n{records}}};\n\
         const GFXfont Test PROGMEM = {{(uint8_t *)Bits, (GFXglyph *)Glyphs, 0x20, 0x7E, 12}};\n"
    )
}

/// A font from `A` to `B` whose glyphs are each one byte of the bitmap, 8x1.
fn small(before: &str, bitmap: &str) -> Result<Font, Error> {
    let glyphs = "GFXglyph G[] = {{0, 8, 1, 8, 0, 0}, {1, 8, 1, 8, 0, 0}};";
    compile(
        format!(
            "{before}\nuint8_t B[] = {{\n{bitmap}\n}};\n{glyphs}\nGFXfont F = {{B, G, 65, 66, 1}};"
        ),
        "",
    )
}

fn rows(font: Result<Font, Error>) -> String {
    let font = font.unwrap();
    [font.picture('A'), font.picture('B')].concat().join(" ")
}

#[test]
fn every_glyph_is_exact() {
    compile(header(), "baseline=10").unwrap().assert_draws(&letters(None));
}

#[test]
fn the_line_starts_at_the_highest_glyph_whatever_the_subset() {
    let font = compile(header(), "").unwrap();
    assert_eq!(('!'..='~').map(|letter| font.metrics(letter).top).min(), Some(0));
    assert_eq!(font.metrics('H').top + font.metrics('H').height as i16, font.packed().baseline());
    assert_eq!(compile(header(), "subset=a").unwrap().picture('a'), font.picture('a'));
}

#[test]
fn the_way_it_was_saved_or_written_changes_nothing() {
    let clean = compile(header(), "").unwrap();
    for (way, bytes) in saved_variously(&header()) {
        assert_eq!(compile(bytes, "").expect(way), clean, "{way}");
    }
    let long_comment = format!("#include <Adafruit_GFX.h>\n/* {} */", "GFXfont { ".repeat(8000));
    for (old, new) in [
        ("#pragma once", &long_comment[..]),
        (
            "#pragma once",
            "typedef struct { uint8_t *bitmap; } GFXglyph;\nchar a = '{', *b = \"/*{\";",
        ),
        ("0x20, 0x7E, 12", "' ', '~', 10 + 2u"),
        ("0x20, 0x7E, 12", ".first = 040, .last = 0x7F, .yAdvance = 12,"),
        ("(uint8_t *)Bits", "const_cast<uint8_t*>(&Bits[0])"),
        ("const uint8_t Bits[] PROGMEM =", "static constexpr unsigned char PROGMEM Bits[2 * 400]"),
        ("12};", "12};\nconst GFXfont *all[] = {&Test};"),
        (" ", "\u{a0}"),
    ] {
        assert_eq!(compile(header().replace(old, new), "").unwrap(), clean, "{new:.80}");
    }
}

#[test]
fn numbers_are_read_in_every_base() {
    assert_eq!(rows(small("", "0b11000000, B00000011")), "##...... ......##");
    assert_eq!(rows(small("#define DOT (1)", "010, DOT")), "....#... .......#");
}

#[test]
fn conditions_are_followed() {
    let bitmap = "#if (WIDE)\n3,\n#elif !defined(NONE)\n1,\n#else\n0,\n#endif\n128";
    assert_eq!(rows(small("#define WIDE 1", bitmap)), "......## #.......");
    assert_eq!(rows(small("#ifndef WIDE\n#define WIDE 0\n#endif", bitmap)), ".......# #.......");
    assert_eq!(rows(small("#define NONE", bitmap)), "........ #.......");
    // The includer switches a whole font on, and an old copy is switched off.
    let before = "#if 0\n#if 1\nuint8_t B[] = {9};\n#endif\n#endif\n#if A || B\n#ifdef LOAD_FONTS";
    assert_eq!(rows(small(before, bitmap)), ".......# #.......");
    assert_refused(small("", "#if A > 1\n3,\n#endif\n1, 2"), &["line 3", "#if"]);
    assert_refused(small("", "#include \"bits.h\""), &["line 3", "#include"]);
}

#[test]
fn codes_are_unicode_unless_a_charset_is_given() {
    let high = header().replace("0x20, 0x7E", "0xC0, 0xC1");
    let dot = compile(header(), "").unwrap().pixels('!');
    assert_eq!(compile(&high, "").unwrap().pixels('Á'), dot);
    assert_eq!(compile(&high, "charset=cp1251").unwrap().pixels('Б'), dot);
    assert!(!compile(&high, "").unwrap().has('Â'), "records past the last code");
}

#[test]
fn faults_name_their_line() {
    let with = |old, new| compile(header().replacen(old, new, 1), "");
    assert_refused(small("", "1"), &["line 5", "0x42", "run past"]);
    assert_refused(small("", "1,\n2 3"), &["line 4", "a number and a comma"]);
    assert_refused(small("", "1, ONE"), &["line 3", "\"ONE\""]);
    assert_refused(small("", "1, 256"), &["line 2", "256", "not a byte"]);
    assert_refused(with("{0, 2, 0, 3, 0,", "{0, 2, 0, 3,"), &["line 5", "six numbers"]);
    assert_refused(with("{0, 2, 0,", "{0, 2000, 0,"), &["0x20", "limit of 1024"]);
    assert_refused(with("*)Bits", "*)Other"), &["line 101", "`Other` is not defined"]);
    assert_refused(with("0x7E, 12", "0x7E, 12, 4"), &["line 101", "expected a GFXfont"]);
    assert_refused(with("0x20, 0x7E", "0x7E, 0x20"), &["line 101", "126 to 32"]);
    assert_refused(with("12};", "12"), &["line 101", "cut off"]);
    assert_refused(with("GFXfont", "Other"), &["no GFXfont"]);
    assert_refused(compile(header().repeat(2), ""), &["line 202", "second font"]);
}
