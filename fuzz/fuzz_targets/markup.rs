#![no_main]

use font_runtime::{
    Color, Cursor, Font, Grid, Markup, Motion, Paragraph, Span, Style, Typewriter, fonts,
    include_bitfont,
};

const ARABIC: Font = include_bitfont!("../../assets/arabic.bdf");

libfuzzer_sys::fuzz_target!(|source: &str| {
    let markup = Markup::new()
        .color("red", Color::rgb(255, 0, 0))
        .font("bold", fonts::PROPORTIONAL)
        .icon("dot", fonts::MONO, '•')
        .style("big", Span::new("").scale(2));

    let escaped = markup.parse(&source.replace('[', "[[")).unwrap();
    assert_eq!(escaped.as_str(), source.strip_prefix('\u{feff}').unwrap_or(source));
    let without_isolates =
        |text: &str| text.replace(|it| matches!(it, '\u{2066}'..='\u{2069}'), "");
    let value = markup.parse_with("[$name]", &[("name", source)]).unwrap();
    assert_eq!(without_isolates(value.as_str()), without_isolates(source));

    let text = match markup.parse_with(source, &[("name", "[b]ob")]) {
        Ok(text) => text,
        Err(error) => return assert!(source.is_char_boundary(error.offset())),
    };
    Grid::new(ARABIC, [8, 4]).print_wrapped([1, 1], [5, 5], &text, &Style::new());

    let style = Style::new()
        .wrap((source.len() % 7 * 9) as f32)
        .letter_spacing(source.len() as i16 % 3 - 1);
    let mut field = Paragraph::new(fonts::PROPORTIONAL, text.clone(), &style).fallbacks(&[ARABIC]);
    field.replace(source.len() / 3..source.len() / 2, "\u{644}");
    field.selection(field.moved(Cursor::new(source.len() / 4), Motion::Down, true)).count();
    field.text().rasterize(|_, _, _| ());

    // Whatever is accepted can be typed to its end, with at most two presses a page.
    let plain = text.as_str().to_owned();
    let mut typewriter = Typewriter::new(fonts::MONO, text, &Style::new().wrap(64.0).max_lines(2));
    typewriter.update(0.5);
    typewriter.text().rasterize(|_, _, _| ());
    assert!((0..2 * plain.len() + 2).any(|_| !typewriter.advance()));
    assert_eq!(typewriter.typed(), plain);
});
