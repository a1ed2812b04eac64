//! Rows of bits, as BDF, PCF, PSF and hex files store them.
//!
//! The macro runs unoptimised, where an iterator step costs several calls. Hence the `while` loops.

/// White ink of the given coverage.
pub(super) const fn ink(coverage: u8) -> u32 {
    if coverage == 0 { 0 } else { 0xffff_ff00 | coverage as u32 }
}

/// The eight pixels of each byte.
static PIXELS: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        table[byte][bit] = ink((byte >> (7 - bit) & 1) as u8 * 255);
        index += 1;
    }
    table
};

/// The value of each hex digit, and 16 for any other byte.
static DIGITS: [u8; 256] = {
    let mut table = [16; 256];
    let mut byte = 0;
    while byte < 256 {
        if let Some(value) = (byte as u8 as char).to_digit(16) {
            table[byte] = value as u8;
        }
        byte += 1;
    }
    table
};

/// The shape of a glyph's rows. The top bit of a byte is the leftmost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rows {
    pub width: usize,
    pub height: usize,
    /// Bits a pixel: 1, 2, 4 or 8.
    pub depth: usize,
    /// Bytes from one row to the next.
    pub stride: usize,
}

impl Rows {
    /// Rows that are padded to whole bytes.
    pub fn new(width: usize, height: usize, depth: usize) -> Self {
        Self { width, height, depth, stride: (width * depth).div_ceil(8) }
    }

    pub fn byte_count(&self) -> usize {
        self.stride * self.height
    }

    /// The pixels of at least [`byte_count`](Self::byte_count) bytes.
    pub fn unpack(&self, bytes: &[u8]) -> Vec<u32> {
        let Self { width, height, depth, stride } = *self;
        if depth == 1 && width == stride * 8 {
            return unpack_whole_bytes(&bytes[..self.byte_count()]);
        }
        let mut pixels = vec![0; width * height];
        let (out, greatest) = (&mut pixels[..], 0xff_u8 >> (8 - depth));
        let mut y = 0;
        while y < height {
            let mut x = 0;
            while x < width {
                let bit = x * depth;
                let level = bytes[y * stride + bit / 8] >> (8 - depth - bit % 8) & greatest;
                if level != 0 {
                    out[y * width + x] = ink(level * (255 / greatest));
                }
                x += 1;
            }
            y += 1;
        }
        pixels
    }
}

fn unpack_whole_bytes(bytes: &[u8]) -> Vec<u32> {
    let mut eights = vec![[0; 8]; bytes.len()];
    let (out, mut index, count) = (&mut eights[..], 0, bytes.len());
    while index < count {
        out[index] = PIXELS[bytes[index] as usize];
        index += 1;
    }
    eights.into_flattened()
}

/// Fills `out` from hex digits, ignoring any that do not fit. False if one is not a hex digit.
pub(super) fn parse_hex(digits: &str, out: &mut [u8]) -> bool {
    let (digits, room) = (digits.as_bytes(), out.len());
    let (mut index, count, mut seen) = (0, digits.len(), 0);
    while index < count {
        let high = DIGITS[digits[index] as usize];
        let low = if index + 1 < count { DIGITS[digits[index + 1] as usize] } else { 0 };
        seen |= high | low;
        if index / 2 < room {
            out[index / 2] = high << 4 | low;
        }
        index += 2;
    }
    seen < 16
}
