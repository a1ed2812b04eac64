//! Distance fields are baked to masks. The fixture is one glyph: a square of 16 pixels.

use std::io::Cursor;

use font_compiler::Error;
use image::{ImageFormat, Rgba, RgbaImage};

use crate::support::{Font, assert_refused, compile_among};

const SOLID: u32 = u32::MAX;

/// A page of 32x32, from how far each pixel is inside the square's sides and its top and bottom.
fn page(pixel: impl Fn(f32, f32) -> [u8; 4]) -> Vec<u8> {
    let inside = |at: u32| 8.0 - (at as f32 + 0.5 - 16.0).abs();
    let mut png = Cursor::new(Vec::new());
    RgbaImage::from_fn(32, 32, |x, y| Rgba(pixel(inside(x), inside(y))))
        .write_to(&mut png, ImageFormat::Png)
        .unwrap();
    png.into_inner()
}

/// A distance as a channel, in a field with a range of 8 pixels.
fn level(distance: f32) -> u8 {
    (127.5 + distance * 255.0 / 8.0).round() as u8
}

fn multichannel() -> Vec<u8> {
    page(|across, down| [level(across), level(down), level(across.min(down)), 255])
}

fn bmfont(page: &[u8], marking: &str, flags: &str) -> Result<Font, Error> {
    let text = format!(
        "info size=32\ncommon lineHeight=40 base=30\n{marking}\npage file=font.png\n\
         char id=72 x=0 y=0 width=32 height=32 xoffset=-6 yoffset=6 xadvance=20.4\n\
         kerning first=72 second=72 amount=-1.4"
    );
    compile_among(&[("font.fnt", text.as_bytes()), ("font.png", page)], flags)
}

/// Asserts that `H` is a solid square that stands on the baseline, at this scale.
#[track_caller]
fn assert_square(font: &Font, scale: f32) {
    let times = |pixels: f32| (pixels * scale).round() as i16;
    let (glyph, side) = (font.metrics('H'), times(16.0));
    assert_eq!(
        (glyph.left, glyph.top, glyph.advance as i16),
        (times(2.0), times(14.0), times(20.4))
    );
    assert_eq!(font.pixels('H').iter().filter(|&&it| it == SOLID).count(), (side * side) as usize);
    assert_eq!((glyph.width as i16, glyph.height as i16), (side, side));
    assert_eq!(
        (font.packed().line_height() as i16, font.packed().baseline()),
        (times(40.0), times(30.0))
    );
    assert!(font.packed().is_mask());
}

#[test]
fn every_kind_of_field_is_baked_whether_or_not_it_is_marked() {
    let plain = |across: f32, down: f32| level(across.min(down));
    let pages = [
        page(|x, y| [255, 255, 255, plain(x, y)]),
        page(|x, y| [plain(x, y), plain(x, y), plain(x, y), 255]),
        page(|x, y| [plain(x, y); 4]),
        page(|x, y| [255 - level(x), 255 - level(y), 255 - plain(x, y), 255]),
        multichannel(),
    ];
    for page in pages {
        for marking in ["", "distanceField fieldType=msdf distanceRange=8", "distanceField"] {
            assert_square(&bmfont(&page, marking, "").unwrap(), 1.0);
        }
    }
}

#[test]
fn size_scales_a_field_and_keeps_its_corners() {
    let page = page(|across, down| [level(across), level(down), 0, 255]);
    let marking = "distanceField fieldType=msdf distanceRange=8";
    assert_square(&bmfont(&page, marking, "size=16").unwrap(), 0.5);
    let large = bmfont(&page, marking, "size=96").unwrap();
    assert_square(&large, 3.0);
    assert_eq!(large.pairs(), ["HH-4"]);
    assert_refused(bmfont(&page, marking, "size=1024"), &["limit of 1024 pixels"]);
}

#[test]
fn masks_and_blurs_are_no_fields() {
    let antialiased =
        page(|x, y| [255, 255, 255, (255.0 * (x.min(y) + 0.25).clamp(0.0, 1.0)) as u8]);
    let soften = |distance: f32| 1.0 / (1.0 + (-distance).exp());
    let blurred = page(|x, y| [255, 255, 255, (255.0 * soften(x) * soften(y)) as u8]);
    let glowing =
        page(|x, y| [255, 255, 255, if x.min(y) > 0.0 { 255 } else { level(x.min(y)) / 2 }]);
    for page in [antialiased, blurred, glowing] {
        assert_refused(bmfont(&page, "", "size=16"), &["no distance field"]);
    }
    let kept = bmfont(&page(|x, y| [255, 0, 0, level(x.min(y))]), "", "ink=color").unwrap();
    assert!(!kept.packed().is_mask(), "`ink` overrules the guess");
}

#[test]
fn msdf_atlas_gen_is_read_with_y_up_or_down() {
    let json = |origin: &str, up: f32| {
        let [top, bottom] = if up > 0.0 { [31.5, 0.5] } else { [0.5, 31.5] };
        let [above, below, ascender] = [23.5, -7.5, 30.0].map(|pixels| up * pixels / 32.0);
        format!(
            r#"{{"atlas": {{"type": "msdf", "distanceRange": 8, "size": 32, "height": 32, "yOrigin": "{origin}"}},
            "metrics": {{"emSize": 1, "lineHeight": 1.25, "ascender": {ascender}}},
            "glyphs": [{{"unicode": 32, "advance": 0.25}}, {{"unicode": 72, "advance": 0.6375,
                "planeBounds": {{"left": -0.171875, "bottom": {below}, "right": 0.796875, "top": {above}}},
                "atlasBounds": {{"left": 0.5, "bottom": {bottom}, "right": 31.5, "top": {top}}}}}],
            "kerning": [{{"unicode1": 72, "unicode2": 32, "advance": -0.0625}}]}}"#
        )
    };
    let compile = |json: &str| {
        compile_among(&[("font.fnt", json.as_bytes()), ("font.png", &multichannel())], "")
    };
    for json in [json("bottom", 1.0), json("top", -1.0)] {
        let font = compile(&json).unwrap();
        assert_square(&font, 1.0);
        assert_eq!((font.metrics(' ').advance, font.pairs()), (8, vec!["H -2".to_owned()]));
        assert_refused(compile(&json.replace("\"unicode\"", "\"index\"")), &["line 3", "-charset"]);
    }
}
