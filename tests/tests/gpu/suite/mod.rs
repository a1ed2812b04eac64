mod costs;
mod depth;
mod filtering;
mod fonts;
mod grid_fits;
mod harness;
mod languages;
mod long_use;
mod looks;
mod paragraphs;
mod passes;
mod pixels;
mod retained;
mod scalable;
mod targets;

use super::{api, wgpu};
