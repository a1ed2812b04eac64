use crate::support::{Font, assert_refused, compile, letters, options, saved_variously};
use crate::writers;

const UNICODE: &str = "CHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"";

fn ascii() -> String {
    writers::bdf(&letters(None), UNICODE)
}

/// A font with a glyph at each code, the first of them `!`, the second `"`, and so on.
fn encoded(name: &str, codes: &[u32], flags: &str) -> Result<Font, font_compiler::Error> {
    let mut letters: Vec<_> = letters(None).into_iter().skip(1).take(codes.len()).collect();
    for (letter, &code) in letters.iter_mut().zip(codes) {
        letter.character = char::from_u32(code).unwrap();
    }
    let labels = name.rsplit_once('-').map_or(String::new(), |(registry, encoding)| {
        format!("CHARSET_REGISTRY \"{registry}\"\nCHARSET_ENCODING \"{encoding}\"")
    });
    compile(writers::bdf(&letters, &labels), flags)
}

fn characters(font: &Font) -> String {
    font.packed().chars().map(|(character, _)| character).filter(|&found| found != ' ').collect()
}

fn one_glyph(header: &str, glyph: &str) -> Result<Font, font_compiler::Error> {
    let start = format!("STARTFONT 2.1\nFONTBOUNDINGBOX 4 2 0 0\n{header}\n");
    compile(format!("{start}STARTCHAR A\nENCODING 65\n{glyph}\nENDCHAR\nENDFONT\n"), "")
}

#[test]
fn every_glyph_is_exact() {
    compile(ascii(), "").unwrap().assert_draws(&letters(None));
}

#[test]
fn the_way_it_was_saved_changes_nothing() {
    let clean = compile(ascii(), "").unwrap();
    for (way, bytes) in saved_variously(&ascii()) {
        assert_eq!(compile(bytes, "").expect(way), clean, "{way}");
    }
    assert_eq!(compile(ascii().to_lowercase(), "").unwrap(), clean);
    let latin1_comment = [b"COMMENT \xa9 someone\n", ascii().as_bytes()].concat();
    assert_eq!(compile(latin1_comment, "").unwrap(), clean);
}

#[test]
fn unencoded_glyphs_empty_boxes_and_descenders() {
    let text = ascii()
        .replace("DWIDTH 3 0\nBBX 0 0 0 0", "DWIDTH 2 0\nBBX 0 0 0 0")
        .replace("ENCODING 35\n", "ENCODING -1\n")
        .replace("ENCODING 36\n", "ENCODING -1 36\n");
    let font = compile(text, "").unwrap();
    assert_eq!(font.metrics(' ').advance, 2);
    assert!(!font.has('#') && font.has('$') && font.has('%'));
    let [a, g] = ['a', 'g'].map(|letter| font.metrics(letter));
    assert_eq!(a.top + a.height as i16, font.packed().baseline());
    assert_eq!(g.top + g.height as i16, font.packed().baseline() + 2);
}

#[test]
fn the_default_character_is_the_fallback() {
    let text = writers::bdf(&letters(None), "DEFAULT_CHAR 35");
    let font = compile(&text, "").unwrap();
    assert_eq!(font.picture('€'), font.picture('#'));
    let font = compile(&text, "fallback=*").unwrap();
    assert_eq!(font.picture('€'), font.picture('*'));
    let font = compile(writers::bdf(&letters(None), "DEFAULT_CHAR 9999"), "").unwrap();
    assert_eq!(font.picture('€'), font.picture('?'));
}

#[test]
fn codes_follow_the_named_encoding() {
    let cases: [(&str, &[u32], &str); 21] = [
        ("ISO10646-1", &[0xe9, 0x1f600], "é😀"),
        ("iso8859-1", &[0xe9], "é"),
        ("ISO8859-1", &[0xe9, 0x2500], "é─"),
        ("ISO8859-5", &[0xb6], "Ж"),
        ("KOI8-R", &[0xf6], "Ж"),
        ("microsoft-cp1251", &[0xc6], "Ж"),
        ("ibm-437", &[3, 0xc4], "─♥"),
        ("IBM-CP437", &[0xc4], "─"),
        ("JISX0201.1976-0", &[0x5c, 0xb1], "¥ｱ"),
        ("JISX0208.1983-0", &[0x2422], "あ"),
        ("GB2312.1980-0", &[0x3021], "啊"),
        ("KSC5601.1987-0", &[0x3021], "가"),
        ("Big5-0", &[0xa440], "一"),
        ("tis620-0", &[0x41, 0x85, 0xa1], "Aก"),
        ("TIS620.2529-1", &[0xfb], "๛"),
        ("tis620-2", &[0x85, 0xa1], "ก…"),
        // Where X11's tables differ from the web's.
        ("KOI8-U", &[0xa4, 0xae, 0xbe], "є╝╬"),
        ("KOI8-RU", &[0xae, 0xbe], "Ўў"),
        (
            "JISX0208.1983-0",
            &[0x2141, 0x2142, 0x215d],
            "\u{2016}\u{2212}\u{2225}\u{301c}\u{ff0d}\u{ff5e}",
        ),
        ("JISX0208.1983-0", &[0x2171, 0x2172, 0x224c], "¢£¬\u{ffe0}\u{ffe1}\u{ffe2}"),
        ("Big5-0", &[0xf9fe], "▓\u{ffed}"),
    ];
    for (name, codes, expected) in cases {
        assert_eq!(characters(&encoded(name, codes, "").unwrap()), expected, "{name}");
    }
}

#[test]
fn the_name_of_a_font_corrects_a_latin_1_label() {
    let read = |in_name: &str, label: &str| {
        let name = format!("FONT -a-b-medium-r-normal--12-120-72-72-p-50-{in_name}");
        let text = writers::bdf(&letters(None)[1..2], &format!("{name}\n{label}"));
        characters(&compile(text.replace("ENCODING 33", "ENCODING 161"), "").unwrap())
    };
    let latin_1 = "CHARSET_REGISTRY \"ISO\"\nCHARSET_ENCODING \"8859-1\"";
    let names = ["tis620-0", "iso8859-2", "iso646.1991-irv", "misc-fontspecific"];
    assert_eq!(names.map(|name| read(name, latin_1)), ["ก", "Ą", "¡", "¡"]);
    assert_eq!(read("tis620-0", UNICODE), "¡");
}

#[test]
fn an_unknown_encoding_is_never_guessed() {
    for name in ["", "Misc-FontSpecific"] {
        assert_eq!(characters(&encoded(name, &[0x41, 0xf6], "").unwrap()), "A");
        assert_eq!(characters(&encoded(name, &[0x41, 0xf6], "charset=koi8-r").unwrap()), "AЖ");
    }
    assert_eq!(characters(&encoded("", &[0x41, 0x2500], "").unwrap()), "A─");
    assert_refused(encoded("CNS11643-1", &[0x41, 0x4421], ""), &["cns11643-1", "`charset`"]);
}

#[test]
fn the_header_supplies_what_a_glyph_leaves_out() {
    assert_eq!(one_glyph("", "BITMAP\n90\n6").unwrap().picture('A'), ["#..#", ".##."]);
    let font = one_glyph("DWIDTH 5 0", "BITMAP\n9000\nCOMMENT x\n6F\n00").unwrap();
    assert_eq!(font.picture('A'), ["#..#.", ".##.."]);
}

#[test]
fn grey_glyphs_keep_their_levels() {
    for header in ["SIZE 2 72 72 2", "BITS_PER_PIXEL 2"] {
        let font = one_glyph(header, "BBX 3 1 0 0\nBITMAP\n6C").unwrap();
        assert_eq!(font.pixels('A'), [0xffff_ff55, 0xffff_ffaa, 0xffff_ffff]);
    }
}

#[test]
fn faults_name_their_line() {
    assert_refused(one_glyph("", "BITMAP\n90"), &["line 8", "1 rows", "gives 2"]);
    assert_refused(one_glyph("", "BITMAP\n90\nG0"), &["line 8", "\"G0\""]);
    assert_refused(one_glyph("", "BITMAP\n90\n60\n60"), &["line 9", "ENDCHAR"]);
    assert_refused(one_glyph("", "BBX 4 two 0 0"), &["line 6", "BBX", "\"two\""]);
    assert_refused(one_glyph("", "BBX -4 2 0 0"), &["line 4", "-4x2"]);
    assert_refused(one_glyph("", "BBX 30000 30000 0 0\nBITMAP"), &["line 4", "limit of 1024"]);
    assert_refused(compile(ascii().replace("ENDFONT", ""), ""), &["cut off", "ENDFONT"]);
}

#[test]
fn a_code_after_minus_one_counts_unless_a_standard_glyph_has_it() {
    let clean = compile(ascii(), "").unwrap();
    assert_eq!(compile(ascii().replace("ENCODING 66\n", "ENCODING -1 66\n"), "").unwrap(), clean);
    let font = compile(ascii().replace("ENCODING 67\n", "ENCODING -1 66\n"), "").unwrap();
    assert_eq!(font.picture('B'), clean.picture('B'));

    let private = "CHARSET_REGISTRY \"Misc\"\nCHARSET_ENCODING \"FontSpecific\"";
    let text = writers::bdf(&letters(None), private).replace("ENCODING 67\n", "ENCODING -1 900\n");
    assert_eq!(compile(text, "").unwrap().picture('B'), clean.picture('B'));
}

#[test]
fn the_end_of_a_short_row_is_blank() {
    let font = one_glyph("", "BBX 10 2 0 0\nBITMAP\n91\nFFC0").unwrap();
    assert_eq!(font.picture('A'), ["#..#...#..", "##########"]);
}

#[test]
fn a_second_font_in_the_file_is_refused() {
    let line = format!("line {}", ascii().lines().count() + 1);
    for second in [ascii(), format!("\u{feff}{}", ascii())] {
        assert_refused(compile(ascii() + &second, ""), &[&line, "second font"]);
    }
    assert_refused(compile(ascii().replace("ENDFONT", "") + &ascii(), ""), &[&line, "second font"]);
    assert_eq!(compile(ascii() + "-- \nA signature\n", ""), compile(ascii(), ""));
}

#[test]
fn glyphs_that_have_no_character_are_counted() {
    let text = writers::bdf(&letters(None), "").replace("ENCODING 35\n", "ENCODING 200\n");
    let notes =
        |flags| font_compiler::compile_bytes(text.as_bytes(), &options(flags)).unwrap().notes;
    assert!(notes("")[0].contains("stand for no character: 1;"));
    assert!(notes("charset=latin1").is_empty());
}
