//! The core as firmware uses it.
#![no_std]

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, text};
use font_runtime::{Canvas, Font, Style, Text, embedded::FontStyle, include_bitfont};

const FONT: Font = include_bitfont!("../../../assets/font.png", subset = [' '..='~']);

/// Wraps and draws into a pixel buffer.
pub fn draw_on_pixels(pixels: &mut [u32], message: &str) {
    Canvas::xrgb(pixels, 128).draw([0.0; 2], &Text::new(FONT, message, &Style::new().wrap(128.0)));
}

/// Draws through embedded-graphics.
pub fn draw_on_display<D: DrawTarget<Color = BinaryColor>>(
    display: &mut D,
    message: &str,
) -> Result<Point, D::Error> {
    text::Text::new(message, Point::new(0, 12), FontStyle::new(FONT, BinaryColor::On)).draw(display)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
