//! What a target's format and sample count mean.

use allocation_counter::measure;
use font_runtime::{Cell, Color, Fit, Grid, Text};
use tests::fonts::{F, ICONS, SOFT};
use wgpu::{TextureFormat, TextureFormatFeatureFlags, TextureUsages};

use super::api::{Builder, TextBatch};
use super::harness::{Gpu, PLAIN, RGBA, Setup, on_cpu, on_each_backend};
use super::wgpu;

const SIZE: [u32; 2] = [8, 8];

#[test]
fn impossible_targets_are_errors() {
    on_each_backend(|gpu| {
        let message =
            |builder: Builder| builder.build(&gpu.device, &gpu.queue, *F).unwrap_err().to_string();
        for format in [
            TextureFormat::Rgba8Uint,
            TextureFormat::Depth32Float,
            TextureFormat::Bc1RgbaUnorm,
            TextureFormat::Rgb9e5Ufloat,
        ] {
            assert!(message(TextBatch::builder(format)).contains(&format!("{format:?}")));
        }
        assert!(message(TextBatch::builder(RGBA).sample_count(3)).contains("3 samples"));
        assert!(message(TextBatch::builder(RGBA).sample_count(64)).contains("64 samples"));
        assert!(message(TextBatch::builder(RGBA).depth_overlay(RGBA)).contains("not a depth"));
    });
}

/// With this feature, and on GL, it is the adapter that decides and not the standard.
#[test]
fn a_target_is_accepted_exactly_where_the_adapter_can_draw_to_it() {
    on_each_backend(|standard| {
        let features = wgpu::Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES;
        let gpu = Gpu::with_features(standard.backend.into(), features, wgpu::Adapter::limits);
        let first = gpu.batch(*F);
        for format in
            [RGBA, TextureFormat::Rgba8Uint, TextureFormat::Rgba8Snorm, TextureFormat::Rgb9e5Ufloat]
        {
            let allowed = gpu.adapter.get_texture_format_features(format);
            for samples in [1, 2, 4, 8] {
                let is_allowed = allowed.allowed_usages.contains(TextureUsages::RENDER_ATTACHMENT)
                    && allowed.flags.contains(TextureFormatFeatureFlags::BLENDABLE)
                    && allowed.flags.sample_count_supported(samples);
                let built = TextBatch::builder(format).sample_count(samples).build_sharing(&first);
                assert_eq!(built.is_ok(), is_allowed, "{format:?} with {samples}: {built:?}");
                if let (Ok(mut batch), RGBA) = (built, format) {
                    batch.add([0.0, 0.0], "A");
                    let picture = gpu.show(Setup { samples, ..SIZE.into() }, &mut batch);
                    picture.assert_near(&on_cpu(SIZE, *F, &[([0.0, 0.0], "A")]), 0);
                }
            }
        }
    });
}

#[test]
fn the_builder_can_say_what_values_a_target_holds() {
    on_each_backend(|gpu| {
        // The byte 0x80, as a half float's high byte and as a linear byte.
        for (format, is_linear, at, expected) in
            [(TextureFormat::Rgba16Float, false, 1, 0x38), (RGBA, true, 0, 55)]
        {
            let builder = TextBatch::builder(format).linear_output(is_linear);
            let mut batch = builder.build(&gpu.device, &gpu.queue, *F).unwrap();
            for scale in [1.0, 1.5, 0.5] {
                batch.clear();
                batch.add_styled(
                    [0.0, 0.0],
                    "█",
                    &PLAIN.color(Color::rgb(0x80, 0, 0)).scale(scale),
                );
                assert_eq!(
                    gpu.show(Setup { format, ..[1, 1].into() }, &mut batch).bytes[at],
                    expected,
                    "{format:?} at {scale}"
                );
            }
        }
    });
}

#[test]
fn antialiased_text_keeps_its_weight_on_an_srgb_target() {
    let setup = Setup { format: TextureFormat::Rgba8UnormSrgb, ..[1, 1].into() };
    on_each_backend(|gpu| {
        for (is_wanted, expected) in [(None, 127), (Some(false), 187), (Some(true), 127)] {
            let builder = TextBatch::builder(setup.format);
            let builder = is_wanted.into_iter().fold(builder, |it, is| it.srgb_antialiasing(is));
            let mut batch = builder.build(&gpu.device, &gpu.queue, *SOFT).unwrap();
            for (ground, ink) in [(Color::WHITE, Color::BLACK), (Color::BLACK, Color::WHITE)] {
                // Each of these brings another shader.
                for other in [PLAIN, PLAIN.scale(1.5), PLAIN.scale(0.5)] {
                    batch.clear();
                    batch.add_text([0.0, 0.0], &Text::new(*F, "█", &other.color(ground)));
                    batch.add_styled([0.0, 0.0], "a", &PLAIN.color(ink));
                    let grey = gpu.show(setup, &mut batch).at(0, 0)[0];
                    assert!(grey.abs_diff(expected) <= 2, "{grey} for {ink:?}");
                }
            }
        }
    });
}

/// Translating a shader takes thousands of allocations, which shows when it happens.
#[test]
fn shaders_can_be_compiled_before_the_frame_that_needs_them() {
    on_each_backend(|gpu| {
        let [unready, ready] = [false, true].map(|compiles_early| {
            let (mut batch, mut grid) = (gpu.batch(*F), Grid::new(*F, [1, 1]));
            grid.clear(Cell::new('a'));
            if compiles_early {
                batch.compile_shaders();
            }
            let frames = measure(|| {
                batch.add_styled([0.0, 0.0], "A", &PLAIN.scale(1.5));
                batch.prepare(SIZE);
                batch.add_text([0.0, 0.0], &Text::new(*ICONS, "♥", &PLAIN));
                batch.prepare(SIZE);
                batch.grid_layer().prepare(&grid, Fit::new([0, 0], 1), SIZE);
            });
            frames.count_total
        });
        assert!(ready < 1000 && unready > 5000, "{ready} allocations, beside {unready}");
    });
}
