//! The fast paths into pixel buffers agree with the plain callback.

use fastrand::Rng;
use font_runtime::{Canvas, Color, Style, Text, fonts};
use tests::fonts::{F, leak, random_font, random_string, set_of};
use tests::picture::Picture;

#[test]
fn both_buffers_equal_the_callback_wherever_the_text_is() {
    let mut rng = Rng::with_seed(7);
    for round in 0..300 {
        let font = if round % 2 == 0 { fonts::MONO } else { random_font(&mut rng) };
        let color = Color::rgba(
            rng.u8(..),
            rng.u8(..),
            rng.u8(..),
            if rng.bool() { 255 } else { rng.u8(..) },
        );
        let string = random_string(&mut rng, 12);
        let text =
            Text::new(font, &string, &Style::new().color(color).scale(f32::from(rng.u8(1..3))));
        let [left, top] = [rng.i32(-20..40), rng.i32(-20..30)];

        let mut expected = Picture::drawn([45, 30], |_| {});
        text.rasterize(|x, y, ink| {
            if (0..45).contains(&(x + left)) && (0..30).contains(&(y + top)) {
                let pixel = &mut expected.bytes[((y + top) * 45 + x + left) as usize * 4..];
                for (behind, over) in pixel.iter_mut().zip([ink.r, ink.g, ink.b]) {
                    let alpha = f64::from(ink.a) / 255.0;
                    *behind = (f64::from(over) * alpha + f64::from(*behind) * (1.0 - alpha)).round()
                        as u8;
                }
            }
        });
        let position = [left as f32, top as f32];
        Picture::drawn([45, 30], |canvas| canvas.draw(position, &text)).assert_near(&expected, 0);
        let mut words = vec![0; 45 * 30];
        Canvas::xrgb(&mut words, 45).draw(position, &text);
        let bytes = words.iter().flat_map(|word| (word << 8 | 0xff).to_be_bytes()).collect();
        Picture { size: [45, 30], bytes }.assert_near(&expected, 0);
    }
}

#[test]
fn a_clear_ground_keeps_straight_alpha() {
    let mut bytes = [0; 4];
    let text = Text::new(*F, "█", &Style::new().color(Color::rgba(200, 100, 0, 128)));
    Canvas::rgba(&mut bytes, 1).draw([0.0, 0.0], &text);
    assert_eq!(bytes, [200, 100, 0, 128]);
    Canvas::rgba(&mut bytes, 1).draw([0.0, 0.0], &text);
    assert_eq!(bytes, [200, 100, 0, 192]);
}

#[test]
fn only_whole_rows_are_drawn_on() {
    let text = Text::new(*F, "█", &Style::new());
    let mut words = [0; 5];
    Canvas::xrgb(&mut words, 0).draw([0.0, 0.0], &text);
    Canvas::xrgb(&mut words, 6).draw([0.0, 0.0], &text);
    assert_eq!(words, [0; 5]);
    Canvas::xrgb(&mut words, 2).draw([0.0, 0.0], &text);
    assert_eq!(words, [0xff_ffff, 0xff_ffff, 0xff_ffff, 0xff_ffff, 0]);
}

#[test]
fn glyphs_of_every_width_are_stamped_whole() {
    let mut rng = Rng::with_seed(8);
    for width in 1..=70 {
        let pixels = (0..width * 70).map(|_| if rng.bool() { u32::MAX } else { 0 }).collect();
        let glyph =
            font_format::Glyph { width, height: 70, advance: width, pixels, ..Default::default() };
        let expected: Vec<u32> = glyph.pixels.iter().map(|pixel| pixel >> 8).collect();
        let text = Text::new(leak(&set_of(70, 70, [('a', glyph)])), "a", &Style::new());
        let mut drawn = vec![0; expected.len()];
        Canvas::xrgb(&mut drawn, width.into()).draw([0.0; 2], &text);
        assert!(drawn == expected, "{width} wide");
    }
}
