//! Shrinking, justifying, tab stops and the alignment of paragraphs.

use fastrand::Rng;
use font_runtime::{
    Align, Color, Font, Markup, Paragraph, RichText, Span, Style, Text, fonts::MONO,
    fonts::PROPORTIONAL,
};
use tests::fonts::ROUND;
use tests::picture::{Picture, RED};
use tests::scripts::{WORLD, shown};

const PLAIN: Style = Style::new();

fn drawn(text: &str, style: &Style) -> Vec<String> {
    shown(&Text::new(*WORLD, text, style))
}

#[test]
fn a_pixel_font_shrinks_by_whole_scales_and_then_is_cut() {
    let fitted = |size| Text::new(*WORLD, "Neues Spiel", &PLAIN.scale(3.0)).shrink_to_fit(size);
    let sizes = [[264.0, 48.0], [263.0, 48.0], [120.0, 96.0], [119.0, 96.0], [100.0, 48.0]]
        .map(|it| fitted(it).size());
    assert_eq!(
        sizes.map(|it| [it.width, it.height]),
        [[264.0, 48.0], [176.0, 32.0], [120.0, 96.0], [80.0, 64.0], [88.0, 16.0]]
    );
    assert_eq!(shown(&fitted([64.0, 20.0])), ["Neues S…"]);
    assert_eq!(shown(&fitted([24.0, 32.0])), ["Neu", "es…"]);
    assert_eq!(shown(&fitted([f32::NAN, -1.0])), ["…"]);
}

#[test]
fn a_scalable_font_shrinks_just_enough() {
    for width in (80..200).map(|it| it as f32) {
        let text =
            Text::new(ROUND, "Einstellungen", &PLAIN.scale(4.0)).shrink_to_fit([width, 70.0]);
        assert!((width - 3.0..=width).contains(&text.size().width) && text.lines().count() == 1);
    }
    assert_eq!(
        Text::new(ROUND, "Einstellungen", &PLAIN).shrink_to_fit([30.0, 14.0]).size().height,
        12.0
    );
}

#[test]
fn justified_lines_reach_both_edges_but_for_the_last() {
    let style = PLAIN.wrap(72.0).align(Align::Justify);
    assert_eq!(drawn("a bb cc ddddd eee f\ng h", &style), ["a  bb  cc", "ddddd eee", "f", "g h"]);
    assert_eq!(drawn("  a b cccccc", &style), ["  a     b", "cccccc"]);
    assert_eq!(drawn("a b cc\u{ad}dddddd", &style), ["a  b  cc-", "dddddd"]);
    assert_eq!(drawn("אב ג דדדדדדד", &style), ["ג      בא", "  דדדדדדד"]);
    assert_eq!(drawn("あいう abcdefg", &style), ["あ   い   う", "abcdefg"]);
}

#[test]
fn each_tab_goes_to_its_own_stop() {
    let style = PLAIN
        .tab_stop(32.0, Align::Left)
        .tab_stop(96.0, Align::Right)
        .tab_stop(136.0, Align::Center);
    let table = "a\tb\t120\txx\tz\nlonger\tb\t5\txxxx\n\t\t77";
    assert_eq!(
        drawn(table, &style),
        ["a   b    120    xx  z", "longer b   5   xxxx", "          77"]
    );
}

#[test]
fn markup_aligns_paragraphs_outlines_words_and_knows_common_colours() {
    let parse = |source| Markup::new().parse(source).unwrap();
    let rich = parse("[align=center]ab[/]\nabcdef\n[align=Right]a[/]bc");
    assert_eq!(shown(&Text::rich(*WORLD, &rich, &PLAIN)), ["  ab", "abcdef", "   abc"]);
    assert_eq!(
        shown(&Text::rich(*WORLD, &rich, &PLAIN.wrap(16.0))),
        ["ab", "ab", "cd", "ef", "ab", " c"]
    );

    let picture = |text: &Text| Picture::drawn([40, 24], |canvas| canvas.draw([4.0; 2], text));
    let shadowed = PLAIN.shadow(Color::rgb(0, 0, 255), [1, 1]);
    let expected = picture(&Text::new(MONO, "Hit", &shadowed.outline(RED, 2)));
    picture(&Text::rich(MONO, &parse("[outline=RED 2]Hit[/]"), &shadowed))
        .assert_near(&expected, 0);
    assert_eq!(parse("[color=orange]a[/]"), parse("[color=#ffa500]a[/]"));

    // A game's own names come first.
    let own = Markup::new().color("red", Color::WHITE).style("outline", Span::default().bold());
    assert_eq!(own.parse("[color=red][outline]a[/][/]").unwrap(), parse("[color=white][b]a[/][/]"));
}

fn random_markup(rng: &mut Rng) -> RichText<'static> {
    const PIECES: [&str; 10] =
        [" ", " ", " ", "\t", "To", "AVA", "mill", "[size=1.5]Big[/]", "[b]ox[/]", "wo\u{ad}rd"];
    let mut paragraph = |_| {
        let words =
            String::from_iter((0..rng.usize(..14)).map(|_| PIECES[rng.usize(..PIECES.len())]));
        match rng.choice(["", "", "", "center", "right", "justify"]).unwrap() {
            "" => words,
            align => format!("[align={align}]{words}[/]"),
        }
    };
    Markup::new().parse(&[0; 3].map(&mut paragraph).join("\n")).unwrap()
}

/// Each letter is where it is said to be, is found there, and leaves its ink there.
fn assert_agrees(text: &Text, font: Font) {
    let [left, top, width, height] = text.bounds();
    for glyph in text.glyphs().filter(|it| it.character.is_ascii_alphabetic()) {
        let ([x, y], size) = (glyph.position, glyph.size);
        assert!(
            x >= left - 0.01
                && x + size.width <= left + width + 0.01
                && y + size.height <= top + height + 0.01
        );
        assert_eq!(text.glyph_at([x + size.width / 2.0, y + size.height / 2.0]), Some(glyph));
        assert_eq!(text.caret(glyph.byte_index).position, glyph.position);
        assert_eq!(text.index_at([x + 0.01, y + 1.0]), glyph.byte_index);
        let hide_others = |other: &font_runtime::Glyph| {
            font_runtime::Effect::new().opacity((*other == glyph).into())
        };
        let [ink_x, ink_y, ink_width, ink_height] = text.effect(&hide_others).ink_bounds().unwrap();
        // Round strokes overhang a little.
        let slack = if font.is_scalable() { 1.0 + size.height / 16.0 } else { 0.0 };
        assert!(ink_x >= x - slack && ink_x + ink_width <= x + size.width + slack, "{glyph:?}");
        assert!(ink_y >= y - slack && ink_y + ink_height <= y + size.height + slack, "{glyph:?}");
    }
}

#[test]
fn measuring_hits_and_drawing_agree() {
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        let (font, rich, size) = (
            [PROPORTIONAL, ROUND][seed as usize % 2],
            random_markup(rng),
            [rng.u8(60..) as f32, rng.u8(30..) as f32],
        );
        let mut style = PLAIN
            .scale(rng.u8(1..4).into())
            .align(rng.choice([Align::Left, Align::Justify, Align::Right]).unwrap());
        for _ in 0..rng.u8(..3) {
            style = style.tab_stop(
                rng.u8(..60).into(),
                rng.choice([Align::Left, Align::Center, Align::Right]).unwrap(),
            );
        }
        let paragraph = Paragraph::new(font, rich.clone(), &style);
        let [text, kept] = [Text::rich(font, &rich, &style), paragraph.text()]
            .map(|text| if seed % 3 == 0 { text } else { text.shrink_to_fit(size) });
        println!("seed {seed}: {text:?}");
        assert!(text.glyphs().eq(kept.glyphs()) && text.bounds() == kept.bounds());
        assert!(
            seed % 3 == 0
                || text.size().width <= size[0] + 0.01 && text.size().height <= size[1] + 0.01
        );
        assert_agrees(&text, font);
    }
}
