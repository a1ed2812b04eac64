//! What the fuzz targets share. Each keeps its input within one format by fixing the first bytes.

use font_compiler::{Compiled, Error, Options, Value};
use font_format::Packed;

const PAGE: &[u8] = include_bytes!("../../docs/fonts/score_0.png");

/// Compiles a BMFont or FontBuilder descriptor. Every image that it names is the examples' page.
pub fn descriptor(signature: &[u8], data: &[u8]) {
    beside_page(&starting_with(signature, data));
}

/// Compiles a Playdate font, whose table is the examples' page unless it holds its own.
pub fn playdate(data: &[u8]) {
    beside_page(&[b"tracking=1\nwidth=5\nheight=12\n", data].concat());
}

/// Compiles the JSON of msdf-atlas-gen.
pub fn atlas_gen(data: &[u8]) {
    descriptor(br#"{"glyphs": [], "atlas":"#, data);
}

/// Compiles a raw dump.
pub fn dump(data: &[u8]) {
    single_file(b"\0\0\0\0\0\0\0\0", data);
}

/// Works out a sheet of four greys, each byte a pixel. The first bytes pick its width and its options.
pub fn sheet(data: &[u8]) {
    let &[width @ 1..=255, choice, ref pixels @ ..] = data else { return };
    let [low, high] = ((pixels.len() / usize::from(width)) as u16).to_le_bytes();
    let mut tga = vec![0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, width, 0, low, high, 8, 0x20];
    tga.extend(pixels.iter().map(|pixel| pixel % 4 * 85));
    let text = |text: &str| Value::Text(text.into());
    let all = [
        ("chars", text("0123456789\"\nAB é")),
        ("separator", text("#000000")),
        ("cell", Value::Tuple(vec![Value::Integer(5), Value::Integer(12)])),
        ("first", Value::Integer(48)),
    ];
    let mut options = Options::default();
    for (_, (name, value)) in all.into_iter().enumerate().filter(|(bit, _)| choice >> bit & 1 != 0)
    {
        options.set(name, value).unwrap();
    }
    read_back(font_compiler::compile_bytes(&tga, &options));
}

/// Compiles a Windows library, or a bare font of version 2 or 3.
pub fn windows(data: &[u8]) {
    let version = [0, 2 + data.len() as u8 % 2];
    single_file(if data.starts_with(b"M") { b"MZ" } else { &version }, data);
}

/// Compiles an Adafruit GFX header.
pub fn gfx(data: &[u8]) {
    single_file(b"", &[b"// GFXglyph\n", data].concat());
}

/// Compiles a font that needs no other file and no options.
pub fn single_file(signature: &[u8], data: &[u8]) {
    read_back(font_compiler::compile_bytes(&starting_with(signature, data), &Options::default()));
}

/// Compiles a PSF font of either version.
pub fn psf(data: &[u8]) {
    single_file(if data.starts_with(b"\x36") { b"\x36\x04" } else { b"\x72\xb5\x4a\x86" }, data);
}

/// Compiles a hex font, at a height that its length picks.
pub fn hex(data: &[u8]) {
    let text = [b"0020:00000000000000000000000000000000\n", data].concat();
    read_back(font_compiler::compile_bytes(
        &text,
        &sized([None, Some(8), Some(1)][data.len() % 3]),
    ));
}

/// Compiles an OpenType font, with options that its last byte picks.
pub fn opentype(data: &[u8]) {
    let choice = usize::from(data.last().copied().unwrap_or(0));
    let mut options = sized([None, Some(12), Some(16), Some(17)][choice % 4]);
    options.set("antialias", Value::Bool(choice & 4 == 0)).unwrap();
    let signature: &[u8] = if data.starts_with(b"O") { b"OTTO" } else { b"\0\x01\0\0" };
    read_back(font_compiler::compile_bytes(&starting_with(signature, data), &options));
}

fn beside_page(bytes: &[u8]) {
    let (options, resolver) = (Options::default(), &mut |_: &str| Ok(PAGE.to_vec()));
    read_back(font_compiler::compile_resolved("font.fnt", bytes, &options, resolver));
}

fn starting_with(signature: &[u8], data: &[u8]) -> Vec<u8> {
    [signature, data.get(signature.len()..).unwrap_or_default()].concat()
}

fn sized(size: Option<i64>) -> Options {
    let mut options = Options::default();
    if let Some(size) = size {
        options.set("size", Value::Integer(size)).unwrap();
    }
    options
}

/// A font that was accepted must also be safe to draw.
fn read_back(compiled: Result<Compiled, Error>) {
    let Ok(Compiled { words, .. }) = compiled else { return };
    let font = Packed::new(&words);
    assert!(font.fallback() < font.glyph_count());
    for (character, glyph) in font.chars() {
        assert_eq!(font.find(character), Some(glyph));
        let metrics = font.metrics(glyph);
        if let Some(last) = (u32::from(metrics.width) * u32::from(metrics.height)).checked_sub(1) {
            font.pixel(metrics.first_pixel + last);
        }
    }
}
