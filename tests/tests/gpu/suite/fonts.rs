//! Font textures: their size, sharing and lifetime.

use std::sync::LazyLock;

use font_format::{Glyph, pack};
use font_runtime::{Font, Style, Text, fonts};
use tests::fonts::{F, ICONS, coded, leak, set_of};
use tests::picture::{BLUE, Picture, RED};

use super::harness::{Gpu, PLAIN, on_cpu, on_each_backend};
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
fn a_font_of_many_glyphs_draws_its_last_and_uploads_only_the_glyphs_in_use() {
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
        assert!(
            uploads[..2].iter().all(|bytes| (1..1000).contains(bytes)) && uploads[2] == 0,
            "{uploads:?}"
        );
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

/// The characters of such a font.
pub fn all_of(count: u8) -> String {
    (0..count).map(|index| char::from(b'0' + index)).collect()
}

#[test]
fn any_number_of_layers_works() {
    // With its spare room, the texture then has 1, 2, 6 and 12 layers.
    for count in [3, 7, 27, 57] {
        let (font, last) = (filling(count), char::from(b'0' + count - 1).to_string());
        on_each_backend(|gpu| {
            let mut batch = gpu.batch(font);
            batch.add([9.0, 0.0], all_of(count));
            batch.add([-999.0, -519.0], &last);
            assert_eq!(gpu.show([1, 1], &mut batch).at(0, 0), [count, 0, 0, 255]);
        });
    }
}

#[test]
fn glyphs_that_do_not_fit_are_counted_and_fit_once_others_are_idle() {
    let gpu = Gpu::new(wgpu::Backends::PRIMARY, |_| wgpu::Limits {
        max_texture_array_layers: 2,
        ..wgpu::Limits::downlevel_webgl2_defaults()
    });
    let (large, mut batch) = (filling(13), gpu.batch(*F));
    batch.add_text([9.0, 0.0], &Text::new(large, &all_of(13), &PLAIN));
    batch.add([0.0, 0.0], "A");
    gpu.show([8, 8], &mut batch).assert_near(&on_cpu([8, 8], *F, &[([0.0, 0.0], "A")]), 0);
    assert_eq!((batch.stats().skipped_texts, batch.stats().quads), (1, 13));

    let last_frame = (0..3).map(|_| {
        batch.clear();
        batch.add_text([-999.0, -519.0], &Text::new(large, "<", &PLAIN));
        (gpu.show([1, 1], &mut batch).at(0, 0), batch.stats().skipped_texts)
    });
    assert_eq!(last_frame.last(), Some(([13, 0, 0, 255], 0)));
}

#[test]
fn a_large_font_is_drawn_in_any_number_of_looks() {
    let outlines = [1, 2].map(|thickness| PLAIN.outline(RED, thickness));
    let faded = outlines.into_iter().flat_map(|style| [style, style.opacity(0.5)]);
    let styles: Vec<Style> =
        faded.flat_map(|it| [it, it.bold(), it.italic(), it.bold().italic()]).collect();
    let glyphs = ('\u{20000}'..).take(70_000).map(|character| (character, coded(character, 4)));
    let fallbacks = [leak(&set_of(8, 8, glyphs))];
    on_each_backend(|gpu| {
        let mut batch = gpu.batch(*F);
        let expected = Picture::drawn([32, 256], |canvas| {
            for (row, style) in styles.iter().enumerate() {
                let text = Text::new(*F, "A\u{2ffff}", style).fallbacks(&fallbacks);
                batch.add_text([4.0, 4.0 + 15.0 * row as f32], &text);
                canvas.draw([4.0, 4.0 + 15.0 * row as f32], &text);
            }
        });
        gpu.show([32, 256], &mut batch).assert_near(&expected, 2);
        assert_eq!(batch.stats().skipped_texts, 0);
    });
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
        for character in ('\u{100}'..).take(400) {
            // Each is dropped in turn, so the next may well have the same address.
            let words = pack(set_of(128, 128, [('a', coded(character, 128))]));
            let font = Font::__from_words(&words);
            batch.clear();
            batch.set_font(font).unwrap();
            batch.add([0.0, 0.0], "a");
            gpu.show([64, 8], &mut batch)
                .assert_near(&on_cpu([64, 8], font, &[([0.0, 0.0], "a")]), 0);
            sizes.push(batch.stats().texture_bytes);
        }
        // GL has a spare layer.
        assert!(sizes.iter().all(|&bytes| bytes < 9 << 20) && !sizes.is_sorted(), "{sizes:?}");
        gpu.show([8, 8], &mut kept).assert_near(&on_cpu([8, 8], *F, &[([0.0, 0.0], "K")]), 0);
    });
}
