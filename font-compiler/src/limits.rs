//! The sizes above which a font is refused, so that bad input cannot exhaust time or memory.

use crate::Error;

/// Bytes in a file, after gunzip.
pub(crate) const FILE_BYTES: usize = 64 << 20;
/// Pixels in an image.
pub(crate) const IMAGE_PIXELS: u64 = 64 << 20;
/// Pixels in a sheet whose cut or order is worked out.
pub(crate) const SEARCHED_PIXELS: usize = 4 << 20;
/// Pixels along a side of a glyph.
pub(crate) const GLYPH_SIDE: usize = 1024;
/// Glyphs in a font.
pub(crate) const GLYPHS: usize = 131_072;
/// Bytes in all of a font's glyphs, at four a pixel.
pub(crate) const GLYPH_BYTES: usize = 256 << 20;

/// The error for a file of more than [`FILE_BYTES`].
pub(crate) fn file_too_large() -> Error {
    Error::new(format!("the file is above the limit of {} MiB", FILE_BYTES >> 20))
}

/// Refuses more than [`GLYPHS`] glyphs.
pub(crate) fn check_glyph_count(count: usize) -> Result<(), Error> {
    if count > GLYPHS {
        return Err(Error::new(format!("the font is above the limit of {GLYPHS} glyphs")));
    }
    Ok(())
}

/// Counts a font's glyphs and their pixels against the limits.
#[derive(Debug, Default)]
pub(crate) struct Budget {
    glyphs: usize,
    bytes: usize,
}

impl Budget {
    /// Admits one more glyph. Call it before allocating the glyph's pixels.
    pub(crate) fn glyph(&mut self, width: usize, height: usize) -> Result<(), Error> {
        if width > GLYPH_SIDE || height > GLYPH_SIDE {
            return Err(Error::new(format!(
                "a glyph of {width}x{height} is above the limit of {GLYPH_SIDE} pixels a side"
            )));
        }
        self.bytes(width * height * 4)
    }

    /// Admits one more glyph that takes so many bytes.
    pub(crate) fn bytes(&mut self, bytes: usize) -> Result<(), Error> {
        self.glyphs += 1;
        self.bytes += bytes;
        check_glyph_count(self.glyphs)?;
        if self.bytes > GLYPH_BYTES {
            return Err(Error::new(format!(
                "the font is above the limit of {} MiB of glyph pixels\n\
                 keep only the characters that you need, with `subset`",
                GLYPH_BYTES >> 20
            )));
        }
        Ok(())
    }
}
