//! Image sheets, and the options that all fonts share. Fixtures are made from `assets/`.

mod aseprite;
mod bad_input;
mod doubts;
mod dumps;
mod fixtures;
mod frames;
mod generated;
mod given_chars;
mod grids;
mod inference;
mod ink;
mod options;
mod orders;
mod padding;
mod rulers;
mod shared_options;
mod spacing;
mod strips;
mod tilesets;
mod widths;
