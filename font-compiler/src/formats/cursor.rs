//! Checked reads from a binary file.

use super::place::Place;
use crate::Error;

/// A position in a file. Every read says what it is for, so that an error can.
pub(super) struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
    pub big_endian: bool,
}

impl<'a> Cursor<'a> {
    /// A little-endian cursor. The offset may lie past the end, where every read fails.
    pub fn new(bytes: &'a [u8], at: usize) -> Self {
        Self { bytes, at, big_endian: false }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn place(&self) -> Place {
        Place::Byte(self.at)
    }

    pub fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.at..).unwrap_or_default()
    }

    /// Fails unless the file still holds `count` items of `size` bytes.
    pub fn expect(&self, count: usize, size: usize, what: &str) -> Result<(), Error> {
        let (needed, left) = (count as u128 * size as u128, self.rest().len());
        if needed > left as u128 {
            return Err(self.place().error(format_args!(
                "the file is damaged or cut off: {needed} bytes are needed for {what}, \
                 and {left} are left"
            )));
        }
        Ok(())
    }

    pub fn take(&mut self, length: usize, what: &str) -> Result<&'a [u8], Error> {
        self.expect(length, 1, what)?;
        let taken = &self.rest()[..length];
        self.at += length;
        Ok(taken)
    }

    pub fn u8(&mut self, what: &str) -> Result<u8, Error> {
        Ok(self.take(1, what)?[0])
    }

    pub fn u16(&mut self, what: &str) -> Result<u16, Error> {
        let bytes = self.take(2, what)?;
        let value = u16::from_le_bytes([bytes[0], bytes[1]]);
        Ok(if self.big_endian { value.swap_bytes() } else { value })
    }

    pub fn i16(&mut self, what: &str) -> Result<i16, Error> {
        Ok(self.u16(what)? as i16)
    }

    pub fn u32(&mut self, what: &str) -> Result<u32, Error> {
        let bytes = self.take(4, what)?;
        let value = u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
        Ok(if self.big_endian { value.swap_bytes() } else { value })
    }

    /// A 32-bit count, size or offset.
    pub fn size(&mut self, what: &str) -> Result<usize, Error> {
        Ok(self.u32(what)? as usize)
    }
}
