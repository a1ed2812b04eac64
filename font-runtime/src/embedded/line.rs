//! Drawing and measuring one line on a display. It uses none of the rasteriser, whose layers, filters
//! and floats would fill a small board's flash.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::FontStyle;
use super::area::{Area, Visit, contains, intersection, union};
use crate::Color;

/// The columns and rows that are put together on the stack, and sent in one call.
const TILE: [i32; 2] = [32, 16];

/// Areas are in the display's pixels from its corner.
pub(super) struct Line<'l, C> {
    pub style: &'l FontStyle<'l, C>,
    pub text: &'l str,
    pub corner: Point,
}

impl<C: PixelColor> Line<'_, C> {
    /// Its width, and a box that holds both it and all its ink.
    pub fn measure(&self) -> (u32, Rectangle) {
        let (width, mut all) = self.extent(0);
        (self.style.visit_rules)(self.style, width, &mut |rule, _| all = union(all, rule));
        (width as u32, self.on_display(all))
    }

    /// Draws it at least so wide, and gives its width.
    pub fn draw<D: DrawTarget<Color = C>>(
        &self,
        least_width: u32,
        target: &mut D,
    ) -> Result<u32, D::Error> {
        let ((width, all), mut tiled) = (self.extent(least_width.min(1 << 30) as i32), [0; 4]);
        if let Some(background) = self.style.background {
            tiled = [0, 0, width, self.style.height()];
            self.draw_tiles(tiled, background, target)?;
        }
        // What lies outside the tiles.
        let mut result = Ok(width as u32);
        let fill: Visit<C> = &mut |area, color| {
            if result.is_ok()
                && !contains(tiled, area)
                && let Err(error) = target.fill_solid(&self.on_display(area), color)
            {
                result = Err(error);
            }
        };
        if !contains(tiled, all) {
            self.visit_ink(all, fill);
        }
        (self.style.visit_rules)(self.style, width, fill);
        result
    }

    /// Writes each pixel of the line's box once.
    fn draw_tiles<D: DrawTarget<Color = C>>(
        &self,
        line: Area,
        background: C,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let Rectangle { top_left, size } = target.bounding_box();
        let [x, y] =
            [top_left.x.saturating_sub(self.corner.x), top_left.y.saturating_sub(self.corner.y)];
        let screen =
            [x, y, x.saturating_add_unsigned(size.width), y.saturating_add_unsigned(size.height)];
        let [mut left, first_row, end, last_row] = intersection(line, screen);
        let mut tile = [background; (TILE[0] * TILE[1]) as usize];
        while left < end {
            let (right, mut top) = ((left + TILE[0]).min(end), first_row);
            while top < last_row {
                let area = [left, top, right, (top + TILE[1]).min(last_row)];
                let pixels = &mut tile[..((right - left) * (area[3] - top)) as usize];
                pixels.fill(background);
                let paint: Visit<C> = &mut |block, color| paint(pixels, area, block, color);
                self.visit_ink(area, paint);
                (self.style.visit_rules)(self.style, line[2], paint);
                target.fill_contiguous(&self.on_display(area), pixels.iter().copied())?;
                top = area[3];
            }
            left = right;
        }
        Ok(())
    }

    /// Visits the ink of those glyphs that reach into an area.
    fn visit_ink(&self, within: Area, visit: Visit<C>) {
        if let Some(rasterize) = self.style.rasterize {
            rasterize(self.style.font, self.text, self.style.scale, &mut |area, pixel| {
                self.style.color_of(pixel).into_iter().for_each(|color| visit(area, color));
            });
            return;
        }
        let (font, scale) = (self.style.font.packed, i32::from(self.style.scale));
        let [least_left, _, most_right, _] = font.ink_bounds();
        (self.style.walk)(self.style.font, self.text, &mut |glyph, start, down| {
            if (start + i32::from(most_right)) * scale > within[0] {
                self.visit_glyph(glyph, start, down, visit);
            }
            (start + i32::from(least_left)) * scale < within[2]
        });
    }

    fn visit_glyph(&self, glyph: u32, start: i32, down: i32, visit: Visit<C>) {
        let (mut index, [left, mut y, right, bottom]) = self.locate(glyph, start, down);
        let scale = i32::from(self.style.scale);
        while y < bottom {
            let mut x = left;
            while x < right {
                if let Some(color) =
                    self.style.color_of(Color::from_pixel(self.style.font.packed.pixel(index)))
                {
                    visit([x, y, x + scale, y + scale], color);
                }
                (x, index) = (x + scale, index + 1);
            }
            y += scale;
        }
    }

    /// The index of a glyph's first pixel, and the area of its ink.
    fn locate(&self, glyph: u32, start: i32, down: i32) -> (u32, Area) {
        let (metrics, scale) = (self.style.font.packed.metrics(glyph), i32::from(self.style.scale));
        let (left, top) =
            ((start + i32::from(metrics.left)) * scale, (down + i32::from(metrics.top)) * scale);
        (
            metrics.first_pixel,
            [
                left,
                top,
                left + i32::from(metrics.width) * scale,
                top + i32::from(metrics.height) * scale,
            ],
        )
    }

    /// Its width, which is at least `least_width`, and an area that holds its box and its glyphs' ink.
    fn extent(&self, least_width: i32) -> (i32, Area) {
        let mut all = [0, 0, 0, self.style.height()];
        let FontStyle { font, scale, walk, rasterize, .. } = *self.style;
        let width = match rasterize {
            Some(rasterize) => {
                rasterize(font, self.text, scale, &mut |area, _| all = union(all, area))
            }
            None => {
                i32::from(scale)
                    * walk(font, self.text, &mut |glyph, start, down| {
                        all = union(all, self.locate(glyph, start, down).1);
                        true
                    })
            }
        };
        let width = least_width.max(width);
        all[2] = all[2].max(width);
        (width, all)
    }

    fn on_display(&self, [left, top, right, bottom]: Area) -> Rectangle {
        let corner = Point::new(self.corner.x.wrapping_add(left), self.corner.y.wrapping_add(top));
        Rectangle::new(corner, Size::new((right - left) as u32, (bottom - top) as u32))
    }
}

/// Fills a block in the pixels of a tile.
fn paint<C: Copy>(pixels: &mut [C], tile: Area, block: Area, color: C) {
    let [left, top, right, bottom] = intersection(block, tile);
    for y in top..bottom {
        for x in left..right {
            pixels[((y - tile[1]) * (tile[2] - tile[0]) + x - tile[0]) as usize] = color;
        }
    }
}
