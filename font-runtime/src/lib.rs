//! Bitmap text for wgpu and the CPU, from a font file that is packed at compile time.
//!
//! ```
//! use font_runtime::{Color, Font, Style, fonts};
//!
//! // Or your own: `const FONT: Font = include_bitfont!("font.png");`
//! const FONT: Font = fonts::MONO;
//!
//! let style = Style::new().color(Color::rgb(255, 200, 0)).scale(2.0);
//! assert_eq!(FONT.measure("Hello", &style).width, 80.0);
//! FONT.rasterize("Hello", &style, |x, y, color| { /* set a pixel */ });
//! ```
//!
//! | To | Use | Feature |
//! |---|---|---|
//! | embed a font file | [`include_bitfont!`], or the ready [`fonts`] | `ttf` for TrueType and OpenType, `aseprite` |
//! | draw in a wgpu render pass | `wgpu31::TextBatch`, `wgpu30::TextBatch` | `wgpu-31`, `wgpu-30` |
//! | wrap, style, measure and hit-test | [`Style`], [`Text`], [`Span`] | |
//! | keep, scroll and edit text | `Paragraph`, `RichText` | `alloc` |
//! | read tags, and type dialogue | `Markup`, `Typewriter` | `alloc` |
//! | check a translation | [`assert_covers!`] | |
//! | draw Hebrew, Arabic and Persian | any of these, and `Direction` | `rtl` |
//! | draw with any other renderer | `quads::QuadBatch` | `alloc` |
//! | draw into a pixel buffer | [`Canvas`] | |
//! | keep a console of cells | `Grid` | `alloc` |
//! | compile fonts at run time | `load` | `loader`, or `load` for hot reload too |
//! | draw on a small display | `embedded::FontStyle` | `embedded-graphics` |
//!
//! With no features the crate is `no_std` and needs no allocator.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "loader", feature = "_gpu"))]
extern crate std;

#[cfg(feature = "alloc")]
mod atlas;
mod bitmap;
mod color;
#[cfg(feature = "embedded-graphics")]
pub mod embedded;
mod font;
#[cfg(feature = "_gpu")]
mod gpu;
#[cfg(feature = "alloc")]
mod grid;
mod layout;
#[cfg(feature = "alloc")]
mod markup;
mod math;
mod outline;
mod paint;
#[cfg(feature = "alloc")]
mod paragraph;
#[cfg(feature = "alloc")]
pub mod quads;
mod query;
mod raster;
mod shape;
#[cfg(feature = "alloc")]
mod shared;
mod source;
mod text;
#[cfg(feature = "alloc")]
mod typewriter;

pub use color::Color;
pub use font::Font;
#[cfg(feature = "wgpu-30")]
pub use gpu::wgpu30;
#[cfg(feature = "wgpu-31")]
pub use gpu::wgpu31;
#[cfg(feature = "alloc")]
pub use grid::{Border, Cell, Fit, Grid, Symbol};
pub use layout::Text;
#[cfg(feature = "alloc")]
pub use markup::{Markup, MarkupError};
#[cfg(feature = "alloc")]
pub use paragraph::{Cursor, Motion, Paragraph};
pub use raster::Canvas;
pub use source::*;
#[cfg(feature = "rtl")]
pub use text::Direction;
#[cfg(feature = "alloc")]
pub use text::RichText;
pub use text::{Align, Caret, Effect, Glyph, Line, Size, Span, Style, snap_scale};
#[cfg(feature = "alloc")]
pub use typewriter::Typewriter;
