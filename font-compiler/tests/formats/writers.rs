//! Writes letters in each single-file format.

use std::fmt::Write;

use crate::support::{BASELINE, HEIGHT, Letter};

/// A BDF font with tight boxes, whose properties hold `extra` too.
pub fn bdf(letters: &[Letter], extra: &str) -> String {
    let mut text = format!(
        "STARTFONT 2.1\nCOMMENT made in a test\nFONT test\nSIZE 12 72 72\n\
         FONTBOUNDINGBOX 10 12 0 -2\nSTARTPROPERTIES 2\nFONT_ASCENT 10\nFONT_DESCENT 2\n{extra}\n\
         ENDPROPERTIES\nCHARS {}\n",
        letters.len()
    );
    for letter in letters {
        let top = letter.rows.iter().position(|&row| row != 0).unwrap_or(BASELINE);
        let end = letter.rows.iter().rposition(|&row| row != 0).map_or(top, |last| last + 1);
        let (code, advance) = (letter.character as u32, letter.advance);
        let width = if top == end { 0 } else { advance };
        let bottom = BASELINE as i32 - end as i32;
        writeln!(text, "STARTCHAR glyph {code}\nENCODING {code}\nDWIDTH {advance} 0").unwrap();
        writeln!(text, "BBX {width} {} 0 {bottom}\nBITMAP", end - top).unwrap();
        for row in &letter.rows[top..end] {
            writeln!(text, "{}", &format!("{row:04X}")[..width.div_ceil(8) * 2]).unwrap();
        }
        text += "ENDCHAR\n";
    }
    text + "ENDFONT\n"
}

/// A hex font of 12 rows and 16 columns.
pub fn hex(letters: &[Letter]) -> String {
    let line = |letter: &Letter| {
        let rows = letter.rows.map(|row| format!("{row:04X}")).concat();
        format!("{:04X}:{rows}\n", letter.character as u32)
    };
    letters.iter().map(line).collect()
}

/// A PSF 2 font of 10x12 cells, with the table if it is not empty.
pub fn psf2(letters: &[Letter], table: &[u8]) -> Vec<u8> {
    let header =
        [0x864a_b572, 0, 32, usize::from(!table.is_empty()), letters.len(), 24, HEIGHT, 10];
    let header = header.into_iter().flat_map(|field| (field as u32).to_le_bytes());
    let cells = letters.iter().flat_map(|letter| letter.rows).flat_map(u16::to_be_bytes);
    header.chain(cells).chain(table.iter().copied()).collect()
}

/// A Latin-1 PCF font whose tables have the given format word. The letters' codes are consecutive.
pub fn pcf(letters: &[Letter], format: u32) -> Vec<u8> {
    let is_big_endian = format & 4 != 0;
    let number = |value: usize, size: usize| {
        let mut bytes = value.to_le_bytes()[..size].to_vec();
        if is_big_endian {
            bytes.reverse();
        }
        bytes
    };
    let numbers = |values: &[usize], size| -> Vec<u8> {
        values.iter().flat_map(|&value| number(value, size)).collect()
    };
    let count = letters.len();

    let strings = b"FONT\0-test-test-medium-r-normal--12-120-72-72-p-50-iso8859-1\0";
    let property = [numbers(&[1, 0], 4), vec![1], number(5, 4), vec![0; 3]].concat();
    let properties = [property, number(strings.len(), 4), strings.to_vec()].concat();
    let accelerators = [vec![0; 8], numbers(&[BASELINE, HEIGHT - BASELINE], 4)].concat();

    let is_compressed = format & 0x100 != 0;
    let mut metrics = number(count, if is_compressed { 2 } else { 4 });
    let (mut bitmaps, mut bits) = (number(count, 4), Vec::<u8>::new());
    for letter in letters {
        let fields = [0, letter.advance, letter.advance, BASELINE, HEIGHT - BASELINE, 0];
        metrics.extend(match is_compressed {
            true => numbers(&fields.map(|field| field + 128)[..5], 1),
            false => numbers(&fields, 2),
        });
        bitmaps.extend(number(bits.len(), 4));
        let stride = letter.advance.div_ceil(8).next_multiple_of(1 << (format & 3));
        for row in letter.rows {
            bits.extend(&(u64::from(row) << 48).to_be_bytes()[..stride]);
        }
    }
    // Each unit is one number, whose first pixel is its top or its bottom bit.
    let unit = 1 << (format >> 4 & 3);
    bitmaps.extend(numbers(&[bits.len(); 4], 4));
    for chunk in bits.chunks(unit) {
        let value = chunk.iter().fold(0_u32, |value, &byte| value << 8 | u32::from(byte));
        let value = if format & 8 != 0 { value } else { value.reverse_bits() >> (32 - unit * 8) };
        bitmaps.extend(number(value as usize, unit));
    }
    let first = letters[0].character as usize;
    let mut encodings = numbers(&[first, first + count - 1, 0, 0, '#' as usize], 2);
    encodings.extend((0..count).flat_map(|index| number(index, 2)));

    let tables =
        [(1, properties), (2, accelerators), (4, metrics), (8, bitmaps), (0x20, encodings)];
    let (mut list, mut body) = (b"\x01fcp\x05\0\0\0".to_vec(), Vec::new());
    for (kind, table) in tables {
        let format = if kind == 4 { format } else { format & !0x100 };
        // As in real fonts, a table's listed size may run past the end of the file.
        let entry = [kind, format, table.len() as u32 + 52, 88 + body.len() as u32];
        list.extend(entry.into_iter().flat_map(u32::to_le_bytes));
        body.extend(format.to_le_bytes().into_iter().chain(table));
    }
    [list, body].concat()
}
