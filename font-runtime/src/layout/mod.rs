//! The one layout routine, in whole font pixels, with no allocator.
//!
//! `walk` moves a pen along the characters, `lines` decides where lines end, `place` gives each
//! character its position, and `paint` turns that into quads for the CPU or the GPU.

mod chars;
mod face;
mod frame;
mod lines;
mod paint;
mod place;
mod walk;

pub(crate) use chars::{Class, classify};
#[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
pub(crate) use face::Library;
pub(crate) use face::PackedLibrary;
#[cfg(feature = "alloc")]
pub(crate) use face::{Entry, Face};
pub(crate) use frame::Frame;
pub(crate) use lines::extent;
pub(crate) use paint::{Layer, Quad, Shape, paint};
pub(crate) use place::{Item, Placer, Role};
pub(crate) use walk::tab_stop_after;
