//! GPU drawing. Only `backend` names wgpu, and it is compiled once for each supported major.
//!
//! A glyph is one 12-byte instance. Upright text at a whole scale needs nothing else. Any other
//! text also has a record, which its instances name, holding its transform and clip rectangle.

mod ascii;
mod atlas;
mod encode;
mod error;
mod font_store;
mod instance;
mod label_store;
mod minify;
mod place;
mod row_hash;
mod staging;
mod stale;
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

#[cfg(feature = "wgpu-30")]
#[doc = module_docs!("30")]
#[path = "."]
pub mod wgpu30 {
    use ::wgpu30 as wgpu;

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

    macro_rules! texture_descriptor {
        ($($fields:tt)*) => { wgpu::TextureDescriptor { texture_binding_view_dimension: None, $($fields)* } };
    }

    #[allow(clippy::duplicate_mod, reason = "one source serves every major")]
    #[path = "backend/mod.rs"]
    mod backend;
    pub use backend::*;
}
