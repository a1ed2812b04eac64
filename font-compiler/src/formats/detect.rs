//! Tells a file's format from its first bytes. Extensions say little: `.fnt` alone means six things.

use super::{Format, bmfont, gfx, hex, playdate, psf, text, windows, x11};
use crate::Error;

/// Enough for the comments that may come before a text format's first line.
const HEAD_BYTES: usize = 64 << 10;

const TO_OPENTYPE: &str = "use the font's .ttf or .otf file";
const TO_PNG: &str = "export it as a PNG";
const UNPACK: &str = "unpack it, and name the font inside";
const TYPE_1: &str = "PostScript Type 1 font";

const SIGNATURES: &[(&[u8], Format)] = &[
    (bmfont::MAGIC, bmfont::BINARY),
    (x11::pcf::MAGIC, x11::pcf::FORMAT),
    (psf::MAGIC_1, psf::FORMAT),
    (psf::MAGIC_2, psf::FORMAT),
    (b"MZ", windows::FON),
    // Versions 2 and 3. The second byte of a TGA is 0 or 1.
    (b"\0\x02", windows::FNT),
    (b"\0\x03", windows::FNT),
];

const OPENTYPE_SIGNATURES: &[&[u8]] =
    &[b"\0\x01\0\0", b"OTTO", b"true\0", b"ttcf", b"wOFF", b"wOF2"];

/// Files that are known only well enough to say what to use instead.
const UNREAD: &[(&[u8], &str, &str)] = &[
    (b"Playdate FNT", "compiled Playdate font", "use the .fnt file that it was made from"),
    (b"%!PS-AdobeFont", TYPE_1, TO_OPENTYPE),
    (b"%!FontType1", TYPE_1, TO_OPENTYPE),
    (b"SplineFontDB", "FontForge project", "generate a TrueType or BDF font from it"),
    (b"8BPS", "Photoshop document", TO_PNG),
    (b"gimp xcf", "GIMP image", TO_PNG),
    (b"XNB", "compiled XNA asset", "use the font or the image that it was made from"),
    (b"PK\x03\x04", "ZIP archive", UNPACK),
    (b"\xfd7zXZ\0", "compressed xz archive", UNPACK),
    (b"BZh", "bzip2 archive", UNPACK),
    (b"\x28\xb5\x2f\xfd", "Zstandard archive", UNPACK),
];

/// The same for text, which may start with a BOM or blank lines.
const UNREAD_TEXT: &[(&str, &str, &str)] = &[
    ("[gd_resource", "Godot resource", "use the font file that it names"),
    ("%YAML", "Unity asset", "use the font file that it was made from"),
    ("flf2a", "FIGlet font", "it is made of characters, not pixels; use a bitmap font"),
    ("version https://git-lfs", "Git LFS pointer", "run `git lfs pull` to fetch the font itself"),
];

/// The file's format, or `None` for what may be an image sheet.
pub(crate) fn detect(bytes: &[u8]) -> Result<Option<Format>, Error> {
    // These start with their own length, which can spell any signature.
    if is_bmp(bytes) || crate::aseprite::size_of(bytes).is_some() {
        return Ok(None);
    }
    if let Some(&(_, format)) = SIGNATURES.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Ok(Some(format));
    }
    if OPENTYPE_SIGNATURES.iter().any(|magic| bytes.starts_with(magic)) {
        #[cfg(feature = "ttf")]
        return Ok(Some(super::opentype::FORMAT));
        #[cfg(not(feature = "ttf"))]
        return Err(Error::new(
            "TrueType, OpenType and WOFF fonts need the `ttf` feature\n\
             add `features = [\"ttf\"]` to font-runtime in Cargo.toml",
        ));
    }
    if let Some((_, name, advice)) = UNREAD.iter().find(|(magic, ..)| bytes.starts_with(magic)) {
        return Err(unread(name, advice));
    }
    match *bytes {
        // Version 1, then the file's own length.
        [0, 1, a, b, c, d, ..] if u32::from_le_bytes([a, b, c, d]) as usize == bytes.len() => {
            Ok(Some(windows::FNT))
        }
        [0x80, 1, _, _, _, _, b'%', b'!', ..] => Err(unread(TYPE_1, TO_OPENTYPE)),
        // Every image has a NUL in its header, and text has none.
        _ if head(bytes, 32).contains('\0') => Ok(None),
        _ => text_format(bytes),
    }
}

fn unread(name: &str, advice: &str) -> Error {
    Error::new(format!("the file is a {name}, which is not read\n{advice}"))
}

/// "BM" and the low byte of a BMP's size can spell "BMF", so this looks at its header's length.
fn is_bmp(bytes: &[u8]) -> bool {
    bytes.starts_with(b"BM") && matches!(bytes.get(14..18), Some([12..=124, 0, 0, 0]))
}

fn head(bytes: &[u8], length: usize) -> std::borrow::Cow<'_, str> {
    text::decode(&bytes[..bytes.len().min(length)])
}

fn text_format(bytes: &[u8]) -> Result<Option<Format>, Error> {
    let head = &*head(bytes, HEAD_BYTES);
    // First, since these widths may be of `<` or `{`.
    if playdate::starts_with_widths(head) {
        return Ok(Some(playdate::FORMAT));
    }
    match head.trim_ascii_start().bytes().next() {
        Some(b'<') if !head.contains("<svg") => return xml_format(head).map(Some),
        Some(b'{') => return json_format(head).map(Some),
        _ => {}
    }
    // A first line outweighs a comment that speaks of C.
    if let Some((_, name, advice)) =
        UNREAD_TEXT.iter().find(|(mark, ..)| head.trim_ascii_start().starts_with(mark))
    {
        return Err(unread(name, advice));
    }
    if let Some(format) = text::lines(head).next().and_then(|(_, line)| line_format(line)) {
        return Ok(Some(format));
    }
    // The glyphs are declared after a bitmap of any length.
    let is_c = ["uint8_t", "unsigned char", "GFX"].iter().any(|word| head.contains(word))
        || has_array(head);
    if is_c && text::decode(bytes).contains("GFXglyph") {
        return Ok(Some(gfx::FORMAT));
    }
    match text::lines(head).find_map(|(_, line)| line_format(line)).filter(|_| !has_array(head)) {
        None if is_c => Err(unread(
            "C source file with no GFXglyph array",
            "of fonts in C, only Adafruit GFX's are; save the array's bytes as a raw dump, or use the \
             font that it was made from",
        )),
        format => Ok(format),
    }
}

/// Whether a line declares an array, and gives it a value.
fn has_array(head: &str) -> bool {
    text::lines(head).any(|(_, line)| {
        line.split_once('=').is_some_and(|(name, value)| {
            name.trim_end().ends_with(']')
                && name.contains(' ')
                && matches!(value.trim_start().bytes().next(), Some(b'{') | None)
        })
    })
}

fn json_format(head: &str) -> Result<Format, Error> {
    if head.contains("GMFont") {
        return Err(unread(
            "GameMaker font resource",
            "use the TrueType font that it was made from, or export that as a BMFont",
        ));
    }
    let is_atlas = head.contains("\"atlas\"")
        && (head.contains("\"glyphs\"") || head.contains("\"variants\""));
    Ok(if is_atlas { bmfont::atlas_gen::FORMAT } else { bmfont::JSON })
}

fn xml_format(head: &str) -> Result<Format, Error> {
    if head.contains("type=\"NGL\"") {
        return Err(unread("FontBuilder NGL font", "export it as Divo XML or as BMFont"));
    }
    if head.contains("<XnaContent") {
        return Err(unread(
            "MonoGame sprite font description",
            "use the TrueType font that it names, with its `size`",
        ));
    }
    let is_divo = head.contains("<Char") && head.contains("rect=");
    Ok(if is_divo { bmfont::font_builder::FORMAT } else { bmfont::XML })
}

/// The format that a line could only belong to.
fn line_format(line: &str) -> Option<Format> {
    let (word, rest) = text::first_word(line);
    let is_glyph =
        |(_, rows): (u32, &str)| rows.bytes().take(8).filter(u8::is_ascii_hexdigit).count() == 8;
    match word.to_ascii_lowercase().as_str() {
        "startfont" | "startchar" => Some(x11::bdf::FORMAT),
        "info" | "common" | "char" if rest.contains('=') => Some(bmfont::TEXT),
        "space" if rest.parse::<u16>().is_ok() => Some(playdate::FORMAT),
        word if matches!(word.split('=').next(), Some("tracking" | "--metrics" | "datalen")) => {
            Some(playdate::FORMAT)
        }
        // A PNG in base64.
        word if word.starts_with("data=ivborw") => Some(playdate::FORMAT),
        _ => hex::split(line).is_some_and(is_glyph).then_some(hex::FORMAT),
    }
}
