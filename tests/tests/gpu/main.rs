//! Pixels read back from real devices, on each wgpu major and each back end.

macro_rules! suite {
    ($major:ident, $wgpu:ident, $($extra_texture_fields:tt)*) => {
        #[path = "."]
        mod $major {
            use ::$wgpu as wgpu;
            use font_runtime::$major as api;

            macro_rules! texture_descriptor {
                ($fields:ident) => {
                    wgpu::TextureDescriptor {
                        label: None,
                        size: $fields.0,
                        format: $fields.1,
                        sample_count: $fields.2,
                        usage: $fields.3,
                        mip_level_count: 1,
                        dimension: wgpu::TextureDimension::D2,
                        view_formats: &[],
                        $($extra_texture_fields)*
                    }
                };
            }

            #[allow(clippy::duplicate_mod, reason = "one suite serves every major")]
            #[path = "suite/mod.rs"]
            mod suite;
        }
    };
}

suite!(wgpu30, wgpu30,);
suite!(wgpu31, wgpu, texture_binding_view_dimension: None);
