use font_runtime::{Font, include_bitfont};

const FONT: Font = include_bitfont!("no-such-font.png");
const WIDTHS: Font = include_bitfont!("../fonts/capitals.png", cell = (8, 16), widths = "none.ini");

fn main() {}
