use font_runtime::{Font, include_bitfont};

const SHEET: Font = include_bitfont!("../fonts/capitals.png", size = 16);
const HEX: Font = include_bitfont!("../fonts/two.hex", size = 8, cell = (8, 8));
const BOTH: Font = include_bitfont!("../fonts/capitals.png", chars = "AB", first = 64);

fn main() {}
