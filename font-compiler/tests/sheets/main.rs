//! Image sheets, and the options that all fonts share. Fixtures are made from `assets/`.

mod bad_input;
mod doubts;
mod fixtures;
mod frames;
mod generated;
mod grids;
mod inference;
mod ink;
mod options;
mod orders;
mod padding;
mod shared_options;
mod strips;
mod tilesets;
mod widths;
