use std::{fmt::Debug, hash::Hash};

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::text::renderer::{CharacterStyle, TextRenderer};
use font_runtime::embedded::FontStyle;
use font_runtime::*;

use crate::{implements, signatures};

type F = Font<'static>;
type S = Span<'static>;
type T = Text<'static>;
type Embedded = FontStyle<'static, Rgb565>;

implements!(F, Color, Align, Cell, Symbol, Fit: Copy + Debug + Eq + Hash + Send + Sync);
implements!(Style, S, Effect, Size, Glyph, Caret: Copy + Debug + PartialEq + Send + Sync);
implements!(Color, Align, Style, S, Effect, Size, Caret, Cell: Default);
implements!(S: From<&'static str> + Eq);
implements!(T: Copy + Debug);
implements!(Canvas<'static>: Debug + Send + Sync);
implements!(Grid: Clone + Debug + Send + Sync);
implements!(Embedded: Copy + Debug + TextRenderer<Color = Rgb565> + CharacterStyle<Color = Rgb565>);

signatures! {
    Font::words => fn(F) -> &'static [u64];
    Font::measure => fn(F, &str, &Style) -> Size;
    Font::rasterize => fn(F, &str, &Style, fn(i32, i32, Color));
    Font::covers => fn(F, &str) -> bool;
    Font::width => fn(F, &str) -> u32;
    Font::line_height => fn(F) -> u32;
    Font::baseline => fn(F) -> i32;
    Color::rgb => fn(u8, u8, u8) -> Color;
    Color::rgba => fn(u8, u8, u8, u8) -> Color;
    snap_scale => fn(f32) -> f32;
    Style::color => fn(Style, Color) -> Style;
    Style::scale => fn(Style, f32) -> Style;
    Style::wrap => fn(Style, f32) -> Style;
    Style::align => fn(Style, Align) -> Style;
    Style::anchor => fn(Style, [f32; 2]) -> Style;
    Style::letter_spacing => fn(Style, i16) -> Style;
    Style::line_spacing => fn(Style, i16) -> Style;
    Style::tab_width => fn(Style, u8) -> Style;
    Style::max_lines => fn(Style, usize) -> Style;
    Style::outline => fn(Style, Color, u8) -> Style;
    Style::shadow => fn(Style, Color, [i8; 2]) -> Style;
    Style::reveal => fn(Style, usize) -> Style;
    Style::clip => fn(Style, [f32; 4]) -> Style;
    Style::rotate => fn(Style, f32) -> Style;
    Style::smooth => fn(Style, bool) -> Style;
    Style::snap_to_screen => fn(Style, bool) -> Style;
    Span::new => fn(&'static str) -> S;
    Span::color => fn(S, Color) -> S;
    Span::font => fn(S, F) -> S;
    Span::background => fn(S, Color) -> S;
    Span::underline => fn(S) -> S;
    Span::strikethrough => fn(S) -> S;
    Effect::offset => fn(Effect, [f32; 2]) -> Effect;
    Effect::color => fn(Effect, Color) -> Effect;
    Effect::opacity => fn(Effect, f32) -> Effect;
    Text::new => fn(F, &'static str, &Style) -> T;
    Text::spans => fn(F, &'static [S], &Style) -> T;
    Text::fallbacks => fn(T, &'static [F]) -> T;
    Text::effect => fn(T, &'static dyn Fn(&Glyph) -> Effect) -> T;
    Text::size => fn(&T) -> Size;
    Text::caret => fn(&T, usize) -> Caret;
    Text::index_at => fn(&T, [f32; 2]) -> usize;
    Text::rasterize => fn(&T, fn(i32, i32, Color));
    |text| text.glyphs().next() => fn(&T) -> Option<Glyph>;
    Canvas::xrgb => fn(&'static mut [u32], u32) -> Canvas<'static>;
    Canvas::rgba => fn(&'static mut [u8], u32) -> Canvas<'static>;
    Canvas::draw => fn(&mut Canvas<'static>, [f32; 2], &Text);
    Canvas::draw_grid => fn(&mut Canvas<'static>, &Grid, Fit);
    Cell::new => fn(char) -> Cell;
    Cell::tile => fn(u32) -> Cell;
    Cell::foreground => fn(Cell, Color) -> Cell;
    Cell::background => fn(Cell, Color) -> Cell;
    Symbol::Char => fn(char) -> Symbol;
    Symbol::Tile => fn(u32) -> Symbol;
    Fit::new => fn([i32; 2], u32) -> Fit;
    Grid::new => fn(Font, [u32; 2]) -> Grid;
    Grid::size => fn(&Grid) -> [u32; 2];
    Grid::cell_size => fn(&Grid) -> [u32; 2];
    Grid::get => fn(&Grid, [u32; 2]) -> Option<Cell>;
    Grid::set => fn(&mut Grid, [u32; 2], Cell);
    Grid::set_row => fn(&mut Grid, [u32; 2], Vec<Cell>);
    Grid::print => fn(&mut Grid, [u32; 2], &str, Color, Color) -> [u32; 2];
    Grid::fill => fn(&mut Grid, [u32; 2], [u32; 2], Cell);
    Grid::clear => fn(&mut Grid, Cell);
    Grid::scroll => fn(&mut Grid, i32, Cell);
    Grid::resize => fn(&mut Grid, [u32; 2]);
    Grid::set_font => fn(&mut Grid, Font);
    Grid::fit => fn(&Grid, [u32; 2]) -> Fit;
    Grid::resize_to_fill => fn(&mut Grid, [u32; 2], u32) -> Fit;
    FontStyle::new => fn(F, Rgb565) -> Embedded;
    FontStyle::background => fn(Embedded, Rgb565) -> Embedded;
    FontStyle::smooth => fn(Embedded, Rgb565) -> Embedded;
    FontStyle::scale => fn(Embedded, u8) -> Embedded;

    // Public fields.
    |Color { r, g, b, a }| [r, g, b, a] => fn(Color) -> [u8; 4];
    |Size { width, height }| [width, height] => fn(Size) -> [f32; 2];
    |it| (it.character, [it.byte_index, it.char_index, it.line], it.position, it.size, it.color)
        => fn(Glyph) -> (char, [usize; 3], [f32; 2], Size, Color);
    |it| (it.position, it.height, it.line) => fn(Caret) -> ([f32; 2], f32, usize);
    |it| (it.symbol, it.foreground, it.background) => fn(Cell) -> (Symbol, Color, Color);
    |it| (it.origin, it.scale) => fn(Fit) -> ([i32; 2], u32);
}

// What is `const` stays `const`.
const _: () = {
    let (font, _): (F, F) = (fonts::MONO, fonts::PROPORTIONAL);
    let _ = (font.words(), font.covers(""), font.width(""), font.line_height(), font.baseline());
    let [color, ..] = [
        Color::WHITE,
        Color::BLACK,
        Color::TRANSPARENT,
        Color::rgb(0, 0, 0),
        Color::rgba(0, 0, 0, 0),
    ];
    let [align, ..] = [Align::Left, Align::Center, Align::Right];
    let style =
        Style::new().color(color).scale(snap_scale(1.0)).wrap(1.0).align(align).anchor([0.0; 2]);
    let style = style.letter_spacing(0).line_spacing(0).tab_width(0).max_lines(0).outline(color, 0);
    let style = style.shadow(color, [0; 2]).reveal(0).clip([0.0; 4]).rotate(0.0);
    let style = style.smooth(true).snap_to_screen(true);
    let span = Span::new("").color(color).font(font).background(color).underline().strikethrough();
    let _ = Text::new(font, "", &style).fallbacks(&[]).effect(&|_| Effect::new());
    let _ = Text::spans(font, &[span], &style);
    let _ = Effect::new().offset([0.0; 2]).color(color).opacity(0.0);
    let _ =
        (Cell::new(' ').foreground(color), Cell::tile(0).background(color), Fit::new([0; 2], 1));
    let ink = Rgb565::new(0, 0, 0);
    let _ = FontStyle::new(font, ink).background(ink).smooth(ink).scale(1);
};
