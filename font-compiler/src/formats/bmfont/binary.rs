//! The binary form, version 3: blocks of a type, a length and little-endian fields.

use super::descriptor::{Char, Descriptor};
use crate::Error;
use crate::formats::{cursor::Cursor, place::Place};

const VERSION: u8 = 3;

pub(super) fn parse(bytes: &[u8]) -> Result<Descriptor, Error> {
    let mut file = Cursor::new(bytes, super::MAGIC.len());
    let (place, version) = (file.place(), file.u8("the version")?);
    if version != VERSION {
        return Err(place.error(format_args!(
            "binary BMFont version {version} is not read\nexport version {VERSION}, or text or XML"
        )));
    }
    let mut descriptor = Descriptor::default();
    while !file.rest().is_empty() {
        let (kind, length) = (file.u8("a block's type")?, file.size("a block's length")?);
        let start = file.offset();
        file.take(length, &format!("block {kind}"))?;
        let block = &mut Cursor::new(&bytes[..file.offset()], start);
        match kind {
            1 => info(block, &mut descriptor)?,
            2 => common(block, &mut descriptor)?,
            3 => pages(block, &mut descriptor),
            4 => descriptor.chars.extend(all(block, character)?),
            5 => descriptor.kerning.extend(all(block, pair)?),
            _ => {}
        }
    }
    Ok(descriptor)
}

fn all<T>(block: &mut Cursor, item: fn(&mut Cursor) -> Result<T, Error>) -> Result<Vec<T>, Error> {
    std::iter::from_fn(|| (!block.rest().is_empty()).then(|| item(block))).collect()
}

// BMFont numbers the bits of its flags from the top, and some other writers from the bottom.

fn info(block: &mut Cursor, descriptor: &mut Descriptor) -> Result<(), Error> {
    let fields = block.take(14, "the info block")?;
    descriptor.size = Some(f32::from(i16::from_le_bytes([fields[0], fields[1]])).abs());
    descriptor.is_unicode = fields[2] & (0x40 | 0x02) != 0;
    descriptor.charset = fields[3].to_string();
    descriptor.has_outline = fields[13] != 0;
    Ok(())
}

fn common(block: &mut Cursor, descriptor: &mut Descriptor) -> Result<(), Error> {
    const WHAT: &str = "the common block";
    descriptor.line_height = Some(block.u16(WHAT)?.into());
    descriptor.base = block.i16(WHAT)?.into();
    let _page_size_and_count = block.take(6, WHAT)?;
    descriptor.is_packed = block.u8(WHAT)? & (0x01 | 0x80) != 0;
    descriptor.alpha_content = block.u8(WHAT)?;
    Ok(())
}

fn pages(block: &Cursor, descriptor: &mut Descriptor) {
    let names = block.rest().split(|&byte| byte == 0).filter(|name| !name.is_empty());
    // A glyph names its page in one byte.
    for (id, name) in (0..=255).zip(names) {
        let page = (Place::Byte(block.offset()), Some(String::from_utf8_lossy(name).into_owned()));
        descriptor.pages.insert(id, page);
    }
}

fn character(block: &mut Cursor) -> Result<Char, Error> {
    const WHAT: &str = "a char";
    Ok(Char {
        place: block.place(),
        id: block.u32(WHAT)? as i32,
        x: block.u16(WHAT)?,
        y: block.u16(WHAT)?,
        width: block.u16(WHAT)?,
        height: block.u16(WHAT)?,
        left: block.i16(WHAT)?.into(),
        top: block.i16(WHAT)?.into(),
        advance: block.i16(WHAT)?.into(),
        page: block.u8(WHAT)?.into(),
        channels: block.u8(WHAT)?,
    })
}

fn pair(block: &mut Cursor) -> Result<(i32, i32, f32), Error> {
    const WHAT: &str = "a kerning pair";
    Ok((block.u32(WHAT)? as i32, block.u32(WHAT)? as i32, block.i16(WHAT)?.into()))
}
