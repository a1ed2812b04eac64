use font_runtime::{Font, include_bitfont};

const ODD_Z: Font = include_bitfont!("../fonts/odd-z.png");
const FLIPPED: Font = include_bitfont!("../fonts/flipped.png");
const ICONS: Font = include_bitfont!("../../../assets/icons.png");
const WRONG_CELL: Font = include_bitfont!("../fonts/capitals.png", cell = (16, 16));

fn main() {}
