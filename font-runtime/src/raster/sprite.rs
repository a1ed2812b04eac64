//! The pixels of one quad. `gpu/shaders/general.wgsl` follows the same rules.

use font_format::{Metrics, Packed};

use super::{Bounds, Target, intersect, is_empty};
use crate::layout::Frame;
use crate::{Color, math};

/// The most font pixels that one target pixel averages along an axis.
const WIDEST_FILTER: f64 = 4.0;

/// Which of a glyph's left, top, right and bottom edges join its neighbour's.
///
/// Two antialiased edges that meet would let the background through as a seam, so these stay hard.
/// They are the edges of box-drawing and block characters that touch the cell's, and those of any
/// glyph that is solid at both ends of its cell.
pub(crate) fn joining_edges(font: &Packed, metrics: &Metrics, draws_boxes: bool) -> [bool; 4] {
    let (width, height) = (u32::from(metrics.width), u32::from(metrics.height));
    let touches = [
        metrics.left == 0,
        metrics.top == 0,
        i32::from(metrics.left) + width as i32 == metrics.advance.into(),
        i32::from(metrics.top) + height as i32 == font.line_height.into(),
    ];
    if draws_boxes || width == 0 {
        return touches;
    }
    let solid = |x, y| font.pixel(metrics.first_pixel + y * width + x) & 0xff == 0xff;
    let across =
        touches[0] && touches[2] && (0..height).any(|y| solid(0, y) && solid(width - 1, y));
    let down = touches[1] && touches[3] && (0..width).any(|x| solid(x, 0) && solid(x, height - 1));
    [across, down, across, down]
}

/// The glyphs of a font's box-drawing and block characters.
pub(crate) fn box_glyphs(font: &Packed) -> impl Iterator<Item = u32> {
    ('\u{2500}'..='\u{259f}').filter_map(|character| font.find(character))
}

enum Source<'a> {
    Glyph { font: &'a Packed<'a>, glyph: u32, metrics: Metrics, spread: Option<i64> },
    Solid { is_rule: bool },
}

pub(crate) struct Sprite<'a> {
    source: Source<'a>,
    /// In font pixels.
    area: Bounds,
}

impl<'a> Sprite<'a> {
    pub fn glyph(font: &'a Packed<'a>, glyph: u32, pen: [i64; 2], spread: Option<u8>) -> Self {
        let (metrics, spread) = (font.metrics(glyph), spread.map(i64::from));
        let grow = if metrics.width == 0 { 0 } else { spread.unwrap_or(0) };
        let (left, top) = (pen[0] + i64::from(metrics.left), pen[1] + i64::from(metrics.top));
        let area = [
            left - grow,
            top - grow,
            left + i64::from(metrics.width) + grow,
            top + i64::from(metrics.height) + grow,
        ];
        Self { source: Source::Glyph { font, glyph, metrics, spread }, area }
    }

    pub fn rectangle([x, y]: [i64; 2], [width, height]: [i64; 2], is_rule: bool) -> Self {
        Self { source: Source::Solid { is_rule }, area: [x, y, x + width, y + height] }
    }

    /// The colour of a font pixel within the sprite's area.
    #[inline]
    fn texel(&self, x: i64, y: i64) -> Color {
        let Source::Glyph { font, metrics, spread, .. } = &self.source else { return Color::WHITE };
        let (width, height) = (i64::from(metrics.width), i64::from(metrics.height));
        let pixel = |x: i64, y: i64| font.pixel(metrics.first_pixel + (y * width + x) as u32);
        let (x, y) = (x - self.area[0], y - self.area[1]);
        let Some(spread) = *spread else { return Color::from_pixel(pixel(x, y)) };
        let mut alpha = 0;
        for source_y in (y - 2 * spread).max(0)..(y + 1).min(height) {
            for source_x in (x - 2 * spread).max(0)..(x + 1).min(width) {
                let (across, down) = (source_x - x + spread, source_y - y + spread);
                // A disc, just large enough that a thickness of 1 takes in the diagonals.
                if across * across + down * down <= spread * (spread + 1) {
                    alpha = alpha.max(pixel(source_x, source_y) as u8);
                }
            }
        }
        Color::rgba(255, 255, 255, alpha)
    }

    /// Draws each font pixel as a square of `scale` target pixels.
    pub fn draw_exact(
        &self,
        scale: i64,
        origin: [i64; 2],
        color: Color,
        clip: Bounds,
        target: &mut impl Target,
    ) {
        let to_target = |area: Bounds| {
            intersect([0, 1, 2, 3].map(|side| origin[side % 2] + area[side] * scale), clip)
        };
        let visible = to_target(self.area);
        if is_empty(visible) {
            return;
        }
        if let Source::Solid { .. } = self.source {
            return target.fill(visible, color);
        }
        for y in self.area[1]..self.area[3] {
            for x in self.area[0]..self.area[2] {
                let ink = self.texel(x, y).times(color);
                if ink.a != 0 && !is_empty(to_target([x, y, x + 1, y + 1])) {
                    target.fill(to_target([x, y, x + 1, y + 1]), ink);
                }
            }
        }
    }

    fn hard_edges(&self) -> [bool; 4] {
        match &self.source {
            Source::Solid { is_rule } => [true, !is_rule, true, !is_rule],
            Source::Glyph { spread: Some(1..), .. } => [false; 4],
            Source::Glyph { font, glyph, metrics, .. } => {
                let could_join = joining_edges(font, metrics, true).contains(&true);
                joining_edges(
                    font,
                    metrics,
                    could_join && box_glyphs(font).any(|other| other == *glyph),
                )
            }
        }
    }

    /// Draws at any scale and angle: a target pixel is the average of the font pixels under it.
    pub fn draw_filtered(
        &self,
        frame: &Frame,
        color: Color,
        clip: Bounds,
        target: &mut impl Target,
    ) {
        let visible = intersect(frame.bounds(self.area), clip);
        if is_empty(self.area) || is_empty(visible) {
            return;
        }
        let (hard, reach) = (self.hard_edges(), (1.0 / frame.scale).min(WIDEST_FILTER) / 2.0);
        // The part of the sprite under a pixel along one axis, and the width that it is averaged over.
        let footprint = |axis: usize, centre: f64| {
            let (first, last) = (self.area[axis] as f64, self.area[axis + 2] as f64);
            if hard[axis] && centre < first || hard[axis + 2] && centre >= last {
                return None;
            }
            let start = if hard[axis] { (centre - reach).max(first) } else { centre - reach };
            let end = if hard[axis + 2] { (centre + reach).min(last) } else { centre + reach };
            (start < last && end > first).then_some((start.max(first), end.min(last), end - start))
        };
        let weights = |(start, end, width): (f64, f64, f64)| {
            (math::floor(start)..-math::floor(-end))
                .map(move |at| (at, (end.min(at as f64 + 1.0) - start.max(at as f64)) / width))
        };
        for y in visible[1]..visible[3] {
            for x in visible[0]..visible[2] {
                let centre = frame.to_font([x as f64 + 0.5, y as f64 + 0.5]);
                let (Some(across), Some(down)) = (footprint(0, centre[0]), footprint(1, centre[1]))
                else {
                    continue;
                };
                let (mut sums, mut alpha) = ([0.0; 3], 0.0);
                for (row, row_weight) in weights(down) {
                    for (column, column_weight) in weights(across) {
                        let texel = self.texel(column, row);
                        let weight = row_weight * column_weight * f64::from(texel.a);
                        sums = [0, 1, 2].map(|channel| {
                            sums[channel] + weight * f64::from(texel.to_bytes()[channel])
                        });
                        alpha += weight;
                    }
                }
                let [r, g, b] = sums.map(|sum| (sum / alpha + 0.5) as u8);
                let ink = Color::rgba(r, g, b, (alpha + 0.5) as u8).times(color);
                if ink.a != 0 {
                    target.fill([x, y, x + 1, y + 1], ink);
                }
            }
        }
    }
}
