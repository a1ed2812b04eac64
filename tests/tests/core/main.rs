//! Layout and the CPU rasteriser, through the public API.

mod canvas;
mod editing;
mod embedded;
mod grid;
mod layout;
mod panels;
mod looks;
mod paragraphs;
mod properties;
mod styling;
