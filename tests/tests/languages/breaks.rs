//! Where lines break.

use font_runtime::{Paragraph, Span, Text};
use tests::scripts::{WORLD, shown};

use crate::{PLAIN, drawn};

#[test]
fn punctuation_keeps_to_its_word() {
    for (text, cells, expected) in [
        ("Et quoi ?", 8, &["Et", "quoi ?"][..]),
        ("HP (-5)", 6, &["HP", "(-5)"]),
        ("run -v", 5, &["run", "-v"]),
        ("either/or", 8, &["either/", "or"]),
        ("a ( b", 4, &["a", "( b"]),
        ("あいう。え", 3, &["あい", "う。え"]),
        ("ab「い」", 4, &["ab", "「い」"]),
        ("ab\u{2028}cd\u{85}e\u{c}f", 9, &["ab", "cd", "e", "f"]),
    ] {
        assert_eq!(drawn(text, &PLAIN.wrap(8.0 * cells as f32)), expected);
    }
}

#[test]
fn a_soft_hyphen_shows_only_at_a_break_and_then_fits() {
    let word = "Donau\u{ad}dampf\u{ad}schiff";
    for (cells, expected) in [
        (16, &["Donaudampfschiff"][..]),
        (11, &["Donaudampf-", "schiff"]),
        (10, &["Donau-", "dampf-", "schiff"]),
    ] {
        let style = PLAIN.wrap(8.0 * cells as f32);
        assert_eq!(drawn(word, &style), expected);
        assert_eq!(shown(&Paragraph::new(*WORLD, word, &style).text()), expected);
        assert_eq!(
            WORLD.measure(word, &style).width,
            8.0 * expected.iter().map(|it| it.len()).max().unwrap() as f32
        );
    }
    assert_eq!(drawn("ab\u{ad} cd", &PLAIN.wrap(32.0)), ["ab", "cd"]);
    let spans = [Span::new("ab"), Span::new("\u{ad}"), Span::new("cd")];
    assert_eq!(shown(&Text::spans(*WORLD, &spans, &PLAIN.wrap(24.0))), ["ab-", "cd"]);
}

#[test]
fn korean_words_can_be_kept_whole() {
    assert_eq!(drawn("말 한국어", &PLAIN.wrap(32.0)), ["말 한국", "어"]);
    assert_eq!(drawn("말 한국어", &PLAIN.wrap(32.0).keep_korean_words()), ["말", "한국어"]);
}
