//! Gzip, in which X11 and console fonts are installed.

use std::io::Read;

use crate::{Error, limits};

const MAGIC: &[u8] = b"\x1f\x8b";

/// Unpacks a gzip file, and passes any other through.
pub(crate) fn gunzip(bytes: Vec<u8>) -> Result<Vec<u8>, Error> {
    if !bytes.starts_with(MAGIC) {
        return Ok(bytes);
    }
    let mut unpacked = Vec::new();
    let mut decoder = flate2::bufread::MultiGzDecoder::new(&bytes[..]);
    if let Err(cause) =
        (&mut decoder).take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut unpacked)
    {
        let place = super::place::Place::Byte(bytes.len() - decoder.get_ref().len());
        return Err(place.error(format_args!("the gzip data is damaged or cut off: {cause}")));
    }
    if unpacked.len() > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    Ok(unpacked)
}
