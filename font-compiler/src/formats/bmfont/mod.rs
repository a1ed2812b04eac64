//! AngelCode BMFont: a descriptor in one of four forms, and the page images that it names.

pub(super) mod atlas_gen;
mod binary;
mod descriptor;
mod field;
pub(super) mod font_builder;
mod json;
mod pages;
mod plain;
mod xml;

use font_format::Glyph;

use super::{Format, Reading, collect, text};
use crate::{Error, Options, Value, charset::Charset, files::Files, limits};
use descriptor::Descriptor;
use field::Field;

pub(super) const MAGIC: &[u8] = b"BMF";

const OPTIONS: &[&str] = &["pages", "charset", "size", "background", "ink"];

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

/// Makes the font that a descriptor describes.
fn read(
    mut descriptor: Descriptor,
    options: &Options,
    files: &mut Files,
) -> Result<Reading, Error> {
    let Some(line_height) = descriptor.line_height.filter(|&height| height >= 0.5) else {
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
    let mut cutouts = pages::cut(&descriptor, options, files)?;
    let renamed = std::mem::take(&mut cutouts.renamed);
    let patches =
        Vec::from_iter(descriptor.chars.iter().zip(cutouts.glyphs.iter().map(Vec::as_slice)));
    // `ink` says that the pixels are ink, whatever they look like.
    let field = (descriptor.field.is_some() || options.ink.is_none())
        .then(|| Field::of(&patches, descriptor.field))
        .flatten();
    let scale = scale(&descriptor, field.is_some(), options)?;
    let pictures = match field {
        Some(field) => bake(field, &patches, descriptor.base, scale, |id| {
            character(id).is_none_or(|it| collect::is_needed(it, options))
        })?,
        None => descriptor.chars.iter().zip(cutouts.inked(options)?).map(as_it_is).collect(),
    };
    for (entry, glyph) in descriptor.chars.iter().zip(pictures) {
        if entry.id == LIBGDX_FALLBACK_ID && fallback.is_none() && glyph.has_ink() {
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
            set.kerning.insert(pair, (amount * scale).round() as i16);
        }
    }
    set.line_height = (line_height * scale).round().max(1.0) as u16;
    set.baseline = (descriptor.base * scale).round() as i16;
    if field.is_some() {
        // Tools disagree on where a field's offsets are measured from, so its letters are the guide.
        let drop = set.baseline.saturating_sub(collect::letters_foot(&set).unwrap_or(0));
        set.glyphs.iter_mut().for_each(|glyph| glyph.top = glyph.top.saturating_add(drop));
    }
    // Exporters that do not know the baseline write 0.
    if set.baseline <= 0 {
        set.baseline = collect::infer_baseline(&set);
    }
    let has = |letters: std::ops::RangeInclusive<char>| {
        set.chars.range(letters).filter(|it| set.glyphs[*it.1].has_ink()).count()
    };
    let has_one_case = matches!((has('A'..='Z'), has('a'..='z')), (0, 20..) | (20.., 0));

    let mut reading = Reading::from(set).with_unmapped(unmapped);
    if has_one_case && options.given().iter().all(|it| it.0 != "fold_case") {
        reading.inferred.push(("fold_case", Value::Bool(true)));
    }
    reading.notes.extend(field.map(|_| {
        "the pages hold a distance field, which was baked to a mask; `size` scales it".to_owned()
    }));
    reading.notes.extend(
        renamed
            .iter()
            .map(|name| format!("a page that the descriptor names is missing, so {name} was read")),
    );
    Ok(reading)
}

/// Offsets and advances are rounded, since text lands on whole pixels.
fn as_it_is((entry, pixels): (&descriptor::Char, Vec<u32>)) -> Glyph {
    let [left, top, advance] = [entry.left, entry.top, entry.advance].map(f32::round);
    Glyph {
        width: entry.width,
        height: entry.height,
        left: left as i16,
        top: top as i16,
        advance: advance as u16,
        pixels,
        ..Glyph::default()
    }
}

/// The glyphs of a field, with their tops measured from the baseline. Those not needed are blank.
fn bake(
    field: Field,
    patches: &[field::Patch],
    base: f32,
    scale: f32,
    is_needed: impl Fn(i32) -> bool,
) -> Result<Vec<Glyph>, Error> {
    let needed = || {
        patches
            .iter()
            .map(|&(entry, pixels)| (entry, if is_needed(entry.id) { pixels } else { &[] }))
    };
    let mut budget = limits::Budget::default();
    for (entry, _) in needed().filter(|it| !it.1.is_empty()) {
        let [width, height] = field::size_of(entry, scale);
        budget.glyph(width, height).map_err(|limit| entry.place.error(limit))?;
    }
    Ok(needed().map(|patch| field.bake(patch, base, scale)).collect())
}

/// How many times `size` enlarges the font.
fn scale(descriptor: &Descriptor, is_field: bool, options: &Options) -> Result<f32, Error> {
    let fault = match (options.size, descriptor.size.filter(|&size| size >= 1.0)) {
        (None, _) => return Ok(1.0),
        (Some(wanted), Some(own)) if is_field => return Ok(wanted as f32 / own),
        _ if is_field => "the descriptor gives no `size` of its own to scale from",
        _ => "`size` means nothing for a BMFont that is no distance field",
    };
    Err(Error::new(format!("{fault}\nleave it out")).blame("size"))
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
