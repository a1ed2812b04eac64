//! Embedded bitmaps (EBDT, CBDT or sbix), which are used as they are, unless they are in colour.

use font_format::Glyph;
use skrifa::bitmap::{BitmapData, BitmapFormat, BitmapGlyph, BitmapStrike, MaskData, Origin};
use skrifa::raw::{TableProvider, tables::sbix};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::bitmap_table::{BitmapTable, Fetch};
use super::compose;
use crate::formats::bitmap::{self, Rows};
use crate::{Error, limits::Budget, picture::Picture};

/// How far bitmaps may be built from bitmaps that are built from others.
const DEEPEST_COMPONENT: usize = 8;

pub(super) struct Strike<'a> {
    source: Source<'a>,
    /// Pixels to a font unit.
    scale: f32,
    /// The size that is wanted, over its own.
    zoom: f32,
    antialias: bool,
}

enum Source<'a> {
    /// With the table's own view of it, which has the glyphs that stand for others.
    Sbix(Box<(BitmapStrike<'a>, sbix::Strike<'a>)>),
    Table(BitmapTable<'a>),
}

/// The sizes that have a strike, rising.
pub(super) fn sizes(font: &FontRef) -> Vec<u32> {
    let mut sizes: Vec<_> =
        font.bitmap_strikes().iter().map(|strike| strike.ppem() as u32).collect();
    sizes.retain(|&size| size != 0);
    sizes.sort_unstable();
    sizes.dedup();
    sizes
}

/// A size at which the glyph has a bitmap that is not blank.
pub(super) fn size_with(font: &FontRef, id: GlyphId) -> Option<u32> {
    let is_drawn = |glyph: BitmapGlyph| match glyph.data {
        BitmapData::Png(_) => glyph.width > 1,
        BitmapData::Bgra(data) | BitmapData::Mask(MaskData { data, .. }) => {
            data.iter().any(|&byte| byte != 0)
        }
    };
    let found = font.bitmap_strikes().iter().find(|strike| strike.get(id).is_some_and(is_drawn));
    found.map(|strike| strike.ppem() as u32)
}

/// Whether its bitmaps are colour pictures, which bear scaling.
pub(super) fn is_colored(font: &FontRef) -> bool {
    matches!(font.bitmap_strikes().format(), Some(BitmapFormat::Sbix | BitmapFormat::Cbdt))
}

impl<'a> Strike<'a> {
    /// That of a size. In colour, the next larger will do, or else the largest.
    pub fn find(font: &FontRef<'a>, wanted: u32, antialias: bool) -> Option<Self> {
        let sizes = if is_colored(font) { sizes(font) } else { vec![wanted] };
        let size = *sizes.iter().find(|&&size| size >= wanted).or(sizes.last())?;
        let strikes = font.bitmap_strikes();
        let source = match strikes.format()? {
            BitmapFormat::Sbix => {
                let at = strikes.iter().position(|strike| strike.ppem() as u32 == size)?;
                Source::Sbix(Box::new((
                    strikes.get(at)?,
                    font.sbix().ok()?.strikes().get(at).ok()?,
                )))
            }
            BitmapFormat::Cbdt => {
                let (index, data) = (font.cblc().ok()?, font.cbdt().ok()?);
                let fetch: Fetch = Box::new(move |at| data.data(at));
                Source::Table(BitmapTable::find(
                    index.bitmap_sizes(),
                    index.offset_data(),
                    size,
                    fetch,
                )?)
            }
            BitmapFormat::Ebdt => {
                let (index, data) = (font.eblc().ok()?, font.ebdt().ok()?);
                let fetch: Fetch = Box::new(move |at| data.data(at));
                Source::Table(BitmapTable::find(
                    index.bitmap_sizes(),
                    index.offset_data(),
                    size,
                    fetch,
                )?)
            }
        };
        let scale = size as f32 / f32::from(font.head().ok()?.units_per_em());
        Some(Self { source, scale, zoom: wanted as f32 / size as f32, antialias })
    }

    /// Ascent and descent.
    pub fn line_metrics(&self) -> Option<[i16; 2]> {
        match &self.source {
            Source::Sbix(_) => None,
            Source::Table(table) => {
                Some(table.line_metrics().map(|it| (f32::from(it) * self.zoom).round() as i16))
            }
        }
    }

    /// `advance` serves where the strike has none.
    pub fn glyph(
        &mut self,
        id: GlyphId,
        advance: u16,
        budget: &mut Budget,
    ) -> Result<Option<Glyph>, Error> {
        if self.zoom == 1.0 {
            return self.nested_glyph(id, advance, budget, 0);
        }
        let Some(glyph) = self.nested_glyph(id, 0, &mut Budget::default(), 0)? else {
            return Ok(None);
        };
        Ok(Some(Glyph { advance, ..compose::resized(&glyph, self.zoom, budget)? }))
    }

    fn nested_glyph(
        &mut self,
        id: GlyphId,
        advance: u16,
        budget: &mut Budget,
        depth: usize,
    ) -> Result<Option<Glyph>, Error> {
        let damaged = |cause| Error::new(format!("its bitmap is damaged: {cause}"));
        let found = match &mut self.source {
            Source::Sbix(strike) => {
                strike.0.get(original(&strike.1, id)).map(|found| (found, None))
            }
            Source::Table(table) => table.get(id).map_err(damaged)?,
        };
        let Some((found, components)) = found else { return Ok(None) };
        budget.glyph(found.width as usize, found.height as usize)?;
        let rise = found.bearing_y * self.scale + found.inner_bearing_y;
        let ascent = match found.placement_origin {
            Origin::TopLeft => rise,
            Origin::BottomLeft => rise + found.height as f32,
        };
        let left = (found.bearing_x * self.scale + found.inner_bearing_x).round() as i16;
        let top = (-ascent).round() as i16;
        let advance = found.advance.map_or(advance, |own| own as u16);
        let Some(components) = components else {
            let (width, height) = (found.width as u16, found.height as u16);
            let pixels = self.pixels(&found)?;
            return Ok(Some(Glyph {
                width,
                height,
                left,
                top,
                advance,
                pixels,
                ..Glyph::default()
            }));
        };
        if depth == DEEPEST_COMPONENT {
            return Err(Error::new("its bitmap is built from itself"));
        }
        let mut parts = Vec::new();
        for component in components {
            let part = self.nested_glyph(component.glyph_id().into(), 0, budget, depth + 1)?;
            let part = part.ok_or_else(|| Error::new("a part of its bitmap is missing"))?;
            // A part is placed by its corner, and its own bearings do not count.
            let left = left + i16::from(component.x_offset());
            parts.push(Glyph { left, top: top + i16::from(component.y_offset()), ..part });
        }
        Ok(Some(Glyph { advance, ..compose::stack(&parts, budget)? }))
    }

    fn pixels(&self, glyph: &BitmapGlyph) -> Result<Vec<u32>, Error> {
        let (width, height) = (glyph.width as usize, glyph.height as usize);
        let pixels = match &glyph.data {
            BitmapData::Mask(mask) => self.mask(mask, width, height),
            BitmapData::Bgra(bytes) => {
                bytes.as_chunks().0.iter().map(compose::straight_rgba).collect()
            }
            BitmapData::Png(bytes) => {
                let picture = Picture::decode(bytes, "its bitmap")?;
                if picture.width == width { picture.pixels } else { Vec::new() }
            }
        };
        if pixels.len() != width * height {
            return Err(Error::new(format!("its bitmap does not hold {width}x{height} pixels")));
        }
        Ok(pixels)
    }

    /// Empty if the data is too short.
    fn mask(&self, mask: &MaskData, width: usize, height: usize) -> Vec<u32> {
        // Unpadded rows are one long row.
        let (width, height) = if mask.is_packed { (width * height, 1) } else { (width, height) };
        let rows = Rows::new(width, height, mask.bpp.into());
        if mask.data.len() < rows.byte_count() {
            return Vec::new();
        }
        let mut pixels = rows.unpack(mask.data);
        if !self.antialias {
            pixels.iter_mut().for_each(|pixel| *pixel = bitmap::ink((*pixel as u8 >> 7) * 255));
        }
        pixels
    }
}

/// The glyph whose picture a `dupe` glyph shares. Any other has its own.
fn original(strike: &sbix::Strike, id: GlyphId) -> GlyphId {
    let dupe = strike.glyph_data(id).ok().flatten().filter(|data| data.graphic_type() == "dupe");
    dupe.and_then(|data| data.data().first_chunk()).map_or(id, |&it| u16::from_be_bytes(it).into())
}
