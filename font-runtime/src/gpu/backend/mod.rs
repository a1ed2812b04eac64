//! Everything that names wgpu. The parent module says which major that is.
#![cfg_attr(
    target_family = "wasm",
    allow(
        clippy::arc_with_non_send_sync,
        reason = "wgpu's types are `Send` only on native targets"
    )
)]

mod atlas_textures;
mod batch;
mod bind_groups;
mod builder;
mod context;
mod device;
mod grid_layer;
mod labels;
mod list;
mod pipelines;
mod renderer;

pub use batch::TextBatch;
pub use builder::Builder;
pub use grid_layer::GridLayer;
pub use labels::Labels;

use super::wgpu;
pub use crate::gpu::{
    error::Error, labels::LabelId, place::Place, stats::Stats, text_source::TextSource,
};
