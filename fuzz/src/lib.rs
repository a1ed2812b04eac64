//! What the fuzz targets share. Each keeps its input within one format by fixing the first bytes.

use std::{fs, path::PathBuf, sync::LazyLock};

use font_compiler::{Compiled, Error, Options, Value};
use font_format::Packed;

/// A folder with the page that the example descriptors name.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = std::env::temp_dir().join(format!("font-fuzz-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("score_0.png"), include_bytes!("../../docs/fonts/score_0.png")).unwrap();
    folder
});

/// Compiles a BMFont descriptor beside a page.
pub fn descriptor(signature: &[u8], data: &[u8]) {
    let path = FOLDER.join("font.fnt");
    fs::write(&path, starting_with(signature, data)).unwrap();
    read_back(font_compiler::compile(&path, &Options::default()));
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
    assert!(font.fallback < font.glyph_count());
    for (character, glyph) in font.chars() {
        assert_eq!(font.find(character), Some(glyph));
        let metrics = font.metrics(glyph);
        if let Some(last) = (u32::from(metrics.width) * u32::from(metrics.height)).checked_sub(1) {
            font.pixel(metrics.first_pixel + last);
        }
    }
}
