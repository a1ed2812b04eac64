//! Owned text and kept layouts, and what can be asked of a text's lines.

use fastrand::Rng;
use font_runtime::{Align, Effect, Font, Glyph, Paragraph, RichText, Span, Style, Text};
use tests::fonts::{F, TINY, random_font, random_string};
use tests::picture::{BLUE, Picture, RED, assert_picture};
use tests::random::{decorate, emphasise, random_flow, random_spans};

const PLAIN: Style = Style::new();

fn random_style(rng: &mut Rng) -> Style {
    let scale = f32::from(rng.u8(1..3));
    let style = random_flow(rng, scale).anchor([f32::from(rng.u8(0..2)) / 4.0, 0.0]);
    let style = if rng.u8(0..4) == 0 { style } else { style.wrap(rng.f32() * 120.0) };
    match rng.u8(0..8) {
        0 => style.max_lines(rng.usize(1..5)),
        1 => style.line_height(rng.u16(4..14)),
        2 => style.bold(),
        3 => style.reveal(rng.usize(..40)),
        4 => style.outline(RED, 2).clip([3.0, rng.f32() * 60.0, 90.0, 20.0]),
        _ => style,
    }
}

#[track_caller]
fn assert_same(kept: &Text, streamed: &Text, rng: &mut Rng) {
    assert_eq!(kept.bounds(), streamed.bounds(), "{streamed:?}");
    assert!(kept.lines().eq(streamed.lines()), "{streamed:?}");
    assert!(kept.glyphs().eq(streamed.glyphs()), "{streamed:?}");
    for _ in 0..4 {
        let (point, index) = ([rng.f32() * 120.0 - 20.0, rng.f32() * 90.0], rng.usize(..90));
        assert_eq!(kept.glyph_at(point), streamed.glyph_at(point), "{streamed:?}");
        assert_eq!(kept.index_at(point), streamed.index_at(point), "{streamed:?}");
        assert_eq!(kept.caret(index), streamed.caret(index), "{streamed:?}");
    }
    let (at, first) = ([20.0, rng.f32() * -40.0], rng.usize(..4));
    let draw = |text: Text| Picture::drawn([128, 64], |canvas| canvas.draw(at, &text));
    draw(*kept).assert_near(&draw(*streamed), 0);
    let page = |text: &Text| draw(text.only_lines(first..first + 2));
    page(kept).assert_near(&page(streamed), 0);
}

#[test]
fn a_kept_layout_equals_a_streamed_one() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let [font, other] = [random_font(&mut rng), random_font(&mut rng)];
        let (string, style) = (random_string(&mut rng, 60), random_style(&mut rng));
        let mut spans = random_spans(&mut rng, &string);
        decorate(&mut rng, &mut spans, other);
        emphasise(&mut rng, &mut spans);
        let fallbacks = &[other][..rng.usize(0..2)];
        let rich: RichText = spans.iter().copied().collect();
        let mut kept = Paragraph::new(font, rich, &random_style(&mut rng)).fallbacks(fallbacks);
        kept.set_style(&style);
        assert_same(
            &kept.text(),
            &Text::spans(font, &spans, &style).fallbacks(fallbacks),
            &mut rng,
        );
    }
}

/// Characters, each with its own look, as the model of a text that is edited.
type Letters = Vec<(char, Span<'static>)>;

fn random_letters(rng: &mut Rng, font: Font<'static>) -> Letters {
    let mut look = [Span::default()];
    decorate(rng, &mut look, font);
    emphasise(rng, &mut look);
    random_string(rng, 14).chars().map(|character| (character, look[0])).collect()
}

fn rich_text_of(letters: &Letters) -> RichText<'static> {
    let mut text = RichText::new();
    for &(character, look) in letters {
        text.push_styled(character.encode_utf8(&mut [0; 4]), look);
    }
    text
}

#[test]
fn an_edited_paragraph_equals_a_new_one() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..60 {
        let [font, other] = [random_font(&mut rng), random_font(&mut rng)];
        let style = random_style(&mut rng);
        let (mut paragraph, mut model) = (Paragraph::new(font, "", &style), Letters::new());
        for _ in 0..16 {
            let new = random_letters(&mut rng, other);
            if rng.u8(0..3) == 0 {
                paragraph.push_line(rich_text_of(&new));
                model.extend((!model.is_empty()).then_some(('\n', Span::default())));
                model.extend(new);
            } else {
                let start = rng.usize(..=model.len());
                let end = (start + rng.usize(..6)).min(model.len());
                let bytes =
                    |count| model[..count].iter().map(|(it, _)| it.len_utf8()).sum::<usize>();
                paragraph.replace(bytes(start)..bytes(end), rich_text_of(&new));
                model.splice(start..end, new);
            }
            let expected = rich_text_of(&model);
            assert_eq!(paragraph.as_str(), expected.as_str());
            assert_same(&paragraph.text(), &Text::rich(font, &expected, &style), &mut rng);
        }
    }
}

#[test]
fn a_replacement_takes_any_range() {
    let mut paragraph = Paragraph::new(*F, "aéb", &PLAIN);
    assert_eq!(paragraph.replace(2..99, "x").index(), 2);
    assert_eq!(paragraph.as_str(), "ax");
    let (start, end) = (1, 0);
    assert_eq!(paragraph.replace(start..end, "-").index(), 2);
    assert_eq!(paragraph.as_str(), "a-x");
    paragraph.replace(.., "");
    assert_eq!((paragraph.as_str(), paragraph.line_count()), ("", 1));
}

#[test]
fn lines_have_their_bytes_and_boxes() {
    let style = PLAIN.wrap(80.0).align(Align::Right).scale(2.0).line_spacing(1);
    let text = Text::new(*F, "one twoé\r\n\nx", &style);
    let lines: Vec<_> = text.lines().map(|line| (line.index, line.range, line.bounds)).collect();
    let expected = [
        (0, 0..4, [32.0, 0.0, 48.0, 16.0]),
        (1, 4..11, [16.0, 18.0, 64.0, 16.0]),
        (2, 11..12, [80.0, 36.0, 0.0, 16.0]),
        (3, 12..13, [64.0, 54.0, 16.0, 16.0]),
    ];
    assert_eq!(lines, expected);
    assert_eq!(text.bounds(), [16.0, 0.0, 64.0, 70.0]);
}

#[test]
fn a_range_of_lines_is_drawn_and_hit_from_the_top() {
    let text = Text::new(*TINY, "H\nL\nO\nT", &PLAIN);
    let page = text.only_lines(1..3);
    assert_picture(&page, &["#..", "#..", "###", "...", "...", "###", "#.#", "###"]);
    assert_eq!(page.size().height, 10.0);
    assert_eq!(
        page.glyph_at([1.0, 6.0]).map(|glyph| (glyph.character, glyph.line)),
        Some(('O', 2))
    );
    assert_eq!(page.glyph_at([1.0, 11.0]), None);
    assert_picture(&text.only_lines(4..9), &[]);
}

#[test]
fn ink_bounds_are_those_of_the_pixels() {
    let text = |string, style: Style| Text::new(*TINY, string, &style).ink_bounds();
    assert_eq!(text(" .", PLAIN), Some([2.0, 2.0, 1.0, 1.0]));
    assert_eq!(text(" .", PLAIN.outline(RED, 1).scale(2.0)), Some([2.0, 2.0, 6.0, 6.0]));
    assert_eq!(text("I", PLAIN.shadow(BLUE, [2, -1])), Some([0.0, -1.0, 3.0, 4.0]));
    assert_eq!(text(" \n", PLAIN), None);
    let lift = |_: &Glyph| Effect::new().offset([0.0, -4.0]);
    let lifted = Text::new(*TINY, "I", &PLAIN).effect(&lift);
    assert_eq!(lifted.ink_bounds(), Some([0.0, -4.0, 1.0, 3.0]));
}

#[test]
fn a_hit_gives_the_span_s_tag_or_nothing() {
    let spans = [Span::new("go "), Span::new("north").tag(3), Span::new("\nx")];
    let hit = |style: Style, point| {
        let glyph = Text::spans(*F, &spans, &style).glyph_at(point);
        glyph.map(|glyph| (glyph.character, glyph.tag))
    };
    assert_eq!(hit(PLAIN, [23.9, 0.0]), Some((' ', None)));
    assert_eq!(hit(PLAIN, [24.0, 7.9]), Some(('n', Some(3))));
    for point in [[64.0, 0.0], [-0.1, 0.0], [0.0, -0.1], [8.0, 8.0], [0.0, 16.0], [f32::NAN; 2]] {
        assert_eq!(hit(PLAIN, point), None, "at {point:?}");
    }
    assert_eq!(hit(PLAIN.reveal(3), [24.0, 0.0]), None);
    let turned = PLAIN.rotate(std::f32::consts::FRAC_PI_2);
    assert_eq!(hit(turned, [-4.0, 36.0]), Some(('o', Some(3))));
}
