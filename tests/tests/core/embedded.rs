//! Our fonts as an embedded-graphics `TextRenderer`.

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::{BinaryColor, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Alignment, Baseline, Text};
use font_runtime::embedded::FontStyle;
use tests::fonts::{TINY, drawn, leak, set_of};

#[test]
fn kerned_text_stands_on_the_baseline_and_aligns() {
    let mut display = MockDisplay::new();
    display.set_allow_overdraw(true);
    let style = FontStyle::new(*TINY, BinaryColor::On);
    Text::with_alignment("LT\nI", Point::new(5, 2), style, Alignment::Right)
        .draw(&mut display)
        .unwrap();
    display
        .assert_pattern(&["# ###", "#  # ", "#### ", "     ", "     ", "    #", "    #", "    #"]);
}

#[test]
fn a_background_fills_the_line_and_the_display_clips() {
    let mut display = MockDisplay::new();
    display.set_allow_overdraw(true);
    display.set_allow_out_of_bounds_drawing(true);
    let style = FontStyle::new(*TINY, BinaryColor::On).background(BinaryColor::Off).scale(2);
    let next = Text::with_baseline("T", Point::new(-1, -5), style, Baseline::Top)
        .draw(&mut display)
        .unwrap();
    assert_eq!(next, Point::new(7, -5));
    display.assert_pattern(&[".##....", ".......", ".......", ".......", "......."]);
}

#[test]
fn smooth_text_blends_with_its_background() {
    let font = leak(&set_of(1, 1, [('a', drawn("+r.", 3))]));
    let mut display = MockDisplay::new();
    display.set_allow_overdraw(true);
    Text::new("a", Point::zero(), FontStyle::new(font, Rgb888::WHITE).smooth(Rgb888::BLUE))
        .draw(&mut display)
        .unwrap();
    let row = [0, 1, 2].map(|x| display.get_pixel(Point::new(x, 0)).unwrap());
    assert_eq!(row, [Rgb888::new(128, 128, 255), Rgb888::RED, Rgb888::BLUE]);
}
