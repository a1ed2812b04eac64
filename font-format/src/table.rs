//! Reading bit streams and bit-packed tables.

use core::ops::Range;

use crate::header::{Field, Shape};

/// The 64 bits that start at bit `at`. The packer adds a word at the end, so that there is a next.
#[inline]
pub(crate) const fn window(words: &[u64], at: u32) -> u64 {
    let (index, shift) = (at as usize / 64, at % 64);
    (words[index + 1] << 1) << (63 - shift) | words[index] >> shift
}

#[inline]
pub(crate) const fn read(words: &[u64], Field { at, bits }: Field) -> u32 {
    window(words, at) as u32 & ((1u64 << bits) - 1) as u32
}

/// No field of the header lies in two words.
#[inline]
pub(crate) const fn read_header(words: &[u64], Field { at, bits }: Field) -> u32 {
    (words[at as usize / 64] >> (at % 64)) as u32 & u32::MAX >> (32 - bits)
}

/// One column of a table, with its part of the header decoded.
#[derive(Clone, Copy)]
pub(crate) struct Column<'a> {
    words: &'a [u64],
    /// Its field in the first row.
    first: Field,
    row_bits: u32,
    least: i32,
}

impl<'a> Column<'a> {
    #[inline]
    pub const fn new(words: &'a [u64], table: Shape, index: usize) -> Self {
        let [least_low, least_high, offset, bits] =
            read_header(words, table.column(index)).to_le_bytes();
        Self {
            words,
            first: Field {
                at: read_header(words, table.start()) + offset as u32,
                bits: bits as u32,
            },
            row_bits: read_header(words, table.row_bits()),
            least: i16::from_le_bytes([least_low, least_high]) as i32,
        }
    }

    #[inline]
    pub const fn get(self, row: u32) -> i32 {
        let at = self.first.at + row * self.row_bits;
        self.least + read(self.words, Field { at, ..self.first }) as i32
    }

    /// In a column of first rows, the rows of another table that belong to one row of this.
    #[inline]
    pub const fn range(self, row: u32) -> Range<u32> {
        self.get(row) as u32..self.get(row + 1) as u32
    }

    /// Of some sorted rows, the last whose value is at most `key`.
    pub const fn last_up_to(self, rows: Range<u32>, key: u32) -> Option<u32> {
        let (mut low, mut high) = (rows.start, rows.end);
        while low < high {
            let middle = (low + high) / 2;
            if self.get(middle) as u32 <= key { low = middle + 1 } else { high = middle }
        }
        if low > rows.start { Some(low - 1) } else { None }
    }

    /// Of some sorted rows, the one whose value is `key`.
    pub const fn find(self, rows: Range<u32>, key: u32) -> Option<u32> {
        match self.last_up_to(rows, key) {
            Some(row) if self.get(row) as u32 == key => Some(row),
            _ => None,
        }
    }
}
