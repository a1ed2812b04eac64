//! Emphasis, fading, gradients, fills, and lines that mix sizes.

use font_runtime::{Color, Effect, Font, Glyph, Span, Style, Text, fonts};
use tests::fonts::{F, ICONS, SOFT, TINY, drawn, leak, set_of};
use tests::picture::{BLUE, GREEN, Picture, RED, assert_picture};

const PLAIN: Style = Style::new();
const BLACK: Color = Color::rgb(0, 0, 0);

/// An `I` that is one stroke of seven pixels.
fn stroke_font() -> Font<'static> {
    leak(&set_of(8, 7, [('I', drawn("# # # # # # #", 2))]))
}

fn on_white(text: &Text) -> Picture {
    Picture::drawn([64, 32], |canvas| {
        canvas.fill([0.0, 0.0], [0.0, 0.0, 64.0, 32.0], &PLAIN);
        canvas.draw([8.0, 8.0], text);
    })
}

#[test]
fn bold_thickens_strokes_and_keeps_narrow_gaps_open() {
    let text = Text::new(*TINY, "HI", &PLAIN.bold());
    assert_picture(&text, &["#.##.##", "####.##", "#.##.##"]);
    assert_eq!(text.size().width, 8.0);
    let spans = [Span::new("I"), Span::new("I").bold(), Span::new("I")];
    assert_picture(&Text::spans(*TINY, &spans, &PLAIN), &["#.##.#"; 3]);
}

#[test]
fn italic_leans_in_whole_pixels_and_takes_no_more_room() {
    let text = Text::new(stroke_font(), "I", &PLAIN.italic());
    assert_picture(&text, &["..#", ".#.", ".#.", ".#.", "#..", "#..", "#.."]);
    assert_eq!(text.size().width, 2.0);
}

#[test]
fn emphasis_makes_no_new_colours() {
    let ascii: String = (' '..='~').collect();
    for font in [fonts::MONO, fonts::PROPORTIONAL] {
        let mut inked = 0;
        font.rasterize(&ascii, &PLAIN.color(RED).bold().italic(), |_, _, color| {
            assert_eq!(color, RED);
            inked += 1;
        });
        let mut plain = 0;
        font.rasterize(&ascii, &PLAIN, |_, _, _| plain += 1);
        assert!(inked > plain * 5 / 4, "{inked} pixels against {plain}");
    }
}

#[test]
fn a_style_s_emphasis_leaves_a_named_font_alone() {
    let spans = [Span::new("I").font(stroke_font())];
    assert_picture(&Text::spans(stroke_font(), &spans, &PLAIN.bold().italic()), &["#"; 7]);
}

#[test]
fn an_outline_never_shows_through_its_faded_letters() {
    let letters = Picture::drawn([64, 32], |canvas| {
        canvas.draw([8.0, 8.0], &Text::new(fonts::MONO, "Hello", &PLAIN));
    });
    let outlined = PLAIN.outline(BLACK, 1);
    let half = |_: &Glyph| Effect::new().opacity(0.5);
    for text in [
        Text::new(fonts::MONO, "Hello", &outlined.opacity(0.5)),
        Text::new(fonts::MONO, "Hello", &outlined.shadow(BLACK, [1, 1]).opacity(0.5)),
        Text::new(fonts::MONO, "Hello", &outlined).effect(&half),
        Text::new(fonts::MONO, "Hello", &outlined.color(Color::rgba(255, 255, 255, 128))),
    ] {
        let picture = on_white(&text);
        assert!(picture.bytes.iter().any(|&channel| channel < 140), "there is no outline");
        for [x, y] in letters.ink() {
            assert_eq!(picture.at(x, y), [255; 4], "at {x}, {y} of {text:?}");
        }
    }
}

#[test]
fn rules_and_backgrounds_follow_their_glyphs() {
    let spans = [Span::new("LL").underline().background(BLUE)];
    let text = Text::spans(*TINY, &spans, &PLAIN);
    let draw = |at, text: &Text| Picture::drawn([16, 16], |canvas| canvas.draw(at, text));

    let hide = |_: &Glyph| Effect::new().opacity(0.0);
    assert!(draw([0.0; 2], &text.effect(&hide)).ink().is_empty());
    let half = |_: &Glyph| Effect::new().opacity(0.5);
    assert_eq!(draw([0.0; 2], &text.effect(&half)).at(3, 0), [0, 0, 128, 255]);
    let shift = |_: &Glyph| Effect::new().offset([2.0, 3.0]);
    draw([0.0; 2], &text.effect(&shift)).assert_near(&draw([2.0, 3.0], &text), 0);
    let redden = |_: &Glyph| Effect::new().color(RED);
    let red = Text::spans(*TINY, &spans, &PLAIN.color(RED));
    draw([0.0; 2], &text.effect(&redden)).assert_near(&draw([0.0; 2], &red), 0);
}

#[test]
fn opacity_fades_backgrounds_and_coloured_spans_too() {
    let spans = [Span::new("I").color(GREEN), Span::new(" ").background(BLUE)];
    let picture = Picture::drawn([4, 5], |canvas| {
        canvas.draw([0.0; 2], &Text::spans(*TINY, &spans, &PLAIN.opacity(0.5)));
    });
    assert_eq!([picture.at(0, 0), picture.at(2, 0)], [[0, 128, 0, 255], [0, 0, 128, 255]]);
    for opacity in [0.0, -1.0, f32::NAN] {
        let text = Text::spans(*TINY, &spans, &PLAIN.opacity(opacity));
        assert!(Picture::drawn([4, 5], |canvas| canvas.draw([0.0; 2], &text)).ink().is_empty());
    }
}

#[test]
fn a_gradient_runs_down_each_line_in_steps_of_a_font_pixel() {
    let style = PLAIN.color(RED).gradient(BLUE);
    assert_picture(&Text::new(*TINY, "I\nI", &style), &["r", "+", "b", ".", ".", "r", "+", "b"]);
    let doubled = ["rr", "rr", "++", "++", "bb", "bb"];
    assert_picture(&Text::new(*TINY, "I", &style.scale(2.0)), &doubled);
    let spans = [Span::new("I"), Span::new("I").color(GREEN)];
    assert_picture(&Text::spans(*TINY, &spans, &style), &["r.g", "+.g", "b.g"]);
}

#[test]
fn a_scaled_span_shares_the_baseline() {
    let spans = [Span::new("I"), Span::new("I").scale(2), Span::new("I")];
    let text = Text::spans(*TINY, &spans, &PLAIN);
    let (upper, lower) = ("..##...", "#.##..#");
    assert_picture(&text, &[upper, upper, upper, lower, lower, lower]);
    assert_eq!((text.size().width, text.size().height), (8.0, 10.0));
}

#[test]
fn an_effect_scales_and_turns_a_glyph_about_its_middle() {
    let font = leak(&set_of(3, 3, [('L', drawn("#.. #.. ###", 3))]));
    let draw = |effect: Effect| {
        let effect = move |_: &Glyph| effect;
        let text = Text::new(font, "L", &PLAIN).effect(&effect);
        Picture::drawn([9, 9], |canvas| canvas.draw([3.0, 3.0], &text))
    };
    let tripled = Text::new(font, "L", &PLAIN.scale(3.0));
    let tripled = Picture::drawn([9, 9], |canvas| canvas.draw([0.0; 2], &tripled));
    draw(Effect::new().scale(3.0)).assert_near(&tripled, 0);
    let turned = draw(Effect::new().rotate(std::f32::consts::FRAC_PI_2));
    assert_eq!(turned.rows()[3..6], ["...###...", "...#.....", "...#....."]);
    for scale in [0.0, -1.0, f32::NAN] {
        assert!(draw(Effect::new().scale(scale)).ink().is_empty());
    }
}

#[test]
fn effects_know_their_span_and_animations_the_time() {
    let sink = |_: &Glyph, seconds| Effect::new().offset([0.0, seconds]);
    let spans = [Span::new("I").tag(7), Span::new("I").animation(sink)];
    let by_tag = |glyph: &Glyph| Effect::new().color(if glyph.tag == Some(7) { RED } else { BLUE });
    let text = Text::spans(*TINY, &spans, &PLAIN).effect(&by_tag).time(2.0);
    assert_picture(&text, &["r..", "r..", "r.b", "..b", "..b"]);
}

#[test]
fn fills_and_text_cover_each_other_in_order() {
    let picture = Picture::drawn([6, 3], |canvas| {
        canvas.fill([1.0, 0.0], [-1.0, 0.0, 5.0, 3.0], &PLAIN.color(BLUE));
        canvas.draw([0.0; 2], &Text::new(*TINY, "H", &PLAIN));
        let clipped = PLAIN.color(RED).clip([2.0, 0.0, 9.0, 9.0]);
        canvas.fill([0.0; 2], [0.0, 1.2, 5.8, 0.9], &clipped);
        for rectangle in [[0.0, 0.0, -3.0, 3.0], [f32::NAN; 4], [0.0, 0.0, 0.0, 3.0]] {
            canvas.fill([4.0, 0.0], rectangle, &PLAIN);
        }
    });
    assert_eq!(picture.rows(), ["#b#bb.", "##rrrr", "#b#bb."]);
}

#[test]
fn a_span_s_font_falls_back_to_the_text_s() {
    let spans = [Span::new("♥L").font(*ICONS)];
    let expected = ["r.r....", "rrr....", "rrr.#..", "rrr.#..", ".r..###"];
    assert_picture(&Text::spans(*TINY, &spans, &PLAIN), &expected);
}

#[test]
fn a_fixed_line_height_keeps_a_box_s_height_and_centres_an_icon() {
    let square = vec!["r".repeat(16); 16].join(" ");
    let icons = leak(&set_of(16, 16, [('♥', drawn(&square, 16))]));
    let spans = [Span::new("a\nb"), Span::new("♥").font(icons).centered(), Span::new("\nc")];
    assert_eq!(Text::spans(*F, &spans, &PLAIN).size().height, 32.0);

    let text = Text::spans(*F, &spans, &PLAIN.line_height(12));
    assert_eq!(text.size().height, 36.0);
    let mut rows = Vec::new();
    text.rasterize(|_, y, color| rows.extend((color == RED).then_some(y)));
    // The middle line runs from 12 to 24.
    assert_eq!((rows.iter().min(), rows.iter().max()), (Some(&10), Some(&25)));
}

#[test]
fn a_translucent_outline_is_even_where_those_of_neighbours_overlap() {
    for thickness in [1, 2, 4] {
        let solid = PLAIN.color(RED).outline(BLACK, thickness);
        for style in [solid.opacity(0.5), solid.outline(Color::rgba(0, 0, 0, 128), thickness)] {
            let [picture, expected] =
                [style, solid].map(|it| on_white(&Text::new(fonts::PROPORTIONAL, "-1,180!", &it)));
            let pixels = picture.bytes.chunks(4).zip(expected.bytes.chunks(4));
            let pairs = std::collections::BTreeSet::from_iter(pixels);
            assert_eq!(
                pairs.len(),
                3,
                "one each for the ground, the outline and the ink: {pairs:?}"
            );
        }
    }
}

#[test]
fn an_antialiased_font_is_blended_when_it_is_enlarged_and_a_pixel_font_is_not() {
    for (font, text, is_smooth) in [(*SOFT, "b", true), (*TINY, "H", false)] {
        let picture =
            |style: Style| on_white(&Text::new(font, text, &style.color(BLACK).scale(4.0)));
        assert!(
            picture(PLAIN) == picture(PLAIN.smooth(is_smooth))
                && picture(PLAIN) != picture(PLAIN.smooth(!is_smooth))
        );
    }
}

#[test]
fn an_icon_keeps_its_colours_in_coloured_text_and_takes_only_the_fade() {
    let (green, fallbacks) = (PLAIN.color(Color::rgba(0, 255, 0, 128)), [*ICONS]);
    let spans = [Span::new("♥").font(*ICONS)];
    let first_pixel = |text: Text| {
        let mut first = None;
        text.rasterize(|_, _, color| _ = first.get_or_insert(color));
        first.unwrap()
    };
    assert_eq!(
        first_pixel(Text::new(*TINY, "♥", &green).fallbacks(&fallbacks)),
        Color::rgba(255, 0, 0, 128)
    );
    assert_eq!(first_pixel(Text::spans(*TINY, &spans, &green)), Color::rgba(255, 0, 0, 128));
    assert_eq!(first_pixel(Text::new(*ICONS, "♥", &green)), Color::rgba(0, 0, 0, 128));
}

#[test]
fn a_hyphen_that_never_breaks_is_drawn_with_the_fonts_hyphen() {
    let picture = |text| on_white(&Text::new(*F, text, &PLAIN.color(BLACK)));
    assert!(picture("a\u{2011}b") == picture("a-b") && F.covers("\u{2011}"));
}
