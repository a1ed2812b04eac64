use crate::support::{assert_refused, compile, example, gzip, letters};
use crate::writers;

#[test]
fn every_padding_unit_and_order_reads_alike() {
    let letters = letters(None);
    for (padding, unit) in [(0, 0), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 2)] {
        for orders in [0, 0x4, 0x8, 0xc] {
            for metrics in [0, 0x100] {
                let format = padding | unit << 4 | orders | metrics;
                let font = compile(writers::pcf(&letters, format), "").unwrap();
                font.assert_draws(&letters);
                assert_eq!(font.picture('€'), font.picture('#'), "the default character");
            }
        }
    }
}

#[test]
fn the_output_of_bdftopcf_equals_its_source() {
    assert_eq!(compile(example("score.pcf.gz"), ""), compile(example("score.bdf"), ""));
    let digits = &letters(None)[16..26];
    compile(example("score.pcf.gz"), "").unwrap().assert_draws(digits);
}

#[test]
fn the_font_name_gives_the_encoding() {
    let mut letters = letters(None);
    letters.truncate(2);
    letters[0].character = '\u{b5}';
    let mut bytes = writers::pcf(&letters, 0xe);
    assert!(compile(&bytes, "").unwrap().has('¶'));
    let name = bytes.windows(9).position(|window| window == b"iso8859-1").unwrap();
    bytes[name + 8] = b'5';
    assert!(compile(&bytes, "").unwrap().has('Ж'));
}

#[test]
fn counts_are_checked_against_the_file() {
    let bytes = writers::pcf(&letters(None), 0);
    let table =
        |index: usize| u32::from_le_bytes(bytes[20 + index * 16..][..4].try_into().unwrap());
    for (offset, part) in
        [(4, "list of tables"), (table(0) + 4, "properties"), (table(2) + 4, "metrics")]
    {
        let mut bytes = bytes.clone();
        bytes[offset as usize..][..4].fill(0xff);
        assert_refused(compile(bytes, ""), &[&format!("byte {}", offset + 4), part]);
    }
    assert_refused(compile(&bytes[..bytes.len() - 1], ""), &["cut off", "encodings"]);
    assert_refused(compile(&gzip(&bytes)[..200], ""), &["byte 200", "gzip"]);
}
