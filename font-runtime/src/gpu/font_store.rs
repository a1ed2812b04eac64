//! The atlas that a batch and its layers share, and which fonts stay in it.

use alloc::{format, sync::Arc, vec::Vec};
use core::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::error::Error;
use super::instance::Instance;
use crate::Font;
use crate::atlas::sprite::SPRITE_LIMIT;
use crate::atlas::{Atlas, AtlasFont, Refusal};
use crate::bitmap::Variant;

/// Fonts that no text uses stay for a while, so that text that comes and goes expands nothing.
const IDLE_FONTS: usize = 8;
const IDLE_BYTES: usize = 32 << 20;
/// So that a program which asks in every frame for a font that is too large pays only once.
const REMEMBERED_REFUSALS: usize = 16;

struct Refused {
    font_id: u64,
    /// Of the fonts in use then. Until that falls, the answer is the same.
    busy_bytes: usize,
    refusal: Refusal,
}

pub(super) struct Contents {
    pub atlas: Atlas,
    refused: Vec<Refused>,
}

pub(super) struct FontStore {
    contents: Mutex<Contents>,
    /// Counts the changes to the atlas. It is written under the lock, but read each frame without.
    version: AtomicUsize,
}

impl FontStore {
    pub fn new(most_pages: u32) -> Self {
        let contents = Contents { atlas: Atlas::new(most_pages), refused: Vec::new() };
        Self { contents: Mutex::new(contents), version: AtomicUsize::new(0) }
    }

    pub fn lock(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn version(&self) -> usize {
        self.version.load(Ordering::Relaxed)
    }

    fn note_change(&self) {
        self.version.fetch_add(1, Ordering::Relaxed);
    }

    /// The atlas's copy of a font, which stays there for as long as it is held.
    pub fn hold(&self, font: Font) -> Result<Arc<AtlasFont>, Error> {
        let Contents { atlas, refused } = &mut *self.lock();
        if let Some(held) = atlas.get(font) {
            return Ok(held);
        }
        let busy_bytes = atlas.fonts().filter(|font| !is_idle(font)).map(|font| font.bytes).sum();
        refused.retain(|refused| refused.busy_bytes <= busy_bytes);
        if let Some(earlier) = refused.iter().find(|refused| refused.font_id == font.id()) {
            return Err(explain(earlier.refusal));
        }
        self.note_change();
        drop_idle(atlas, IDLE_FONTS);
        let added = atlas.add(font).or_else(|refusal| match refusal {
            Refusal::NoRoom { bytes, capacity } if bytes > capacity => Err(refusal),
            _ if drop_idle(atlas, 0) => atlas.add(font),
            _ => Err(refusal),
        });
        added.map_err(|refusal| {
            if refused.len() == REMEMBERED_REFUSALS {
                refused.remove(0);
            }
            refused.push(Refused { font_id: font.id(), busy_bytes, refusal });
            explain(refusal)
        })
    }

    /// The number of the first sprite of a font's variant, unless the numbers have run out.
    #[cold]
    pub fn number(&self, font: &AtlasFont, variant: Variant) -> Option<u32> {
        let atlas = &mut self.lock().atlas;
        if let Some(first) = atlas.first_sprite(font, variant) {
            return Some(first);
        }
        self.note_change();
        atlas
            .number(font, variant)
            .or_else(|| drop_idle(atlas, 0).then(|| atlas.number(font, variant))?)
    }

    /// Draws in the sprites of some quads that the atlas lacks, and says if all had room.
    pub fn make_sprites(&self, atlas: &mut Atlas, quads: &[Instance], are_reduced: bool) -> bool {
        let mut is_complete = true;
        let mut numbers = quads.iter().map(Instance::sprite);
        while let Some(number) = numbers.find(|&number| !atlas.has(number, are_reduced)) {
            if atlas.make(number, are_reduced).is_some() {
                self.note_change();
            } else if drop_idle(atlas, 0) {
                self.note_change();
                is_complete &= atlas.make(number, are_reduced).is_some();
            } else {
                is_complete = false;
            }
        }
        is_complete
    }
}

fn is_idle(font: &Arc<AtlasFont>) -> bool {
    Arc::strong_count(font) == 1
}

/// Keeps at most so many idle fonts, the latest asked for, and says whether any went.
#[inline(never)]
fn drop_idle(atlas: &mut Atlas, keep: usize) -> bool {
    let (mut count, mut bytes, before) = (0, 0, atlas.evictions);
    let font_count = atlas.fonts().len();
    for index in (0..font_count).rev() {
        let Some(font) = atlas.fonts().nth(index).filter(|font| is_idle(font)) else { continue };
        (count, bytes) = (count + 1, bytes + font.bytes);
        if count > keep || bytes > IDLE_BYTES {
            atlas.remove(index);
        }
    }
    if atlas.evictions != before {
        atlas.shrink();
    }
    atlas.evictions != before
}

fn explain(refusal: Refusal) -> Error {
    Error(match refusal {
        Refusal::NoRoom { bytes, capacity } => format!(
            "the font needs {bytes} bytes of texture, and the device's {capacity} have no room for it; keep fewer glyphs with `subset`"
        ),
        Refusal::TooManyGlyphs(count) => {
            format!(
                "the fonts in use leave no room for {count} more glyphs, of {SPRITE_LIMIT} in all"
            )
        }
    })
}
