//! What the compiler and the runtime both do with colours.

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

/// Source-over, on `0xRRGGBBAA` with straight alpha.
pub fn over(above: u32, below: u32) -> u32 {
    if above & 0xff == 0 {
        return below;
    }
    let weights = [(above & 0xff) * 255, (below & 0xff) * (255 - (above & 0xff))];
    let total = weights[0] + weights[1];
    let channel = |shift: u32| {
        let sum = (above >> shift & 0xff) * weights[0] + (below >> shift & 0xff) * weights[1];
        ((sum + total / 2) / total) << shift
    };
    channel(24) | channel(16) | channel(8) | ((total + 127) / 255)
}
