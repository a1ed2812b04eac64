//! The third stage: from lines to quads. Backgrounds, shadows, outlines and ink go back to front.

mod brush;
mod decoration;
mod fill;
mod gradient;
mod layer;
mod overlap;
mod painter;
mod scaled;
#[cfg(feature = "alloc")]
mod typesetter;
mod visible;

pub(crate) use brush::{Brush, Sink};
#[cfg(any(feature = "alloc", feature = "embedded-graphics"))]
pub(crate) use decoration::Rules;
pub(crate) use fill::fill;
pub(crate) use gradient::Gradient;
#[cfg(feature = "_gpu")]
pub(crate) use painter::paint_runs;
pub(crate) use painter::paint_text;
#[cfg(feature = "alloc")]
pub(crate) use typesetter::Typesetter;
