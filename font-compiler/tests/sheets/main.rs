//! Image sheets, and the options that all fonts share. Fixtures are made from `assets/`.

mod bad_input;
mod fixtures;
mod frames;
mod grids;
mod inference;
mod ink;
mod options;
mod shared_options;
mod widths;
