use crate::support::{assert_refused, compile, letters, saved_variously};
use crate::writers;

#[test]
fn every_glyph_is_exact() {
    let letters = letters(Some(16));
    compile(writers::hex(&letters), "size=12").unwrap().assert_draws(&letters);
}

#[test]
fn the_way_it_was_saved_changes_nothing() {
    let text = writers::hex(&letters(None));
    let clean = compile(&text, "size=12").unwrap();
    let mut forms = saved_variously(&text);
    forms.push(("lower case", text.to_lowercase().into()));
    forms.push(("comments", format!("# a font: ours\n{text}#\n").into()));
    forms.push(("unsorted", text.lines().rev().collect::<Vec<_>>().join("\n").into()));
    forms.push(("repeats", format!("0041:{}\n{text}", "FF".repeat(12)).into()));
    for (way, bytes) in forms {
        assert_eq!(compile(bytes, "size=12").expect(way), clean, "{way}");
    }
}

#[test]
fn glyphs_are_16_high_and_of_any_whole_number_of_bytes() {
    let text = format!("0049:{}\n01F600:{}\nD800:{0}", "10".repeat(16), "8001".repeat(16));
    let font = compile(text, "").unwrap();
    assert_eq!(font.picture('I'), ["...#...."; 16]);
    assert_eq!(font.picture('😀'), ["#..............#"; 16]);
}

#[test]
fn another_height_asks_for_size() {
    for rows in [8, 12, 32] {
        let refusal = compile(format!("0049:{}", "0100".repeat(rows * rows / 16)), "");
        assert_eq!(refusal.as_ref().err().and_then(|error| error.option()), Some("size"));
        assert_refused(refusal, &["line 1", "U+0049", "`size`"]);
    }
}

#[test]
fn a_subset_keeps_the_baseline() {
    let font = compile(writers::hex(&letters(None)), "size=12 subset=gy").unwrap();
    font.assert_draws(letters(Some(16)).iter().filter(|letter| "gy".contains(letter.character)));
    assert_eq!(font.packed().chars().count(), 3);
}

#[test]
fn faults_name_their_line() {
    let good = format!("0049:{}\n\n", "10".repeat(16));
    assert_refused(compile(format!("{good}0050 1010"), ""), &["line 3", "CODE:ROWS"]);
    assert_refused(compile(format!("{good}110000:10"), ""), &["line 3", "CODE:ROWS"]);
    assert_refused(compile(format!("{good}0050:{}", "1G".repeat(16)), ""), &["line 3", "U+0050"]);
    let wide = format!("{good}4E00:{}", "00".repeat(16 * 129));
    assert_refused(compile(wide, ""), &["line 3", "limit of 1024"]);
}

#[test]
fn the_glyph_limit_is_enforced() {
    let text: String = (0x10000..=0x30000).map(|code| format!("{code:X}:00000000\n")).collect();
    assert_refused(compile(text, "size=4"), &["line 131073", "limit of 131072 glyphs"]);
}
