use font_runtime::{assert_covers, fonts::PROPORTIONAL};

assert_covers!(PROPORTIONAL, "../fonts/story.txt");

fn main() {}
