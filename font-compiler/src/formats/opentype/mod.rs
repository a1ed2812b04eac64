//! TrueType and OpenType, baked at one size: from an embedded strike, or else from the outlines.

mod bitmap_table;
mod kerning;
mod outline;
mod pixel_grid;
mod raster;
mod strike;

use std::collections::BTreeMap;

use font_format::{Glyph, GlyphSet};
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::{collect, place::Place};
use crate::{Error, Options, limits::Budget};
use outline::Outlines;
use pixel_grid::Sample;
use strike::Strike;

/// Draws glyphs with their tops measured from the baseline.
struct Baker<'a> {
    strike: Option<Strike<'a>>,
    outlines: Outlines<'a>,
    has_outlines: bool,
    budget: Budget,
}

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<GlyphSet, Error> {
    // Of a collection, this is the first font.
    let font = FontRef::from_index(bytes, 0)
        .map_err(|cause| Place::Byte(0).error(format_args!("the font is damaged: {cause}")))?;
    check_tables(&font)?;
    let mut chars = characters(&font)?;
    let sample = Sample::of(&font, &chars);
    let size = choose_size(&font, &sample, options)?;
    let antialias = options.antialias.unwrap_or(true);
    let is_pixel_font = sample.is_on_grid(size);
    let mut baker = Baker {
        strike: Strike::find(&font, size, antialias),
        outlines: Outlines::new(&font, size, is_pixel_font, antialias),
        has_outlines: sample.has_ink(),
        budget: Budget::default(),
    };
    if baker.strike.is_none() && !baker.has_outlines {
        return Err(Error::new(format!(
            "the index of the font's bitmaps of size {size} is damaged"
        )));
    }
    let [ascent, descent] = line_metrics(&font, size, is_pixel_font, baker.strike.as_ref())?;
    let from_line_top = |glyph: Glyph| Glyph { top: glyph.top.saturating_add(ascent), ..glyph };

    let mut glyphs = Vec::new();
    chars.retain(|&character, _| options.wants(character));
    for (&character, &id) in &chars {
        let drawn = baker.glyph(id, character.is_whitespace()).map_err(|cause| {
            Error::new(format!("{character:?} (glyph {}) at size {size}: {cause}", id.to_u32()))
        })?;
        glyphs.extend(drawn.map(|glyph| (character, from_line_top(glyph))));
    }
    let has_ink = |glyph: &Glyph| glyph.pixels.iter().any(|&pixel| pixel != 0);
    // Nobody asked for this glyph, so a fault in it need not refuse the font.
    let notdef = baker.glyph(GlyphId::NOTDEF, false).ok().flatten();
    let fallback = notdef.filter(has_ink).map(from_line_top);

    let mut set = collect::by_character(glyphs, fallback);
    chars.retain(|character, _| set.chars.contains_key(character));
    set.kerning = kerning::pairs(&font, &chars, size)?;
    set.line_height = ascent.saturating_add(descent) as u16;
    set.baseline = ascent;
    Ok(set)
}

impl Baker<'_> {
    fn glyph(&mut self, id: GlyphId, is_space: bool) -> Result<Option<Glyph>, Error> {
        if let Some(strike) = &mut self.strike
            && let Some(glyph) = strike.glyph(id, self.outlines.advance(id), &mut self.budget)?
        {
            return Ok(Some(glyph));
        }
        if self.has_outlines {
            return self.outlines.glyph(id, &mut self.budget).map(Some);
        }
        // A strike may leave out blank glyphs, whose advances are still known.
        Ok(is_space.then(|| Glyph { advance: self.outlines.advance(id), ..Glyph::default() }))
    }
}

/// The library treats a table that is cut off as absent, which would lose glyphs or kerning quietly.
fn check_tables(font: &FontRef) -> Result<(), Error> {
    let length = font.data().len() as u64;
    for record in font.table_directory().table_records() {
        if u64::from(record.offset()) + u64::from(record.length()) > length {
            return Err(Place::Byte(record.offset() as usize).error(format_args!(
                "the file is cut off: its {:?} table has {} bytes, and the file {length}",
                record.tag().to_string(),
                record.length()
            )));
        }
    }
    match font.head() {
        Ok(head) if head.units_per_em() != 0 => Ok(()),
        _ => Err(Error::new("the font's \"head\" table is missing or damaged")),
    }
}

fn characters(font: &FontRef) -> Result<BTreeMap<char, GlyphId>, Error> {
    let charmap = font.charmap();
    let mapped = |(code, id)| Some((char::from_u32(code)?, id)).filter(|_| id != GlyphId::NOTDEF);
    let mappings = charmap.mappings().take(char::MAX as usize);
    let mut chars: BTreeMap<char, GlyphId> = mappings.filter_map(mapped).collect();
    if charmap.is_symbol() {
        // Such a font keeps its glyphs at U+F020 and up, and is typed as ASCII.
        chars.extend((0x20..=0xff).filter_map(|code| mapped((code, charmap.map(code)?))));
    }
    if chars.is_empty() {
        return Err(Error::new("the font's \"cmap\" table maps no Unicode characters"));
    }
    Ok(chars)
}

/// The `size` option, or the font's only natural size.
fn choose_size(font: &FontRef, sample: &Sample, options: &Options) -> Result<u32, Error> {
    let strikes = strike::sizes(font);
    let listed = strikes.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    let fault = match (options.size, &strikes[..]) {
        (_, []) if !sample.has_ink() => {
            return Err(Error::new("the font has neither outlines nor bitmaps that can be read"));
        }
        (Some(size), _) if sample.has_ink() || strikes.contains(&size) => return Ok(size),
        (Some(size), _) => {
            format!(
                "the font has no bitmaps of size {size}, and no outlines\nits sizes are {listed}"
            )
        }
        (None, &[only]) => return Ok(only),
        (None, []) => match sample.native_size() {
            Some(size) => return Ok(size),
            None => "an outline font needs `size`, in pixels per em, such as 16".to_owned(),
        },
        (None, _) => format!("the font needs `size`: it has bitmaps of sizes {listed}"),
    };
    Err(Error::new(fault).blame("size"))
}

/// Ascent and descent: the first of the font's several claims that gives lines a height.
fn line_metrics(
    font: &FontRef,
    size: u32,
    is_pixel_font: bool,
    strike: Option<&Strike>,
) -> Result<[i16; 2], Error> {
    let metrics = font.metrics(Size::new(size as f32), LocationRef::default());
    // Hints may round a capital's height up, and it should stay within its line.
    let slack = if is_pixel_font { 0.5 } else { 0.02 };
    let rounded = |values: [f32; 2]| values.map(|value| (value - slack).ceil() as i16);
    let claims = [
        strike.and_then(Strike::line_metrics),
        Some(rounded([metrics.ascent, metrics.descent.abs()])),
        metrics.bounds.map(|bounds| rounded([bounds.y_max, -bounds.y_min])),
    ];
    let mut claims = claims.into_iter().flatten();
    let found = claims.find(|[ascent, descent]| ascent.saturating_add(*descent) > 0);
    found.ok_or_else(|| Error::new("the font's ascent and descent leave its lines no height"))
}
