//! The one layout routine, in whole font pixels, with no allocator.
//!
//! `walk` moves a pen along the characters, `lines` decides where lines end, `place` gives each
//! character its position, and `paint` turns that into quads for the CPU or the GPU. `run`
//! lets the last three take ordinary letters many at a time.

mod chars;
mod face;
mod frame;
mod lines;
mod paint;
mod place;
mod run;
#[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
mod unstyled;
mod walk;

pub(crate) use chars::{Class, classify};
#[cfg(feature = "alloc")]
pub(crate) use face::Entry;
pub(crate) use face::{Decoded, Face, PackedLibrary};
pub(crate) use frame::Frame;
pub(crate) use lines::extent;
pub(crate) use paint::{Layer, Quad, Shape, Sink, paint};
pub(crate) use place::{Item, Placer, Role};
pub(crate) use run::Run;
pub(crate) use walk::tab_stop_after;
#[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
pub(crate) use {
    chars::breaks_between, face::Library, lines::limit as wrap_limit, unstyled::paint_unstyled,
};
