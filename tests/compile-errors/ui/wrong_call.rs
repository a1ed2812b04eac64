use font_runtime::{Font, include_bitfont};

const EMPTY: Font = include_bitfont!();
const NO_QUOTES: Font = include_bitfont!(font.png);
const NO_VALUE: Font = include_bitfont!("../fonts/capitals.png", proportional);
const NO_NAME: Font = include_bitfont!("../fonts/capitals.png", 8, 16);
const NO_COMMA: Font = include_bitfont!("../fonts/capitals.png", cell = (8, 16) first = 64);
const TWICE: Font = include_bitfont!("../fonts/capitals.png", first = 64, first = 65);

fn main() {}
