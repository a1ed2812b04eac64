//! What holds for any string, font and style.

use fastrand::Rng;
use font_runtime::{Font, Glyph, Span, Style, Text};
use tests::fonts::{random_font, random_string};
use tests::picture::Picture;
use tests::random::{decorate, random_color, random_flow, random_spans};

/// Runs `check` on random fonts and strings, with a style that does not wrap and its scale.
fn for_random_texts(seed: u64, mut check: impl FnMut(&mut Rng, Font, &str, Style, f32)) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..40 {
        let font = random_font(&mut rng);
        for _ in 0..25 {
            let scale = [1.0, 2.0, 3.0, 1.1, 0.7, 2.37][rng.usize(0..6)];
            let (text, style) = (random_string(&mut rng, 40), random_flow(&mut rng, scale));
            check(&mut rng, font, &text, style, scale);
        }
    }
}

fn places(text: &Text) -> Vec<(usize, usize, [f32; 2])> {
    text.glyphs().map(|glyph| (glyph.byte_index, glyph.char_index, glyph.position)).collect()
}

#[test]
fn layout_ends_and_never_panics() {
    let odd = [
        0.0,
        -1.0,
        0.01,
        1.0,
        2.5,
        40.0,
        1e9,
        -1e30,
        f32::MAX,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::NAN,
    ];
    let other = random_font(&mut Rng::with_seed(0));
    for_random_texts(1, |rng, font, string, style, _| {
        let mut spans = random_spans(rng, string);
        decorate(rng, &mut spans, other);
        let style = style
            .letter_spacing(rng.i16(..) >> rng.u8(0..16))
            .line_spacing(rng.i16(..) >> rng.u8(0..16));
        let style = style
            .max_lines(rng.usize(0..9))
            .tab_width(rng.u8(..))
            .outline(random_color(rng), rng.u8(0..2));
        let mut number = || odd[rng.usize(..odd.len())];
        let style =
            style.scale(number()).wrap(number()).anchor([number(), number()]).rotate(number());
        let style = style.clip([number(), number(), number(), number()]);
        let text = Text::spans(font, &spans, &style);
        assert!(text.glyphs().count() <= string.chars().count() + 3);
        assert!(text.size().width >= 0.0 && text.caret(3).height >= 0.0);
        assert!(string.is_char_boundary(text.index_at([number(), number()])));
        Picture::drawn([12, 12], |canvas| canvas.draw([number(), number()], &text));
    });
}

#[test]
fn wrapped_lines_fit_and_lose_no_letter() {
    for_random_texts(2, |rng, font, string, style, scale| {
        let width = rng.f32() * 90.0 * scale;
        let is_cut = rng.bool();
        let text =
            Text::new(font, string, &if is_cut { style.max_lines(2) } else { style }.wrap(width));
        let glyphs: Vec<_> = text.glyphs().collect();
        for line in glyphs.chunk_by(|a, b| a.line == b.line) {
            // A mark takes no room, and stays with its letter wherever it is kerned to.
            let line: Vec<_> = line.iter().filter(|glyph| glyph.size.width != 0.0).collect();
            let fits = |glyph: &&Glyph| {
                glyph.position[0] >= 0.0 && glyph.position[0] + glyph.size.width <= width + 0.51
            };
            // Only a line's first glyph may be too wide, since it has nowhere else to go.
            let first_is_right =
                line.first().is_none_or(|first| fits(first) || first.position[0] < 6.0 * scale);
            assert!(
                first_is_right && line.iter().skip(1).all(fits),
                "{string:?} in {width}: {line:#?}"
            );
        }
        let letters = |text: &Text| {
            text.glyphs()
                .map(|glyph| glyph.character)
                .filter(|c| !c.is_whitespace())
                .collect::<String>()
        };
        assert!(
            is_cut || letters(&text) == letters(&Text::new(font, string, &style)),
            "{string:?}"
        );
    });
}

#[test]
fn text_fits_its_own_measured_width() {
    for_random_texts(3, |_, font, string, style, _| {
        let size = font.measure(string, &style);
        assert_eq!(font.measure(string, &style.wrap(size.width)), size, "{string:?}");
        assert_eq!(
            places(&Text::new(font, string, &style.wrap(size.width))),
            places(&Text::new(font, string, &style))
        );
        assert_eq!(
            font.width(string) as f32,
            font.measure(string, &Style::new()).width,
            "{string:?}"
        );
    });
}

#[test]
fn spans_of_colour_move_nothing() {
    for_random_texts(4, |rng, font, string, style, _| {
        let style = style.wrap(rng.f32() * 200.0).max_lines(rng.usize(1..9));
        let spans = random_spans(rng, string);
        assert_eq!(
            places(&Text::spans(font, &spans, &style)),
            places(&Text::new(font, string, &style)),
            "{spans:?}"
        );
    });
}

#[test]
fn glyphs_know_their_place_in_the_string() {
    for_random_texts(5, |rng, font, string, style, _| {
        for glyph in Text::new(font, string, &style.wrap(rng.f32() * 200.0)).glyphs() {
            assert_eq!(
                string.char_indices().nth(glyph.char_index),
                Some((glyph.byte_index, glyph.character)),
                "{string:?}"
            );
        }
    });
}

#[test]
fn hit_testing_inverts_caret_placement() {
    for_random_texts(6, |rng, font, string, style, _| {
        let style = style
            .wrap(rng.f32() * 200.0)
            .anchor([rng.f32(), rng.f32()])
            .rotate(f32::from(rng.u8(0..2)));
        let text = Text::new(font, string, &style);
        let index = string.char_indices().nth(rng.usize(0..40)).map_or(string.len(), |(at, _)| at);
        let caret = text.caret(index);
        let found = text.index_at(caret.position);
        assert_eq!(text.caret(found), caret, "{string:?} at {index}");
        // Only where a character moves the caret can the places on either side be told apart.
        let after = index + string[index..].chars().next().map_or(0, char::len_utf8);
        let is_letter = string[index..].starts_with(char::is_alphabetic)
            && font.width(&string[index..after]) != 0;
        let is_distinct = is_letter && text.caret(after) != caret;
        assert!(found == index || !is_distinct, "{string:?}: {index} came back as {found}");
    });
}

/// Spans of one character keep the layout from taking runs of letters at once.
#[test]
fn runs_of_letters_are_drawn_as_single_ones_are() {
    for_random_texts(20, |rng, font, string, style, scale| {
        let style = style
            .wrap(rng.f32() * 120.0 * scale)
            .reveal(rng.usize(..60))
            .max_lines(rng.usize(1..12));
        let style = if rng.bool() { style.shadow(random_color(rng), [1, 2]) } else { style };
        let singles: Vec<Span> = string.split_inclusive(|_| true).map(Span::new).collect();
        let [whole, single] =
            [Text::new(font, string, &style), Text::spans(font, &singles, &style)].map(|text| {
                let mut pixels = Vec::new();
                text.rasterize(|x, y, color| pixels.push((x, y, color)));
                (pixels, text.size(), places(&text))
            });
        assert!(whole == single, "{string:?} in {style:?}");
    });
}

/// Lines below a clip are not laid out, which must never cost a pixel.
#[test]
fn a_clip_only_crops() {
    let other = random_font(&mut Rng::with_seed(0));
    for_random_texts(21, |rng, font, string, style, scale| {
        let style = style.wrap(rng.f32() * 60.0 * scale).rotate(f32::from(rng.u8(0..4) / 3));
        let style = style
            .outline(random_color(rng), rng.u8(0..3))
            .shadow(random_color(rng), [0, rng.i8(-9..3)]);
        let mut spans =
            random_spans(rng, &string[..string.char_indices().nth(8).map_or(0, |(at, _)| at)]);
        decorate(rng, &mut spans, other);
        let bottom = rng.i32(-9..40);
        let [whole, clipped] = [style, style.clip([-999.0, -999.0, 9999.0, 999.0 + bottom as f32])]
            .map(|style| {
                let mut pixels = Vec::new();
                Text::spans(font, &spans, &style)
                    .rasterize(|x, y, color| pixels.push((x, y, color)));
                pixels
            });
        assert!(
            whole.into_iter().filter(|pixel| pixel.1 < bottom).eq(clipped),
            "{spans:?} in {style:?}"
        );
    });
}
