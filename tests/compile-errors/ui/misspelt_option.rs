use font_runtime::{Font, include_bitfont};

const FONT: Font = include_bitfont!("../fonts/capitals.png", cel = (8, 16));

fn main() {}
