#![no_main]

use font_runtime::{Color, Grid, Markup, Span, Style, Typewriter, fonts};

libfuzzer_sys::fuzz_target!(|source: &str| {
    let markup = Markup::new()
        .color("red", Color::rgb(255, 0, 0))
        .font("bold", fonts::PROPORTIONAL)
        .icon("dot", fonts::MONO, '•')
        .style("big", Span::new("").scale(2));

    let escaped = markup.parse(&source.replace('[', "[[")).unwrap();
    assert_eq!(escaped.as_str(), source.strip_prefix('\u{feff}').unwrap_or(source));
    assert_eq!(markup.parse_with("[$name]", &[("name", source)]).unwrap().as_str(), source);

    let text = match markup.parse_with(source, &[("name", "[b]ob")]) {
        Ok(text) => text,
        Err(error) => return assert!(source.is_char_boundary(error.offset())),
    };
    Grid::new(fonts::MONO, [8, 4]).print_wrapped([1, 1], [5, 5], &text, &Style::new());

    // Whatever is accepted can be typed to its end, with at most two presses a page.
    let plain = text.as_str().to_owned();
    let mut typewriter = Typewriter::new(fonts::MONO, text, &Style::new().wrap(64.0).max_lines(2));
    typewriter.update(0.5);
    typewriter.text().rasterize(|_, _, _| ());
    assert!((0..2 * plain.len() + 2).any(|_| !typewriter.advance()));
    assert_eq!(typewriter.typed(), plain);
});
