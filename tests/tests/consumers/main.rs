//! Users' crates, outside the checkout, built by cargo itself.

mod binaries;
mod features;
mod paths;
mod project;
mod rebuilds;
