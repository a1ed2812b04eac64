//! Reading bit streams and bit-packed tables.

use crate::header;

/// The 64 bits that start at bit `at`. Those past the end of the stream mean nothing.
#[inline(always)]
pub(crate) const fn window(words: &[u64], at: u64) -> u64 {
    let word = (at / 64) as usize;
    let next = if word + 1 < words.len() { word + 1 } else { word };
    let pair = (words[next] as u128) << 64 | words[word] as u128;
    (pair >> (at % 64)) as u64
}

#[inline(always)]
pub(crate) const fn field(words: &[u64], at: u64, bits: u32) -> u32 {
    (window(words, at) & ((1 << bits) - 1)) as u32
}

pub(crate) struct Cursor<'a> {
    pub words: &'a [u64],
    pub at: u64,
}

impl Cursor<'_> {
    #[inline]
    pub const fn take(&mut self, bits: u32) -> u32 {
        self.at += bits as u64;
        field(self.words, self.at - bits as u64, bits)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Table<const N: usize> {
    pub start: u64,
    pub rows: u32,
    stride: u32,
    pub base: [i16; N],
    pub mask: [u32; N],
    shift: [u8; N],
}

impl<const N: usize> Table<N> {
    #[inline(always)]
    pub const fn read_shape(cursor: &mut Cursor) -> Self {
        let rows = cursor.take(header::ROWS);
        let mut table =
            Self { start: 0, rows, stride: 0, base: [0; N], mask: [0; N], shift: [0; N] };
        let mut column = 0;
        while column < N && rows != 0 {
            table.base[column] = cursor.take(header::COLUMN_BASE) as i16;
            let bits = cursor.take(header::COLUMN_BITS);
            table.mask[column] = (1 << bits) - 1;
            table.shift[column] = table.stride as u8;
            table.stride += bits;
            column += 1;
        }
        table
    }

    /// One whose rows follow its shape.
    pub const fn with_shape_at(words: &[u64], at: u64) -> Self {
        let mut cursor = Cursor { words, at };
        let table = Self::read_shape(&mut cursor);
        Self { start: cursor.at, ..table }
    }

    pub const fn end(&self) -> u64 {
        self.start + self.rows as u64 * self.stride as u64
    }

    /// A whole row. Most fit in one window, and are then read at once.
    #[inline(always)]
    pub const fn row(&self, words: &[u64], row: u32) -> [i32; N] {
        let all = window(words, self.start + row as u64 * self.stride as u64);
        let (mut values, mut column) = ([0; N], 0);
        while column < N {
            values[column] = if self.stride < 64 {
                self.value(all >> self.shift[column], column)
            } else {
                self.get(words, row, column)
            };
            column += 1;
        }
        values
    }

    #[inline(always)]
    pub const fn get(&self, words: &[u64], row: u32, column: usize) -> i32 {
        let at = self.start + row as u64 * self.stride as u64 + self.shift[column] as u64;
        self.value(window(words, at), column)
    }

    /// The value of a column that is stored in the low bits of `bits`.
    #[inline(always)]
    pub const fn value(&self, bits: u64, column: usize) -> i32 {
        self.base[column] as i32 + (bits as u32 & self.mask[column]) as i32
    }
}

impl Table<3> {
    /// In a table that is sorted by pairs of characters, the value for a pair.
    pub const fn third_of(&self, words: &[u64], first: char, second: char) -> Option<i32> {
        let wanted = (first as u64) << 32 | second as u64;
        let (mut low, mut high) = (0, self.rows);
        while low < high {
            let middle = (low + high) / 2;
            let pair =
                (self.get(words, middle, 0) as u64) << 32 | self.get(words, middle, 1) as u64;
            if wanted < pair {
                high = middle;
            } else if wanted > pair {
                low = middle + 1;
            } else {
                return Some(self.get(words, middle, 2));
            }
        }
        None
    }
}
