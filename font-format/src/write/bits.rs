//! Writing bit streams and bit-packed tables.

use alloc::vec::Vec;

use crate::header;

#[derive(Default, PartialEq)]
pub(super) struct BitWriter {
    words: Vec<u64>,
    len: u64,
}

impl BitWriter {
    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// Appends a value that fits in `bits` bits, at most 64.
    pub fn put(&mut self, value: u64, bits: u32) {
        assert!(bits == 64 || value >> bits == 0, "{value} does not fit in {bits} bits");
        if bits == 0 {
            return;
        }
        let used = (self.len % 64) as u32;
        if used == 0 {
            self.words.push(value);
        } else {
            self.words[(self.len / 64) as usize] |= value << used;
            if used + bits > 64 {
                self.words.push(value >> (64 - used));
            }
        }
        self.len += bits as u64;
    }

    pub fn append(&mut self, other: &BitWriter) {
        let mut left = other.len;
        for &word in &other.words {
            self.put(word, left.min(64) as u32);
            left = left.saturating_sub(64);
        }
    }

    /// A field of no bits may stand at the very end, and the reader loads its word all the same.
    pub fn into_padded_words(mut self) -> Vec<u64> {
        self.words.resize((self.len / 64) as usize + 1, 0);
        self.words
    }
}

pub(super) struct Table<const N: usize> {
    pub rows: Vec<[i32; N]>,
    base: [i16; N],
    bits: [u32; N],
}

impl<const N: usize> Table<N> {
    pub fn new(rows: Vec<[i32; N]>) -> Self {
        let (mut base, mut bits) = ([0; N], [0; N]);
        for column in 0..N {
            let values = || rows.iter().map(|row| row[column]);
            base[column] = values().min().map_or(0, |least| least.min(i16::MAX.into()) as i16);
            let range = values().max().unwrap_or(0) - i32::from(base[column]);
            bits[column] = i32::BITS - range.leading_zeros();
        }
        Self { rows, base, bits }
    }

    pub fn row_bits(&self) -> u32 {
        self.bits.iter().sum()
    }

    pub fn write_shape(&self, out: &mut BitWriter) {
        out.put(self.rows.len() as u64, header::ROWS);
        if self.rows.is_empty() {
            return;
        }
        for column in 0..N {
            out.put((self.base[column] as u16).into(), header::COLUMN_BASE);
            out.put(self.bits[column].into(), header::COLUMN_BITS);
        }
    }

    pub fn write_rows(&self, out: &mut BitWriter) {
        for row in &self.rows {
            let mut column = 0;
            while column < N {
                out.put((row[column] - self.base[column] as i32) as u64, self.bits[column]);
                column += 1;
            }
        }
    }
}
