//! Colours as people write them, for the compiler's options and the runtime's markup.

/// Reads the digits of `#rgb`, `#rrggbb` or `#rrggbbaa` as `0xRRGGBBAA`.
pub fn parse_hex_color(digits: &str) -> Option<u32> {
    let value = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    match digits.len() {
        3 => Some((((value >> 8) << 24 | (value >> 4 & 15) << 16 | (value & 15) << 8) * 17) | 0xff),
        6 => Some(value << 8 | 0xff),
        8 => Some(value),
        _ => None,
    }
}
