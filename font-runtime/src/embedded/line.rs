//! Drawing and measuring one line on a display. It uses none of the rasteriser, whose layers, filters
//! and floats would fill a small board's flash.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::FontStyle;
use super::area::{Area, Visit, contains, intersection, union};

/// The columns and rows that are put together on the stack, and sent in one call.
const TILE: [i32; 2] = [32, 16];

/// What to do with a line's ink.
pub(super) enum Job<'j, C> {
    /// Grow an area to hold it.
    Measure(&'j mut Area),
    /// Visit at least those of its pixels that are within an area.
    Draw(Area, Visit<'j, C>),
}

/// Does a job, and gives the line's width as far as that took it.
pub(super) type Ink<C> = fn(&Line<C>, Job<C>) -> i32;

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
            (self.style.ink)(self, Job::Draw(all, fill));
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
        while left < end {
            let (right, mut top) = ((left + TILE[0]).min(end), first_row);
            while top < last_row {
                let area = [left, top, right, (top + TILE[1]).min(last_row)];
                let mut tile = [background; (TILE[0] * TILE[1]) as usize];
                let pixels = &mut tile[..((right - left) * (area[3] - top)) as usize];
                let paint: Visit<C> = &mut |block, color| paint(pixels, area, block, color);
                (self.style.ink)(self, Job::Draw(area, paint));
                (self.style.visit_rules)(self.style, line[2], paint);
                target.fill_contiguous(&self.on_display(area), pixels.iter().copied())?;
                top = area[3];
            }
            left = right;
        }
        Ok(())
    }

    /// Its width, which is at least `least_width`, and an area that holds its box and its glyphs' ink.
    fn extent(&self, least_width: i32) -> (i32, Area) {
        let mut all = [0, 0, 0, self.style.height()];
        let width = (self.style.ink)(self, Job::Measure(&mut all));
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
