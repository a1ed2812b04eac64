//! AngelCode BMFont: a descriptor in one of four forms, and the page images that it names.

mod binary;
mod descriptor;
mod json;
mod pages;
mod plain;
mod xml;

use font_format::{Glyph, GlyphSet};

use super::{collect, text};
use crate::{Error, Options, charset::Charset, files::Files};
use descriptor::Descriptor;

pub(super) const MAGIC: &[u8] = b"BMF";

/// How a descriptor is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Text,
    Xml,
    Json,
    Binary,
}

/// The id of the glyph that stands for a missing character.
const FALLBACK_ID: i32 = -1;

pub(super) fn read(
    form: Form,
    bytes: &[u8],
    options: &Options,
    files: &mut Files,
) -> Result<GlyphSet, Error> {
    let descriptor = match form {
        Form::Text => plain::parse(&text::decode(bytes))?,
        Form::Xml => xml::parse(&text::decode(bytes))?,
        Form::Json => json::parse(&text::decode(bytes))?,
        Form::Binary => binary::parse(bytes)?,
    };
    let Some(line_height) = descriptor.line_height.filter(|&height| height > 0) else {
        return Err(Error::new("the BMFont descriptor has no `common` entry with a `lineHeight`"));
    };
    if descriptor.chars.is_empty() {
        return Err(Error::new("the BMFont descriptor has no `char` entries"));
    }
    let charset = options.charset.clone().or_else(|| windows_charset(&descriptor));
    let character = |id: i32| match &charset {
        Some(charset) => charset.get(id as u32),
        None => char::from_u32(id as u32),
    };

    let (mut glyphs, mut fallback) = (Vec::new(), None);
    for (entry, pixels) in descriptor.chars.iter().zip(pages::cut(&descriptor, options, files)?) {
        let descriptor::Char { width, height, left, top, .. } = *entry;
        let glyph =
            Glyph { width, height, left, top, advance: entry.advance.max(0) as u16, pixels };
        if entry.id == FALLBACK_ID {
            fallback = Some(glyph);
        } else if let Some(character) = character(entry.id) {
            glyphs.push((character, glyph));
        }
    }
    let mut set = collect::by_character(glyphs, fallback);
    let present = |id| character(id).filter(|found| set.chars.contains_key(found));
    for &(first, second, amount) in &descriptor.kerning {
        if let Some(pair) = present(first).zip(present(second)) {
            set.kerning.insert(pair, amount);
        }
    }
    set.line_height = line_height;
    // Exporters that do not know the baseline write 0.
    set.baseline =
        if descriptor.base > 0 { descriptor.base } else { collect::infer_baseline(&set) };
    Ok(set)
}

/// The code page of a font that BMFont wrote without Unicode. Other exporters also write
/// `unicode=0`, but with no charset, and their ids are Unicode.
fn windows_charset(descriptor: &Descriptor) -> Option<Charset> {
    const CHARSETS: [(&str, &str, u16); 11] = [
        ("ANSI", "0", 1252),
        ("GREEK", "161", 1253),
        ("TURKISH", "162", 1254),
        ("VIETNAMESE", "163", 1258),
        ("HEBREW", "177", 1255),
        ("ARABIC", "178", 1256),
        ("BALTIC", "186", 1257),
        ("RUSSIAN", "204", 1251),
        ("THAI", "222", 874),
        ("EASTEUROPE", "238", 1250),
        ("OEM", "255", 437),
    ];
    if descriptor.is_unicode || descriptor.chars.iter().any(|entry| entry.id > 255) {
        return None;
    }
    let label = &descriptor.charset;
    let (_, _, page) = CHARSETS
        .iter()
        .find(|(name, number, _)| label.eq_ignore_ascii_case(name) || label == number)?;
    Charset::named(&format!("cp{page}"))
}
