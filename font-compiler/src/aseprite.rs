//! Aseprite's own files, as their first frame with the visible layers merged.

use crate::Error;

/// The width and height in the header, if this is an Aseprite file.
pub(crate) fn size_of(bytes: &[u8]) -> Option<[usize; 2]> {
    let &[_, _, _, _, 0xe0, 0xa5, _, _, a, b, c, d, 8 | 16 | 32, 0] = bytes.first_chunk()? else {
        return None;
    };
    Some([[a, b], [c, d]].map(|length| u16::from_le_bytes(length).into()))
}

/// Four bytes a pixel: red, green, blue and alpha.
#[cfg(feature = "aseprite")]
pub(crate) fn decode(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let flatten =
        || ah_asefile::AsepriteFile::read(bytes).map(|file| file.frame(0).image().into_raw());
    // The library trusts a file's counts and indices, and panics if they are wrong.
    let cause = match std::panic::catch_unwind(flatten) {
        Ok(Ok(pixels)) => return Ok(pixels),
        Ok(Err(cause)) => cause.to_string(),
        Err(_) => "its parts do not agree".to_owned(),
    };
    Err(Error::new(format!(
        "the Aseprite file cannot be read: {cause}\nsave it again, or export it as a PNG"
    )))
}

#[cfg(not(feature = "aseprite"))]
pub(crate) fn decode(_bytes: &[u8]) -> Result<Vec<u8>, Error> {
    Err(Error::new(
        "Aseprite files need the `aseprite` feature\n\
         add `features = [\"aseprite\"]` to font-runtime in Cargo.toml, or export the image as a PNG",
    ))
}
