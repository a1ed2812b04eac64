//! Tells a file's format from its first bytes. Extensions say little: `.fnt` alone means six things.

use super::{Format, bmfont, bmfont::Form, hex, psf, text, x11::pcf};

/// Enough for the comments that may come before a text format's first line.
const HEAD_BYTES: usize = 64 << 10;

const TO_OPENTYPE: &str = "use the font's .ttf or .otf file";
const TO_BDF: &str = "convert it to BDF, as FontForge can";
const UNPACK: &str = "unpack it, and name the font inside";
const TO_SHEET: &str = "use its table image as a sheet, with `cell`, `chars` and `widths`";

const fn unread(name: &'static str, advice: &'static str) -> Format {
    Format::Unread { name, advice }
}

const PLAYDATE: Format = unread("Playdate font", TO_SHEET);
const TYPE_1: Format = unread("PostScript Type 1 font", TO_OPENTYPE);

const SIGNATURES: &[(&[u8], Format)] = &[
    (bmfont::MAGIC, Format::BmFont(Form::Binary)),
    (pcf::MAGIC, Format::Pcf),
    (psf::MAGIC_1, Format::Psf),
    (psf::MAGIC_2, Format::Psf),
    (b"\0\x01\0\0", Format::OpenType),
    (b"OTTO", Format::OpenType),
    (b"true\0", Format::OpenType),
    (b"ttcf", Format::OpenType),
    (b"wOFF", unread("WOFF font", TO_OPENTYPE)),
    (b"wOF2", unread("WOFF2 font", TO_OPENTYPE)),
    (b"MZ", unread("Windows .fon font or program", TO_BDF)),
    (b"Playdate FNT", PLAYDATE),
    (b"%!PS-AdobeFont", TYPE_1),
    (b"%!FontType1", TYPE_1),
    (b"SplineFontDB", unread("FontForge project", "generate a TrueType or BDF font from it")),
    (b"PK\x03\x04", unread("ZIP archive", UNPACK)),
    (b"\xfd7zXZ\0", unread("compressed xz archive", UNPACK)),
    (b"BZh", unread("bzip2 archive", UNPACK)),
    (b"\x28\xb5\x2f\xfd", unread("Zstandard archive", UNPACK)),
];

/// The file's format, or `None` for what may be an image sheet.
pub(crate) fn detect(bytes: &[u8]) -> Option<Format> {
    if is_bmp(bytes) {
        return None;
    }
    if let Some(&(_, format)) = SIGNATURES.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Some(format);
    }
    match *bytes {
        // A version, then the file's own length.
        [0, 1..=3, a, b, c, d, ..] if u32::from_le_bytes([a, b, c, d]) as usize == bytes.len() => {
            Some(unread("Windows .fnt font", TO_BDF))
        }
        [0x80, 1, _, _, _, _, b'%', b'!', ..] => Some(TYPE_1),
        // Every image has a NUL in its header, and text has none.
        _ if head(bytes, 32).contains('\0') => None,
        _ => text_format(&head(bytes, HEAD_BYTES)),
    }
}

/// "BM" and the low byte of a BMP's size can spell "BMF", so this looks at its header's length.
fn is_bmp(bytes: &[u8]) -> bool {
    bytes.starts_with(b"BM") && matches!(bytes.get(14..18), Some([12..=124, 0, 0, 0]))
}

fn head(bytes: &[u8], length: usize) -> std::borrow::Cow<'_, str> {
    text::decode(&bytes[..bytes.len().min(length)])
}

fn text_format(head: &str) -> Option<Format> {
    match head.trim_ascii_start().bytes().next()? {
        b'<' if !head.contains("<svg") => return Some(Format::BmFont(Form::Xml)),
        b'{' => return Some(Format::BmFont(Form::Json)),
        _ => {}
    }
    text::lines(head).find_map(|(_, line)| line_format(line))
}

/// The format that a line could only belong to.
fn line_format(line: &str) -> Option<Format> {
    let (word, rest) = text::first_word(line);
    let is_glyph =
        |(_, rows): (u32, &str)| rows.bytes().take(8).filter(u8::is_ascii_hexdigit).count() == 8;
    match word.to_ascii_lowercase().as_str() {
        "startfont" | "startchar" => Some(Format::Bdf),
        "info" | "common" | "char" if rest.contains('=') => Some(Format::BmFont(Form::Text)),
        "space" if rest.parse::<u16>().is_ok() => Some(PLAYDATE),
        word if matches!(word.split('=').next(), Some("tracking" | "--metrics" | "datalen")) => {
            Some(PLAYDATE)
        }
        _ => hex::split(line).is_some_and(is_glyph).then_some(Format::Hex),
    }
}
