//! The first stage: from text and fonts to clusters.
//!
//! The compiler has decided how each sequence of characters is drawn, so the [`Shaper`] only looks
//! up. A [`Pen`] then places its clusters. Plain text needs nothing more.

mod chars;
mod face;
pub(crate) mod fault;
mod kind;
#[cfg(feature = "alloc")]
mod owned;
mod pen;
mod plain;
pub(crate) mod report;
mod sequence;
mod shaper;
#[cfg(all(test, target_os = "linux", feature = "loader", feature = "rtl", feature = "ttf"))]
mod translations_test;

pub(crate) use chars::Chars;
pub(crate) use face::{Face, NO_GLYPH};
#[cfg(any(feature = "alloc", feature = "embedded-graphics"))]
pub(crate) use kind::is_line_break;
pub(crate) use kind::{Kind, SOFT_HYPHEN};
#[cfg(feature = "alloc")]
pub(crate) use owned::{AsciiCaches, OwnedFont, with_fonts};
pub(crate) use pen::{PIXEL, Pen, to_pixels};
pub(crate) use plain::space_advance;
pub(crate) use shaper::{Cluster, Fonts, Shaper};
