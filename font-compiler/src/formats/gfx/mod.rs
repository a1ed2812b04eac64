//! Adafruit GFX headers: an array of bits, one of `GFXglyph`s, and a `GFXfont` that names both.

mod definitions;
mod preprocessor;
mod tokens;

use font_format::Glyph;

use super::{Format, Reading, SECOND_FONT, bitmap::Rows, collect, text};
use crate::{Error, Options, limits::Budget};
use definitions::Definition;

pub(super) const FORMAT: Format = Format {
    name: "Adafruit GFX",
    options: &["charset"],
    read: |bytes, options, _| read(bytes, options),
};

/// The offset of its bits, width, height, advance, and the offset from the cursor to its corner.
type Record = [i32; 6];

fn read(bytes: &[u8], options: &Options) -> Result<Reading, Error> {
    let text = text::decode(bytes);
    let definitions = definitions::parse(&text)?;
    let font = only(&definitions, "GFXfont")?
        .ok_or_else(|| Error::new("the header defines no GFXfont, or is cut off before it"))?;
    let (&[(_, bits), (_, table)], &[first, last, line_height]) =
        (&font.names[..], &font.numbers[..])
    else {
        return Err(font.place.error(
            "expected a GFXfont of two arrays, the first and last codes, and the line height",
        ));
    };
    if first < 0 || first > last || !(1..=u16::MAX.into()).contains(&line_height) {
        return Err(font.place.error(format_args!(
            "the font has codes {first} to {last}, and a line height of {line_height}"
        )));
    }
    let bits = bytes_of(array(&definitions, font, bits)?)?;
    let table = array(&definitions, font, table)?;
    // Like the library, ignore records past the last code. Some headers have a record too few.
    let records = records_of(table)?;
    let records = &records[..records.len().min((last - first) as usize + 1)];

    // The header gives no ascent, so the line starts at the highest glyph.
    let mut ascent = 0;
    for &[_, width, height, _, _, top] in records {
        ascent = if width > 0 && height > 0 { ascent.max(top.saturating_neg()) } else { ascent };
    }
    let (mut glyphs, mut unmapped, mut budget) = (Vec::new(), 0, Budget::default());
    for (code, record) in (first as u32..).zip(records) {
        let character = options.charset.as_ref().map_or(char::from_u32(code), |it| it.get(code));
        unmapped += usize::from(character.is_none());
        if let Some(character) = character.filter(|&found| collect::is_needed(found, options)) {
            let fault = |cause| table.place.error(format_args!("glyph {code:#04x}: {cause}"));
            glyphs.push((character, glyph(record, ascent, &bits, &mut budget).map_err(fault)?));
        }
    }

    let mut set = collect::by_character(glyphs, None);
    set.line_height = line_height as u16;
    // Capitals end on the cursor's row in converted fonts, and above it in some that were drawn.
    let natural = collect::letters_foot(&set).unwrap_or((ascent as i16).saturating_add(1));
    set.baseline = options.baseline.unwrap_or(natural);
    for glyph in &mut set.glyphs {
        glyph.top = glyph.top.saturating_add(set.baseline.saturating_sub(natural));
    }
    Ok(Reading::from(set).with_unmapped(unmapped))
}

/// The one definition with this name or type.
fn only<'a>(all: &'a [Definition], word: &str) -> Result<Option<&'a Definition<'a>>, Error> {
    let mut found = all.iter().filter(|definition| definition.declares(word));
    match (found.next(), found.next()) {
        (_, Some(second)) => Err(second.place.error(SECOND_FONT)),
        (first, None) => Ok(first),
    }
}

/// The array that the font calls `name`, which must be all numbers.
fn array<'a>(
    all: &'a [Definition],
    font: &Definition,
    name: &str,
) -> Result<&'a Definition<'a>, Error> {
    let missing = || font.place.error(format_args!("`{name}` is not defined in this file"));
    let array = only(all, name)?.ok_or_else(missing)?;
    let Some((place, found)) = array.names.first() else { return Ok(array) };
    Err(place.error(format_args!("expected a number and a comma, found {}", text::excerpt(found))))
}

fn bytes_of(array: &Definition) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::with_capacity(array.numbers.len());
    for &number in &array.numbers {
        let too_large = |_| array.place.error(format_args!("{number} in the bitmap is not a byte"));
        bytes.push(number.try_into().map_err(too_large)?);
    }
    Ok(bytes)
}

fn records_of<'a>(table: &'a Definition) -> Result<&'a [Record], Error> {
    let odd_row = table.rows.iter().find(|&&(_, length)| length != 6);
    match (table.numbers.as_chunks(), odd_row) {
        ((records, []), None) => Ok(records),
        _ => {
            let place = odd_row.map_or(table.place, |&(place, _)| place);
            Err(place.error("expected six numbers for each GFXglyph"))
        }
    }
}

fn glyph(record: &Record, ascent: i32, bits: &[u8], budget: &mut Budget) -> Result<Glyph, Error> {
    let &[offset, width, height, advance, left, top] = record;
    let out_of_range = |_| Error::new(format!("a number in {record:?} is out of range"));
    let size = |number| usize::try_from(number).map_err(out_of_range);
    let (offset, width, height) = (size(offset)?, size(width)?, size(height)?);
    budget.glyph(width, height)?;
    // Rows are not padded, so they read as one long row.
    let row = Rows::new(width * height, 1, 1);
    let own = bits.get(offset..).unwrap_or_default();
    if own.len() < row.byte_count() {
        return Err(Error::new(format!(
            "its {width}x{height} pixels at byte {offset} run past the bitmap's {} bytes",
            bits.len()
        )));
    }
    Ok(Glyph {
        width: width as u16,
        height: height as u16,
        left: left.try_into().map_err(out_of_range)?,
        top: top.saturating_add(ascent).try_into().map_err(out_of_range)?,
        advance: advance.try_into().map_err(out_of_range)?,
        pixels: row.unpack(own),
        ..Glyph::default()
    })
}
