//! Finds glyphs in an EBDT or CBDT strike.
//!
//! The library's own search walks the strike's whole index for every glyph, which is quadratic in
//! a large font, and it takes a damaged glyph for a missing one.

use skrifa::GlyphId;
use skrifa::bitmap::{BitmapData, BitmapGlyph, MaskData, Origin};
use skrifa::raw::tables::bitmap::{
    self as raw, BdtComponent, BitmapContent, BitmapDataFormat, BitmapLocation, BitmapMetrics,
    BitmapSize,
};
use skrifa::raw::{FontData, ReadError};

/// Reads a glyph from the table of bitmaps.
pub(super) type Fetch<'a> =
    Box<dyn Fn(&BitmapLocation) -> Result<raw::BitmapData<'a>, ReadError> + 'a>;

/// A glyph, with the parts that stand for its data if it is built from other glyphs.
type Found<'a> = (BitmapGlyph<'a>, Option<&'a [BdtComponent]>);

/// A first glyph, a last glyph, and the offset of their part of the index.
type Record = [u8; 8];

pub(super) struct BitmapTable<'a> {
    /// Altered to describe an index of one record, at the start of `index`.
    size: BitmapSize,
    /// A copy of the index, whose first record is replaced by the one that is wanted.
    index: Vec<u8>,
    /// Sorted.
    records: Vec<Record>,
    fetch: Fetch<'a>,
}

impl<'a> BitmapTable<'a> {
    /// The strike of this size in an EBLC or CBLC table.
    pub fn find(
        sizes: &[BitmapSize],
        table: FontData,
        ppem: u32,
        fetch: Fetch<'a>,
    ) -> Option<Self> {
        let mut size = *sizes.iter().find(|size| u32::from(size.ppem_y()) == ppem)?;
        let index = table.as_bytes().get(size.index_subtable_list_offset() as usize..)?.to_vec();
        let mut records =
            index.as_chunks().0.get(..size.number_of_index_subtables() as usize)?.to_vec();
        records.sort_unstable();
        size.index_subtable_list_offset.set(0);
        size.number_of_index_subtables.set(1);
        Some(Self { size, index, records, fetch })
    }

    /// Ascent and descent. Fonts disagree on the sign of the descender.
    pub fn line_metrics(&self) -> [i16; 2] {
        [self.size.hori.ascender().into(), i16::from(self.size.hori.descender()).abs()]
    }

    pub fn get(&mut self, id: GlyphId) -> Result<Option<Found<'a>>, ReadError> {
        let Some(location) = self.locate(id) else { return Ok(None) };
        let found = (self.fetch)(&location)?;
        let mut components = None;
        let data = match (found.content, location.bit_depth) {
            (BitmapContent::Composite(parts), _) => {
                components = Some(parts);
                BitmapData::Bgra(&[])
            }
            (BitmapContent::Data(BitmapDataFormat::Png, data), _) => BitmapData::Png(data),
            (BitmapContent::Data(_, data), 32) => BitmapData::Bgra(data),
            (BitmapContent::Data(format, data), bpp @ (1 | 2 | 4 | 8)) => {
                BitmapData::Mask(MaskData {
                    bpp,
                    is_packed: format == BitmapDataFormat::BitAligned,
                    data,
                })
            }
            (_, depth) => return Err(ReadError::InvalidFormat(depth.into())),
        };
        let (width, height, left, ascent, advance) = match found.metrics {
            BitmapMetrics::Small(it) => {
                (it.width, it.height, it.bearing_x(), it.bearing_y(), it.advance)
            }
            BitmapMetrics::Big(it) => {
                (it.width, it.height, it.hori_bearing_x(), it.hori_bearing_y(), it.hori_advance)
            }
        };
        let glyph = BitmapGlyph {
            data,
            bearing_x: 0.0,
            bearing_y: 0.0,
            inner_bearing_x: left.into(),
            inner_bearing_y: ascent.into(),
            ppem_x: self.size.ppem_x.into(),
            ppem_y: self.size.ppem_y.into(),
            advance: Some(advance.into()),
            width: width.into(),
            height: height.into(),
            placement_origin: Origin::TopLeft,
        };
        Ok(Some((glyph, components)))
    }

    fn locate(&mut self, id: GlyphId) -> Option<BitmapLocation> {
        let starts_by =
            |record: &Record| u32::from(u16::from_be_bytes([record[0], record[1]])) <= id.to_u32();
        let record = self.records[..self.records.partition_point(starts_by)].last()?;
        self.index[..record.len()].copy_from_slice(record);
        let location = self.size.location(FontData::new(&self.index), id).ok()?;
        (!location.is_empty()).then_some(location)
    }
}
