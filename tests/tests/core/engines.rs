//! What a game engine needs in order to measure, restyle and filter text by itself.

use font_runtime::fonts::{MONO, PROPORTIONAL};
use font_runtime::load::Options;
use font_runtime::quads::{Quad, QuadBatch};
use font_runtime::{Color, Markup, Paragraph, RichText, Span, Style, Text, Typewriter};
use tests::fonts::ROUND;

const PLAIN: Style = Style::new();

fn quads_of(position: [f32; 2], text: &Text) -> Vec<Quad> {
    let mut batch = QuadBatch::new();
    batch.add_text(position, text);
    batch.quads().to_vec()
}

#[test]
fn a_style_tells_an_infinite_wrap_width_from_none() {
    let wraps = [PLAIN, PLAIN.wrap(f32::INFINITY), PLAIN.wrap(9.0)].map(|it| it.get_wrap());
    assert_eq!(wraps, [None, Some(f32::INFINITY), Some(9.0)]);
    assert_eq!([PLAIN, PLAIN.clip([1.0; 4])].map(|it| it.get_clip()), [None, Some([1.0; 4])]);
    assert_eq!([2.5, -1.0].map(|it| PLAIN.scale(it).get_scale()), [2.5, 0.0]);
    assert_eq!([MONO, ROUND].map(|it| it.is_antialiased()), [false, true]);
}

#[test]
fn a_tint_multiplies_the_styles_ink_and_fades_everything() {
    let (blue, style) = (Color::rgb(0, 0, 255), PLAIN.color(Color::rgb(255, 128, 255)));
    let tint = Color::rgba(255, 255, 0, 51);
    let expected = PLAIN.color(Color::rgb(255, 128, 0)).gradient(Color::BLACK).opacity(0.1);
    assert_eq!(style.gradient(blue).opacity(0.5).tint(tint), expected);

    let spans = [Span::new("a"), Span::new("b").color(blue)];
    let paragraph = Paragraph::new(MONO, RichText::from_iter(spans), &style);
    let text = paragraph.text().with_style(&paragraph.text().style().tint(tint));
    let colors = Vec::from_iter(quads_of([0.0; 2], &text).iter().map(|quad| quad.color));
    assert_eq!(colors, [Color::rgba(255, 128, 0, 51), Color::rgba(0, 0, 255, 51)]);
}

#[test]
fn the_least_width_is_that_of_the_longest_word() {
    for font in [PROPORTIONAL, ROUND] {
        let style = PLAIN.scale(2.0).wrap(5.0).max_lines(1);
        let text = Text::new(font, "An enormous door\nof oak", &style);
        assert_eq!(text.min_width(), font.measure("enormous", &PLAIN.scale(2.0)).width);
    }
}

#[test]
fn a_density_makes_outlines_finer_and_moves_nothing() {
    let enlarged = quads_of([0.0; 2], &Text::new(ROUND, "Hello", &PLAIN.scale(3.0)));
    for (scale, density) in [(1.0, 3.0), (2.0, 1.5), (1.0 / 16.0, 48.0)] {
        let style = PLAIN.scale(scale).density(density);
        let dense = quads_of([0.0; 2], &Text::new(ROUND, "Hello", &style));
        assert_eq!(dense.len(), enlarged.len());
        for (dense, enlarged) in dense.iter().zip(&enlarged) {
            assert_eq!(dense.picture, enlarged.picture);
            let on_screen =
                dense.corners.map(|it| it.map(|at| (at * density * 64.0).round() / 64.0));
            assert_eq!(on_screen, enlarged.corners);
        }
    }
}

#[test]
fn snapping_and_shrinking_go_by_the_screens_pixels() {
    let style = PLAIN.density(4.0).snap_to_screen(true);
    let corner = |position| quads_of(position, &Text::new(MONO, "█", &style))[0].corners[0];
    assert_eq!(corner([1.3, 0.7]), [1.25, 0.75]);

    let pixels = |density: f32, width: f32| {
        let text = Text::new(MONO, "word", &PLAIN.scale(4.0 / density).density(density));
        let fitted = text.shrink_to_fit([(width + 0.01) / density, 99.0]);
        (fitted.style().get_scale() * density * 64.0).round() / 64.0
    };
    assert_eq!([128.0, 127.0, 95.0, 63.0].map(|width| pixels(1.5, width)), [4.0, 3.0, 2.0, 1.0]);
    assert_eq!(pixels(2.0, 63.0), 2.0);
}

#[test]
fn a_quad_says_how_to_filter_it() {
    let spans = [Span::new("█o").underline().background(Color::BLACK)];
    let quads = quads_of([0.0; 2], &Text::spans(MONO, &spans, &PLAIN.smooth(true)));
    let mut kinds = Vec::from_iter(quads.iter().map(|it| (it.is_smooth, it.hard_edges)));
    kinds.sort();
    let rule = [true, false, true, false];
    assert_eq!(kinds, [(false, [true; 4]), (true, [false; 4]), (true, rule), (true, [true; 4])]);

    let rows = quads_of([0.0; 2], &Text::new(MONO, "█", &PLAIN.gradient(Color::BLACK)));
    let [x, y] = rows[0].texels[0].map(|at| at as u16);
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.picture)), [[x, y, 8, 16]; 16]);
}

#[test]
fn an_icons_font_can_be_replaced() {
    let words = |font| Markup::new().icon("key", font, 'k').parse("a [icon=key]").unwrap();
    let mut replaced = words(MONO);
    replaced.replace_fonts(|font| if font == MONO { PROPORTIONAL } else { font });
    assert_eq!(replaced, words(PROPORTIONAL));
}

#[test]
fn a_typewriter_goes_on_in_another_font() {
    let words = Markup::new().parse("one[event=a]\ntwo[event=b] three[event=c]").unwrap();
    let style = PLAIN.max_lines(1);
    let mut first = Typewriter::new(MONO, words.clone(), &style).speed(1.0);
    assert_eq!(first.update(3.0), ["a"]);
    first.advance();
    assert_eq!(first.update(7.0), ["b"]);

    let mut second = Typewriter::new(PROPORTIONAL, words, &style).continued_from(&first);
    assert!(second.update(7.0).is_empty());
    assert_eq!(second.typed(), first.typed());
    assert_eq!(second.text().size(), PROPORTIONAL.measure("two three", &PLAIN));
    assert_eq!(second.update(11.0), ["c"]);
    assert_eq!(Typewriter::new(MONO, "other", &style).continued_from(&first).typed(), "");
}

#[test]
fn a_resolver_is_asked_for_translations_and_options_can_be_set_by_name() {
    let sheet = include_bytes!("../../../assets/font.png");
    let resolver = |name: &str| match name {
        "text/en.txt" => Ok(b"hi".to_vec()),
        _ => Err(std::io::ErrorKind::NotFound.into()),
    };
    let load = |file| {
        Options::new().set("subset_files", file)?.load_bytes_with("fonts/a.png", sheet, resolver)
    };
    let loaded = load("text/en.txt").unwrap();
    assert!(loaded.font().covers("hi") && !loaded.font().covers("z"));
    assert!(load("Cargo.toml").unwrap().font().covers("package"));
    assert!(load("none.txt").unwrap_err().to_string().contains("cannot read none.txt"));
    assert!(Options::new().set("cel", "8x8").unwrap_err().to_string().contains("mean `cell`"));
}
