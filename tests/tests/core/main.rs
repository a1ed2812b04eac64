//! Layout and the CPU rasteriser, through the public API.

mod canvas;
mod embedded;
mod grid;
mod layout;
mod panels;
mod properties;
mod styling;
