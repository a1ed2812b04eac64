//! A waving greeting: `cargo run`.

use font_runtime::{Color, Markup, Style, Text, fonts::PROPORTIONAL, quads::QuadBatch};
use macroquad::prelude::{get_time, next_frame, screen_width};

#[macroquad::main("Bitmap text")]
async fn main() {
    let (mut batch, mut textures) = (QuadBatch::new(), Vec::new());
    let words = Markup::new().parse("Hello, [color=#fc5][wave]macroquad[/][/]!").unwrap();
    loop {
        let style =
            Style::new().scale(4.0).outline(Color::rgb(40, 40, 120), 1).wrap(screen_width() - 32.0);
        batch.clear();
        batch.add_text(
            [16.0, 16.0],
            &Text::rich(PROPORTIONAL, &words, &style).time(get_time() as f32),
        );
        macroquad_example::draw(&mut batch, &mut textures);
        next_frame().await;
    }
}
