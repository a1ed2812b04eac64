//! The sprites that one batch holds, and quick ways from its glyphs to them.

use alloc::vec::Vec;

use super::sizes::Sizes;
use super::sprite::BLANK_SPRITE;
use super::store::Atlas;
use crate::bitmap::{Bitmap, Variant};

/// Two seconds of frames, so that memory which is needed now and then is kept.
pub(crate) const IDLE_FRAMES: u32 = 120;

const UNKNOWN: u32 = u32::MAX;

/// Sprite numbers by glyph, for one variant of a font.
#[derive(Clone)]
struct Table {
    font_id: u64,
    variant: Variant,
    numbers: Vec<u32>,
}

/// What a table knows.
#[derive(Clone, Copy)]
pub(crate) struct Known<'a>(&'a [u32]);

impl Known<'_> {
    /// The number of a glyph's sprite.
    #[inline]
    pub fn get(self, glyph: u32) -> Option<u32> {
        let number = self.0.get(glyph as usize).map_or(UNKNOWN, |&number| number);
        (number != UNKNOWN).then_some(number)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hold {
    None,
    Held,
    /// Only during a sweep.
    InUse,
}

#[derive(Clone, Default)]
pub(crate) struct SpriteCache {
    /// By sprite number. The atlas counts each that is held as one user.
    holds: Vec<Hold>,
    tables: Vec<Table>,
    frames_since_sweep: u32,
    sizes: Sizes,
    ticks: u32,
}

impl SpriteCache {
    /// The index of a table, which is good until the next sweep.
    #[inline]
    pub fn table_for(&mut self, font_id: u64, variant: Variant) -> usize {
        self.tables
            .iter()
            .position(|it| it.font_id == font_id && it.variant == variant)
            .unwrap_or_else(|| {
                self.tables.push(Table { font_id, variant, numbers: Vec::new() });
                self.tables.len() - 1
            })
    }

    /// With no index, it knows nothing.
    #[inline]
    pub fn table(&self, index: Option<usize>) -> Known<'_> {
        Known(index.map_or(&[], |index| &self.tables[index].numbers))
    }

    /// Holds the sprite of a glyph's picture at least until the next sweep, notes its number in a
    /// table, and gives that. `None` if the atlas has no room.
    pub fn add(
        &mut self,
        atlas: &mut Atlas,
        table: Option<usize>,
        glyph: u32,
        bitmap: &Bitmap,
    ) -> Option<u32> {
        let Some(number) = atlas.find_or_add(bitmap) else {
            self.frames_since_sweep = IDLE_FRAMES;
            return None;
        };
        self.holds.resize(self.holds.len().max(number as usize + 1), Hold::None);
        if core::mem::replace(&mut self.holds[number as usize], Hold::Held) == Hold::None {
            atlas.users[number as usize] += 1;
        }
        if let Some(Table { numbers, .. }) = table.map(|index| &mut self.tables[index]) {
            numbers.resize(numbers.len().max(glyph as usize + 1), UNKNOWN);
            numbers[glyph as usize] = number;
        }
        Some(number)
    }

    /// The scale at which to draw a scalable font, for text at some scale.
    pub fn size_for(&mut self, scale: f64) -> f64 {
        self.sizes.choose(scale, self.ticks)
    }

    /// Counts a frame, and says whether it is time to [sweep](Self::sweep).
    #[inline]
    pub fn tick(&mut self) -> bool {
        (self.frames_since_sweep, self.ticks) =
            (self.frames_since_sweep + 1, self.ticks.wrapping_add(1));
        self.frames_since_sweep > IDLE_FRAMES
    }

    /// Notes that a sprite which it holds is in use, and must outlast the sweep that follows.
    #[cfg(any(feature = "_gpu", test))]
    #[inline]
    pub fn mark(&mut self, number: u32) {
        if let Some(hold @ Hold::Held) = self.holds.get_mut(number as usize) {
            *hold = Hold::InUse;
        }
    }

    /// Lets go of the sprites that are not marked. The atlas may then evict them, and move the rest.
    pub fn sweep(&mut self, atlas: &mut Atlas) {
        for (hold, users) in self.holds.iter_mut().zip(&mut atlas.users) {
            *users -= u32::from(*hold == Hold::Held);
            *hold = if *hold == Hold::InUse { Hold::Held } else { Hold::None };
        }
        self.tables.retain_mut(|table| {
            let mut is_in_use = false;
            for number in table.numbers.iter_mut().filter(|number| **number != BLANK_SPRITE) {
                match self.holds.get(*number as usize) {
                    Some(Hold::Held) => is_in_use = true,
                    _ => *number = UNKNOWN,
                }
            }
            is_in_use
        });
        self.frames_since_sweep = 0;
        atlas.evict_if_wasteful();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::atlas::{Format, Texel};
    use crate::bitmap::Picture;
    use crate::fonts::MONO;

    /// 2,000 different pictures take about 1.3 million texels.
    fn hold(cache: &mut SpriteCache, atlas: &mut Atlas, index: u32) -> u32 {
        let picture =
            Picture::Hollow { spread: 8, hole_spread: 0, hole_offset: [(index / 90) as i8, 0] };
        let variant = Variant { picture, ..Variant::PLAIN };
        cache.add(atlas, None, 0, &Bitmap::new(MONO, 33 + index % 90, variant)).unwrap()
    }

    fn atlas() -> Atlas {
        Atlas::new(&[Format {
            texel: Texel::Straight,
            first_side: 64,
            side: 512,
            most_pages: 99,
            is_for_meshes: false,
        }])
    }

    fn texels(atlas: &Atlas, number: u32) -> Vec<u8> {
        let sprite = atlas.sprites[number as usize];
        let ([x, y], [width, height]) = (sprite.corner.map(u32::from), sprite.room());
        let page = &atlas.sheets[0].pages[usize::from(sprite.page)];
        (y..y + height).flat_map(|y| page.row([x, y], width)).copied().collect()
    }

    #[test]
    fn a_sprite_that_anyone_holds_keeps_its_number_and_its_texels() {
        let (mut atlas, mut first, mut second) =
            (atlas(), SpriteCache::default(), SpriteCache::default());
        let numbers = Vec::from_iter((0..2000).map(|index| hold(&mut first, &mut atlas, index)));
        let kept = [numbers[1500], hold(&mut second, &mut atlas, 1900)];
        let before = kept.map(|number| texels(&atlas, number));
        first.mark(kept[0]);
        first.sweep(&mut atlas);
        assert_eq!((atlas.generation, atlas.sheets[0].pages.len()), (1, 1));
        assert_eq!(kept.map(|number| texels(&atlas, number)), before);
        let [same, new] = [1900, 1999].map(|index| hold(&mut first, &mut atlas, index));
        assert!(same == numbers[1900] && numbers.contains(&new) && !kept.contains(&new));
    }

    #[test]
    fn sprites_that_keep_coming_back_are_no_longer_evicted() {
        let (mut atlas, mut cache) = (atlas(), SpriteCache::default());
        for _ in 0..4 {
            (0..2000).for_each(|index| _ = hold(&mut cache, &mut atlas, index));
            cache.sweep(&mut atlas);
        }
        assert_eq!(atlas.generation, 1);
    }
}
