//! What a text is made of: everything that decides its layout and its look.

mod align;
mod content;
mod data;
mod effect;
mod emphasis;
mod geometry;
#[cfg(feature = "alloc")]
mod rich;
mod span;
mod style;
#[cfg(feature = "alloc")]
mod styled;
mod tabs;

pub use align::Align;
#[cfg(feature = "rtl")]
pub use align::Direction;
pub(crate) use content::{Content, Position, Summary};
pub(crate) use data::TextData;
pub use effect::Effect;
pub(crate) use emphasis::Emphasis;
pub use geometry::{Caret, Glyph, Line, Size};
#[cfg(feature = "alloc")]
pub use rich::RichText;
pub(crate) use span::Look;
pub use span::Span;
pub(crate) use style::LARGEST_SCALE;
pub use style::{Style, snap_scale};
#[cfg(feature = "alloc")]
pub(crate) use {
    content::SpanRef,
    rich::{Cue, CueKind},
    styled::{StoredSpan, StyledString},
};
