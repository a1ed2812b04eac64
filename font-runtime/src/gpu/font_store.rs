//! The fonts that a batch and its layers share, and the glyph numbers that each has.

use alloc::{format, sync::Arc, vec::Vec};
use core::ops::Range;
use core::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::ascii::Ascii;
use super::atlas::{self, Atlas};
use super::error::Error;
use super::instance::GLYPH_LIMIT;
use crate::Font;
use crate::layout::Library;
use crate::tables::Tables;

/// Fonts that no text uses stay for a while, so that text that comes and goes expands nothing.
const IDLE_FONTS: usize = 8;
const IDLE_BYTES: usize = 32 << 20;

pub(super) struct GpuFont {
    pub id: u64,
    pub tables: Tables,
    pub first_glyph: u32,
    /// In the atlas.
    pub bytes: usize,
    pub is_mask: bool,
    pub ascii: Ascii,
    /// Left, top, right and bottom, from the pen, of a box that holds any glyph's ink.
    pub ink_bounds: [i64; 4],
}

impl GpuFont {
    fn new(font: Font, first_glyph: u32, bytes: usize) -> Self {
        let (packed, tables) = (font.packed(), Tables::new(font, first_glyph));
        let ink_bounds = (0..packed.glyph_count())
            .map(|glyph| packed.metrics_out_of_line(glyph))
            .fold([0; 4], |all: [i64; 4], ink| {
                let (left, top) = (i64::from(ink.left), i64::from(ink.top));
                [
                    all[0].min(left),
                    all[1].min(top),
                    all[2].max(left + i64::from(ink.width)),
                    all[3].max(top + i64::from(ink.height)),
                ]
            });
        Self {
            id: font.id(),
            ascii: Ascii::new(&tables),
            tables,
            first_glyph,
            bytes,
            is_mask: packed.is_mask,
            ink_bounds,
        }
    }

    pub fn glyph_range(&self) -> Range<u32> {
        self.first_glyph..self.first_glyph + self.tables.glyphs.len() as u32
    }
}

/// Fonts that include every one that the text being laid out names.
#[derive(Clone, Copy)]
pub(super) struct Held<'a>(pub &'a [Arc<GpuFont>]);

impl<'a> Held<'a> {
    #[inline]
    pub fn get(self, font: Font) -> &'a GpuFont {
        self.0
            .iter()
            .find(|held| held.id == font.id())
            .expect("a text's fonts are held before it is laid out")
    }
}

impl<'a> Library<'a> for Held<'a> {
    type Face = &'a Tables;

    #[inline]
    fn face(self, font: Font<'a>) -> &'a Tables {
        &self.get(font).tables
    }
}

#[derive(Default)]
struct Contents {
    /// Least recently asked for first.
    fonts: Vec<Arc<GpuFont>>,
}

pub(super) struct FontStore {
    contents: Mutex<Contents>,
    capacity: usize,
    /// Counts the changes to `contents`. It is written under the lock, but read each frame without.
    generation: AtomicUsize,
}

impl FontStore {
    pub fn new(max_layers: u32) -> Self {
        // One layer is spare for GL's sake, and the shaders address bytes with an `i32`.
        let layers = max_layers.saturating_sub(1).min(1023) as usize;
        Self {
            contents: Mutex::default(),
            generation: AtomicUsize::new(0),
            capacity: layers * atlas::WIDTH * atlas::LAYER_HEIGHT,
        }
    }

    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The stored copy of a font, which keeps its glyph numbers for as long as it is held.
    pub fn hold(&self, font: Font) -> Result<Arc<GpuFont>, Error> {
        let mut contents = self.lock();
        let held = match contents.fonts.iter().position(|stored| stored.id == font.id()) {
            Some(index) => contents.fonts.remove(index),
            None => {
                self.generation.fetch_add(1, Ordering::Relaxed);
                contents.drop_idle(IDLE_FONTS);
                Arc::new(contents.admit(font, self.capacity).or_else(|_| {
                    contents.drop_idle(0);
                    contents.admit(font, self.capacity)
                })?)
            }
        };
        contents.fonts.push(held.clone());
        Ok(held)
    }

    #[inline]
    pub fn generation(&self) -> usize {
        self.generation.load(Ordering::Relaxed)
    }

    /// The atlas and its generation, unless that is still `known`.
    pub fn atlas_after(&self, known: usize) -> Option<(Atlas, usize)> {
        let contents = self.lock();
        (self.generation() != known).then(|| (Atlas::new(&contents.fonts), self.generation()))
    }
}

impl Contents {
    fn drop_idle(&mut self, keep: usize) {
        let (mut count, mut bytes) = (0, 0);
        for index in (0..self.fonts.len()).rev() {
            if Arc::strong_count(&self.fonts[index]) == 1 {
                (count, bytes) = (count + 1, bytes + self.fonts[index].bytes);
                if count > keep || bytes > IDLE_BYTES {
                    self.fonts.remove(index);
                }
            }
        }
    }

    fn admit(&self, font: Font, capacity: usize) -> Result<GpuFont, Error> {
        let packed = font.packed();
        let (bytes, count) = (atlas::bytes_needed(&packed), packed.glyph_count());
        let spare = capacity - self.fonts.iter().map(|stored| stored.bytes).sum::<usize>();
        if bytes > spare {
            return Err(Error(format!(
                "the font needs {bytes} bytes of texture, but the device has room for {spare}; keep fewer glyphs with `subset`"
            )));
        }
        let taken = || self.fonts.iter().map(|stored| stored.glyph_range());
        let is_free = |&first: &u32| {
            first + count <= GLYPH_LIMIT
                && taken().all(|range| first >= range.end || first + count <= range.start)
        };
        match taken().map(|range| range.end).chain([1]).filter(is_free).min() {
            Some(first_glyph) => Ok(GpuFont::new(font, first_glyph, bytes)),
            None => Err(Error(format!(
                "the fonts in use leave no room for {count} more glyphs, of {GLYPH_LIMIT} in all"
            ))),
        }
    }
}
