//! What the tests across crates share.

mod docs;
pub mod fonts;
pub mod picture;
pub mod random;
pub mod scripts;
