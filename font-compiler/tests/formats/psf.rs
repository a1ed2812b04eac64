use crate::support::{assert_refused, compile, gzip, letters};
use crate::writers::psf2;

fn table(letters: &[crate::support::Letter]) -> Vec<u8> {
    letters.iter().flat_map(|letter| [letter.character as u8, 0xff]).collect()
}

/// PSF 1, with ASCII at its own codes.
fn psf1(mode: u8, table: &[u16]) -> Vec<u8> {
    let mut cells = vec![0; if mode & 1 == 0 { 256 * 12 } else { 512 * 12 }];
    let rows = letters(None).into_iter().flat_map(|letter| letter.rows);
    cells[32 * 12..].iter_mut().zip(rows).for_each(|(byte, row)| *byte = (row >> 8) as u8);
    let table = table.iter().flat_map(|code| code.to_le_bytes());
    [0x36, 0x04, mode, 12].into_iter().chain(cells).chain(table).collect()
}

#[test]
fn version_2_is_exact_and_keeps_its_cell_order() {
    let mut letters = letters(Some(10));
    letters.reverse();
    let bytes = psf2(&letters, &table(&letters));
    let font = compile(&bytes, "").unwrap();
    font.assert_draws(&letters);
    assert_eq!(font.packed().find('~'), Some(0));
    assert_eq!(compile(gzip(&bytes), "").unwrap(), font);
}

#[test]
fn characters_share_a_glyph_and_sequences_are_skipped() {
    let table =
        ["AΑА".as_bytes(), b"\xfe", "C\u{301}".as_bytes(), b"\xff\xff", "😀".as_bytes(), b"\xff"];
    let font = compile(psf2(&letters(None)[33..36], &table.concat()), "").unwrap();
    assert_eq!(
        ['A', 'Α', 'А', '😀'].map(|found| font.packed().find(found)),
        [0, 0, 0, 2].map(Some)
    );
    assert!(!font.has('C') && !font.has('\u{301}'));

    let mut table = vec![0xffff; 512];
    table.splice(300..300, [0x416, 0xfffe, 0x43, 0x301]);
    let font = compile(psf1(0b101, &table), "").unwrap();
    assert_eq!(font.packed().find('Ж'), Some(300));
    assert!(!font.has('C'));
}

#[test]
fn with_no_table_only_ascii_is_known() {
    let font = compile(psf1(0, &[]), "").unwrap();
    font.assert_draws(letters(Some(8)).iter().filter(|letter| letter.character.is_alphabetic()));
    assert!(!font.has('é') && !font.has('─'));
    assert_eq!(compile(psf1(0, &[]), "charset=cp437").unwrap().packed().find('─'), Some(196));
    assert_refused(compile(psf1(2, &[0xffff; 256]), "charset=cp437"), &["Unicode table"]);
}

#[test]
fn faults_name_their_offset() {
    let letters = letters(None);
    let bytes = psf2(&letters, &table(&letters));
    let with = |offset: usize, value: u32| {
        compile([&bytes[..offset], &value.to_le_bytes(), &bytes[offset + 4..]].concat(), "")
    };
    assert_refused(with(16, u32::MAX), &["byte 32", "4294967295 glyphs"]);
    assert_refused(with(28, 0), &["header", "0x12"]);
    assert_refused(with(28, 17), &["header", "17x12", "24 bytes"]);
    assert_refused(with(24, 5000), &["limit of 1024"]);
    assert_refused(with(8, u32::MAX), &["byte 4294967295"]);
    assert_refused(with(32 + 95 * 24, 0xffff_ffc3), &["byte 2312", "UTF-8"]);
    assert_refused(compile(&bytes[..bytes.len() - 1], ""), &["cut off", "Unicode table"]);
}
