//! The second stage: from clusters to lines.
//!
//! A `Walker` takes the shaper and the pen through a text's spans, and a `LineBreaker` decides where
//! each line ends. A `Layout` stores the result as plain data. `justify` and `bidi` rework a finished line.
//! Painting and queries read [`Lines`], one [`Row`] at a time. A [`Frame`] maps them onto the target.

#[cfg(feature = "rtl")]
mod bidi;
mod breaker;
mod breaks;
#[cfg(feature = "alloc")]
mod clusters;
mod cut;
mod frame;
mod item;
mod justify;
mod line;
#[cfg_attr(not(feature = "alloc"), path = "streamed_lines.rs")]
mod lines;
#[cfg(feature = "alloc")]
mod pieces;
mod row;
mod run_style;
#[cfg(feature = "alloc")]
mod stored;
#[cfg(any(test, not(feature = "alloc")))]
mod streamed;
mod suffix;
mod text;
mod transform;
mod units;
mod walker;
mod wrap;

#[cfg(feature = "rtl")]
pub(crate) use bidi::has_right_to_left;
pub(crate) use frame::Frame;
pub(crate) use item::Item;
pub(crate) use line::{Ending, Placed, Run};
pub(crate) use lines::Lines;
pub(crate) use row::Row;
pub(crate) use run_style::RunStyle;
pub use text::Text;
pub(crate) use transform::Transform;
pub(crate) use units::wrap_limit;
#[cfg(feature = "alloc")]
pub(crate) use {
    lines::{LineStore, Stored},
    pieces::Pieces,
    stored::Layout,
};
