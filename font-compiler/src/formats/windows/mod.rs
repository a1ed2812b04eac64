//! Windows bitmap fonts: a `.fnt` resource, or a `.fon` library that holds one for each size.

mod library;

use font_format::Glyph;

use super::{Format, Reading, bitmap::Rows, collect, cursor::Cursor, place::Place};
use crate::{Error, Options, Value, charset::Charset, limits::Budget};

const OPTIONS: &[&str] = &["size", "charset"];

pub(super) const FNT: Format = Format {
    name: "Windows FNT",
    options: OPTIONS,
    read: |bytes, options, _| read(bytes, &[0], options),
};

pub(super) const FON: Format = Format {
    name: "Windows FON",
    options: OPTIONS,
    read: |bytes, options, _| read(bytes, &library::font_offsets(bytes)?, options),
};

const HEADER: &str = "the font's header";
const TO_BDF: &str = "convert it to BDF, as FontForge can";

/// The length of the header in versions 2 and 3. The table of glyphs follows it.
const HEADER_BYTES: [usize; 2] = [118, 148];

/// The number of `DEFAULT_CHARSET`, which leaves the encoding to the system.
const SYSTEM_CHARSET: u8 = 1;

struct Header {
    /// Where the font starts in the file. Its offsets count from there.
    start: usize,
    is_version_3: bool,
    ascent: u16,
    /// The space that is advised between lines.
    leading: u16,
    charset: u8,
    height: u16,
    first_code: u8,
    last_code: u8,
    /// Counted from the first code.
    default_index: u8,
}

/// Reads the font of the wanted size, or else the first, as FreeType does.
fn read(bytes: &[u8], offsets: &[usize], options: &Options) -> Result<Reading, Error> {
    let (mut chosen, mut sizes) = (None, Vec::new());
    for &offset in offsets {
        let header = Header::read(bytes, offset)?;
        sizes.push(header.height.to_string());
        if chosen.is_none() && options.size.is_none_or(|size| size == header.height.into()) {
            chosen = Some(header);
        }
    }
    let listed = sizes.join(", ");
    let Some(header) = chosen else {
        let message = format!("the file has no font of that size\nits sizes are {listed}");
        return Err(Error::new(message).blame("size"));
    };
    let mut reading = header.font(bytes, options)?;
    if sizes.len() > 1 {
        reading.notes.push(format!("the file has fonts of sizes {listed}; `size` picks one"));
    }
    if options.size.is_none() {
        reading.inferred.push(("size", Value::number(header.height.into())));
    }
    Ok(reading)
}

impl Header {
    fn read(bytes: &[u8], start: usize) -> Result<Self, Error> {
        /// In version 3: widths with bearings, or more than one colour.
        const UNREAD_FLAGS: u32 = 0b1110_1100;
        Cursor::new(bytes, start).expect(1, HEADER_BYTES[0], HEADER)?;
        let field = |offset| Cursor::new(bytes, start + offset);
        let unread = |what: &str, advice: &str| {
            Err(Place::Byte(start).error(format_args!("{what}, which is not read\n{advice}")))
        };
        if field(66).u16(HEADER)? & 1 != 0 {
            return unread("this is a Windows stroke font", "use a bitmap or TrueType font");
        }
        let is_version_3 = match field(0).u16(HEADER)? {
            0x200 => false,
            0x300 => true,
            other => return unread(&format!("the font has version {other:#x}"), TO_BDF),
        };
        if is_version_3 && field(118).u32(HEADER)? & UNREAD_FLAGS != 0 {
            return unread("this is a Windows font with colours or ABC widths", TO_BDF);
        }
        let header = Self {
            start,
            is_version_3,
            ascent: field(74).u16(HEADER)?,
            leading: field(78).u16(HEADER)?,
            charset: field(85).u8(HEADER)?,
            height: field(88).u16(HEADER)?,
            first_code: field(95).u8(HEADER)?,
            last_code: field(96).u8(HEADER)?,
            default_index: field(97).u8(HEADER)?,
        };
        let Self { height, first_code: first, last_code: last, .. } = header;
        if height == 0 || first > last {
            return Err(Place::Byte(start).error(format_args!(
                "the header is damaged: it gives {height} rows, and codes {first} to {last}"
            )));
        }
        Ok(header)
    }

    fn font(&self, bytes: &[u8], options: &Options) -> Result<Reading, Error> {
        const TABLE: &str = "the table of glyphs";
        let number = if self.charset == SYSTEM_CHARSET { 0 } else { self.charset };
        let charset = options.charset.clone().or_else(|| Charset::windows(number));
        let charset = charset.unwrap_or_else(Charset::ascii);

        let mut table = Cursor::new(bytes, self.start + HEADER_BYTES[self.is_version_3 as usize]);
        let (mut glyphs, mut fallback, mut unmapped) = (Vec::new(), None, 0);
        let mut budget = Budget::default();
        for code in self.first_code..=self.last_code {
            let (place, width) = (table.place(), table.u16(TABLE)?);
            let offset = match self.is_version_3 {
                true => table.size(TABLE)?,
                false => table.u16(TABLE)?.into(),
            };
            let character = charset.get(code.into());
            let is_default = code - self.first_code == self.default_index;
            // Codes that the font does not draw have no width.
            if width == 0 || character.is_some_and(|found| !options.wants(found)) && !is_default {
                continue;
            }
            budget.glyph(width.into(), self.height.into()).map_err(|limit| place.error(limit))?;
            let glyph = self.glyph(Cursor::new(bytes, self.start.saturating_add(offset)), width)?;
            if is_default && Glyph::has_ink(&glyph) {
                fallback = Some(glyph.clone());
            }
            match character {
                Some(character) => glyphs.push((character, glyph)),
                None => unmapped += usize::from(!is_default && Glyph::has_ink(&glyph)),
            }
        }
        let mut set = collect::by_character(glyphs, fallback);
        set.line_height = self.height.saturating_add(self.leading);
        set.baseline = self.ascent.min(self.height) as i16;
        Ok(Reading::from(set).with_unmapped(unmapped))
    }

    /// A glyph is stored in columns that are one byte wide.
    fn glyph(&self, mut cursor: Cursor, width: u16) -> Result<Glyph, Error> {
        let rows = Rows::new(width.into(), self.height.into(), 1);
        let columns = cursor.take(rows.byte_count(), "a glyph")?;
        let mut bits = vec![0; columns.len()];
        for (index, &byte) in columns.iter().enumerate() {
            bits[index % rows.height * rows.stride + index / rows.height] = byte;
        }
        let (height, pixels) = (self.height, rows.unpack(&bits));
        Ok(Glyph { width, height, advance: width, pixels, ..Glyph::default() })
    }
}
