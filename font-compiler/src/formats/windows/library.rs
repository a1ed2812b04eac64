//! Finds the fonts among the resources of a `.fon` file: a 16-bit (NE) or 32-bit (PE) library.

use crate::Error;
use crate::formats::{cursor::Cursor, place::Place};

const HEADER: &str = "the library's header";
const RESOURCES: &str = "the table of resources";

/// `RT_FONT`, the type of resource that is a font.
const FONT: u16 = 8;

/// Where each font starts. There is at least one.
pub(super) fn font_offsets(bytes: &[u8]) -> Result<Vec<usize>, Error> {
    let header = Cursor::new(bytes, 0x3c).size(HEADER)?;
    let offsets = match Cursor::new(bytes, header).take(4, HEADER)? {
        [b'N', b'E', ..] => in_ne(bytes, header)?,
        b"PE\0\0" => in_pe(bytes, header)?,
        _ => Vec::new(),
    };
    if offsets.is_empty() {
        return Err(Error::new(
            "the file is a Windows program or library with no bitmap font in it\n\
             if it stands for a TrueType font, use the .ttf file",
        ));
    }
    Ok(offsets)
}

/// A list for each type of resource, with offsets in units of a power of two.
fn in_ne(bytes: &[u8], header: usize) -> Result<Vec<usize>, Error> {
    /// Marks a type that is a number, and not the offset of a name.
    const NUMBERED: u16 = 0x8000;
    let table = header + usize::from(Cursor::new(bytes, header + 0x24).u16(HEADER)?);
    let mut cursor = Cursor::new(bytes, table);
    let shift = cursor.u16(RESOURCES)?;
    if shift > 16 {
        return Err(Place::Byte(table).error(format_args!("{RESOURCES} is damaged")));
    }
    let mut offsets = Vec::new();
    while offsets.is_empty() {
        let kind = cursor.u16(RESOURCES)?;
        if kind == 0 {
            break;
        }
        let (count, _reserved) = (cursor.u16(RESOURCES)?, cursor.u32(RESOURCES)?);
        for _ in 0..count {
            let (offset, _rest) = (cursor.u16(RESOURCES)?, cursor.take(10, RESOURCES)?);
            if kind == NUMBERED | FONT {
                offsets.push(usize::from(offset) << shift);
            }
        }
    }
    Ok(offsets)
}

/// A tree of types, then names, then languages, whose leaves hold addresses in memory.
fn in_pe(bytes: &[u8], header: usize) -> Result<Vec<usize>, Error> {
    const PE32_PLUS: u16 = 0x20b;
    let field = |offset| Cursor::new(bytes, header + offset);
    let (section_count, optional_size) = (field(6).u16(HEADER)?, field(20).u16(HEADER)?);
    let address_field = if field(24).u16(HEADER)? == PE32_PLUS { 152 } else { 136 };
    let address = field(address_field).size(HEADER)?;

    // The resources' own section holds their data too.
    let (mut sections, mut section) = (field(24 + usize::from(optional_size)), None);
    for _ in 0..section_count {
        let _name_and_size_in_memory = sections.take(12, HEADER)?;
        let (start, size, offset) =
            (sections.size(HEADER)?, sections.size(HEADER)?, sections.size(HEADER)?);
        let _rest = sections.take(16, HEADER)?;
        if (start..start.saturating_add(size)).contains(&address) {
            section = Some((start, offset));
        }
    }
    let Some((start, offset)) = section else { return Ok(Vec::new()) };
    let in_file = |address: usize| address.wrapping_sub(start).wrapping_add(offset);
    let root = in_file(address);

    let types = directory(bytes, root, root)?;
    let Some(&(_, fonts)) = types.iter().find(|&&(id, _)| id == FONT.into()) else {
        return Ok(Vec::new());
    };
    let mut offsets = Vec::new();
    for (_, languages) in directory(bytes, root, fonts)? {
        let (_, leaf) = entry(&mut Cursor::new(bytes, languages.saturating_add(16)), root)?;
        offsets.push(in_file(Cursor::new(bytes, leaf).size(RESOURCES)?));
    }
    Ok(offsets)
}

/// Sixteen bytes that end with two counts, then the entries.
fn directory(bytes: &[u8], root: usize, offset: usize) -> Result<Vec<(u32, usize)>, Error> {
    let mut cursor = Cursor::new(bytes, offset.saturating_add(12));
    let count = u32::from(cursor.u16(RESOURCES)?) + u32::from(cursor.u16(RESOURCES)?);
    let mut entries = Vec::new();
    for _ in 0..count {
        entries.push(entry(&mut cursor, root)?);
    }
    Ok(entries)
}

/// An id, and where in the file it leads. The offset's top bit only marks a directory.
fn entry(cursor: &mut Cursor, root: usize) -> Result<(u32, usize), Error> {
    Ok((cursor.u32(RESOURCES)?, root.saturating_add(cursor.size(RESOURCES)? & 0x7fff_ffff)))
}
