//! Our fonts as an embedded-graphics `TextRenderer`.

use std::collections::BTreeMap;
use std::convert::Infallible;

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::{BinaryColor, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::renderer::TextRenderer;
use embedded_graphics::text::{Alignment, Baseline, Text};
use fastrand::Rng;
use font_runtime::{Font, Span, Style, embedded::FontStyle};
use tests::fonts::{F, ROUND, TINY, drawn, leak, random_font, random_string, set_of};
use tests::scripts::{WORLD, random_mixture};

#[test]
fn kerned_text_stands_on_the_baseline_and_aligns() {
    let mut display = MockDisplay::new();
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
    Text::new("a", Point::zero(), FontStyle::new(font, Rgb888::WHITE).smooth(Rgb888::BLUE))
        .draw(&mut display)
        .unwrap();
    let row = [0, 1, 2].map(|x| display.get_pixel(Point::new(x, 0)).unwrap());
    assert_eq!(row, [Rgb888::new(128, 128, 255), Rgb888::RED, Rgb888::BLUE]);
}

/// Keeps what each pixel was given, and counts the calls that are not `fill_contiguous`.
#[derive(Default)]
struct Panel {
    writes: BTreeMap<(i32, i32), Vec<BinaryColor>>,
    loose_calls: usize,
}

impl Panel {
    fn of(text: &str, style: FontStyle<BinaryColor>) -> Self {
        let mut panel = Self::default();
        let Ok(_) = style.draw_string(text, Point::zero(), Baseline::Top, &mut panel);
        panel
    }

    fn ink(&self) -> Vec<(i32, i32)> {
        self.writes
            .iter()
            .filter(|it| it.1.last() == Some(&BinaryColor::On))
            .map(|it| *it.0)
            .collect()
    }
}

impl Dimensions for Panel {
    fn bounding_box(&self) -> Rectangle {
        Rectangle::new(Point::new(-99, -99), Size::new(9999, 999))
    }
}

impl DrawTarget for Panel {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.loose_calls += 1;
        pixels
            .into_iter()
            .for_each(|Pixel(at, color)| self.writes.entry((at.x, at.y)).or_default().push(color));
        Ok(())
    }

    fn fill_contiguous<I: IntoIterator<Item = BinaryColor>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), Infallible> {
        self.draw_iter(area.points().zip(colors).map(|(at, color)| Pixel(at, color)))?;
        self.loose_calls -= 1;
        Ok(())
    }
}

#[test]
fn it_draws_what_the_rasteriser_does_within_its_box_and_wipes_each_pixel_once() {
    let mut rng = Rng::with_seed(1);
    for round in 0..300 {
        let (font, text): (Font, _) = match round % 3 {
            0 => (*WORLD, random_mixture(&mut rng, 9)),
            _ => (random_font(&mut rng), random_string(&mut rng, 30)),
        };
        let (text, scale) = (text.replace(char::is_control, ""), [1, 1, 2, 9][rng.usize(..4)]);
        let mut expected = Vec::new();
        font.rasterize(&text, &Style::new().scale(scale.into()).smooth(false), |x, y, color| {
            expected.extend((color.a >= 128).then_some((x, y)))
        });
        expected.sort_unstable();
        expected.dedup();

        let clear = FontStyle::new(font, BinaryColor::On).scale(scale);
        let (wiped, metrics) = (
            Panel::of(&text, clear.background(BinaryColor::Off)),
            clear.measure_string(&text, Point::zero(), Baseline::Top),
        );
        assert!(Panel::of(&text, clear).ink() == expected && wiped.ink() == expected, "{text:?}");
        assert!(
            wiped.writes.keys().all(|&at| metrics.bounding_box.contains(at.into())),
            "{text:?}"
        );
        assert_eq!(metrics.next_position.x as u32, font.width(&text) * u32::from(scale));
        let line = Rectangle::new(
            Point::zero(),
            Size::new(metrics.next_position.x as u32, clear.line_height()),
        );
        assert!(line.points().all(|at| wiped.writes[&(at.x, at.y)].len() == 1), "{text:?}");
    }
}

#[test]
fn rules_are_those_of_a_span_and_go_in_the_same_write() {
    let style = FontStyle::new(*F, BinaryColor::On).underline().strikethrough();
    let (spans, mut expected) = ([Span::new("a b").underline().strikethrough()], Vec::new());
    font_runtime::Text::spans(*F, &spans, &Style::new()).rasterize(|x, y, _| expected.push((x, y)));
    expected.sort_unstable();
    expected.dedup();
    let wiped = Panel::of("a b", style.background(BinaryColor::Off));
    assert!(Panel::of("a b", style).ink() == expected && wiped.ink() == expected);
    assert!(wiped.loose_calls == 0 && wiped.writes.values().all(|writes| writes.len() == 1));
}

#[test]
fn control_characters_are_drawn_as_missing_ones() {
    let style = FontStyle::new(*F, BinaryColor::On);
    assert_eq!(Panel::of("a\n\t\r\0b\u{200b}", style).ink(), Panel::of("a☃☃☃☃b", style).ink());
}

#[test]
fn embedded_text_wraps_it() {
    let style = FontStyle::new(*TINY, BinaryColor::On).background(BinaryColor::Off);
    let (mut wrapped, mut by_hand) = (Panel::default(), Panel::default());
    let bounds = Rectangle::new(Point::zero(), Size::new(TINY.width("LT IT") + 1, 20));
    let Ok(_) = embedded_text::TextBox::new("LT IT TIL\nI", bounds, style).draw(&mut wrapped);
    let Ok(_) = Text::with_baseline("LT IT\nTIL\nI", Point::zero(), style, Baseline::Top)
        .draw(&mut by_hand);
    assert!(wrapped.ink() == by_hand.ink() && wrapped.ink().len() > 30);
}

#[test]
fn a_scalable_font_is_drawn_at_its_scale() {
    let (mut display, mut expected) = (MockDisplay::new(), MockDisplay::new());
    display.set_allow_overdraw(true);
    let style = FontStyle::new(ROUND, BinaryColor::On).scale(2);
    let next =
        Text::with_baseline("AVo", Point::zero(), style, Baseline::Top).draw(&mut display).unwrap();
    ROUND.rasterize("AVo", &Style::new().scale(2.0), |x, y, color| {
        if color.a >= 128 {
            expected.set_pixel(Point::new(x, y), Some(BinaryColor::On));
        }
    });
    display.assert_eq(&expected);
    assert!(
        next.x > 30
            && next.x == ROUND.measure("AVo", &Style::new().scale(2.0)).width.round() as i32
    );
}
