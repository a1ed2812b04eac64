//! WOFF and WOFF2, which are OpenType fonts compressed for the web.

use std::borrow::Cow;

use crate::{Error, limits};

/// Unpacks such a font, and passes any other through.
pub(super) fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    let number = |at: usize| {
        bytes.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |&it| u32::from_be_bytes(it))
    };
    // The library takes the memory that a file asks for: by each table in WOFF, and by the header in WOFF2.
    let (unpack, len): (fn(&[u8]) -> _, u64) = match bytes.first_chunk() {
        Some(b"wOFF") => {
            let tables = 0..(number(12) >> 16) as usize;
            (wuff::decompress_woff1, tables.map(|index| u64::from(number(56 + 20 * index))).sum())
        }
        Some(b"wOF2") => (wuff::decompress_woff2, number(16).into()),
        _ => return Ok(bytes.into()),
    };
    if len > limits::FILE_BYTES as u64 {
        return Err(limits::file_too_large());
    }
    unpack(bytes).map(Cow::Owned).map_err(|_| Error::new("the WOFF font is damaged or cut off"))
}
