//! Font textures: their size, sharing and lifetime.

use std::sync::LazyLock;

use font_format::{Glyph, pack};
use font_runtime::{Font, Text, fonts};
use tests::fonts::{F, ICONS, coded, leak, set_of};
use tests::picture::{BLUE, Picture, RED};

use super::api::TextBatch;
use super::harness::{Gpu, PLAIN, RGBA, on_cpu, on_each_backend};
use super::wgpu;

#[test]
fn a_small_font_takes_kilobytes_on_a_large_device() {
    let gpu = Gpu::new(wgpu::Backends::PRIMARY, wgpu::Adapter::limits);
    let mut batch = gpu.batch(*F);
    batch.prepare([8, 8]);
    assert!((1..16_000).contains(&batch.stats().texture_bytes));
}

/// 20,000 glyphs of 16x16, from U+4E00 on.
pub static LARGE: LazyLock<Font> = LazyLock::new(|| {
    leak(&set_of(
        16,
        16,
        ('\u{4e00}'..).take(20_000).map(|character| (character, coded(character, 16))),
    ))
});

#[test]
fn a_font_of_many_glyphs_draws_its_last_and_makes_only_the_outlines_in_use() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*LARGE);
        let uploads = [PLAIN, PLAIN.outline(RED, 2), PLAIN.outline(BLUE, 2)].map(|style| {
            let text = Text::new(*LARGE, "\u{4e00}\u{9c1f}", &style);
            batch.clear();
            batch.add_text([2.0, 2.0], &text);
            let expected = Picture::drawn([36, 20], |canvas| canvas.draw([2.0, 2.0], &text));
            gpu.show([36, 20], &mut batch).assert_near(&expected, 0);
            batch.stats().uploaded_texture_bytes
        });
        assert!(uploads[1] < uploads[0] / 5 && uploads[2] == 0, "{uploads:?}");
    });
}

/// Coloured glyphs, six of which fill a page.
pub fn filling(count: u8) -> Font<'static> {
    let glyph = |index: u8| Glyph {
        width: 1000,
        height: 520,
        pixels: vec![u32::from(index + 1) << 24 | 0xff; 520_000],
        ..Glyph::default()
    };
    leak(&set_of(8, 8, (0..count).map(|index| (char::from(b'0' + index), glyph(index)))))
}

#[test]
fn any_number_of_layers_works() {
    // With its spare room, the texture then has 1, 2, 6 and 12 layers.
    for count in [3, 7, 27, 55] {
        let (font, last) = (filling(count), char::from(b'0' + count - 1).to_string());
        on_each_backend(|gpu| {
            let mut batch = gpu.batch(font);
            batch.add([-999.0, -519.0], &last);
            assert_eq!(gpu.show([1, 1], &mut batch).at(0, 0), [count, 0, 0, 255]);
        });
    }
}

#[test]
fn a_font_that_does_not_fit_is_an_error_or_is_counted() {
    let gpu = Gpu::new(wgpu::Backends::PRIMARY, |_| wgpu::Limits {
        max_texture_array_layers: 2,
        ..wgpu::Limits::downlevel_webgl2_defaults()
    });
    let large = filling(13);
    assert!(
        TextBatch::new(&gpu.device, &gpu.queue, RGBA, large)
            .unwrap_err()
            .to_string()
            .contains("27040000 bytes")
    );
    let mut batch = gpu.batch(*F);
    assert!(batch.set_font(large).is_err());
    batch.add_text([0.0, 0.0], &Text::new(large, "a", &PLAIN));
    batch.add([0.0, 0.0], "A");
    gpu.show([8, 8], &mut batch).assert_near(&on_cpu([8, 8], *F, &[([0.0, 0.0], "A")]), 0);
    assert_eq!(batch.stats().skipped_texts, 1);

    // Asking again in every frame costs only the message.
    let asking = allocation_counter::measure(|| assert!(batch.set_font(large).is_err()));
    batch.prepare([8, 8]);
    assert!(asking.bytes_total < 1000 && batch.stats().uploaded_texture_bytes == 0, "{asking:?}");
}

#[test]
fn several_fonts_keep_their_order_in_one_draw_call() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        let texts = [
            Text::new(*F, "AAA", &PLAIN.color(BLUE)),
            Text::new(fonts::MONO, "MMM", &PLAIN),
            Text::new(*ICONS, "♥♥", &PLAIN),
            Text::new(*F, "B", &PLAIN.color(RED).rotate(std::f32::consts::FRAC_PI_2)),
        ];
        texts.iter().for_each(|text| batch.add_text([9.0, 1.0], text));
        let expected = Picture::drawn([40, 20], |canvas| {
            texts.iter().for_each(|text| canvas.draw([9.0, 1.0], text))
        });
        gpu.show([40, 20], &mut batch).assert_near(&expected, 0);
        assert_eq!(batch.stats().draw_calls, 1);
    });
}

#[test]
fn replacing_fonts_for_ever_does_not_grow_the_textures() {
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        let mut kept = batch.layer();
        kept.add([0.0, 0.0], "K");
        let mut sizes = Vec::new();
        for character in ('\u{100}'..).take(60) {
            // Each is dropped in turn, so the next may well have the same address.
            let words = pack(&set_of(64, 64, [('a', coded(character, 64))]));
            let font = Font::__from_words(&words);
            batch.clear();
            batch.set_font(font).unwrap();
            batch.add([0.0, 0.0], "a");
            gpu.show([64, 8], &mut batch)
                .assert_near(&on_cpu([64, 8], font, &[([0.0, 0.0], "a")]), 0);
            sizes.push(batch.stats().texture_bytes);
        }
        assert_eq!(sizes[20..], [sizes[20]; 40]);
        gpu.show([8, 8], &mut kept).assert_near(&on_cpu([8, 8], *F, &[([0.0, 0.0], "K")]), 0);
    });
}
