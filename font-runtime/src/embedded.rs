//! Our fonts in embedded-graphics. This needs the `embedded-graphics` feature.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::Baseline;
use embedded_graphics::text::renderer::{CharacterStyle, TextMetrics, TextRenderer};

use crate::math::Bounds;
use crate::raster::{self, Target};
use crate::{Color, Font, Style, Text};

/// A font and its colours, as a character style for embedded-graphics' `Text`.
///
/// A display cannot be read back, so pixels that are at least half covered are drawn and the rest
/// are not. [`smooth`](Self::smooth) keeps antialiasing and a coloured font's own colours.
///
/// ```
/// use embedded_graphics::{mock_display::MockDisplay, pixelcolor::BinaryColor, prelude::*, text::Text};
/// use font_runtime::{embedded::FontStyle, fonts::PROPORTIONAL};
///
/// let mut display = MockDisplay::new();
/// let style = FontStyle::new(PROPORTIONAL, BinaryColor::On);
/// Text::new("Größe", Point::new(0, 10), style).draw(&mut display)?;
/// # Ok::<(), core::convert::Infallible>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct FontStyle<'a, C> {
    font: Font<'a>,
    color: Option<C>,
    background: Option<C>,
    scale: u8,
    /// Blends a font pixel, in the text's colour, over the background.
    blend: Option<fn(Color, C, C) -> C>,
}

impl<'a, C: PixelColor> FontStyle<'a, C> {
    /// Unscaled text in one colour, with no background.
    pub const fn new(font: Font<'a>, color: C) -> Self {
        Self { font, color: Some(color), background: None, scale: 1, blend: None }
    }

    /// Fills the line behind the text, which wipes out what was there before.
    pub const fn background(self, color: C) -> Self {
        Self { background: Some(color), ..self }
    }

    /// Enlarges the text by a whole factor.
    pub const fn scale(self, scale: u8) -> Self {
        Self { scale, ..self }
    }

    /// Fills the line with `background`, and blends the font's tones and colours over it.
    pub const fn smooth(self, background: C) -> Self
    where
        C: From<Rgb888> + Into<Rgb888>,
    {
        Self { background: Some(background), blend: Some(blend::<C>), ..self }
    }

    fn style(&self) -> Style {
        Style::new().scale(self.scale.into())
    }

    /// The line's box. embedded-graphics names the last row of pixels above the baseline or the bottom.
    fn line_box(&self, width: u32, position: Point, baseline: Baseline) -> Rectangle {
        let height = self.line_height() as i32;
        let above = match baseline {
            Baseline::Top => 0,
            Baseline::Bottom => height - 1,
            Baseline::Middle => (height - 1) / 2,
            Baseline::Alphabetic => self.font.baseline() * i32::from(self.scale) - 1,
        };
        Rectangle::new(
            Point::new(position.x, position.y.saturating_sub(above)),
            Size::new(width, height as u32),
        )
    }
}

fn blend<C: From<Rgb888> + Into<Rgb888>>(pixel: Color, color: C, background: C) -> C {
    let [color, behind] = [color, background].map(Into::<Rgb888>::into);
    let ink = pixel.times(Color::rgb(color.r(), color.g(), color.b()));
    let alpha = u32::from(ink.a);
    let mix = |front: u8, back: u8| {
        ((u32::from(front) * alpha + u32::from(back) * (255 - alpha) + 127) / 255) as u8
    };
    Rgb888::new(mix(ink.r, behind.r()), mix(ink.g, behind.g()), mix(ink.b, behind.b())).into()
}

struct Display<'a, D: DrawTarget> {
    target: &'a mut D,
    style: &'a FontStyle<'a, D::Color>,
    corner: Point,
    result: Result<(), D::Error>,
}

impl<D: DrawTarget> Target for Display<'_, D> {
    fn bounds(&self) -> Bounds {
        let Rectangle { top_left, size } = self.target.bounding_box();
        let (left, top) = (
            i64::from(top_left.x) - i64::from(self.corner.x),
            i64::from(top_left.y) - i64::from(self.corner.y),
        );
        [left, top, left + i64::from(size.width), top + i64::from(size.height)]
    }

    fn fill(&mut self, [left, top, right, bottom]: Bounds, pixel: Color) {
        let color = match (self.style.color, self.style.blend.zip(self.style.background)) {
            (Some(color), Some((blend, background))) => blend(pixel, color, background),
            (Some(color), None) if pixel.a >= 128 => color,
            _ => return,
        };
        let corner = Point::new(
            (left + i64::from(self.corner.x)) as i32,
            (top + i64::from(self.corner.y)) as i32,
        );
        if self.result.is_ok() {
            let size = Size::new((right - left) as u32, (bottom - top) as u32);
            self.result = self.target.fill_solid(&Rectangle::new(corner, size), color);
        }
    }
}

impl<C: PixelColor> TextRenderer for FontStyle<'_, C> {
    type Color = C;

    fn draw_string<D>(
        &self,
        text: &str,
        position: Point,
        baseline: Baseline,
        target: &mut D,
    ) -> Result<Point, D::Error>
    where
        D: DrawTarget<Color = C>,
    {
        let line = self.measure_string(text, position, baseline).bounding_box;
        let next = self.draw_whitespace(line.size.width, position, baseline, target)?;
        let mut display = Display { target, style: self, corner: line.top_left, result: Ok(()) };
        raster::draw(&Text::new(self.font, text, &self.style()), [0.0; 2], &mut display);
        display.result.map(|()| next)
    }

    fn draw_whitespace<D>(
        &self,
        width: u32,
        position: Point,
        baseline: Baseline,
        target: &mut D,
    ) -> Result<Point, D::Error>
    where
        D: DrawTarget<Color = C>,
    {
        if let Some(background) = self.background {
            target.fill_solid(&self.line_box(width, position, baseline), background)?;
        }
        Ok(Point::new(position.x.saturating_add_unsigned(width), position.y))
    }

    fn measure_string(&self, text: &str, position: Point, baseline: Baseline) -> TextMetrics {
        let width = self.font.measure(text, &self.style()).width as u32;
        let next_position = Point::new(position.x.saturating_add_unsigned(width), position.y);
        TextMetrics { bounding_box: self.line_box(width, position, baseline), next_position }
    }

    fn line_height(&self) -> u32 {
        self.font.line_height() * u32::from(self.scale)
    }
}

impl<C: PixelColor> CharacterStyle for FontStyle<'_, C> {
    type Color = C;

    fn set_text_color(&mut self, color: Option<C>) {
        self.color = color;
    }

    fn set_background_color(&mut self, color: Option<C>) {
        self.background = color;
    }
}
