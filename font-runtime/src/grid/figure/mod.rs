//! Glyphs that must join up from cell to cell, made for any cell size where a font lacks them.

mod lines;

pub(super) use lines::Lines;

/// Patterns of two columns and four rows that have a code outside the block of octants.
const STRAY_OCTANTS: [(char, u8); 10] = [
    ('\u{1cea8}', 0x01),
    ('\u{1ceab}', 0x02),
    ('\u{1fb82}', 0x03),
    ('\u{1fbe6}', 0x14),
    ('\u{1fbe7}', 0x28),
    ('\u{1fb85}', 0x3f),
    ('\u{1cea3}', 0x40),
    ('\u{1cea0}', 0x80),
    ('▂', 0xc0),
    ('▆', 0xfc),
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Figure {
    Lines(char),
    /// Left, top, right and bottom, in eighths.
    Block([i32; 4]),
    /// So many quarters of the pixels.
    Shade(i32),
    /// A bit for each part, in two columns and so many rows, in reading order.
    Mosaic(i32, u8),
    /// As a mosaic of four rows, with a dot in each part.
    Braille(u8),
}

impl Figure {
    pub fn of(character: char) -> Option<Self> {
        let after = |first: char| character as i32 - first as i32;
        Some(match character {
            ..'─' => return None,
            '─'..='╿' => Self::Lines(character),
            '▀' => Self::Block([0, 0, 8, 4]),
            '▁'..='█' => Self::Block([0, 7 - after('▁'), 8, 8]),
            '▉'..='▏' => Self::Block([0, 0, 7 - after('▉'), 8]),
            '▐' => Self::Block([4, 0, 8, 8]),
            '░'..='▓' => Self::Shade(1 + after('░')),
            '▔' => Self::Block([0, 0, 8, 1]),
            '▕' => Self::Block([7, 0, 8, 8]),
            '▖'..='▟' => {
                Self::Mosaic(2, [4, 8, 1, 13, 9, 7, 11, 2, 6, 14][after('▖') as usize])
            }
            '\u{2800}'..='\u{28ff}' => {
                // Dots are numbered down each column, but for the last row.
                let bits = [0, 3, 1, 4, 2, 5, 6, 7].map(|dot| character as u8 >> dot & 1);
                Self::Braille(bits.into_iter().rfold(0, |all, bit| all << 1 | bit))
            }
            // These two blocks go through all patterns in order, less those that already had codes.
            '\u{1fb00}'..='\u{1fb3b}' => {
                let mut patterns = (0..64).filter(|bits| bits % 21 != 0);
                Self::Mosaic(3, patterns.nth(after('\u{1fb00}') as usize)?)
            }
            '\u{1cd00}'..='\u{1cde5}' => {
                let is_quadrants = |bits: &u8| bits & 0x33 == bits >> 2 & 0x33;
                let is_new =
                    |bits: &u8| !is_quadrants(bits) && STRAY_OCTANTS.iter().all(|it| it.1 != *bits);
                Self::Mosaic(4, (0..=255).filter(is_new).nth(after('\u{1cd00}') as usize)?)
            }
            _ => Self::Mosaic(4, STRAY_OCTANTS.iter().find(|stray| stray.0 == character)?.1),
        })
    }

    pub fn has_ink(self, lines: &Lines, [width, height]: [i32; 2], [x, y]: [i32; 2]) -> bool {
        let is_set =
            |rows, bits: u8| bits >> (2 * part_of(y, height, rows) + part_of(x, width, 2)) & 1 == 1;
        match self {
            Self::Lines(character) => lines.has_ink(character, [x, y]),
            Self::Block([left, top, right, bottom]) => {
                is_within(x, width, [left, right]) && is_within(y, height, [top, bottom])
            }
            Self::Shade(quarters) => [0, 2, 3, 1][(y % 2 * 2 + x % 2) as usize] < quarters,
            Self::Mosaic(rows, bits) => is_set(rows, bits),
            Self::Braille(bits) => {
                is_set(4, bits) && is_on_dot(x, width, 2) && is_on_dot(y, height, 4)
            }
        }
    }
}

/// Which of some equal parts of a length holds the middle of a pixel.
fn part_of(at: i32, length: i32, parts: i32) -> i32 {
    (2 * at + 1) * parts / (2 * length)
}

/// The thinnest block still has a pixel, at the edge that it touches.
fn is_within(at: i32, length: i32, [start, end]: [i32; 2]) -> bool {
    (start..end).contains(&part_of(at, length, 8))
        || start == 0 && at == 0
        || end == 8 && at == length - 1
}

/// All dots of a cell are equally large, and about half of their part.
fn is_on_dot(at: i32, length: i32, parts: i32) -> bool {
    let size = ((length / parts + 1) / 2).max(1);
    let start = ((2 * part_of(at, length, parts) + 1) * length / parts - size) / 2;
    (start..start + size).contains(&at) || length < 2 * parts
}
