use font_runtime::{Font, include_bitfont};

const CUT_OFF: Font = include_bitfont!("../fonts/cut-off.png");
const TIE: Font = include_bitfont!("../fonts/tie.png", cell = (2, 1), chars = "ab");
const STRAY: Font = include_bitfont!("../fonts/stray.png", separator = "#ffff00", chars = "ab");

fn main() {}
