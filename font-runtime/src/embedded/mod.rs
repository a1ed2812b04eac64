//! Our fonts in embedded-graphics. This needs the `embedded-graphics` feature.

mod area;
mod bitmaps;
mod glyphs;
mod line;
mod scaled;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::text::renderer::{CharacterStyle, TextMetrics, TextRenderer};
use embedded_graphics::text::{Baseline, DecorationColor};

use area::Visit;
use line::{Ink, Line};

use crate::paint::Rules;
use crate::{Color, Font};

/// A font and its colours, as a character style for embedded-graphics' `Text`.
///
/// A display cannot be read back, so pixels that are at least half covered are drawn and the rest
/// are not. [`smooth`](Self::smooth) keeps antialiasing and a coloured font's own colours.
///
/// As embedded-graphics asks, a control character is drawn as one that the font lacks.
///
/// A scalable font works, but takes far more flash and time than one with a `size`.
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
    ink: Ink<C>,
    color: Option<C>,
    background: Option<C>,
    /// The underline and the strikethrough.
    rules: [DecorationColor<C>; 2],
    /// This and the other pointers keep code out of a program that does not ask for it.
    visit_rules: fn(&FontStyle<C>, i32, Visit<C>),
    scale: u8,
    /// Blends a font pixel, in the text's colour, over the background.
    blend: Option<fn(Color, C, C) -> C>,
}

/// For a constant font this is a constant, and so the code for what the font lacks is not linked.
#[inline]
const fn ink_for<C: PixelColor>(font: Font) -> Ink<C> {
    match font.packed {
        _ if font.is_scalable() => scaled::ink,
        #[cfg(feature = "rtl")]
        it if it.has_right_to_left() => |line, job| bitmaps::ink(line, job, glyphs::walk_reordered),
        it if it.is_kerned() || it.has_sequences() => {
            |line, job| bitmaps::ink(line, job, glyphs::walk_shaped)
        }
        _ => |line, job| bitmaps::ink(line, job, glyphs::walk_singly),
    }
}

impl<'a, C: PixelColor> FontStyle<'a, C> {
    /// Unscaled text in one colour, with no background.
    #[inline]
    pub const fn new(font: Font<'a>, color: C) -> Self {
        Self {
            font,
            ink: ink_for(font),
            color: Some(color),
            background: None,
            rules: [DecorationColor::None; 2],
            visit_rules: |_, _, _| {},
            scale: 1,
            blend: None,
        }
    }

    /// Fills the line behind the text, which wipes out what was there before. Each pixel is written
    /// once, so nothing flickers.
    pub const fn background(self, color: C) -> Self {
        Self { background: Some(color), ..self }
    }

    /// Draws a line under the text, in its colour.
    pub const fn underline(self) -> Self {
        Self { rules: [DecorationColor::TextColor, self.rules[1]], visit_rules, ..self }
    }

    /// Draws a line through the text, in its colour.
    pub const fn strikethrough(self) -> Self {
        Self { rules: [self.rules[0], DecorationColor::TextColor], visit_rules, ..self }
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

    /// The colour of a font's pixel, if it is drawn.
    #[inline]
    fn color_of(&self, pixel: Color) -> Option<C> {
        let color = self.color?;
        match self.blend.zip(self.background) {
            Some((blend, background)) if pixel.a != 0 => Some(blend(pixel, color, background)),
            _ => (pixel.a >= 128).then_some(color),
        }
    }

    fn height(&self) -> i32 {
        self.font.line_height() as i32 * i32::from(self.scale)
    }

    fn line<'l>(&'l self, text: &'l str, position: Point, baseline: Baseline) -> Line<'l, C> {
        Line { style: self, text, corner: self.corner(position, baseline) }
    }

    /// The line's top left. embedded-graphics names the last row of pixels above the baseline or the bottom.
    fn corner(&self, position: Point, baseline: Baseline) -> Point {
        let height = self.height();
        let above = match baseline {
            Baseline::Top => 0,
            Baseline::Bottom => height - 1,
            Baseline::Middle => (height - 1) / 2,
            Baseline::Alphabetic => self.font.baseline() * i32::from(self.scale) - 1,
        };
        Point::new(position.x, position.y.saturating_sub(above))
    }
}

/// Visits the underline and the strikethrough of a line that is so wide.
fn visit_rules<C: Copy>(style: &FontStyle<C>, width: i32, visit: Visit<C>) {
    let Rules { tops, thickness } =
        Rules::new(style.font.line_height() as i32, style.font.baseline());
    for (top, rule) in tops.into_iter().zip(style.rules) {
        if let (DecorationColor::Custom(color), _) | (DecorationColor::TextColor, Some(color)) =
            (rule, style.color)
        {
            visit(
                [
                    0,
                    top * i32::from(style.scale),
                    width,
                    (top + thickness) * i32::from(style.scale),
                ],
                color,
            );
        }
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

fn moved_on(position: Point, width: u32) -> Point {
    Point::new(position.x.saturating_add_unsigned(width), position.y)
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
        Ok(moved_on(position, self.line(text, position, baseline).draw(0, target)?))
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
        Ok(moved_on(position, self.line("", position, baseline).draw(width, target)?))
    }

    fn measure_string(&self, text: &str, position: Point, baseline: Baseline) -> TextMetrics {
        let (width, bounding_box) = self.line(text, position, baseline).measure();
        TextMetrics { bounding_box, next_position: moved_on(position, width) }
    }

    fn line_height(&self) -> u32 {
        self.height() as u32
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

    fn set_underline_color(&mut self, color: DecorationColor<C>) {
        (self.rules[0], self.visit_rules) = (color, visit_rules);
    }

    fn set_strikethrough_color(&mut self, color: DecorationColor<C>) {
        (self.rules[1], self.visit_rules) = (color, visit_rules);
    }
}
