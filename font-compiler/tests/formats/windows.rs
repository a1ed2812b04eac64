use crate::support::*;

const CHARSET: usize = 85;
const FIRST_CODE: usize = 95;

fn put(bytes: &mut [u8], at: usize, value: usize, size: usize) {
    bytes[at..at + size].copy_from_slice(&value.to_le_bytes()[..size]);
}

/// Printable ASCII, moved right so that glyphs have ink in two columns of bytes.
fn wide_letters() -> Vec<Letter> {
    let widen = |letter: Letter| Letter {
        advance: letter.advance + 5,
        rows: letter.rows.map(|row| row >> 5),
        ..letter
    };
    letters(None).into_iter().map(widen).collect()
}

/// The wide letters as a font resource of version 2 or 3, whose default character is `#`.
pub fn fnt(version: usize) -> Vec<u8> {
    let (header, entry) = if version == 3 { (148, 6) } else { (118, 4) };
    let letters = wide_letters();
    let mut bytes = vec![0; header + entry * (letters.len() + 1)];
    for (index, letter) in letters.iter().enumerate() {
        let (at, offset) = (header + entry * index, bytes.len());
        put(&mut bytes, at, letter.advance, 2);
        put(&mut bytes, at + 2, offset, entry - 2);
        for column in 0..letter.advance.div_ceil(8) {
            bytes.extend(letter.rows.map(|row| row.to_be_bytes()[column]));
        }
    }
    for (at, value) in [(0, version << 8), (2, bytes.len()), (74, BASELINE), (88, HEIGHT)] {
        put(&mut bytes, at, value, 2);
    }
    bytes[FIRST_CODE..][..3].copy_from_slice(&[32, 126, 3]);
    bytes
}

/// A 32-bit library whose resources are of this type. Its one section is at 0x200 in the file.
pub fn pe(kind: usize, font: &[u8]) -> Vec<u8> {
    const DIRECTORY: usize = 1 << 31;
    let mut bytes = vec![0; 0x258];
    bytes[..2].copy_from_slice(b"MZ");
    bytes[0x40..][..2].copy_from_slice(b"PE");
    let header = [(0x3c, 0x40), (0x46, 1), (0x54, 224), (0x58, 0x10b), (0xc8, 0x1000)];
    let section = [(0x144, 0x1000), (0x148, 0x58 + font.len()), (0x14c, 0x200)];
    let types = [(0x20e, 1), (0x210, kind), (0x214, DIRECTORY | 0x18)];
    let names = [(0x226, 1), (0x228, 1), (0x22c, DIRECTORY | 0x30)];
    let languages = [(0x23e, 1), (0x240, 0x409), (0x244, 0x48), (0x248, 0x1058)];
    for (at, value) in [&header[..], &section, &types, &names, &languages].concat() {
        put(&mut bytes, at, value, 4);
    }
    [&bytes, font].concat()
}

fn edited(at: usize, values: &[u8]) -> Vec<u8> {
    let mut bytes = fnt(3);
    bytes[at..at + values.len()].copy_from_slice(values);
    bytes
}

#[test]
fn every_glyph_is_exact_in_each_version_and_in_a_library() {
    let padded = [fnt(2), vec![0; 9]].concat();
    for bytes in [fnt(2), fnt(3), padded, pe(8, &fnt(3))] {
        let font = compile(bytes, "").unwrap();
        font.assert_draws(&wide_letters());
        assert_eq!(font.picture('€'), font.picture('#'));
    }
}

#[test]
fn size_picks_a_font_of_the_library_and_the_first_is_the_default() {
    let compiled = font_compiler::compile_bytes(&example("score.fon"), &options("")).unwrap();
    assert!(compiled.notes[0].contains("sizes 12, 24"));
    Font::from(compiled).assert_draws(&letters(None)[16..26]);
    let large = compile(example("score.fon"), "size=24").unwrap();
    assert_eq!((large.packed().line_height(), large.metrics('0').advance), (24, 10));
    assert_refused(compile(example("score.fon"), "size=16"), &["sizes are 12, 24"]);
}

#[test]
fn external_leading_is_part_of_the_line() {
    let font = compile(edited(78, &[2]), "").unwrap();
    assert_eq!((font.packed().line_height(), font.packed().baseline()), (14, 10));
}

#[test]
fn codes_follow_the_charset() {
    let mark = compile(fnt(3), "").unwrap().picture('!');
    let mut bytes = edited(FIRST_CODE, &[0xc3, 0xc4]);
    for (number, flags, character) in
        [(0, "", 'Ä'), (1, "", 'Ä'), (204, "", 'Д'), (255, "", '─'), (255, "charset=koi8-r", 'д')]
    {
        bytes[CHARSET] = number;
        assert_eq!(compile(&bytes, flags).unwrap().picture(character), mark, "{number}");
    }
}

#[test]
fn faults_are_named() {
    assert_refused(compile(edited(66, &[1]), ""), &["stroke font"]);
    assert_refused(compile(edited(1, &[1]), ""), &["version 0x100"]);
    assert_refused(compile(edited(118, &[0x20]), ""), &["colours"]);
    assert_refused(compile(edited(FIRST_CODE, &[9, 8]), ""), &["codes 9 to 8"]);
    assert_refused(compile(edited(148, &[0, 9]), ""), &["byte 148", "limit of 1024"]);
    assert_refused(compile(&fnt(2)[..900], ""), &["byte ", "cut off", "a glyph"]);
    assert_refused(compile(&example("score.fon")[..140], ""), &["cut off", "resources"]);
    assert_refused(compile(pe(3, &fnt(3)), ""), &["no bitmap font"]);
}
