//! Layout and the CPU rasteriser, through the public API.

mod canvas;
mod editing;
mod embedded;
mod grid;
mod layout;
mod looks;
mod made_glyphs;
mod markup;
mod panels;
mod paragraphs;
mod properties;
mod quads;
mod styling;
mod typewriter;
