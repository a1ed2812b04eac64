//! The JSON of msdf-atlas-gen. It says what a BMFont descriptor of one page does, but in ems, and
//! it does not name the page.

use nojson::RawJsonValue;

use super::descriptor::{Char, Descriptor, EDGE, Entry, Marking};
use super::json::{self, entry_of};
use crate::Error;
use crate::formats::text::{self, LineCounter};
use crate::formats::{Format, SECOND_FONT, place::Place};

pub(in crate::formats) const FORMAT: Format = Format {
    name: "msdf-atlas-gen JSON",
    options: super::OPTIONS,
    read: |bytes, options, files| super::read(parse(&text::decode(bytes))?, options, files),
};

/// How the file's measures become pixels, with y pointing down.
struct Units {
    /// Pixels to a unit of the font.
    scale: f32,
    /// The height of the page, if y points up.
    flip: Option<f32>,
    base: f32,
}

fn parse(text: &str) -> Result<Descriptor, Error> {
    let json = json::document(text)?;
    let (root, lines) = (json.value(), &mut LineCounter::new(text));
    if member(root, "variants").is_some() {
        return Err(Place::Line(1).error(SECOND_FONT));
    }
    let mut part = |name| {
        let value =
            member(root, name).ok_or_else(|| Error::new(format!("the atlas has no `{name}`")))?;
        Ok::<_, Error>(entry_of(name, value, lines))
    };
    let (atlas, metrics) = (part("atlas")?, part("metrics")?);
    let size = atlas.real("size")?;
    let scale = size / metrics.optional_real("emSize")?.filter(|&it| it > 0.0).unwrap_or(1.0);
    let flip = (atlas.raw("yOrigin") != Some("top")).then(|| atlas.real("height")).transpose()?;
    let units = Units { scale, flip, base: (metrics.real("ascender")?.abs() * scale).round() };

    let mut descriptor = Descriptor {
        is_unicode: true,
        size: Some(size),
        base: units.base,
        ..Descriptor::default()
    };
    descriptor.line_height = Some(metrics.real("lineHeight")? * scale);
    descriptor.pages.insert(0, (Place::Line(1), None));
    if !atlas.raw("type").is_some_and(|kind| kind.ends_with("mask")) {
        let range = atlas.optional_real("distanceRange")?.filter(|&it| it > 0.0);
        let middle = atlas.optional_real("distanceRangeMiddle")?.unwrap_or(0.0);
        descriptor.field =
            Some(Marking { range, edge: EDGE - range.map_or(0.0, |range| 255.0 * middle / range) });
    }
    let list = |name| member(root, name).and_then(|it| it.to_array().ok()).into_iter().flatten();
    for glyph in list("glyphs") {
        descriptor.chars.push(character(glyph, &units, lines)?);
    }
    for pair in list("kerning").map(|it| entry_of("kerning", it, lines)) {
        descriptor.kerning.push((
            pair.required("unicode1")?,
            pair.required("unicode2")?,
            pair.real("advance")? * scale,
        ));
    }
    Ok(descriptor)
}

fn character(value: RawJsonValue, units: &Units, lines: &mut LineCounter) -> Result<Char, Error> {
    let glyph = entry_of("glyph", value, lines);
    if glyph.raw("unicode").is_none() {
        return Err(glyph.place.error(
            "the glyph has no `unicode`\nexport the atlas with -charset, and not -glyphset",
        ));
    }
    let mut entry = Char {
        advance: glyph.real("advance")? * units.scale,
        ..Char::blank(glyph.place, glyph.required("unicode")?)
    };
    let mut bounds = |name| member(value, name).map(|it| entry_of(name, it, lines));
    let (Some(plane), Some(atlas)) = (bounds("planeBounds"), bounds("atlasBounds")) else {
        return Ok(entry);
    };
    let row =
        |bounds: &Entry, key| bounds.real(key).map(|y| units.flip.map_or(y, |height| height - y));
    // The bounds run between the middles of pixels.
    let (left, top) = (atlas.real("left")?, row(&atlas, "top")?);
    (entry.x, entry.y) = (left as u16, top as u16);
    entry.width = (atlas.real("right")?.ceil() as u16).saturating_sub(entry.x);
    entry.height = (row(&atlas, "bottom")?.ceil() as u16).saturating_sub(entry.y);
    let down = if units.flip.is_some() { -units.scale } else { units.scale };
    entry.left = plane.real("left")? * units.scale - left.fract();
    entry.top = units.base + plane.real("top")? * down - top.fract();
    Ok(entry)
}

fn member<'a, 'b>(object: RawJsonValue<'a, 'b>, name: &str) -> Option<RawJsonValue<'a, 'b>> {
    object.to_member(name).ok()?.optional()
}
