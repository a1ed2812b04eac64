//! Embedded bitmaps (EBDT, CBDT or sbix), which are used as they are.

use font_format::Glyph;
use skrifa::bitmap::{BitmapData, BitmapFormat, BitmapGlyph, BitmapStrike, MaskData, Origin};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::formats::bitmap::{self, Rows};
use crate::{Error, limits::Budget, picture::Picture};

pub(super) struct Strike<'a> {
    bitmaps: BitmapStrike<'a>,
    format: BitmapFormat,
    /// Pixels to a font unit.
    scale: f32,
    antialias: bool,
    /// Ascent and descent.
    pub line_metrics: Option<[i16; 2]>,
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
        let (format, bitmaps) =
            (strikes.format()?, strikes.iter().find(|strike| strike.ppem() as u32 == size)?);
        let records = match format {
            BitmapFormat::Ebdt => font.eblc().ok()?.bitmap_sizes(),
            BitmapFormat::Cbdt => font.cblc().ok()?.bitmap_sizes(),
            BitmapFormat::Sbix => &[],
        };
        let record = records.iter().find(|record| u32::from(record.ppem_y()) == size);
        // Fonts disagree on the sign of the descender.
        let line_metrics = record.map(|record| {
            [record.hori.ascender().into(), i16::from(record.hori.descender()).abs()]
        });
        let scale = size as f32 / f32::from(font.head().ok()?.units_per_em());
        Some(Self { bitmaps, format, scale, antialias, line_metrics })
    }

    pub fn has_advances(&self) -> bool {
        self.format != BitmapFormat::Sbix
    }

    pub fn glyph(&self, id: GlyphId, budget: &mut Budget) -> Result<Option<Glyph>, Error> {
        let Some(found) = self.bitmaps.get(id) else { return Ok(None) };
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
            advance: found.advance.unwrap_or(0.0) as u16,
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
