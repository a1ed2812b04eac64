use font_runtime::{Font, include_bitfont};

const WIDTH: u32 = 8;

const SHAPE: Font = include_bitfont!("../fonts/capitals.png", cell = 8);
const CONSTANT: Font = include_bitfont!("../fonts/capitals.png", cell = (WIDTH, 16));
const SUM: Font = include_bitfont!("../fonts/capitals.png", first = 60 + 4);
const LIMIT: Font = include_bitfont!("../fonts/capitals.png", cell = (8, 2000));
const COLOR: Font = include_bitfont!("../fonts/capitals.png", background = "pink");
const LACKING: Font = include_bitfont!("../fonts/two.hex", size = 8, subset = "ABC");

fn main() {}
