//! Drawing and measuring one line on a display. It uses none of the rasteriser, whose layers, filters
//! and floats would fill a small board's flash.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::DecorationColor;
use font_format::{Metrics, Packed};

use super::FontStyle;
use crate::font::Face;
use crate::paint::{rule_thickness, rule_tops};

/// The pixels that are put together on the stack, and sent in one call.
const TILE: usize = 512;
/// In font pixels. Glyphs beyond are not drawn, and so no sum overflows.
const LONGEST_LINE: i64 = 1 << 20;

/// Left, top, right and bottom, in the display's pixels from the line's corner.
type Area = [i32; 4];

pub(super) struct Line<'l, C, G> {
    pub style: &'l FontStyle<'l, C>,
    pub font: &'l Packed<'l>,
    /// With their starts, from left to right.
    pub glyphs: G,
    pub corner: Point,
}

impl<C: PixelColor, G: Iterator<Item = (u32, i64)> + Clone> Line<'_, C, G> {
    /// Its width, and a box that holds both it and all its ink.
    pub fn measure(&self) -> (u32, Rectangle) {
        let (width, ink) = self.extent();
        let rules = self.rules(width).into_iter().flatten().map(|rule| rule.0);
        (width as u32, self.on_display(rules.fold(union([0, 0, width, self.height()], ink), union)))
    }

    /// Draws it at least so wide, and gives its width.
    pub fn draw<D: DrawTarget<Color = C>>(
        &self,
        least_width: u32,
        target: &mut D,
    ) -> Result<u32, D::Error> {
        let (mut width, mut tiled) = (least_width.min(1 << 30) as i32, [0; 4]);
        let mut has_loose_ink = true;
        if let Some(background) = self.style.background {
            let (own_width, ink) = self.extent();
            width = width.max(own_width);
            tiled = [0, 0, width, self.height()];
            has_loose_ink = union(tiled, ink) != tiled;
            self.draw_tiles(tiled, background, target)?;
        }
        for placed in self.glyphs.clone().take_while(|_| has_loose_ink) {
            let (metrics, pen, _) = self.locate(placed);
            width = width.max(pen + i32::from(metrics.advance) * self.scale());
            self.draw_ink(placed, tiled, target)?;
        }
        for (area, color) in self.rules(width).into_iter().flatten() {
            if intersection(area, tiled) != area {
                target.fill_solid(&self.on_display(area), color)?;
            }
        }
        Ok(width as u32)
    }

    /// Writes each pixel of the line's box once.
    fn draw_tiles<D: DrawTarget<Color = C>>(
        &self,
        line: Area,
        background: C,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let seen = self.on_display(line).intersection(&target.bounding_box());
        let (Point { x: first_x, y: first_y }, size) = (seen.top_left - self.corner, seen.size);
        let (end_x, end_y) = (first_x + size.width as i32, first_y + size.height as i32);
        let rows = (size.height as i32).clamp(1, 64);
        let (columns, reach) =
            (TILE as i32 / rows, i32::from(self.font.least_left()) * self.scale());
        let (mut tile, mut glyphs) = ([background; TILE], self.glyphs.clone());
        for left in (first_x..end_x).step_by(columns as usize) {
            let (right, mut unfinished) = ((left + columns).min(end_x), None);
            for top in (first_y..end_y).step_by(rows as usize) {
                let area = [left, top, right, (top + rows).min(end_y)];
                let pixels = &mut tile[..((right - left) * (area[3] - top)) as usize];
                pixels.fill(background);
                let mut rest = glyphs.clone();
                // The next tile starts from the first glyph that reaches beyond this one.
                while let (before, Some(placed)) = (rest.clone(), rest.next()) {
                    let (_, pen, ink) = self.locate(placed);
                    if ink[2] > right || pen + reach >= right {
                        unfinished.get_or_insert(before);
                    }
                    if pen + reach >= right {
                        break;
                    }
                    self.ink(placed, area)
                        .for_each(|(block, color)| paint(pixels, area, block, color));
                }
                unfinished.get_or_insert(rest);
                for (rule, color) in self.rules(line[2]).into_iter().flatten() {
                    paint(pixels, area, rule, color);
                }
                target.fill_contiguous(&self.on_display(area), pixels.iter().copied())?;
            }
            glyphs = unfinished.unwrap_or(glyphs);
        }
        Ok(())
    }

    /// Draws what a glyph has outside an area.
    fn draw_ink<D: DrawTarget<Color = C>>(
        &self,
        placed: (u32, i64),
        drawn: Area,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let mut ink = self
            .ink(placed, [i32::MIN, i32::MIN, i32::MAX, i32::MAX])
            .filter(|&(block, _)| intersection(block, drawn) != block);
        if self.scale() == 1 {
            target.draw_iter(ink.map(|([x, y, ..], color)| Pixel(self.point(x, y), color)))
        } else {
            ink.try_for_each(|(block, color)| target.fill_solid(&self.on_display(block), color))
        }
    }

    /// The square and the colour of each font pixel of a glyph that is drawn, if the glyph meets an area.
    #[inline]
    fn ink(&self, placed: (u32, i64), area: Area) -> impl Iterator<Item = (Area, C)> {
        let ((Metrics { width, height, first_pixel, .. }, _, ink), scale) =
            (self.locate(placed), self.scale());
        let (width, font) = (u32::from(width), self.font);
        let count = if is_empty(intersection(ink, area)) { 0 } else { width * u32::from(height) };
        // `row_start` is the index of the first pixel of the row at `top`.
        let (mut next, mut row_start, mut top) = (0, 0, ink[1]);
        core::iter::from_fn(move || {
            loop {
                if font.is_one_bit() && next < count {
                    next += font.pixel_bits(first_pixel + next).trailing_zeros();
                }
                if next >= count {
                    return None;
                }
                while next >= row_start + width {
                    (row_start, top) = (row_start + width, top + scale);
                }
                let (pixel, left) =
                    (font.pixel(first_pixel + next), ink[0] + (next - row_start) as i32 * scale);
                next += 1;
                if let Some(color) = self.style.color_of(pixel) {
                    return Some(([left, top, left + scale, top + scale], color));
                }
            }
        })
    }

    /// A glyph's metrics, where it starts, and the area of its ink.
    fn locate(&self, (glyph, start): (u32, i64)) -> (Metrics, i32, Area) {
        let (metrics, pen) = (self.font.metrics(glyph), start.min(LONGEST_LINE) as i32);
        let (left, top) = (pen + i32::from(metrics.left), i32::from(metrics.top));
        let ink = [left, top, left + i32::from(metrics.width), top + i32::from(metrics.height)];
        (metrics, pen * self.scale(), ink.map(|side| side * self.scale()))
    }

    /// Its width, and the area of its glyphs' ink.
    fn extent(&self) -> (i32, Area) {
        self.glyphs.clone().fold((0, [0; 4]), |(width, all), placed| {
            let (metrics, pen, ink) = self.locate(placed);
            (width.max(pen + i32::from(metrics.advance) * self.scale()), union(all, ink))
        })
    }

    fn rules(&self, width: i32) -> [Option<(Area, C)>; 2] {
        let heights = self.font.heights();
        [0, 1].map(|index| {
            let color = match self.style.rules[index] {
                DecorationColor::None => return None,
                DecorationColor::TextColor => self.style.color?,
                DecorationColor::Custom(color) => color,
            };
            let top = rule_tops(heights)[index] as i32;
            let [top, bottom] =
                [top, top + rule_thickness(heights) as i32].map(|y| y * self.scale());
            Some(([0, top, width, bottom], color))
        })
    }

    fn scale(&self) -> i32 {
        self.style.scale.into()
    }

    fn height(&self) -> i32 {
        i32::from(self.font.line_height) * self.scale()
    }

    fn point(&self, x: i32, y: i32) -> Point {
        Point::new(self.corner.x.saturating_add(x), self.corner.y.saturating_add(y))
    }

    fn on_display(&self, [left, top, right, bottom]: Area) -> Rectangle {
        Rectangle::new(self.point(left, top), Size::new(right.abs_diff(left), bottom.abs_diff(top)))
    }
}

/// Fills a block in the pixels of a tile.
#[inline]
fn paint<C: Copy>(pixels: &mut [C], tile: Area, block: Area, color: C) {
    let [left, top, right, bottom] = intersection(block, tile);
    for y in top..bottom {
        for x in left..right {
            pixels[((y - tile[1]) * (tile[2] - tile[0]) + x - tile[0]) as usize] = color;
        }
    }
}

fn is_empty([left, top, right, bottom]: Area) -> bool {
    left >= right || top >= bottom
}

fn intersection(a: Area, b: Area) -> Area {
    [a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])]
}

fn union(a: Area, b: Area) -> Area {
    if is_empty(b) { a } else { [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])] }
}
