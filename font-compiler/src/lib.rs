//! Reads font files and packs their glyphs for `font-runtime`. Depend on that crate instead:
//! nothing here is stable.

mod charset;
mod compile;
mod error;
mod files;
mod formats;
mod ink;
mod limits;
mod options;
mod picture;

pub use compile::compile;
pub use error::Error;
pub use options::Options;
