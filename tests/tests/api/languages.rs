use std::fmt::Debug;
use std::hash::Hash;

use font_runtime::load::{Error, Options, check_covers};
use font_runtime::*;

use crate::{implements, signatures};

implements!(Direction: Copy + Debug + Default + Eq + Hash + Send + Sync);

signatures! {
    || [Align::Start, Align::End] => fn() -> [Align; 2];
    || [Direction::Auto, Direction::LeftToRight, Direction::RightToLeft] => fn() -> [Direction; 3];
    || [Motion::Left, Motion::Right, Motion::WordLeft, Motion::WordRight] => fn() -> [Motion; 4];
    || Align::Justify => fn() -> Align;
    Font::is_scalable => fn(Font<'static>) -> bool;
    Style::tab_stop => fn(Style, f32, Align) -> Style;
    Span::outline => fn(Span<'static>, Color, u8) -> Span<'static>;
    Text::shrink_to_fit => fn(Text<'static>, [f32; 2]) -> Text<'static>;
    |options, tags| options.features(tags).weight(700).face(2) => fn(Options, &[&str]) -> Options;
    Style::direction => fn(Style, Direction) -> Style;
    Style::keep_korean_words => fn(Style) -> Style;
    |options, paths| options.subset_files(paths) => fn(Options, &[&str]) -> Options;
    |fonts, paths| check_covers(fonts, paths) => fn(&[Font], &[&str]) -> Result<(), Error>;
}
