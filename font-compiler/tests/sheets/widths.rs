//! Widths from a list or from a file beside the sheet.

use font_compiler::Error;

use crate::fixtures::*;

#[test]
fn a_strip_is_cut_edge_to_edge() {
    let sheet = draw(&["#.##.h.."]);
    let font = read(&sheet, &["widths=2,0,1,3", "chars=axbc", "spacing=1", "space_width=6"]);
    assert_eq!((font.chars(), font.advances("abc ")), (" abc".into(), vec![3, 2, 4, 6]));
    assert_eq!(font.ink('c'), [(0, 0, u32::MAX), (2, 0, 0xffff_ff80)]);
    assert_eq!(
        refused(&sheet, &["widths=5,4", "chars=ab"], &["9 pixels", "8 wide"]),
        Some("widths")
    );
    assert_eq!(refused(&sheet, &["widths=2,2", "chars=abc"], &["2 glyphs"]), Some("chars"));
}

#[test]
fn with_a_cell_the_whole_cell_is_drawn() {
    let sheet = draw(&["#..#.##.####"]);
    let font = read(&sheet, &["cell=4x1", "first=97", "widths=2,2"]);
    assert_eq!((font.chars(), font.advances("a"), font.ink('a')[1].0), (" ab".into(), vec![2], 3));
    let centered = read(&sheet, &["cell=4x1", "first=97", "widths=2,2", "centered"]);
    assert_eq!((font.ink('b')[0].0, centered.ink('b')[0].0), (1, 0));
    refused(&sheet, &["cell=4x1", "first=97", "widths=1,1,1,1"], &["3 cells", "4 numbers"]);
}

fn read_with_file(contents: &[u8]) -> Result<Font, Error> {
    let folder = tempfile::tempdir().unwrap();
    let [sheet, table] = ["sheet.png", "table"].map(|name| folder.path().join(name));
    draw(&["#..#.##.####"]).save(&sheet).unwrap();
    std::fs::write(&table, contents).unwrap();
    let options = options(&["cell=4x1", "first=97", "widths=table"])?;
    let (compiled, files) = font_compiler::compile_tracked(&sheet, &options);
    assert_eq!(files, [sheet, table]);
    Ok(Font(compiled?.words))
}

#[test]
fn a_file_gives_widths_by_code_however_it_was_saved() {
    let expected = read(&draw(&["#..#.##.####"]), &["cell=4x1", "first=97", "widths=2,0,3"]);
    let plain = "[Char Widths]\n97=2\n98=0\n99=3\n";
    let mut binary = [0; 512];
    (binary[97 * 2], binary[99 * 2]) = (2, 3);
    let utf16 = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for contents in [
        plain.into(),
        binary.into(),
        utf16,
        format!("{plain:512}").into(),
        Vec::from(
            "\u{feff}; widths\r\n[Font]\r\n97=9\r\n\r\n[char widths]\r\n 97 =\t2 ; a\r\n99=3",
        ),
        "99=3\r97=2".into(),
    ] {
        assert_eq!(read_with_file(&contents).unwrap(), expected);
    }
}

#[test]
fn a_bad_file_is_refused_by_name_and_line() {
    for (contents, message) in [
        (&b"[Char Widths]\n97=wide"[..], "table: line 2: expected CODE=WIDTH"),
        (b"97=1\n97=2", "table: line 2: code 97 has two widths"),
        (b"[Other]\n97=1", "no widths under"),
        (&[1; 256], "256 bytes is neither"),
    ] {
        let error = read_with_file(contents).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
        assert_eq!(error.option(), Some("widths"));
    }
}
