//! Random styles and spans for property tests.

use fastrand::Rng;
use font_runtime::{Align, Color, Font, Span, Style};

/// A solid colour.
pub fn random_color(rng: &mut Rng) -> Color {
    Color::rgb(rng.u8(..), rng.u8(..), rng.u8(..))
}

/// A style with random spacing and alignment, at `scale`.
pub fn random_flow(rng: &mut Rng, scale: f32) -> Style {
    let style = Style::new().scale(scale).smooth(false);
    if rng.u8(0..4) == 0 {
        return style;
    }
    let align = [Align::Left, Align::Center, Align::Right][rng.usize(0..3)];
    style
        .align(align)
        .letter_spacing(rng.i16(0..3))
        .line_spacing(rng.i16(-2..4))
        .tab_width(rng.u8(1..5))
}

/// Cuts a string anywhere into spans of random colours, some of them empty.
pub fn random_spans<'a>(rng: &mut Rng, mut text: &'a str) -> Vec<Span<'a>> {
    let mut spans = Vec::new();
    while !text.is_empty() {
        let (head, tail) = text
            .split_at(text.char_indices().nth(rng.usize(0..8)).map_or(text.len(), |(at, _)| at));
        spans.push(Span::new(head).color(random_color(rng)));
        text = tail;
    }
    spans
}

/// Gives some spans another font, a background or rules.
pub fn decorate<'a>(rng: &mut Rng, spans: &mut [Span<'a>], font: Font<'a>) {
    for span in spans {
        *span = match rng.u8(0..8) {
            0 | 1 => span.font(font),
            2 => span.background(random_color(rng)),
            3 => span.underline(),
            4 => span.strikethrough(),
            _ => *span,
        };
    }
}

/// Gives some spans emphasis, a scale of their own or a place in the middle of the line.
pub fn emphasise(rng: &mut Rng, spans: &mut [Span]) {
    for span in spans {
        *span = match rng.u8(0..10) {
            0 => span.bold(),
            1 => span.italic(),
            2 => span.bold().italic(),
            3 => span.scale(rng.u8(2..4)),
            4 => span.centered(),
            _ => *span,
        };
    }
}
