//! From a text to lines of runs of placed glyphs, in whole font pixels.
//!
//! `pen` places glyphs side by side, `walker` takes it through a text's spans and fonts, and
//! `breaker` decides where lines end. The result is read through [`Lines`]: a [`Stream`] works it
//! out as it goes, with no allocator, and a `Layout` keeps it. `frame` maps it onto the target.

mod breaker;
mod breaks;
#[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
mod flow;
mod frame;
#[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
mod kept;
mod line;
mod pen;
mod stops;
mod stream;
mod walker;
mod wrap;

pub(crate) use frame::Frame;
pub(crate) use line::{Glyphs, Line, Lines, Placed, Reader, Role, Run};
pub(crate) use pen::constant_width;
pub(crate) use stops::{Stop, Stops};
pub(crate) use stream::{Stream, extent, frame};
#[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
pub(crate) use {
    flow::{Flow, can_flow},
    kept::Layout,
    line::LONGEST_RUN,
};
