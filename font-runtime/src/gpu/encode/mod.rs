//! Turning texts into instances and records.
//!
//! A plain string goes from the shaper straight to the `Writer`. Any other text is laid out and
//! painted first, and reaches the writer through its `Sink`.

mod encoder;
mod quads;
pub(super) mod sign;
mod sink;
mod writer;

pub(super) use encoder::Encoder;
