use font_runtime::{Font, live_bitfont};

fn main() {
    let _: Font = live_bitfont!("../fonts/two.hex", size = 8);
}
