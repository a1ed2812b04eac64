//! Users' crates, outside the checkout, built by cargo itself.

mod binaries;
mod paths;
mod project;
mod rebuilds;
