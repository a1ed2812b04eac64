use font_runtime::{Font, include_bitfont};

const OWN_ORDER: Font = include_bitfont!("../fonts/own-order.png");
const NO_Q: Font = include_bitfont!("../fonts/no-q.png");
const ICONS: Font = include_bitfont!("../../../assets/icons.png");
const WRONG_CELL: Font = include_bitfont!("../fonts/capitals.png", cell = (16, 16));

fn main() {}
