//! PCF: a list of tables, each in a byte order of its own.

use super::{Font, Labels, Shape};
use crate::formats::{Format, Reading, bitmap::Rows, cursor::Cursor, place::Place};
use crate::{Error, Options};

pub(in crate::formats) const MAGIC: &[u8] = b"\x01fcp";

pub(in crate::formats) const FORMAT: Format =
    Format { name: "PCF", options: &["charset"], read: |bytes, options, _| read(bytes, options) };

/// A table's type, and its name in messages.
type Kind = (u32, &'static str);
const PROPERTIES: Kind = (0x1, "the properties table");
const ACCELERATORS: Kind = (0x2, "the accelerators table");
const METRICS: Kind = (0x4, "the metrics table");
const BITMAPS: Kind = (0x8, "the bitmaps table");
const ENCODINGS: Kind = (0x20, "the encodings table");
const BDF_ACCELERATORS: Kind = (0x100, ACCELERATORS.1);

// The bits of a table's format word.
const BIG_ENDIAN: u32 = 0x4;
const TOP_BIT_FIRST: u32 = 0x8;
const COMPRESSED_METRICS: u32 = 0x100;

struct Table<'a> {
    format: u32,
    cursor: Cursor<'a>,
}

fn read(bytes: &[u8], options: &Options) -> Result<Reading, Error> {
    let required = |kind: Kind| {
        let missing = || Place::Byte(MAGIC.len()).error(format_args!("{} is missing", kind.1));
        find_table(bytes, kind)?.ok_or_else(missing)
    };
    let mut font = Font::default();
    if let Some(table) = find_table(bytes, PROPERTIES)? {
        font.labels = labels(table.cursor)?;
    }
    let accelerators = match find_table(bytes, BDF_ACCELERATORS)? {
        Some(table) => table,
        None => required(ACCELERATORS)?,
    };
    [font.ascent, font.descent] = line_metrics(accelerators.cursor)?;
    let mut shapes = shapes(required(METRICS)?)?;
    font.bits = bitmaps(required(BITMAPS)?, &mut shapes)?;
    encodings(required(ENCODINGS)?.cursor, &shapes, &mut font)?;
    font.read(options)
}

/// The listed size is ignored: in real fonts, the last table's runs past the end of the file.
fn find_table(bytes: &[u8], (kind, name): Kind) -> Result<Option<Table<'_>>, Error> {
    const LIST: &str = "the list of tables";
    let mut list = Cursor::new(bytes, MAGIC.len());
    let count = list.size(LIST)?;
    list.expect(count, 16, LIST)?;
    for _ in 0..count {
        let (listed, _format_and_size, offset) =
            (list.u32(LIST)?, list.take(8, LIST)?, list.size(LIST)?);
        if listed == kind {
            let mut cursor = Cursor::new(bytes, offset);
            let format = cursor.u32(name)?;
            cursor.big_endian = format & BIG_ENDIAN != 0;
            return Ok(Some(Table { format, cursor }));
        }
    }
    Ok(None)
}

fn labels(mut cursor: Cursor) -> Result<Labels, Error> {
    /// Longer than any real font name, and short enough to scan for every property.
    const LONGEST: usize = 256;
    let what = PROPERTIES.1;
    let count = cursor.size(what)?;
    cursor.expect(count, 9, what)?;
    let mut texts = Vec::new();
    for _ in 0..count {
        let (name, is_text, value) = (cursor.size(what)?, cursor.u8(what)?, cursor.size(what)?);
        texts.push((name, is_text != 0, value));
    }
    cursor.take(count.next_multiple_of(4) - count, what)?;
    let length = cursor.size(what)?;
    let strings = cursor.take(length, what)?;
    let string = |offset: usize| {
        let rest = strings.get(offset..).unwrap_or_default();
        let length = rest.iter().take(LONGEST).take_while(|&&byte| byte != 0).count();
        String::from_utf8_lossy(&rest[..length])
    };
    let mut labels = Labels::default();
    for (name, is_text, value) in texts {
        labels.set(&string(name), &if is_text { string(value) } else { value.to_string().into() });
    }
    Ok(labels)
}

/// The font's ascent and descent.
fn line_metrics(mut cursor: Cursor) -> Result<[i16; 2], Error> {
    let _flags = cursor.take(8, ACCELERATORS.1)?;
    let mut metric = || {
        let (place, value) = (cursor.place(), cursor.u32(ACCELERATORS.1)? as i32);
        let too_large = |_| place.error(format_args!("a line metric of {value} is out of range"));
        i16::try_from(value).map_err(too_large)
    };
    Ok([metric()?, metric()?])
}

/// Each glyph's metrics. Where its bits lie is not yet known.
fn shapes(Table { format, mut cursor }: Table) -> Result<Vec<Shape>, Error> {
    let (what, is_compressed) = (METRICS.1, format & COMPRESSED_METRICS != 0);
    let count = if is_compressed { cursor.u16(what)?.into() } else { cursor.size(what)? };
    cursor.expect(count, if is_compressed { 5 } else { 12 }, what)?;
    let mut shapes = Vec::with_capacity(count);
    for _ in 0..count {
        let place = cursor.place();
        let mut values = [0; 6];
        for value in &mut values[..if is_compressed { 5 } else { 6 }] {
            *value =
                if is_compressed { i16::from(cursor.u8(what)?) - 128 } else { cursor.i16(what)? };
        }
        let [left, right, advance, ascent, descent, _attributes] = values;
        let (width, height) = (right as i32 - left as i32, ascent as i32 + descent as i32);
        if width < 0 || height < 0 {
            return Err(place.error(format_args!("a glyph's size is {width}x{height}")));
        }
        let rows = Rows::new(width as usize, height as usize, 1);
        shapes.push(Shape { rows, bits: 0..0, left, ascent, advance });
    }
    Ok(shapes)
}

/// The bits of all glyphs with the leftmost pixel first, and each shape's part of them.
fn bitmaps(Table { format, mut cursor }: Table, shapes: &mut [Shape]) -> Result<Vec<u8>, Error> {
    let (what, start) = (BITMAPS.1, cursor.place());
    let (padding, unit) = (1 << (format & 3), 1 << (format >> 4 & 3));
    let count = cursor.size(what)?;
    if count != shapes.len() {
        let metrics = shapes.len();
        return Err(start.error(format_args!("{count} bitmaps do not match {metrics} metrics")));
    }
    for shape in shapes.iter_mut() {
        let offset = cursor.size(what)?;
        shape.rows.stride = shape.rows.stride.next_multiple_of(padding);
        shape.bits = offset..offset.saturating_add(shape.rows.byte_count());
    }
    let sizes = [cursor.size(what)?, cursor.size(what)?, cursor.size(what)?, cursor.size(what)?];
    let mut bits = cursor.take(sizes[format as usize & 3], what)?.to_vec();
    if let Some(index) = shapes.iter().position(|shape| shape.bits.end > bits.len()) {
        return Err(start.error(format_args!("glyph {index} lies outside {what}")));
    }

    let is_top_bit_first = format & TOP_BIT_FIRST != 0;
    if !is_top_bit_first {
        bits.iter_mut().for_each(|byte| *byte = byte.reverse_bits());
    }
    if is_top_bit_first != cursor.big_endian && unit > 1 {
        if unit > padding {
            return Err(start.error(format_args!(
                "rows padded to {padding} bytes cannot be read in units of {unit}"
            )));
        }
        bits.chunks_exact_mut(unit).for_each(<[u8]>::reverse);
    }
    Ok(bits)
}

/// A table of glyph indices, with a row for each high byte and a column for each low byte.
fn encodings(mut cursor: Cursor, shapes: &[Shape], font: &mut Font) -> Result<(), Error> {
    const NO_GLYPH: u16 = 0xffff;
    let (what, start) = (ENCODINGS.1, cursor.place());
    let low_bytes = cursor.u16(what)?..=cursor.u16(what)?;
    let high_bytes = cursor.u16(what)?..=cursor.u16(what)?;
    if low_bytes.end().max(high_bytes.end()) > &0xff {
        return Err(start.error(format_args!("{what} has codes of more than two bytes")));
    }
    font.default_code = Some(cursor.u16(what)?.into());
    for high in high_bytes {
        for low in low_bytes.clone() {
            let (place, index) = (cursor.place(), cursor.u16(what)?);
            if index != NO_GLYPH {
                let count = shapes.len();
                let missing = || place.error(format_args!("there is no glyph {index} of {count}"));
                let shape = shapes.get(usize::from(index)).ok_or_else(missing)?;
                font.glyphs.push(((high << 8 | low).into(), shape.clone()));
            }
        }
    }
    Ok(())
}
