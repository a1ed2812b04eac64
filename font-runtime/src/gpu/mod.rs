//! GPU drawing. Only `backend` names wgpu, and it is compiled once for each supported major.
//!
//! A glyph is one 12-byte instance. Upright text at a whole scale needs nothing else. Any other
//! text also has a record, which its instances name, holding its transform and clip rectangle.

mod cells;
mod dirty;
mod encode;
mod error;
mod fonts;
mod instance;
mod labels;
mod mirror;
mod needs;
mod peak;
mod place;
mod reduction;
mod refinement;
mod shaders;
mod sprites;
mod staging;
mod stats;
mod text_source;
mod view;

macro_rules! module_docs {
    ($major:literal) => {
        concat!(
            "Drawing with wgpu ",
            $major,
            ". This needs the `wgpu-",
            $major,
            "` feature.\n\n",
            "Start with [`TextBatch`](crate::wgpu",
            $major,
            "::TextBatch)."
        )
    };
}

/// A doc example for one major, as the body of a function that has what a frame has.
macro_rules! example_for {
    ($major:literal, $body:literal) => {
        concat!(
            "```\n# use font_runtime::{*, wgpu", $major, "::*};\n# use ::wgpu", $major, " as wgpu;\n",
            "# fn example(device: &wgpu::Device, queue: &wgpu::Queue, format: wgpu::TextureFormat,\n",
            "#     pass: &mut wgpu::RenderPass, size: [u32; 2]) -> Result<(), Error> {",
            $body,
            "\n# Ok(()) }\n```"
        )
    };
}

#[cfg(feature = "wgpu-30")]
#[doc = module_docs!("30")]
#[path = "."]
pub mod wgpu30 {
    use ::wgpu30 as wgpu;

    macro_rules! example {
        ($body:literal) => {
            example_for!("30", $body)
        };
    }

    macro_rules! texture_descriptor {
        ($($fields:tt)*) => { wgpu::TextureDescriptor { $($fields)* } };
    }

    #[path = "backend/mod.rs"]
    mod backend;
    pub use backend::*;
}

#[cfg(feature = "wgpu-31")]
#[doc = module_docs!("31")]
#[path = "."]
pub mod wgpu31 {
    use ::wgpu31 as wgpu;

    macro_rules! example {
        ($body:literal) => {
            example_for!("31", $body)
        };
    }

    macro_rules! texture_descriptor {
        ($($fields:tt)*) => { wgpu::TextureDescriptor { texture_binding_view_dimension: None, $($fields)* } };
    }

    #[allow(clippy::duplicate_mod, reason = "one source serves every major")]
    #[path = "backend/mod.rs"]
    mod backend;
    pub use backend::*;
}
