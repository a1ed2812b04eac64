//! What a text is made of: everything that decides its layout and its look.

mod content;
mod effect;
mod emphasis;
mod geometry;
#[cfg(feature = "alloc")]
mod rich;
mod span;
mod style;

pub(crate) use content::{Content, Options, TextRef};
pub use effect::Effect;
pub(crate) use emphasis::Emphasis;
pub use geometry::{Caret, Glyph, Line, Size};
#[cfg(feature = "alloc")]
pub use rich::RichText;
#[cfg(feature = "alloc")]
pub(crate) use rich::{Mark, MarkKind};
pub use span::Span;
#[cfg(feature = "rtl")]
pub use style::Direction;
pub(crate) use style::LARGEST_SCALE;
pub use style::{Align, Style, snap_scale};
