use font_runtime::{Font, include_bitfont};

const FONT: Font = include_bitfont!("../fonts/capitals.png", cell = (64, 16), chars = "abcd€");

// One mistake is one error, however the font is used.
const _: () = assert!(FONT.covers("abc"));

fn main() {}
