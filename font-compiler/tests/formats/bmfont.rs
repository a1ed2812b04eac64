//! BMFont descriptors, in all four forms.

use image::{Rgba, RgbaImage};

use crate::support::{
    Folder, Letter, assert_refused, compile_among, example, letters, options, saved_variously,
};

const CHAR_KEYS: [&str; 10] =
    ["id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance", "page", "chnl"];
const PAGES: [&str; 2] = ["my font_0.png", "my font_1.png"];
/// The second pair names a character that has no glyph.
const PAIRS: [[i32; 3]; 2] = [[65, 86, -2], [65, 999, -1]];

/// Letters alternate between two pages, each in a box with a pixel of padding.
fn char_fields(index: usize, letter: &Letter) -> [i32; 10] {
    let (index, advance) = (index as i32, letter.advance as i32);
    [letter.character as i32, index / 2 * 12, 0, advance + 1, 13, -1, -1, advance, index % 2, 15]
}

fn all_char_fields() -> Vec<[i32; 10]> {
    letters(None).iter().enumerate().map(|(index, letter)| char_fields(index, letter)).collect()
}

pub fn folder_with_pages() -> Folder {
    let mut pages = [RgbaImage::new(48 * 12, 13), RgbaImage::new(48 * 12, 13)];
    for (index, letter) in letters(None).iter().enumerate() {
        for (x, y) in (0..120).map(|at| (at % 10, at / 10)).filter(|&(x, y)| letter.is_ink(x, y)) {
            pages[index % 2][((index / 2 * 12 + x + 1) as u32, y as u32 + 1)] = Rgba([255; 4]);
        }
    }
    let folder = Folder::new();
    pages.iter().zip(PAGES).for_each(|(page, name)| page.save(folder.path(name)).unwrap());
    folder
}

/// Each char and each pair, with its fields written by `field` and joined by `separator`.
fn entries(field: fn(&str, i32) -> String, separator: &str) -> [Vec<String>; 2] {
    let entry = |keys: &[&str], values: &[i32]| {
        let fields: Vec<_> =
            keys.iter().zip(values).map(|(key, &value)| field(key, value)).collect();
        fields.join(separator)
    };
    [
        all_char_fields().iter().map(|values| entry(&CHAR_KEYS, values)).collect(),
        PAIRS.iter().map(|values| entry(&["first", "second", "amount"], values)).collect(),
    ]
}

fn each(entries: &[String], before: &str, after: &str) -> String {
    entries.iter().map(|entry| format!("{before}{entry}{after}\n")).collect()
}

pub fn text() -> String {
    let [chars, pairs] = entries(|key, value| format!("{key}={value}"), "   ");
    format!(
        "info face=\"My Font\" size=-12 charset=\"\" unicode=1 padding=1,0,0,1\n\
         common lineHeight=12 base=10 pages=2 packed=0\n\
         page id=0 file=\"{}\"\npage id=1 file=\"{}\"\nchars count=95\n{}kernings count=2\n{}",
        PAGES[0],
        PAGES[1],
        each(&chars, "char ", ""),
        each(&pairs, "kerning ", "")
    )
}

pub fn xml() -> String {
    let [chars, pairs] = entries(|key, value| format!("{key}=\"{value}\""), " ");
    format!(
        "<?xml version=\"1.0\"?>\n<font>\n<info face=\"A &amp; B\"/>\n\
         <common lineHeight=\"12\" base='10'/>\n<!-- <char id=\"1\"/> -->\n\
         <pages><page id=\"1\" file=\"{}\"/><page id=\"0\" file=\"{}\"/></pages>\n\
         <chars count=\"1\">\n{}</chars>\n<kernings>\n{}</kernings>\n</font>\n",
        PAGES[1],
        PAGES[0],
        each(&chars, "<char ", "/>"),
        each(&pairs, "<kerning ", "/>")
    )
}

fn json_lists(field: fn(&str, i32) -> String) -> [String; 2] {
    entries(field, ",").map(|entries| format!("[{{{}}}]", entries.join("},\n{")))
}

pub fn json() -> String {
    let [chars, pairs] = json_lists(|key, value| format!("\"{key}\": {value}"));
    format!(
        "{{\"pages\": {PAGES:?},\n\"chars\": {chars},\n\"kernings\": {pairs},\n\
         \"info\": {{\"charset\": [\"a\"], \"padding\": [1, 0, 0, 1], \"unicode\": true}},\n\
         \"common\": {{\"lineHeight\": 12, \"base\": 10, \"packed\": false}}}}\n"
    )
}

pub fn binary() -> Vec<u8> {
    let fields = |values: &[i32], sizes: &[usize]| -> Vec<u8> {
        let field = |(value, &size): (&i32, &usize)| value.to_le_bytes()[..size].to_vec();
        values.iter().zip(sizes).flat_map(field).collect()
    };
    let char_sizes = [4, 2, 2, 2, 2, 2, 2, 2, 1, 1];
    let blocks = [
        [&[12, 0, 0x40][..], &[0; 11], b"My Font\0"].concat(),
        fields(&[12, 10, 576, 13, 2, 0, 0], &[2, 2, 2, 2, 2, 1, 4]),
        format!("{}\0{}\0", PAGES[0], PAGES[1]).into(),
        all_char_fields().iter().flat_map(|values| fields(values, &char_sizes)).collect(),
        PAIRS.iter().flat_map(|values| fields(values, &[4, 4, 2])).collect(),
    ];
    let mut bytes = b"BMF\x03".to_vec();
    for (kind, block) in (1..).zip(blocks) {
        bytes.extend(fields(&[kind, block.len() as i32], &[1, 4]).into_iter().chain(block));
    }
    bytes
}

#[test]
fn glyphs_and_kerning_are_exact_and_a_stray_pair_is_ignored() {
    let font = folder_with_pages().compile(text(), "").unwrap();
    font.assert_draws(&letters(None));
    assert_eq!(font.pairs(), ["AV-2"]);
}

#[test]
fn kerning_is_optional() {
    let (folder, text, binary) = (folder_with_pages(), text(), binary());
    let font = folder.compile(text.split("kernings").next().unwrap(), "").unwrap();
    font.assert_draws(&letters(None));
    assert!(!font.packed().is_kerned());
    assert_eq!(folder.compile(&binary[..binary.len() - 25], "").unwrap(), font);
}

#[test]
fn every_form_saved_in_every_way_gives_the_same_words() {
    let folder = folder_with_pages();
    let clean = folder.compile(text(), "").unwrap();
    assert_eq!(folder.compile(binary(), "").unwrap(), clean);
    for form in [text(), xml(), json()] {
        // Only the spaces between fields may turn into tabs.
        for (way, bytes) in saved_variously(&form.replace("my font", "font")) {
            for name in PAGES {
                std::fs::copy(folder.path(name), folder.path(&name[3..])).unwrap();
            }
            assert_eq!(folder.compile(bytes, "").expect(way), clean, "{way}: {}", &form[..5]);
        }
    }
}

#[test]
fn exporters_quirks_change_nothing() {
    let folder = folder_with_pages();
    let clean = folder.compile(text(), "").unwrap();
    let quirks = [
        ("chnl=15", "chnl=0"),
        ("chnl=15", ""),
        ("   x=", " letter=\" \" x="),
        ("   x=", " letter=\"\"\" x="),
        ("   x=", " letter=\"=\" x="),
        ("   x=", " letter== x="),
        ("   y=0", " y = 0"),
        ("xoffset=-1", "xoffset=-1.25"),
        ("amount=-2", "amount=-1.7"),
        ("count=95", "count=4000000000"),
        ("count=2", "count=-1"),
        ("face=\"My Font\"", "face=My Font"),
        ("charset=\"\" unicode=1", "charset= unicode= chasrset=\"\""),
        ("unicode=1", "unicode=0"),
        ("base=10", "base=0"),
        ("lineHeight", "LINEHEIGHT"),
        ("info", "# exported\nINFO"),
        ("\"my font_0.png\"", "my font_0.png"),
        ("\"my font_0", "\"C:\\Users\\me\\my font_0"),
        ("\"my font_0", "\".\\my font_0"),
        ("chars count", "distanceField fieldType=none\nchars count"),
    ];
    for (old, new) in quirks {
        assert!(text().contains(old), "{old}");
        assert_eq!(folder.compile(text().replace(old, new), "").expect(new), clean, "{new}");
    }
}

#[test]
fn json_dialects_read_alike() {
    let folder = folder_with_pages();
    let clean = folder.compile(text(), "").unwrap();
    let [first, second] = PAGES;
    let [chars, pairs] = json_lists(|key, value| format!(r#""_{key}":"{value}""#));
    let from_xml = format!(
        r#"{{"font":{{"common":{{"_lineHeight":"12","_base":"10"}},
        "pages":{{"page":[{{"_id":"0","_file":"{first}"}},{{"_id":"1","_file":"{second}"}}]}},
        "chars":{{"char":{chars},"_count":"95"}},"kernings":{{"kerning":{pairs}}}}}}}"#
    );
    let with_lists = from_xml.replace("\"char\"", "\"list\"").replace("\"_", "\"");
    for dialect in [from_xml, with_lists] {
        assert_eq!(folder.compile(dialect, "").unwrap(), clean);
    }
}

#[test]
fn id_minus_one_is_the_fallback() {
    let folder = folder_with_pages();
    let hash = folder.compile(text(), "").unwrap().picture('#');
    for id in ["id=-1 ", "id=4294967295 "] {
        let font = folder.compile(text().replace("id=35 ", id), "").unwrap();
        assert!(!font.has('#'));
        assert_eq!(font.picture('€'), hash);
    }
}

#[test]
fn without_unicode_ids_follow_the_charset() {
    let folder = folder_with_pages();
    let with = |info: &str, flags| {
        let text = text().replace("=65 ", "=198 ").replace("charset=\"\" unicode=1", info);
        folder.compile(text, flags).unwrap().pairs()[0].chars().next().unwrap()
    };
    assert_eq!(with("charset=\"RUSSIAN\" unicode=0", ""), 'Ж');
    assert_eq!(with("charset=\"RUSSIAN\" unicode=1", ""), 'Æ');
    assert_eq!(with("charset=\"\" unicode=0", ""), 'Æ');
    assert_eq!(with("charset=\"\" unicode=0", "charset=cp1251"), 'Ж');
}

#[test]
fn every_page_is_a_build_input() {
    let folder = folder_with_pages();
    folder.compile(text(), "").unwrap();
    let (_, files) = font_compiler::compile_tracked(&folder.path("font.fnt"), &options(""));
    assert_eq!(files, ["font.fnt", PAGES[0], PAGES[1]].map(|name| folder.path(name)));
}

#[test]
fn faults_name_their_place() {
    let folder = folder_with_pages();
    let refused = |descriptor: String, parts: &[&str]| {
        assert_refused(folder.compile(descriptor, ""), &[&["font.fnt"], parts].concat());
    };
    let lost = folder.path("lost_1.png");
    refused(text().replace("my font_1", "lost_1"), &["line 4", lost.to_str().unwrap()]);
    refused(text().replace("my font_1.png", "font.fnt"), &["line 4", "page 1"]);
    refused(text().replace("page=1", "page=7"), &["line 7", "char 33", "page 7"]);
    refused(text().replace("y=0", "y=1"), &["line 6", "char 32", "576x13"]);
    refused(text().replace("xadvance=3", "xadvance=3,5"), &["line 6", "xadvance", "\"3,5\""]);
    refused(text().replace("height=13", "height=2000"), &["line 6", "limit of 1024"]);
    refused(text().replace("height=13", ""), &["line 6", "no `height`"]);
    refused(text().replace("lineHeight=12", "lineHeight=0"), &["lineHeight"]);
    refused(text().replace("page id=1", "page id=0"), &["line 4", "twice"]);
    refused(xml().replace("id=\"33\"", "id=\"33"), &["line 9", "XML"]);
    refused(format!("\n{}", xml().replace("x=\"12\"", "x=\"-12\"")), &["line 11", "out of range"]);
    refused(json().replace("\"id\": 34,", "\"id\": 34"), &["line 4", "JSON"]);
    refused(json().replace("\"id\": 34,", ""), &["line 4", "no `id`"]);
    refused(format!("{{\"a\":{}", "[".repeat(100_000)), &["line 1", "JSON"]);
    refused(format!("<font>{}", "<a>".repeat(100_000)), &["line 1", "XML"]);
    assert_refused(folder.compile(&binary()[..100], ""), &["byte 89", "cut off", "block 4"]);
    assert_refused(folder.compile(b"BMF\x02", ""), &["byte 3", "version 2"]);
}

#[test]
fn id_0_is_the_fallback_if_it_has_ink_and_there_is_no_other() {
    let (text, page) = (String::from_utf8(example("score.fnt")).unwrap(), example("score_0.png"));
    let fallback = |more: &[(i32, u8, u8)]| {
        let entry = |&(id, x, height): &(i32, u8, u8)| {
            format!("char id={id} x={x} y=0 width=5 height={height} xadvance=5\n")
        };
        let text = text.clone() + &more.iter().map(entry).collect::<String>();
        let font =
            compile_among(&[("a.fnt", text.as_bytes()), ("score_0.png", &page)], "").unwrap();
        " 0123456789".chars().find(|&digit| font.pixels(digit) == font.pixels('€'))
    };
    assert_eq!(fallback(&[(0, 15, 12)]), Some('3'));
    assert_eq!(fallback(&[(0, 15, 2), (63, 10, 12)]), Some('2'));
    assert_eq!(fallback(&[(-1, 20, 12), (0, 15, 12)]), Some('4'));
    assert_eq!(fallback(&[(0, 15, 12), (-1, 20, 12)]), Some('4'));
}

#[test]
fn a_subset_brings_a_font_within_the_limit_on_pixels() {
    let entry = |id| format!("char id={id} x=0 y=0 width=1024 height=1024 xadvance=5\n");
    let text = String::from_utf8(example("score.fnt")).unwrap()
        + &(256..321).map(entry).collect::<String>();
    let files = [("a.fnt", text.as_bytes()), ("score_0.png", &example("score_0.png"))];
    assert_refused(compile_among(&files, ""), &["256 MiB", "`subset`"]);
    assert!(compile_among(&files, "subset=1").unwrap().has('1'));
}
