//! Embedded bitmaps (EBDT, CBDT or sbix), which are used as they are.

use font_format::Glyph;
use skrifa::bitmap::{BitmapData, BitmapFormat, BitmapGlyph, BitmapStrike, MaskData, Origin};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::bitmap_table::{BitmapTable, Fetch};
use crate::formats::bitmap::{self, Rows};
use crate::{Error, limits::Budget, picture::Picture};

pub(super) struct Strike<'a> {
    source: Source<'a>,
    /// Pixels to a font unit.
    scale: f32,
    antialias: bool,
}

enum Source<'a> {
    Sbix(Box<BitmapStrike<'a>>),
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

impl<'a> Strike<'a> {
    pub fn find(font: &FontRef<'a>, size: u32, antialias: bool) -> Option<Self> {
        let strikes = font.bitmap_strikes();
        let source = match strikes.format()? {
            BitmapFormat::Sbix => {
                Source::Sbix(Box::new(strikes.iter().find(|strike| strike.ppem() as u32 == size)?))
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
        Some(Self { source, scale, antialias })
    }

    /// Ascent and descent.
    pub fn line_metrics(&self) -> Option<[i16; 2]> {
        match &self.source {
            Source::Sbix(_) => None,
            Source::Table(table) => Some(table.line_metrics()),
        }
    }

    /// `advance` serves where the strike has none.
    pub fn glyph(
        &mut self,
        id: GlyphId,
        advance: u16,
        budget: &mut Budget,
    ) -> Result<Option<Glyph>, Error> {
        let damaged = |cause| Error::new(format!("its bitmap is damaged: {cause}"));
        let found = match &mut self.source {
            Source::Sbix(strike) => strike.get(id),
            Source::Table(table) => table.get(id).map_err(damaged)?,
        };
        let Some(found) = found else { return Ok(None) };
        budget.glyph(found.width as usize, found.height as usize)?;
        let rise = found.bearing_y * self.scale + found.inner_bearing_y;
        let ascent = match found.placement_origin {
            Origin::TopLeft => rise,
            Origin::BottomLeft => rise + found.height as f32,
        };
        Ok(Some(Glyph {
            width: found.width as u16,
            height: found.height as u16,
            left: (found.bearing_x * self.scale + found.inner_bearing_x).round() as i16,
            top: (-ascent).round() as i16,
            advance: found.advance.map_or(advance, |own| own as u16),
            pixels: self.pixels(&found)?,
        }))
    }

    fn pixels(&self, glyph: &BitmapGlyph) -> Result<Vec<u32>, Error> {
        let (width, height) = (glyph.width as usize, glyph.height as usize);
        let pixels = match &glyph.data {
            BitmapData::Mask(mask) => self.mask(mask, width, height),
            BitmapData::Bgra(bytes) => bytes.as_chunks().0.iter().map(straight_rgba).collect(),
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

fn straight_rgba(&[blue, green, red, alpha]: &[u8; 4]) -> u32 {
    let straight =
        |value: u8| (u32::from(value) * 255).checked_div(alpha.into()).unwrap_or(0).min(255);
    straight(red) << 24 | straight(green) << 16 | straight(blue) << 8 | u32::from(alpha)
}
