//! Recognises a pixel font: one whose outlines are staircases on a grid.

use std::collections::BTreeMap;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::DrawSettings;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use zeno::Point;

use super::outline::Path;

/// How far from the grid, in pixels, rounding to font units can leave a corner.
const TOLERANCE: f32 = 0.08;

/// Some of a font's outlines, in font units. They do not depend on the subset, so neither does the
/// look of a glyph.
pub(super) struct Sample {
    paths: Vec<Path>,
    units_per_em: f32,
}

impl Sample {
    pub fn of(font: &FontRef, chars: &BTreeMap<char, GlyphId>) -> Self {
        let outlines = font.outline_glyphs();
        let inked_path = |(_, &id): (&char, &GlyphId)| {
            let mut path = Path::default();
            let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
            outlines.get(id)?.draw(settings, &mut path).ok()?;
            (path.0.len() > 2).then_some(path)
        };
        let letters = chars.range('a'..='z').chain(chars.range('A'..='Z'));
        Self {
            paths: letters.chain(chars).filter_map(inked_path).take(52).collect(),
            units_per_em: font.head().map_or(1, |head| head.units_per_em()).into(),
        }
    }

    pub fn has_ink(&self) -> bool {
        !self.paths.is_empty()
    }

    /// Whether this is a pixel font at a whole multiple of its size. A few glyphs may be off the
    /// grid, as hand-drawn ones often are.
    pub fn is_on_grid(&self, size: u32) -> bool {
        let scale = size as f32 / self.units_per_em;
        let staircases = self.paths.iter().filter(|path| is_staircase(path, scale)).count();
        self.has_ink() && staircases * 4 >= self.paths.len() * 3
    }

    /// The size at which a pixel font's pixels are pixels.
    pub fn native_size(&self) -> Option<u32> {
        (4..=128).find(|&size| self.is_on_grid(size))
    }
}

fn is_staircase(path: &Path, scale: f32) -> bool {
    let Some((origin, _)) = path.points().next() else { return false };
    let mut last = [0.0; 2];
    let mut has_area = false;
    let is_stepped = path.points().all(|(point, is_start)| {
        let exact = (point - origin) * scale;
        let whole = [exact.x.round(), exact.y.round()];
        let is_straight = is_start || whole[0] == last[0] || whole[1] == last[1];
        has_area |= whole[0] != 0.0 && whole[1] != 0.0;
        last = whole;
        is_straight && (exact.x - whole[0]).abs().max((exact.y - whole[1]).abs()) <= TOLERANCE
    });
    is_stepped && has_area
}

/// The shift onto the grid, for fonts that are drawn a fraction of a pixel off it.
pub(super) fn nudge(path: &Path) -> Point {
    // The bias sends every glyph of a font that is half a pixel off the same way.
    let shift = |value: f32| (value + TOLERANCE).round() - value;
    match path.points().next() {
        Some((first, _)) if is_staircase(path, 1.0) => Point::new(shift(first.x), shift(first.y)),
        _ => Point::ZERO,
    }
}
