//! The pictures of glyphs, packed into pages for a renderer to upload.
//!
//! A picture becomes a sprite when it is first drawn. Each batch holds its sprites in a
//! [`SpriteCache`], and now and then lets go of those that its quads no longer show. When idle
//! sprites take most of the room, the [`Atlas`] evicts them and packs the rest into new pages.

mod cache;
mod page;
#[cfg(feature = "_gpu")]
mod reduced;
#[cfg(feature = "_gpu")]
mod refined;
mod sheet;
mod sizes;
pub(crate) mod sprite;
mod store;

#[cfg(feature = "_gpu")]
pub(crate) use cache::IDLE_FRAMES;
pub(crate) use cache::SpriteCache;
pub use page::Page;
#[cfg(feature = "_gpu")]
pub(crate) use sheet::Sheet;
pub(crate) use sheet::{Format, Texel, WHITE_TEXEL};
pub(crate) use store::Atlas;
