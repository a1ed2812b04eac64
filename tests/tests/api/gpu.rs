macro_rules! api_of {
    ($major:ident, $wgpu:ident) => {
        mod $major {
            use std::fmt::{Arguments, Debug};
            use std::hash::Hash;

            use ::$wgpu::{DepthStencilState, Device, Queue, RenderPass, TextureFormat};
            use font_runtime::$major::*;
            use font_runtime::{Fit, Font, Grid, Style, Text};

            use crate::{implements, signatures};

            implements!(TextBatch, Labels, GridLayer, Builder: Debug + Send + Sync + 'static);
            implements!(Builder: Clone);
            implements!(Error: std::error::Error + Clone + Eq + Send + Sync + 'static);
            implements!(Place: Copy + Debug + PartialEq + From<[f32; 2]>);
            implements!(LabelId: Copy + Debug + Ord + Hash);
            implements!(Stats: Copy + Debug + Default + Eq);
            implements!(&str, &&str, &String, String, Arguments: TextSource);

            const _: [Place; 2] = [Place::billboard([0.0f32; 3]), Place::sign([0.0f32; 3], [0.0; 3], [0.0; 3])];

            signatures! {
                TextBatch::new => fn(&Device, &Queue, TextureFormat, Font) -> Result<TextBatch, Error>;
                TextBatch::builder => fn(TextureFormat) -> Builder;
                TextBatch::layer => fn(&TextBatch) -> TextBatch;
                TextBatch::labels => fn(&TextBatch) -> Labels;
                TextBatch::grid_layer => fn(&TextBatch) -> GridLayer;
                TextBatch::font => fn(&TextBatch) -> Font;
                TextBatch::set_font => fn(&mut TextBatch, Font) -> Result<(), Error>;
                TextBatch::clear => fn(&mut TextBatch);
                TextBatch::add => fn(&mut TextBatch, [f32; 2], String);
                TextBatch::add_styled => fn(&mut TextBatch, [f32; 2], String, &Style);
                TextBatch::add_text => fn(&mut TextBatch, Place, &Text);
                TextBatch::add_text => fn(&mut TextBatch, [f32; 2], &Text);
                TextBatch::set_camera => fn(&mut TextBatch, [f32; 2], f32);
                TextBatch::set_view_projection => fn(&mut TextBatch, [[f32; 4]; 4]);
                TextBatch::prepare => fn(&mut TextBatch, [u32; 2]);
                TextBatch::render => fn(&TextBatch, &mut RenderPass);
                TextBatch::draw => fn(&mut TextBatch, &mut RenderPass, [u32; 2]);
                TextBatch::stats => fn(&TextBatch) -> Stats;
                Builder::sample_count => fn(Builder, u32) -> Builder;
                Builder::depth_overlay => fn(Builder, TextureFormat) -> Builder;
                Builder::depth_stencil => fn(Builder, DepthStencilState) -> Builder;
                Builder::build => fn(Builder, &Device, &Queue, Font) -> Result<TextBatch, Error>;
                Builder::build_sharing => fn(Builder, &TextBatch) -> Result<TextBatch, Error>;
                Labels::set_font => fn(&mut Labels, Font) -> Result<(), Error>;
                Labels::insert => fn(&mut Labels, Place, String, &Style) -> LabelId;
                Labels::set_text => fn(&mut Labels, LabelId, String) -> bool;
                Labels::set_place => fn(&mut Labels, LabelId, [f32; 2]) -> bool;
                Labels::set_style => fn(&mut Labels, LabelId, &Style) -> bool;
                Labels::remove => fn(&mut Labels, LabelId) -> bool;
                Labels::clear => fn(&mut Labels);
                Labels::len => fn(&Labels) -> usize;
                Labels::is_empty => fn(&Labels) -> bool;
                Labels::set_camera => fn(&mut Labels, [f32; 2], f32);
                Labels::set_view_projection => fn(&mut Labels, [[f32; 4]; 4]);
                Labels::prepare => fn(&mut Labels, [u32; 2]);
                Labels::render => fn(&Labels, &mut RenderPass);
                Labels::draw => fn(&mut Labels, &mut RenderPass, [u32; 2]);
                Labels::stats => fn(&Labels) -> Stats;
                GridLayer::prepare => fn(&mut GridLayer, &Grid, Fit, [u32; 2]);
                GridLayer::render => fn(&GridLayer, &mut RenderPass);
                GridLayer::draw => fn(&mut GridLayer, &mut RenderPass, &Grid, Fit, [u32; 2]);
                GridLayer::stats => fn(&GridLayer) -> Stats;
                TextBatch::fill => fn(&mut TextBatch, Place, [f32; 4], &Style);
                TextBatch::set_fallbacks => fn(&mut TextBatch, &[Font]) -> Result<(), Error>;
                Labels::set_fallbacks => fn(&mut Labels, &[Font]) -> Result<(), Error>;
                Labels::insert_text => fn(&mut Labels, Place, &Text) -> Result<LabelId, Error>;
                Labels::replace => fn(&mut Labels, LabelId, &Text) -> Result<bool, Error>;
                TextBatch::compile_shaders => fn(&TextBatch);
                Builder::linear_output => fn(Builder, bool) -> Builder;
                Builder::srgb_antialiasing => fn(Builder, bool) -> Builder;
                |it| [it.uploaded_texture_bytes, it.buffer_bytes] => fn(Stats) -> [usize; 2];
                |it| [it.uploaded_bytes, it.draw_calls, it.quads, it.texture_bytes, it.skipped_texts]
                    => fn(Stats) -> [usize; 5];
            }
        }
    };
}

api_of!(wgpu30, wgpu30);
api_of!(wgpu31, wgpu);
