//! The CPU rasteriser. At whole scales the GPU's pixels equal these.

mod bit_offsets;
mod canvas;
mod exact;
mod filtered;
#[cfg(feature = "alloc")]
mod grid;
mod rasterizer;
mod shaded;
mod target;

pub use canvas::Canvas;
pub(crate) use rasterizer::draw;
pub(crate) use target::{Callback, InkBounds};
