//! A batch's share of the atlas that it has in common with its layers.

use alloc::sync::Arc;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::atlas::{Atlas, Format, SpriteCache, Texel};
use crate::bitmap::Bitmap;

/// The width and height of a full page, which is WebGL2's least limit. Sides are always powers of
/// two, so that the centre of a texel is an exact texture coordinate.
pub(super) const PAGE_SIDE: u32 = 2048;

#[derive(Clone)]
pub(super) struct SharedAtlas(Arc<Mutex<Atlas>>);

impl SharedAtlas {
    /// A sheet of masks, and one of colours. Those are premultiplied, as filtering needs.
    pub fn new(most_pages: u32) -> Self {
        let most_pages = most_pages.min(i16::MAX as u32) as u16;
        let format = |texel| Format {
            texel,
            first_side: 64,
            side: PAGE_SIDE,
            most_pages,
            is_for_meshes: false,
        };
        Self(Arc::new(Mutex::new(Atlas::new(&[Texel::Coverage, Texel::Premultiplied].map(format)))))
    }

    pub fn lock(&self) -> MutexGuard<'_, Atlas> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Sprites {
    pub cache: SpriteCache,
    atlas: SharedAtlas,
}

impl Sprites {
    pub fn new(atlas: SharedAtlas) -> Self {
        Self { cache: SpriteCache::default(), atlas }
    }

    /// As [`SpriteCache::add`]. A full atlas first evicts what is idle.
    #[cold]
    pub fn add(&mut self, table: Option<usize>, glyph: u32, bitmap: &Bitmap) -> Option<u32> {
        let atlas = &mut *self.atlas.lock();
        self.cache.add(atlas, table, glyph, bitmap).or_else(|| {
            atlas.evict();
            self.cache.add(atlas, table, glyph, bitmap)
        })
    }

    pub fn lock(&mut self) -> (&mut SpriteCache, MutexGuard<'_, Atlas>) {
        (&mut self.cache, self.atlas.lock())
    }

    /// Counts a frame. Now and then it lets go of all sprites but those in use.
    pub fn age(&mut self, in_use: impl Iterator<Item = u32>) {
        if self.cache.tick() {
            in_use.for_each(|number| self.cache.mark(number));
            self.release_unmarked();
        }
    }

    pub fn release_unmarked(&mut self) {
        self.cache.sweep(&mut self.atlas.lock());
    }
}

impl Drop for Sprites {
    fn drop(&mut self) {
        self.release_unmarked();
    }
}
