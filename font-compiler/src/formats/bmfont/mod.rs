//! AngelCode BMFont: a descriptor in one of four forms, and the page images that it names.

mod binary;
mod descriptor;
pub(super) mod font_builder;
mod json;
mod pages;
mod plain;
mod xml;

use font_format::Glyph;

use super::{Format, Reading, collect, text};
use crate::{Error, Options, charset::Charset, files::Files, limits};
use descriptor::Descriptor;

pub(super) const MAGIC: &[u8] = b"BMF";

const OPTIONS: &[&str] = &["charset", "background", "ink"];

pub(super) const TEXT: Format = Format {
    name: "BMFont (text)",
    options: OPTIONS,
    read: |bytes, options, files| read(plain::parse(&text::decode(bytes))?, options, files),
};

pub(super) const XML: Format = Format {
    name: "BMFont (XML)",
    options: OPTIONS,
    read: |bytes, options, files| read(xml::parse(&text::decode(bytes))?, options, files),
};

pub(super) const JSON: Format = Format {
    name: "BMFont (JSON)",
    options: OPTIONS,
    read: |bytes, options, files| read(json::parse(&text::decode(bytes))?, options, files),
};

pub(super) const BINARY: Format = Format {
    name: "BMFont (binary)",
    options: OPTIONS,
    read: |bytes, options, files| read(binary::parse(bytes)?, options, files),
};

/// The id of the glyph that stands for a missing character.
const FALLBACK_ID: i32 = -1;
/// The same, in libGDX's files. Other exporters write a blank NUL there.
const LIBGDX_FALLBACK_ID: i32 = 0;

fn read(descriptor: Descriptor, options: &Options, files: &mut Files) -> Result<Reading, Error> {
    assemble(descriptor, options, &mut |name| files.read(name))
}

/// Makes the font that a descriptor describes.
fn assemble(
    mut descriptor: Descriptor,
    options: &Options,
    read_page: pages::ReadPage,
) -> Result<Reading, Error> {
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

    // The ink rules judge the whole font, so that a subset looks the same, unless it is too large.
    let area = |entry: &descriptor::Char| u64::from(entry.width) * u64::from(entry.height);
    if descriptor.chars.iter().map(area).sum::<u64>() * 4 > limits::GLYPH_BYTES as u64 {
        let is_needed = |id| character(id).is_none_or(|found| collect::is_needed(found, options));
        descriptor.chars.retain(|entry| is_needed(entry.id));
    }

    let (mut glyphs, mut fallback, mut unmapped) = (Vec::new(), None, 0);
    let pictures = pages::cut(&descriptor, options, read_page)?;
    for (entry, pixels) in descriptor.chars.iter().zip(pictures) {
        let descriptor::Char { width, height, left, top, .. } = *entry;
        let glyph = Glyph {
            width,
            height,
            left,
            top,
            advance: entry.advance.max(0) as u16,
            pixels,
            ..Glyph::default()
        };
        if entry.id == LIBGDX_FALLBACK_ID && fallback.is_none() && Glyph::has_ink(&glyph) {
            fallback = Some(glyph.clone());
        }
        match character(entry.id) {
            _ if entry.id == FALLBACK_ID => fallback = Some(glyph),
            Some(character) => glyphs.push((character, glyph)),
            None => unmapped += usize::from(entry.id != LIBGDX_FALLBACK_ID),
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
    Ok(Reading::from(set).with_unmapped(unmapped))
}

/// The code page of a font that BMFont wrote without Unicode. Other exporters also write
/// `unicode=0`, but with no charset, and their ids are Unicode.
fn windows_charset(descriptor: &Descriptor) -> Option<Charset> {
    const NAMES: [(&str, u8); 11] = [
        ("ANSI", 0),
        ("GREEK", 161),
        ("TURKISH", 162),
        ("VIETNAMESE", 163),
        ("HEBREW", 177),
        ("ARABIC", 178),
        ("BALTIC", 186),
        ("RUSSIAN", 204),
        ("THAI", 222),
        ("EASTEUROPE", 238),
        ("OEM", 255),
    ];
    if descriptor.is_unicode || descriptor.chars.iter().any(|entry| entry.id > 255) {
        return None;
    }
    let label = &descriptor.charset;
    let named = NAMES.iter().find(|(name, _)| label.eq_ignore_ascii_case(name));
    Charset::windows(named.map_or(label.parse().ok(), |&(_, number)| Some(number))?)
}
