//! A grid's cells as the GPU reads them, with sprites in place of glyphs.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::sprites::{SharedAtlas, Sprites};
use crate::Grid;
use crate::atlas::sprite::BLANK_SPRITE;
use crate::bitmap::Variant;
use crate::grid::cell::{BLANK, GLYPH, RIGHT_HALF, Slot};

pub(super) struct Cells {
    pub list: Vec<Slot>,
    /// The grid's own, as they were last time. These also spot a row that was wiped and redrawn the same.
    slots: Vec<Slot>,
    /// What the glyphs of those stood for: the number that were generated, and a hash.
    glyphs: (usize, Option<u64>),
    sprites: Sprites,
    /// False if the atlas had no room for some glyph.
    pub is_complete: bool,
}

impl Cells {
    pub fn new(atlas: SharedAtlas) -> Self {
        Self {
            list: Vec::new(),
            slots: Vec::new(),
            glyphs: (0, None),
            sprites: Sprites::new(atlas),
            is_complete: false,
        }
    }

    /// Catches up with a grid, and visits the cells that change.
    pub fn update(&mut self, grid: &Grid, mut on_change: impl FnMut(Range<usize>)) {
        let has_other_glyphs =
            self.glyphs.1.is_none() || grid.hash_of_glyphs(self.glyphs.0) != self.glyphs.1;
        if has_other_glyphs {
            self.sprites.release_unmarked();
        }
        let is_stale =
            has_other_glyphs || !self.is_complete || self.slots.len() != grid.slots.len();
        if is_stale {
            (self.slots, self.list) = (grid.slots.clone(), vec![Slot::default(); grid.slots.len()]);
        }
        (self.glyphs, self.is_complete) =
            ((grid.generated_count(), grid.hash_of_glyphs(grid.generated_count())), true);
        let (table, columns) =
            (Some(self.sprites.cache.table_for(0, Variant::PLAIN)), grid.size()[0].max(1) as usize);
        let rows = self.slots.chunks_mut(columns).zip(self.list.chunks_mut(columns));
        for (row, ((known, cells), slots)) in rows.zip(grid.slots.chunks(columns)).enumerate() {
            // As bytes, rows are compared many cells at a time.
            if !is_stale
                && bytemuck::cast_slice::<_, u8>(known) == bytemuck::cast_slice::<_, u8>(slots)
            {
                continue;
            }
            known.copy_from_slice(slots);
            for (cell, &slot @ Slot { glyph, .. }) in cells.iter_mut().zip(slots) {
                let mut sprite = self.sprites.cache.table(table).get(glyph & GLYPH);
                if sprite.is_none() && glyph & BLANK == 0 {
                    sprite = self.sprites.add(table, glyph & GLYPH, &grid.bitmap(glyph));
                    self.is_complete &= sprite.is_some();
                }
                let sprite = sprite.filter(|_| glyph & BLANK == 0).unwrap_or(BLANK_SPRITE);
                *cell = Slot { glyph: sprite | glyph & RIGHT_HALF, ..slot };
            }
            on_change(row * columns..(row + 1) * columns);
        }
        self.sprites.age(self.list.iter().map(|cell| cell.glyph & GLYPH));
    }
}
