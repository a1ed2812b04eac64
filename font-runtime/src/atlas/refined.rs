//! Drawing a scalable font's sprite again, with finer texels.

use alloc::sync::Arc;

use super::cache::SpriteCache;
use super::store::Atlas;
use crate::Font;
use crate::bitmap::{Bitmap, Variant};
use crate::outline::{Resolution, step};
use crate::shape::OwnedFont;

/// No picture is made finer than gives it this side.
const LONGEST_SIDE: f32 = 768.0;

impl Atlas {
    /// Copies a font that has gained a sprite, if finer ones may be asked for.
    pub(super) fn keep_font(&mut self, font: Font) {
        let is_wanted = font.is_scalable() && !self.sheets[0].format.is_for_meshes;
        if is_wanted && !self.fonts.iter().any(|copy| copy.font().id() == font.id()) {
            self.fonts.push(Arc::new(OwnedFont::new(font)));
        }
    }
}

impl SpriteCache {
    /// Holds a sprite that shows the same as another, up to some [steps](step) finer, and gives its number.
    pub fn refined(&mut self, atlas: &mut Atlas, number: u32, steps: u8) -> Option<u32> {
        if steps == 0 {
            return None;
        }
        // The table is by the other's number, which means the same for one generation.
        let mut key = Variant::PLAIN;
        key.resolution.refinement = steps;
        let table = Some(self.table_for(atlas.generation, key));
        self.table(table).get(number).or_else(|| self.add_refined(atlas, table, number, steps))
    }

    fn add_refined(
        &mut self,
        atlas: &mut Atlas,
        table: Option<usize>,
        number: u32,
        steps: u8,
    ) -> Option<u32> {
        let ((id, glyph, mut variant, neighbors), [width, height]) =
            (atlas.keys[number as usize], atlas.sprites[number as usize].size);
        let font = atlas.fonts.iter().find(|font| font.font().id() == id)?.clone();
        let most = (LONGEST_SIDE / f32::from(width.max(height)))
            .min(Resolution::LARGEST / variant.resolution.scale());
        variant.resolution.refinement =
            (0..=steps).rfind(|&index| step(index) <= most).unwrap_or(0);
        self.add(atlas, table, number, &Bitmap::new(font.font(), glyph, variant).without(neighbors))
    }
}
