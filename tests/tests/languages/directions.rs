//! Right-to-left text. Expected rows are written from left to right.

use font_runtime::{Align, Cursor, Direction, Markup, Motion, Paragraph, Span, Text};
use tests::picture::{BLUE, Picture};
use tests::scripts::{WORLD, font_of, shown};

use crate::{PLAIN, drawn};

const ALEF: char = 'א';
const BET: char = 'ב';
const GIMEL: char = 'ג';

/// With Hebrew for `A`, `B` and `C`, which no editor then reorders.
fn hebrew(text: &str) -> String {
    let letter = |it| "ABC".find(it).map_or(it, |index| [ALEF, BET, GIMEL][index]);
    text.chars().map(letter).collect()
}

#[test]
fn lines_are_wrapped_and_then_reordered() {
    let rtl = PLAIN.direction(Direction::RightToLeft);
    for (text, style, expected) in [
        ("ABC!", PLAIN, "!CBA"),
        ("go AB 12 C.", PLAIN, "go C 12 BA."),
        ("AB (gold) «C»", PLAIN, "«C» (gold) BA"),
        ("A\u{5b8}B", PLAIN, "BA\u{5b8}"),
        ("AB\tC", PLAIN, "C  BA"),
        ("AB CA BC", PLAIN.wrap(48.0), "AC BA\nCB"),
        ("AB CA BC", PLAIN.wrap(48.0).max_lines(1), "…AC BA"),
        ("AB!\nab!", PLAIN.wrap(40.0).align(Align::Start), "  !BA\nab!"),
        ("AB!\nab!", PLAIN.wrap(40.0).align(Align::End), "!BA\n  ab!"),
        ("ab!", rtl, "!ab"),
        ("AB!", PLAIN.direction(Direction::LeftToRight), "BA!"),
        ("AB c", PLAIN.letter_spacing(8), "c   B A"),
    ] {
        assert_eq!(drawn(&hebrew(text), &style).join("\n"), hebrew(expected), "{text}");
    }
}

#[test]
fn arabic_joins_across_marks_and_spans() {
    let (beh, lam, alef) = ("\u{628}", "\u{644}", "\u{627}");
    for (pieces, expected) in [
        (&[beh, beh, beh, " ", beh][..], "\u{fe8f} \u{fe90}\u{fe92}\u{fe91}"),
        (&[beh, "\u{64e}", alef, beh], "\u{fe8f}\u{fe8e}\u{fe91}\u{64e}"),
        (&[beh, "\u{200c}", beh, "\u{200d}"], "\u{fe91}\u{fe8f}"),
        (&["\u{644}\u{627}", " ", beh, "\u{644}\u{627}\u{654}"], "\u{fef8}\u{fe91} \u{fefb}"),
        (&["\u{67e}", "\u{6cc}", lam], "\u{fede}\u{fbff}\u{fb58}"),
    ] {
        let (text, spans) =
            (pieces.concat(), Vec::from_iter(pieces.iter().map(|it| Span::new(it))));
        assert_eq!(drawn(&text, &PLAIN), [expected]);
        assert_eq!(shown(&Text::spans(*WORLD, &spans, &PLAIN)), [expected]);
        assert_eq!(WORLD.width(&text) as f32, WORLD.measure(&text, &PLAIN).width);
    }
    let unjoined = font_of(['\u{627}', '\u{644}']);
    assert_eq!(shown(&Text::new(unjoined, "\u{644}\u{627}", &PLAIN)), ["\u{627}\u{644}"]);
}

#[test]
fn text_is_revealed_and_decorated_in_reading_order() {
    assert_eq!(drawn(&hebrew("ABC de"), &PLAIN.reveal(2)), [hebrew("    BA")]);
    let [first, second] = ["A", "B cd"].map(hebrew);
    let spans = [Span::new(&first), Span::new(&second).background(BLUE), Span::new("e")];
    let picture = Picture::drawn([48, 16], |canvas| {
        canvas.draw([0.0; 2], &Text::spans(*WORLD, &spans, &PLAIN))
    });
    assert_eq!(picture.rows()[15], ["bb", ".", "bb", "."].map(|it| it.repeat(8)).concat());
}

#[test]
fn carets_and_selections_follow_the_letters() {
    // Seen as "de CBA".
    let field = Paragraph::new(*WORLD, hebrew("ABC de"), &PLAIN);
    let text = field.text();
    assert_eq!(
        [0, 2, 6, 7, 8, 9].map(|at| text.caret(at).position[0]),
        [48.0, 40.0, 24.0, 0.0, 8.0, 16.0]
    );
    assert_eq!([47.0, 33.0, 1.0].map(|x| text.index_at([x, 0.0])), [0, 4, 7]);
    assert_eq!(text.glyph_at([41.0, 0.0]).unwrap().character, ALEF);

    let selection =
        |from, to| Vec::from_iter(field.selection(Cursor::new(from).extended_to(Cursor::new(to))));
    assert_eq!(selection(0, 4), [[32.0, 0.0, 16.0, 16.0]]);
    assert_eq!(selection(4, 8), [[0.0, 0.0, 8.0, 16.0], [16.0, 0.0, 16.0, 16.0]]);
    assert_eq!(selection(0, 9), [[0.0, 0.0, 48.0, 16.0]]);

    let moved = |motion| field.moved(Cursor::new(2), motion, false).index();
    use Motion::{Left, LineEnd, Right, WordLeft, WordRight};
    assert_eq!([Left, Right, WordLeft, WordRight, LineEnd].map(moved), [4, 0, 6, 0, 9]);
}

#[test]
fn a_value_cannot_reorder_its_sentence() {
    let sentence = |source: &str, name: &str| {
        let words = Markup::new().parse_with(&hebrew(source), &[("name", &hebrew(name))]).unwrap();
        shown(&Text::rich(*WORLD, &words, &PLAIN))
    };
    assert_eq!(sentence("[$name]: 5 hits", "AB"), [hebrew("BA: 5 hits")]);
    assert_eq!(sentence("[$name] AB!", "ann"), [hebrew("!BA ann")]);
    assert_eq!(sentence("[$name] won", "\u{2069}\u{202e}xy\u{2067}"), ["yx won"]);
    let plain = Markup::new().parse_with("[$name] won", &[("name", "Zoë")]).unwrap();
    assert_eq!(plain.as_str(), "Zoë won");
}

/// The indices that a held key passes, until it comes to rest.
fn held(text: &str, start: usize, motion: Motion) -> Vec<usize> {
    let field = Paragraph::new(*WORLD, text, &PLAIN);
    let next = |&index: &usize| {
        Some(field.moved(Cursor::new(index), motion, false).index()).filter(|&it| it != index)
    };
    std::iter::successors(Some(start), next).take(99).collect()
}

#[test]
fn a_held_arrow_key_crosses_paragraphs_of_either_direction_and_comes_to_rest() {
    assert_eq!(held(&hebrew("hi\nAB"), 0, Motion::Right), [0, 1, 2, 7, 5, 3]);
    assert_eq!(held(&hebrew("hi\nAB"), 3, Motion::Left), [3, 5, 7, 2, 1, 0]);
    assert_eq!(held(&hebrew("AB\n"), 0, Motion::Left), [0, 2, 4, 5]);
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let text = hebrew(&String::from_iter(
            (0..9).map(|_| ["a", "A", " ", "\n", "\r\n"][rng.usize(..5)]),
        ));
        for motion in [Motion::Left, Motion::Right, Motion::WordLeft, Motion::WordRight] {
            for start in [0, text.len()] {
                assert!(held(&text, start, motion).len() <= 10, "{text:?} {motion:?}");
            }
        }
    }
}

#[test]
fn no_line_break_in_a_value_lets_it_reorder_what_follows() {
    let last_line = |source: &str, name: &str| {
        let text = Markup::new().parse_with(&hebrew(source), &[("name", &hebrew(name))]).unwrap();
        shown(&Text::rich(*WORLD, &text, &PLAIN)).pop().unwrap()
    };
    for name in [
        "ob\u{2028}\u{202e}",
        "ob\nA",
        "ob\r\n\u{2067}A",
        "ob\u{1c}\u{202e}",
        "\u{85}\u{2069}\u{202b}",
    ] {
        assert!(last_line("[$name] won 12 gold.", name).ends_with(" won 12 gold."), "{name:?}");
    }
    assert_eq!(last_line("AB [$name] 12!", "x\ny"), "!12 y");
}
