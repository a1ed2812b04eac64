//! Layout and the CPU rasteriser, through the public API.

mod canvas;
mod editing;
mod embedded;
mod engines;
mod fitting;
mod generated_glyphs;
mod grid;
mod layout;
mod long_use;
mod looks;
mod markup;
mod panels;
mod paragraphs;
mod properties;
mod quads;
mod scalable;
mod styling;
mod typewriter;
