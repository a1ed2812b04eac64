//! TrueType and OpenType: kept as outlines, or baked at one size from those or from embedded bitmaps.

mod bitmap_table;
mod charmap;
mod compose;
mod face;
mod kerning;
mod layers;
mod line;
mod outline;
mod path;
mod pixel_grid;
mod raster;
mod scalable;
mod shaping;
mod strike;
mod woff;

use font_format::{Glyph, PIXELS_PER_EM};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId};

use super::{Format, Reading, collect};
use crate::{Error, Options, Value, limits::Budget};
use face::Face;
use layers::Layers;
use line::Line;
use outline::Outlines;
use pixel_grid::Sample;
use shaping::Corpus;
use strike::Strike;

pub(super) const FORMAT: Format = Format {
    name: "OpenType",
    options: &["size", "antialias", "features", "weight", "face"],
    read: |bytes, options, _| read(&woff::unpack(bytes)?, options),
};

/// Draws glyphs with their tops measured from the baseline.
struct Baker<'a> {
    font: &'a FontRef<'a>,
    strike: Option<Strike<'a>>,
    outlines: Outlines<'a>,
    has_outlines: bool,
    budget: Budget,
}

fn read(bytes: &[u8], options: &Options) -> Result<Reading, Error> {
    let face = Face::open(bytes, options)?;
    let font = &face.font;
    let mut chars = charmap::characters(font)?;
    let sample = Sample::of(font, &chars);
    let baked_size = choose_size(font, &sample, options)?;
    let size = baked_size.unwrap_or(PIXELS_PER_EM.into());
    let antialias = options.antialias.unwrap_or(true);
    let is_pixel_font = sample.is_on_grid(size);
    let mut baker = Baker {
        font,
        strike: baked_size.and_then(|size| Strike::find(font, size, antialias)),
        outlines: match baked_size {
            Some(size) => Outlines::new(&face, size, is_pixel_font, antialias),
            None => Outlines::scalable(&face),
        },
        has_outlines: sample.has_ink(),
        budget: Budget::default(),
    };
    if baker.strike.is_none() && !baker.has_outlines {
        return Err(Error::new(format!(
            "the index of the font's bitmaps of size {size} is damaged"
        )));
    }
    let line = Line::of(font, size, is_pixel_font, baker.strike.as_ref(), baker.has_outlines)?;
    let baseline = options.baseline.unwrap_or(line.ascent);
    let from_line_top = |glyph: Glyph| Glyph { top: glyph.top.saturating_add(baseline), ..glyph };

    let mut glyphs = Vec::new();
    chars.retain(|&character, _| options.wants(character));
    let corpus = Corpus::new(bytes, &face, &mut chars, options)?;
    for (&character, &id) in &chars {
        let drawn = baker.character(character, id).map_err(|cause| {
            Error::new(format!("{character:?} (glyph {}) at size {size}: {cause}", id.to_u32()))
        })?;
        glyphs.extend(drawn.map(|glyph| (character, from_line_top(glyph))));
    }
    // Nobody asked for this glyph, so a fault in it need not refuse the font.
    let notdef = baker.glyph(GlyphId::NOTDEF, false).ok().flatten();
    let fallback = notdef.filter(Glyph::has_ink).map(from_line_top);

    let mut set = collect::by_character(glyphs, fallback);
    chars.retain(|character, _| set.chars.contains_key(character));
    set.units_per_em = baker.outlines.grid;
    let pairs = corpus.kerning(&face, &chars)?;
    let scale = size as f32 * f32::from(set.units_per_pixel()) / f32::from(face.units_per_em());
    set.kerning = kerning::by_character(&pairs, &chars, scale)?;
    set.shaping = corpus.into_table(&set, &pairs, scale, &mut |id| {
        let drawn = baker.glyph(id, false).map_err(|cause| {
            Error::new(format!(
                "glyph {}, which shaping gives, at size {size}: {cause}",
                id.to_u32()
            ))
        })?;
        Ok(from_line_top(drawn.unwrap_or_default()))
    })?;
    (set.line_height, set.baseline) = (line.height, baseline);

    let mut reading = Reading::from(set);
    if let (None, Some(size)) = (options.size, baked_size) {
        reading.inferred.push(("size", Value::number(size as usize)));
    }
    let Line { ascent, descent, .. } = line;
    let extent = ascent.saturating_add(descent);
    reading.notes.push(format!("ascent {ascent} and descent {descent} make {extent} rows"));
    reading.notes.extend_from_slice(&face.notes);
    Ok(reading)
}

impl Baker<'_> {
    /// The outline of an SVG emoji is only a stand-in, where that of a letter is the letter.
    fn character(&mut self, character: char, id: GlyphId) -> Result<Option<Glyph>, Error> {
        let is_emoji = character >= '\u{2300}' && !character.is_alphanumeric();
        if is_emoji
            && self.strike.is_none()
            && self.font.svg().is_ok_and(|svg| svg.glyph_data(id).is_some())
        {
            return Ok(Some(Glyph {
                advance: self.outlines.advance(id),
                ..self.without_outline(id)?
            }));
        }
        self.glyph(id, character.is_whitespace())
    }

    fn glyph(&mut self, id: GlyphId, is_space: bool) -> Result<Option<Glyph>, Error> {
        if let Some(strike) = &mut self.strike
            && let Some(glyph) = strike.glyph(id, self.outlines.advance(id), &mut self.budget)?
        {
            return Ok(Some(glyph));
        }
        if !self.has_outlines {
            // A strike may leave out blank glyphs, whose advances are still known.
            let blank = Glyph { advance: self.outlines.advance(id), ..Glyph::default() };
            return Ok(is_space.then_some(blank));
        }
        let glyph = self.outlines.glyph(id, &mut self.budget)?;
        if glyph.width != 0 && glyph.height != 0 || is_space {
            return Ok(Some(glyph));
        }
        Ok(Some(Glyph { advance: glyph.advance, ..self.without_outline(id)? }))
    }

    /// A glyph with an empty outline may have its picture in another table.
    fn without_outline(&mut self, id: GlyphId) -> Result<Glyph, Error> {
        let fault = match Layers::of(self.font, id) {
            Some(_) if self.outlines.grid.is_some() => {
                return Err(needs_size("a font with colour glyphs"));
            }
            Some(Layers { fills, fault: None }) => {
                return self.outlines.layers(&fills, &mut self.budget);
            }
            Some(Layers { fault: Some(fault), .. }) => format!("its colour layers (COLR) {fault}"),
            None if self.font.svg().is_ok_and(|svg| svg.glyph_data(id).is_some()) => {
                "its only picture is an SVG, which is not drawn".to_owned()
            }
            None => match self.strike.is_none().then(|| strike::size_with(self.font, id)) {
                Some(Some(size)) => format!("its only picture is a bitmap for `size = {size}`"),
                _ => return Ok(Glyph::default()),
            },
        };
        Err(Error::new(format!("{fault}\nleave it out with `subset`, or use another font")))
    }
}

/// The `size` option, or the font's only natural size; or `None` if it is scalable.
fn choose_size(font: &FontRef, sample: &Sample, options: &Options) -> Result<Option<u32>, Error> {
    let strikes = strike::sizes(font);
    let listed = strikes.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    let fault = match (options.size, &strikes[..]) {
        (_, []) if !sample.has_ink() => {
            return Err(Error::new(match font.svg() {
                Ok(_) => "the font's only pictures are SVG, which is not drawn",
                Err(_) => "the font has neither outlines nor bitmaps that can be read",
            }));
        }
        (Some(size), _)
            if sample.has_ink() || strikes.contains(&size) || strike::is_colored(font) =>
        {
            return Ok(Some(size));
        }
        (Some(size), _) => {
            format!(
                "the font has no bitmaps of size {size}, and no outlines\nits sizes are {listed}"
            )
        }
        (None, &[only]) => return Ok(Some(only)),
        (None, _) => match sample.native_size() {
            Some(size) if strikes.is_empty() => return Ok(Some(size)),
            None if sample.has_ink() && !strike::is_colored(font) => {
                return match options.antialias {
                    Some(false) => Err(needs_size("`antialias = false`")),
                    _ => Ok(None),
                };
            }
            _ => format!("the font needs `size`: it has bitmaps of sizes {listed}"),
        },
    };
    Err(Error::new(fault).blame("size"))
}

fn needs_size(what: &str) -> Error {
    Error::new(format!("{what} needs `size`, in pixels per em, such as 16")).blame("size")
}
