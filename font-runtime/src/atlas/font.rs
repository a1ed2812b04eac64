//! A font that an atlas holds.

use alloc::{sync::Arc, vec, vec::Vec};
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use crate::Font;
use crate::bitmap::{Picture, Variant, box_glyphs};
use crate::font::{Library, Tables};
use crate::math::Bounds;

/// The ink, and silhouettes with a spread of 0 to 8, with no emphasis.
const COMMON_VARIANTS: usize = 10;

/// A font of up to this many bytes has all of a variant made at once, which spares checking each
/// quad in each frame.
const SMALL_FONT_BYTES: usize = 32 << 10;

/// Its sprites keep their numbers for as long as anyone holds this.
pub(crate) struct AtlasFont {
    pub id: u64,
    pub is_mask: bool,
    /// For each common variant, the number of glyph 0's sprite, or 0 if it has not been asked for.
    first_sprites: [AtomicU32; COMMON_VARIANTS],
    is_whole: AtomicBool,
    /// From the pen, a box that holds any glyph's ink.
    pub ink_bounds: Bounds,
    /// The most that a glyph and its kerning move the pen.
    pub widest_step: i64,
    /// Of the pictures of its ink.
    pub bytes: usize,
    /// By glyph: whether it is a box-drawing or block character.
    pub(super) draws_boxes: Vec<bool>,
    pub tables: Tables,
}

impl AtlasFont {
    pub(super) fn new(font: Font, ink_bounds: Bounds, bytes: usize) -> Self {
        let packed = font.packed();
        let mut draws_boxes = vec![false; packed.glyph_count() as usize];
        box_glyphs(&packed).for_each(|glyph| draws_boxes[glyph as usize] = true);
        let tables = Tables::new(font);
        let advance = tables.glyphs.iter().fold(0, |widest, entry| entry.advance.max(widest));
        let kerning = packed.kerning_pairs().fold(0, |widest, pair| pair.2.max(widest));
        Self {
            widest_step: i64::from(advance) + i64::from(kerning),
            id: font.id(),
            is_mask: packed.is_mask,
            first_sprites: Default::default(),
            is_whole: AtomicBool::new(false),
            ink_bounds,
            bytes,
            draws_boxes,
            tables,
        }
    }

    pub(super) fn glyph_count(&self) -> u32 {
        self.tables.glyphs.len() as u32
    }

    /// Whether every sprite of every numbered variant is made.
    #[inline(always)]
    pub fn is_whole(&self) -> bool {
        self.is_whole.load(Ordering::Relaxed)
    }

    pub(super) fn set_whole(&self, is_whole: bool) {
        self.is_whole.store(is_whole, Ordering::Relaxed);
    }

    pub(super) fn is_small(&self) -> bool {
        self.bytes <= SMALL_FONT_BYTES
    }

    /// The simplest variant that looks the same, as a mask is its own silhouette.
    #[inline(always)]
    pub fn simplest(&self, variant: Variant) -> Variant {
        match variant.picture {
            Picture::Silhouette { spread: 0 } if self.is_mask => {
                Variant { picture: Picture::Ink, ..variant }
            }
            _ => variant,
        }
    }

    #[inline(always)]
    fn slot(&self, variant: Variant) -> Option<&AtomicU32> {
        let slot = match self.simplest(variant).picture {
            _ if !variant.emphasis.is_none() => return None,
            Picture::Ink => 0,
            Picture::Silhouette { spread } => 1 + spread as usize,
            Picture::Hollow { .. } => return None,
        };
        self.first_sprites.get(slot)
    }

    /// The number of glyph 0's sprite, if a variant is common and the atlas has numbered it. The
    /// rest follow it. For other variants, ask the atlas.
    #[inline(always)]
    pub fn first_sprite(&self, variant: Variant) -> Option<u32> {
        match self.slot(variant)?.load(Ordering::Relaxed) {
            0 => None,
            first => Some(first),
        }
    }

    pub(super) fn set_first_sprite(&self, variant: Variant, first: u32) {
        if let Some(slot) = self.slot(variant) {
            slot.store(first, Ordering::Relaxed);
        }
    }
}

/// Fonts that include every one that the text being drawn names.
#[derive(Clone, Copy)]
pub(crate) struct AtlasFonts<'a>(pub &'a [Arc<AtlasFont>]);

impl<'a> AtlasFonts<'a> {
    #[inline(always)]
    pub fn get(self, font: Font) -> &'a AtlasFont {
        match self.0 {
            [only] => only,
            _ => self.search(font),
        }
    }

    #[inline(never)]
    fn search(self, font: Font) -> &'a AtlasFont {
        self.0.iter().find(|held| held.id == font.id()).expect("a text's fonts are held")
    }
}

impl<'a> Library<'a> for AtlasFonts<'a> {
    type Face = &'a Tables;

    #[inline(always)]
    fn face(&self, font: Font<'a>) -> &'a Tables {
        &self.get(font).tables
    }
}
