use std::error::Error;
use std::fmt::Debug;

use font_runtime::*;

use crate::{implements, signatures};

type F = Font<'static>;
type M = Markup<'static>;
type R = RichText<'static>;
type T = Typewriter<'static>;

implements!(M, T, MarkupError: Clone + Debug + Send + Sync);
implements!(M: Default);
implements!(MarkupError: Error + Eq);
implements!(Border: Copy + Debug + Default + Eq);

signatures! {
    Markup::new => fn() -> M;
    Markup::color => fn(M, &str, Color) -> M;
    Markup::font => fn(M, &str, F) -> M;
    Markup::icon => fn(M, &str, F, char) -> M;
    Markup::effect => fn(M, &str, fn(&Glyph, f32) -> Effect) -> M;
    Markup::style => fn(M, &str, Span<'static>) -> M;
    Markup::parse => fn(&M, &str) -> Result<R, MarkupError>;
    Markup::parse_with => fn(&M, &str, &[(&str, &str)]) -> Result<R, MarkupError>;
    MarkupError::offset => fn(&MarkupError) -> usize;

    Typewriter::new => fn(F, R, &Style) -> T;
    Typewriter::speed => fn(T, f32) -> T;
    Typewriter::punctuation_stop => fn(T, f32) -> T;
    Typewriter::fallbacks => fn(T, &[F]) -> T;
    Typewriter::set_style => fn(&mut T, &Style);
    Typewriter::update => for<'t> fn(&'t mut T, f32) -> &'t [String];
    Typewriter::advance => fn(&mut T) -> bool;
    Typewriter::text => for<'t> fn(&'t T) -> Text<'t>;
    Typewriter::typed => for<'t> fn(&'t T) -> &'t str;
    Typewriter::is_typing => fn(&T) -> bool;
    Typewriter::has_next_page => fn(&T) -> bool;

    || [Border::Single, Border::Double] => fn() -> [Border; 2];
    Grid::frame => fn(&mut Grid, [u32; 2], [u32; 2], Border, Color, Color);
    Grid::print_wrapped => fn(&mut Grid, [u32; 2], [u32; 2], &R, &Style) -> u32;
    Grid::fit_fractional => fn(&Grid, [u32; 2]) -> Fit;
    Grid::cell_at => fn(&Grid, Fit, [f32; 2]) -> Option<[u32; 2]>;
    Fit::fractional => fn([i32; 2], f32) -> Fit;
    Fit::fractional_scale => fn(Fit) -> f32;
}
