mod costs;
mod depth;
mod fonts;
mod harness;
mod passes;
mod pixels;
mod retained;

use super::{api, wgpu};
