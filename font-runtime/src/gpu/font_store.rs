//! The fonts that a batch and its layers share, and the glyph numbers that each has.

use alloc::{format, sync::Arc, vec::Vec};
use core::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::atlas::{self, Atlas};
use super::error::Error;
use super::instance::GLYPH_LIMIT;
use crate::Font;
use crate::layout::{Face, Library};
use crate::tables::Tables;

/// Fonts that no text uses stay for a while, so that text that comes and goes expands nothing.
const IDLE_FONTS: usize = 8;
const IDLE_BYTES: usize = 32 << 20;

/// What the fastest path needs to know of one byte of text.
#[derive(Clone, Copy, Default)]
pub(super) struct ByteEntry {
    pub glyph: u32,
    pub advance: u16,
    /// 1 if the glyph has ink, else 0.
    pub quads: u8,
    /// 1 unless the byte is printable ASCII that takes room and, if it is the space, is blank.
    pub is_other: u8,
}

pub(super) struct GpuFont {
    pub id: u64,
    pub tables: Tables,
    pub first_glyph: u32,
    /// In the atlas.
    pub bytes: usize,
    pub is_mask: bool,
    pub is_kerned: bool,
    pub by_byte: [ByteEntry; 256],
    pub widest_ascii: u16,
    pub line_height: u32,
    /// Left, top, right and bottom, from the pen, of a box that holds any glyph's ink.
    pub ink_bounds: [i64; 4],
}

impl GpuFont {
    fn new(font: Font, first_glyph: u32, bytes: usize) -> Self {
        let (packed, tables) = (font.packed(), Tables::new(font, first_glyph));
        let mut by_byte = [ByteEntry { is_other: 1, ..ByteEntry::default() }; 256];
        for byte in b' '..=b'~' {
            let entry = (&tables).find(byte.into()).unwrap_or((&tables).fallback());
            by_byte[usize::from(byte)] = ByteEntry {
                glyph: entry.glyph,
                advance: entry.advance,
                quads: entry.has_ink.into(),
                is_other: (entry.advance == 0 || byte == b' ' && entry.has_ink).into(),
            };
        }
        let ink_bounds = (0..packed.glyph_count()).map(|glyph| packed.metrics(glyph)).fold(
            [0; 4],
            |all: [i64; 4], ink| {
                let (left, top) = (i64::from(ink.left), i64::from(ink.top));
                [
                    all[0].min(left),
                    all[1].min(top),
                    all[2].max(left + i64::from(ink.width)),
                    all[3].max(top + i64::from(ink.height)),
                ]
            },
        );
        let widest_ascii = by_byte.iter().map(|entry| entry.advance).max().unwrap_or(0);
        let (is_mask, is_kerned) = (packed.is_mask, packed.is_kerned());
        Self {
            id: font.id(),
            tables,
            first_glyph,
            bytes,
            is_mask,
            is_kerned,
            by_byte,
            widest_ascii,
            line_height: font.line_height(),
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
    generation: u64,
}

pub(super) struct FontStore {
    contents: Mutex<Contents>,
    capacity: usize,
}

impl FontStore {
    pub fn new(max_layers: u32) -> Self {
        // One layer is spare for GL's sake, and the shaders address bytes with an `i32`.
        let layers = max_layers.saturating_sub(1).min(1023) as usize;
        Self { contents: Mutex::default(), capacity: layers * atlas::WIDTH * atlas::LAYER_HEIGHT }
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
                contents.generation += 1;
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

    /// The atlas and its generation, unless that is still `known`.
    pub fn atlas_after(&self, known: u64) -> Option<(Atlas, u64)> {
        let contents = self.lock();
        (contents.generation != known).then(|| (Atlas::new(&contents.fonts), contents.generation))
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
