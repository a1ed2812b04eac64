//! Drawing and measuring one line on a display. It uses none of the rasteriser, whose layers, filters
//! and floats would fill a small board's flash.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::DecorationColor;
use font_format::Packed;

use super::FontStyle;
use super::area::{Area, intersection, is_empty, union};
use super::ink::Located;
use crate::font::Face;
use crate::paint::{rule_thickness, rule_tops};

/// The pixels that are put together on the stack, and sent in one call.
const TILE: usize = 512;

/// Areas are in the display's pixels from its corner.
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
        for glyph in self.located().take_while(|_| has_loose_ink) {
            width = width.max(glyph.end);
            self.draw_ink(glyph, tiled, target)?;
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
        let (most, reach) = (TILE as i32 / rows, i32::from(self.font.least_left()) * self.scale());
        // A glyph that lies in two tiles is read twice, which a monospaced font can be spared.
        let pitch = i32::from(self.font.advance(self.font.fallback)) * self.scale();
        let columns = if (1..most).contains(&pitch) { most - most % pitch } else { most };
        let (mut tile, mut glyphs) = ([background; TILE], self.located());
        for left in (first_x..end_x).step_by(columns as usize) {
            let (right, mut unfinished) = ((left + columns).min(end_x), None);
            for top in (first_y..end_y).step_by(rows as usize) {
                let area = [left, top, right, (top + rows).min(end_y)];
                let pixels = &mut tile[..((right - left) * (area[3] - top)) as usize];
                pixels.fill(background);
                let mut rest = glyphs.clone();
                // The next tile starts from the first glyph that reaches beyond this one.
                while let (before, Some(glyph)) = (rest.clone(), rest.next()) {
                    let is_beyond = glyph.start + reach >= right;
                    if is_beyond || glyph.ink[2] > right {
                        unfinished.get_or_insert(before);
                    }
                    if is_beyond {
                        break;
                    }
                    self.paint_ink(glyph, pixels, area);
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

    /// Puts what a glyph has within a tile in its pixels.
    #[inline]
    fn paint_ink(&self, glyph: Located, pixels: &mut [C], tile: Area) {
        let scale = self.scale();
        if is_empty(intersection(glyph.ink, tile)) {
            return;
        }
        for (x, y, color) in glyph.pixels(self.font, self.style) {
            if scale != 1 {
                paint(pixels, tile, [x, y, x + scale, y + scale], color);
            } else if (tile[0]..tile[2]).contains(&x)
                && let Some(pixel) = pixels.get_mut(index_in(tile, x, y))
            {
                *pixel = color;
            }
        }
    }

    /// Draws what a glyph has outside an area.
    #[inline]
    fn draw_ink<D: DrawTarget<Color = C>>(
        &self,
        glyph: Located,
        drawn: Area,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let (scale, pixels) = (self.scale(), glyph.pixels(self.font, self.style));
        if scale == 1 && is_empty(drawn) {
            return target.draw_iter(pixels.map(|(x, y, color)| Pixel(self.point(x, y), color)));
        }
        for (x, y, color) in pixels {
            let block = [x, y, x + scale, y + scale];
            if intersection(block, drawn) != block {
                target.fill_solid(&self.on_display(block), color)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn located(&self) -> impl Iterator<Item = Located> + Clone {
        self.glyphs.clone().map(|placed| Located::new(self.font, placed, self.scale()))
    }

    /// Its width, and the area of its glyphs' ink.
    fn extent(&self) -> (i32, Area) {
        self.located().fold((0, [0; 4]), |(width, ink), it| (width.max(it.end), union(ink, it.ink)))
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
        Point::new(self.corner.x.wrapping_add(x), self.corner.y.wrapping_add(y))
    }

    fn on_display(&self, [left, top, right, bottom]: Area) -> Rectangle {
        Rectangle::new(self.point(left, top), Size::new(right.abs_diff(left), bottom.abs_diff(top)))
    }
}

#[inline]
fn index_in([left, top, right, _]: Area, x: i32, y: i32) -> usize {
    ((y - top) * (right - left) + x - left) as usize
}

/// Fills a block in the pixels of a tile.
#[inline]
fn paint<C: Copy>(pixels: &mut [C], tile: Area, block: Area, color: C) {
    let [left, top, right, bottom] = intersection(block, tile);
    for y in top..bottom {
        for x in left..right {
            pixels[index_in(tile, x, y)] = color;
        }
    }
}
