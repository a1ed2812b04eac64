//! Recognises a pixel font: one whose outlines are staircases on a grid.

use std::collections::BTreeMap;

use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId};
use zeno::Point;

use super::{layers::Layers, path::Path};

/// How far from the grid, in pixels, rounding to font units can leave a corner.
const TOLERANCE: f32 = 0.08;

/// The corners of a closed outline.
type Contour = Vec<Point>;

/// Some of a font's outlines, in font units. They do not depend on the subset, so neither does the
/// look of a glyph.
pub(super) struct Sample {
    glyphs: Vec<Vec<Contour>>,
    units_per_em: f32,
}

impl Sample {
    pub fn of(font: &FontRef, chars: &BTreeMap<char, GlyphId>) -> Self {
        let inked_glyph = |(_, &id): (&char, &GlyphId)| {
            let mut path = Path::unscaled(font, id).unwrap_or_default();
            if path.0.is_empty() {
                path.0.extend(Layers::of(font, id)?.fills.into_iter().flat_map(|(path, _)| path.0));
            }
            (path.0.len() > 2).then(|| corners(&path))
        };
        let letters = chars.range('a'..='z').chain(chars.range('A'..='Z'));
        Self {
            glyphs: letters.chain(chars).filter_map(inked_glyph).take(52).collect(),
            units_per_em: font.head().map_or(1, |head| head.units_per_em()).into(),
        }
    }

    pub fn has_ink(&self) -> bool {
        !self.glyphs.is_empty()
    }

    /// Whether this is a pixel font at a whole multiple of its size. A few glyphs may be off the
    /// grid, as hand-drawn ones often are.
    pub fn is_on_grid(&self, size: u32) -> bool {
        let scale = size as f32 / self.units_per_em;
        let staircases = self.glyphs.iter().filter(|glyph| is_staircase(glyph, scale)).count();
        self.has_ink() && staircases * 4 >= self.glyphs.len() * 3
    }

    /// The size at which a pixel font's pixels are pixels.
    pub fn native_size(&self) -> Option<u32> {
        (4..=128).find(|&size| self.is_on_grid(size))
    }
}

/// A path's points, less those in the middle of a level or upright edge. Tracers leave them there,
/// between the lines of the grid.
fn corners(path: &Path) -> Vec<Contour> {
    let mut contours: Vec<Contour> = Vec::new();
    for (point, is_start) in path.points() {
        match contours.last_mut() {
            Some(contour) if !is_start => contour.push(point),
            _ => contours.push(vec![point]),
        }
    }
    for contour in &mut contours {
        contour.dedup();
        if contour.first() == contour.last() {
            contour.pop();
        }
        let count = contour.len();
        let is_corner = |&index: &usize| {
            let [a, b, c] = [count - 1, 0, 1].map(|step| contour[(index + step) % count]);
            !(a.x == b.x && b.x == c.x || a.y == b.y && b.y == c.y)
        };
        *contour = (0..count).filter(is_corner).map(|index| contour[index]).collect();
    }
    contours
}

fn is_staircase(contours: &[Contour], scale: f32) -> bool {
    let Some(&origin) = contours.iter().flatten().next() else { return false };
    let mut has_area = false;
    let is_stepped = contours.iter().all(|contour| {
        let mut last: Option<[f32; 2]> = None;
        contour.iter().all(|&point| {
            let exact = (point - origin) * scale;
            let whole = [exact.x.round(), exact.y.round()];
            let is_straight = last.is_none_or(|last| whole[0] == last[0] || whole[1] == last[1]);
            has_area |= whole[0] != 0.0 && whole[1] != 0.0;
            last = Some(whole);
            is_straight && (exact.x - whole[0]).abs().max((exact.y - whole[1]).abs()) <= TOLERANCE
        })
    });
    is_stepped && has_area
}

/// The shift onto the grid, for fonts that are drawn a fraction of a pixel off it.
pub(super) fn nudge(path: &Path) -> Point {
    // The bias sends every glyph of a font that is half a pixel off the same way.
    let shift = |value: f32| (value + TOLERANCE).round() - value;
    let contours = corners(path);
    match contours.iter().flatten().next() {
        Some(first) if is_staircase(&contours, 1.0) => Point::new(shift(first.x), shift(first.y)),
        _ => Point::ZERO,
    }
}
