use font_runtime::{Font, include_bitfont};

const BARE: Font = include_bitfont!("../fonts/capitals.png");
const NO_ORDER: Font = include_bitfont!("../fonts/capitals.png", cell = (8, 16));

fn main() {}
