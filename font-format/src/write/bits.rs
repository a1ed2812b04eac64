//! Writing bit streams and bit-packed tables.

use alloc::vec::Vec;

use crate::header::{Field, Shape};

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

    /// Fills in a field that was left as zeros. No field of the header lies in two words.
    pub fn set(&mut self, Field { at, bits }: Field, value: u32) {
        assert!(u64::from(value) >> bits == 0, "{value} does not fit in {bits} bits");
        self.words[at as usize / 64] |= u64::from(value) << (at % 64);
    }

    /// The reader loads two words for any field, even for one of no bits at the very end.
    pub fn into_padded_words(mut self) -> Vec<u64> {
        self.words.resize((self.len / 64) as usize + 2, 0);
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

    /// Appends its rows, and describes them in the header.
    pub fn write(&self, shape: Shape, out: &mut BitWriter) {
        assert_eq!(shape.columns as usize, N);
        if self.rows.is_empty() {
            return;
        }
        out.set(shape.start(), out.len() as u32);
        out.set(shape.rows(), self.rows.len() as u32);
        out.set(shape.row_bits(), self.row_bits());
        let mut offset = 0;
        for column in 0..N {
            let least = u32::from(self.base[column] as u16);
            out.set(shape.column(column), least | offset << 16 | self.bits[column] << 24);
            offset += self.bits[column];
        }
        for row in &self.rows {
            let mut column = 0;
            while column < N {
                out.put((row[column] - self.base[column] as i32) as u64, self.bits[column]);
                column += 1;
            }
        }
    }
}
