use std::fmt::Debug;
use std::ops::Range;

use font_runtime::*;

use crate::{implements, signatures};

type F = Font<'static>;
type S = Span<'static>;
type T = Text<'static>;
type R = RichText<'static>;
type P = Paragraph<'static>;

implements!(R, P, Line: Clone + Debug + Send + Sync);
implements!(R: Default + From<&'static str> + From<&'static String> + From<String> + FromIterator<S>);
implements!(R: PartialEq);
implements!(Cursor: Copy + Debug + Default + Eq + Send + Sync);
implements!(Motion: Copy + Debug + PartialEq + Send + Sync);

signatures! {
    Style::gradient => fn(Style, Color) -> Style;
    Style::opacity => fn(Style, f32) -> Style;
    Style::bold => fn(Style) -> Style;
    Style::italic => fn(Style) -> Style;
    Style::line_height => fn(Style, u16) -> Style;
    Span::bold => fn(S) -> S;
    Span::italic => fn(S) -> S;
    Span::scale => fn(S, u8) -> S;
    Span::centered => fn(S) -> S;
    Span::tag => fn(S, u64) -> S;
    Span::animation => fn(S, fn(&Glyph, f32) -> Effect) -> S;
    Effect::scale => fn(Effect, f32) -> Effect;
    Effect::rotate => fn(Effect, f32) -> Effect;
    Canvas::fill => fn(&mut Canvas<'static>, [f32; 2], [f32; 4], &Style);

    |it| it.tag => fn(Glyph) -> Option<u64>;
    |it| (it.index, it.range, it.bounds) => fn(Line) -> (usize, Range<usize>, [f32; 4]);
    Text::rich => fn(F, &'static R, &Style) -> T;
    Text::time => fn(T, f32) -> T;
    Text::only_lines => fn(T, Range<usize>) -> T;
    Text::bounds => fn(&T) -> [f32; 4];
    Text::ink_bounds => fn(&T) -> Option<[f32; 4]>;
    |it| it.lines().next() => fn(&T) -> Option<Line>;
    Text::glyph_at => fn(&T, [f32; 2]) -> Option<Glyph>;
    Text::link_at => fn(&T, [f32; 2]) -> Option<&'static str>;

    RichText::new => fn() -> R;
    RichText::push_str => fn(&mut R, &str);
    RichText::push_styled => fn(&mut R, &str, S);
    RichText::as_str => fn(&R) -> &str;

    Paragraph::new => fn(F, R, &Style) -> P;
    Paragraph::fallbacks => fn(P, &[F]) -> P;
    Paragraph::set_style => fn(&mut P, &Style);
    Paragraph::text => fn(&P) -> Text;
    Paragraph::as_str => fn(&P) -> &str;
    Paragraph::line_count => fn(&P) -> usize;
    Paragraph::push_line => fn(&mut P, R);
    Paragraph::replace => fn(&mut P, Range<usize>, R) -> Cursor;
    Paragraph::cursor_at => fn(&P, [f32; 2]) -> Cursor;
    Paragraph::moved => fn(&P, Cursor, Motion, bool) -> Cursor;
    Paragraph::caret => fn(&P, Cursor) -> [f32; 4];
    |it, cursor| it.selection(cursor).next() => fn(&P, Cursor) -> Option<[f32; 4]>;
    Cursor::new => fn(usize) -> Cursor;
    Cursor::index => fn(Cursor) -> usize;
    Cursor::range => fn(Cursor) -> Range<usize>;
    Cursor::extended_to => fn(Cursor, Cursor) -> Cursor;
}

const _: [Motion; 12] = {
    use Motion::*;
    let page = 1.0;
    [
        Previous,
        Next,
        PreviousWord,
        NextWord,
        Up,
        Down,
        PageUp(page),
        PageDown(page),
        LineStart,
        LineEnd,
        Start,
        End,
    ]
};
