//! Linux console fonts, PSF 1 and 2: equal cells, then perhaps a table of their characters.

use std::collections::BTreeMap;

use font_format::{Glyph, GlyphSet};

use super::{Format, NO_FALLBACK, bitmap::Rows, collect, cursor::Cursor, place::Place};
use crate::limits::{self, Budget};
use crate::{Error, Options, charset::Charset};

pub(super) const MAGIC_1: &[u8] = b"\x36\x04";
pub(super) const MAGIC_2: &[u8] = b"\x72\xb5\x4a\x86";

pub(super) const FORMAT: Format = Format {
    name: "PSF",
    options: &["charset"],
    read: |bytes, options, _| Ok(read(bytes, options)?.into()),
};

const HEADER: &str = "the header";
const TABLE: &str = "the Unicode table";

/// Reads the characters of one glyph from the Unicode table.
type ReadEntry = fn(&mut Cursor) -> Result<Vec<char>, Error>;

struct Header {
    length: usize,
    count: usize,
    glyph_bytes: usize,
    width: usize,
    height: usize,
    read_entry: Option<ReadEntry>,
}

fn read(bytes: &[u8], options: &Options) -> Result<GlyphSet, Error> {
    let header = if bytes.starts_with(MAGIC_1) { header_1(bytes)? } else { header_2(bytes)? };
    let Header { count, glyph_bytes, width, height, .. } = header;
    Budget::default().glyph(width, height)?;
    let rows = Rows::new(width, height, 1);
    if count == 0 || rows.byte_count() == 0 || rows.byte_count() > glyph_bytes {
        return Err(Place::Byte(0).error(format_args!(
            "the header is damaged: it gives {count} glyphs of {width}x{height}, \
             in {glyph_bytes} bytes each"
        )));
    }

    let mut cursor = Cursor::new(bytes, header.length);
    cursor.expect(count, glyph_bytes, &format!("{count} glyphs"))?;
    limits::check_glyph_count(count)?;
    let cells = cursor.take(count * glyph_bytes, "the glyphs")?.chunks(glyph_bytes);
    let chars = characters(&header, &mut cursor, options)?;

    // With no subset every glyph is kept, as a tile.
    let mut is_needed = vec![options.subset.is_none(); count];
    for (&character, &index) in &chars {
        is_needed[index] |= collect::is_needed(character, options);
    }
    let (mut glyphs, mut budget) = (Vec::new(), Budget::default());
    for (index, cell) in cells.enumerate() {
        let mut glyph = Glyph { advance: width as u16, ..Glyph::default() };
        if is_needed[index] {
            budget.glyph(width, height)?;
            (glyph.width, glyph.height) = (width as u16, height as u16);
            glyph.pixels = rows.unpack(cell);
        }
        glyphs.push(glyph);
    }
    let line_height = height as u16;
    let mut set =
        GlyphSet { line_height, chars, glyphs, fallback: NO_FALLBACK, ..GlyphSet::default() };
    set.baseline = collect::infer_baseline(&set);
    Ok(set)
}

fn header_1(bytes: &[u8]) -> Result<Header, Error> {
    let mut cursor = Cursor::new(bytes, MAGIC_1.len());
    let (mode, height) = (cursor.u8(HEADER)?, cursor.u8(HEADER)?.into());
    Ok(Header {
        length: cursor.offset(),
        count: if mode & 1 == 0 { 256 } else { 512 },
        glyph_bytes: height,
        width: 8,
        height,
        read_entry: (mode & 0b110 != 0).then_some(entry_1),
    })
}

fn header_2(bytes: &[u8]) -> Result<Header, Error> {
    let mut cursor = Cursor::new(bytes, MAGIC_2.len());
    let (version, length) = (cursor.u32(HEADER)?, cursor.size(HEADER)?);
    let header = Header {
        length,
        read_entry: (cursor.u32(HEADER)? & 1 != 0).then_some(entry_2),
        count: cursor.size(HEADER)?,
        glyph_bytes: cursor.size(HEADER)?,
        height: cursor.size(HEADER)?,
        width: cursor.size(HEADER)?,
    };
    if version != 0 || length < cursor.offset() {
        return Err(Place::Byte(MAGIC_2.len()).error(format_args!(
            "expected a header of version 0 and at least 32 bytes, \
             found version {version} and {length} bytes"
        )));
    }
    Ok(header)
}

fn characters(
    header: &Header,
    cursor: &mut Cursor,
    options: &Options,
) -> Result<BTreeMap<char, usize>, Error> {
    let Some(read_entry) = header.read_entry else {
        let charset = options.charset.clone().unwrap_or_else(Charset::ascii);
        let mapped = |index| Some((charset.get(index as u32)?, index));
        return Ok((0..header.count).filter_map(mapped).collect());
    };
    if options.charset.is_some() {
        let message = "`charset` means nothing here: the font has a Unicode table";
        return Err(Error::new(message).blame("charset"));
    }
    let mut chars = BTreeMap::new();
    for index in 0..header.count {
        chars.extend(read_entry(cursor)?.into_iter().map(|character| (character, index)));
    }
    Ok(chars)
}

/// 16-bit codes up to FFFF. Those after FFFE are combining sequences, which layout cannot use.
fn entry_1(cursor: &mut Cursor) -> Result<Vec<char>, Error> {
    let (mut characters, mut in_sequences) = (Vec::new(), false);
    loop {
        match cursor.u16(TABLE)? {
            0xffff => return Ok(characters),
            0xfffe => in_sequences = true,
            _ if in_sequences => {}
            code => characters.extend(char::from_u32(code.into())),
        }
    }
}

/// UTF-8 up to FF, with the combining sequences after FE.
fn entry_2(cursor: &mut Cursor) -> Result<Vec<char>, Error> {
    let (place, rest) = (cursor.place(), cursor.rest());
    let length = rest.iter().position(|&byte| byte == 0xff).unwrap_or(rest.len());
    let entry = cursor.take(length + 1, TABLE)?;
    let singles = entry.split(|&byte| byte >= 0xfe).next().unwrap_or_default();
    let singles = str::from_utf8(singles);
    Ok(singles.map_err(|_| place.error("the Unicode table is not UTF-8"))?.chars().collect())
}
