//! Checking and subsetting by a translation's files.

use font_runtime::fonts::{MONO, PROPORTIONAL};
use font_runtime::load::{Options, check_covers};
use font_runtime::{Font, Text, assert_covers, include_bitfont};
use tests::scripts::{font_of, hex_of, shown};

use crate::{PLAIN, drawn};

assert_covers!([PROPORTIONAL, MONO], "../../../font-runtime/fonts/sample.txt");

/// The lines of the message between its first and its last, without the file's name.
fn missing(font: Font, name: &str, contents: impl AsRef<[u8]>) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let file = name.split('#').next().unwrap();
    std::fs::write(folder.path().join(file), contents).unwrap();
    let Err(error) = check_covers(&[font], &[&path]) else { return Vec::new() };
    let message = error.to_string().replace(": no glyph for", "");
    message
        .lines()
        .filter_map(|line| {
            Some(
                line.split_once(&format!("{name}:"))
                    .or(line.split_once(&format!("{file}:")))?
                    .1
                    .trim()
                    .into(),
            )
        })
        .collect()
}

#[test]
fn only_the_text_of_a_file_counts_however_it_is_saved() {
    let font = font_of(" ab".chars());
    for (name, contents, expected) in [
        ("a.txt", "ab\n\nb é\nxé\n", ["3 U+00E9 'é'", "4 U+0078 'x'"]),
        (
            "a.JSON",
            "{\"key\": [\"a\", 1,\n\"\\u00e9\"],\n \"k\": {\"l\": \"\\ud83d\\ude00\"}}",
            ["2 U+00E9 'é'", "3 U+1F600 '😀'"],
        ),
        (
            "a.ftl",
            "# Note\nkey = a { $n ->\n  [one] é\n *[other] { F($n) } b\n}\n  .title = {\"\\u0078\"}\n",
            ["3 U+00E9 'é'", "6 U+0078 'x'"],
        ),
        (
            "a.po",
            "msgid \"\"\nmsgstr \"Language: fr\\n\"\n\n#: main.rs\nmsgid \"one\"\nmsgstr \"a\\n\"\n\"é\"\n\nmsgctxt \"menu\"\nmsgid \"x\"\nmsgstr \"\"\n",
            ["7 U+00E9 'é'", "10 U+0078 'x'"],
        ),
        ("a.csv", "k;l\nk;\"a\né\";\"\"\"\"\n", ["3 U+00E9 'é'", "3 U+0022 '\"'"]),
        ("a.csv", "\"k,l\";m\nk;a,\nk;é\n", ["2 U+002C ','", "3 U+00E9 'é'"]),
        ("a.tsv", "k\tl\nk\ta,b\nk\té\n", ["2 U+002C ','", "3 U+00E9 'é'"]),
    ] {
        let windows = format!("\u{feff}{}", contents.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [contents.as_bytes(), windows.as_bytes(), &utf16] {
            assert_eq!(missing(font, name, bytes), expected, "{name}");
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    for (name, contents, cause) in [
        ("a.txt", &b"caf\xe9"[..], "not UTF-8"),
        ("a.txt", b"a\0b\0", "UTF-16 with no BOM"),
        ("a.json", b"{\n\"a\": }", "line 2"),
        ("a.po", b"msgid \"a\"\nmsgstr \"b", "line 2"),
        ("a.ftl", b"a = {\"\\u12\"}", "line 1"),
    ] {
        assert!(missing(MONO, name, contents)[0].contains(cause), "{name}");
    }
}

#[test]
fn the_check_knows_what_drawing_needs() {
    let none = [""; 0];
    assert_eq!(missing(font_of(['é']), "a.txt", "e\u{301}\u{200b}\u{a0}"), none);
    assert_eq!(missing(font_of(['q']), "a.txt", "q\u{301}"), ["1 U+0301 '\u{301}'"]);
    assert_eq!(missing(font_of(['q']), "a.txt", "q\u{ad}q"), ["1 U+002D '-'"]);
    assert_eq!(missing(font_of(['א', '(']), "a.txt", "א("), ["1 U+0029 ')'"]);
    let unjoined = font_of(['\u{628}', '\u{644}', '\u{627}', '\u{fe91}']);
    assert_eq!(missing(unjoined, "a.txt", "\u{628} \u{627}"), none);
    assert_eq!(
        missing(unjoined, "a.txt", "\u{628}\u{644}\u{627}"),
        ["1 U+FEFC '\u{fefc}'", "1 U+FE8E '\u{fe8e}'"]
    );
    assert_eq!(missing(unjoined, "a.txt", "\u{628}\u{64e}\u{628}").len(), 2);
    assert_eq!(missing(MONO, "a.txt", String::from_iter('一'..='丿')).len(), 40);
}

#[test]
fn a_subset_draws_its_files_as_the_whole_font_does() {
    let text = "Vie\u{323}\u{302}t а\u{301} (\u{628}\u{644}\u{627} \u{644}\u{628}";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("vi.txt");
    std::fs::write(&path, format!("{text} 漢")).unwrap();
    let whole = hex_of((' '..='\u{6ff}').chain('Ḁ'..='ỹ').chain('\u{fe80}'..='\u{fefc}'));
    let subset =
        Options::new().subset_files(&[path]).subset("z").load_bytes(whole.as_bytes()).unwrap();
    assert_eq!(shown(&Text::new(subset.font(), text, &PLAIN)), drawn(text, &PLAIN));
    assert!(subset.font().covers("z") && !subset.font().covers("y"));
}

#[test]
fn the_macro_finds_files_beside_its_source() {
    const FONT: Font = include_bitfont!(
        "../../../assets/font.png",
        subset_files = ["../../../font-runtime/fonts/sample.txt"]
    );
    assert!(FONT.covers("fine ♥") && !FONT.covers("q"));
}

/// A font of Latin letters, `…`, `開` and `始`, cut down to one file.
fn subset_for(name: &str, contents: &str) -> Font<'static> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name.split('#').next().unwrap()), contents).unwrap();
    let whole = hex_of((' '..='ÿ').chain("…開始".chars()));
    let font =
        Options::new().subset_files(&[folder.path().join(name)]).load_bytes(whole.as_bytes());
    Box::leak(Box::new(font.unwrap())).font()
}

#[test]
fn a_subset_keeps_what_the_game_draws_though_no_file_spells_it() {
    let font = subset_for("a.ftl", "gold = Gold: { $n }");
    assert!(font.covers("Gold: -1,234,567.890…") && !font.covers("n"));
    assert_eq!(shown(&Text::new(font, "Gold: z", &PLAIN)), ["Gold: ?"]);
    assert_eq!(shown(&Text::new(font, "Gold Gold", &PLAIN.wrap(40.0).max_lines(1))), ["Gold…"]);
    for (name, contents, drawn) in [
        ("a.properties", "start=\\u958b\\u59cb", "開始"),
        ("a.yaml", "start: \"\\u958B\\U000059cb \\xe9\"", "開始é"),
        ("a.ron", "(start: \"\\u{958b}\")", "開"),
        ("a.xml", "<a>&#x958b;&#22987;</a>", "開始"),
        ("a.po", "#, fuzzy\nmsgid \"Quit\"\nmsgstr \"a\"", "Quit"),
        ("a.po", "msgid \"a\"\nmsgstr \"\\303\\251\"", "é"),
        ("a.csv#JA", "keys,en,ja\nstart,Go,開始", "開始"),
    ] {
        assert!(subset_for(name, contents).covers(drawn), "{contents}");
    }
    assert!(!subset_for("a.csv#ja", "keys,en,ja\nstart,Go,開始").covers("G"));
}

#[test]
fn the_check_demands_only_what_is_drawn() {
    let font = font_of(" ab".chars());
    assert_eq!(missing(font, "a.ftl", "a = a { 99 }"), ["1 U+0039 '9'"]);
    for (name, contents) in [
        ("a.csv#en", "keys,en,ja\nstart,ab,開始"),
        ("a.ftl", "-x = b\nkey = a { -x(case: \"genitive\") } {\n    $count\n  }\n"),
        ("a.arb", r#"{"@@locale": "en", "key": "ab", "@key": {"description": "Note"}}"#),
    ] {
        assert_eq!(missing(font, name, contents), [""; 0], "{name}");
    }
    assert!(missing(font, "a.csv#fr", "keys,en\nk,a")[0].contains("no column is headed"));
}
