//! The copies of fonts that a batch or its labels keep.

use alloc::{format, sync::Arc, vec::Vec};

use super::error::Error;
use crate::shape::{Face, OwnedFont, with_fonts};
use crate::{Font, Text};

/// So many can be lent to a text with no allocation.
const MOST_FALLBACKS: usize = 8;
/// Fonts that nothing uses stay up to these limits, so that text which comes and goes copies nothing.
const IDLE_FONTS: usize = 64;
const IDLE_BYTES: usize = 64 << 20;

#[derive(Clone)]
pub(super) struct FontSet {
    /// That of a text which names none.
    pub font: Arc<OwnedFont>,
    pub fallbacks: Vec<Arc<OwnedFont>>,
}

impl FontSet {
    pub fn new(font: Font) -> Self {
        Self { font: Arc::new(OwnedFont::new(font)), fallbacks: Vec::new() }
    }

    /// Lends a text with these fallbacks after its own.
    #[inline]
    pub fn with_fallbacks(&self, text: &Text, user: &mut dyn FnMut(&Text)) {
        if self.fallbacks.is_empty() {
            return user(text);
        }
        let (own, later) = (text.data.fallbacks, &self.fallbacks);
        let font_at = |index: usize| {
            own.get(index).copied().unwrap_or_else(|| later[index - own.len()].font())
        };
        with_fonts(own.len() + later.len(), &font_at, |fallbacks| user(&text.fallbacks(fallbacks)));
    }

    /// Whether the fallbacks could change a text.
    pub fn needs_fallbacks(&self, text: &str) -> bool {
        let face = self.font.face();
        !self.fallbacks.is_empty()
            && text.chars().any(|character| face.entry(character).is_missing())
    }
}

pub(super) struct FontCache {
    pub current: FontSet,
    /// The oldest first.
    others: Vec<Arc<OwnedFont>>,
}

impl FontCache {
    pub fn new(current: FontSet) -> Self {
        Self { current, others: Vec::new() }
    }

    pub fn set_font(&mut self, font: Font) {
        let font = self.copy_of(font).clone();
        let old = core::mem::replace(&mut self.current.font, font);
        if !self.others.iter().any(|other| Arc::ptr_eq(other, &old)) {
            self.others.push(old);
        }
    }

    pub fn set_fallbacks(&mut self, fonts: &[Font]) -> Result<(), Error> {
        if fonts.len() > MOST_FALLBACKS {
            return Err(Error(format!(
                "{} fallback fonts are too many; the most is {MOST_FALLBACKS}",
                fonts.len()
            )));
        }
        self.current.fallbacks = fonts.iter().map(|&font| self.copy_of(font).clone()).collect();
        Ok(())
    }

    /// The face of a font, and the current fonts.
    #[inline]
    pub fn face_of(&mut self, font: Font) -> (Face<'_>, &FontSet) {
        let index = self.index_of(font);
        (index.map_or(&self.current.font, |index| &self.others[index]).face(), &self.current)
    }

    pub fn copy_of(&mut self, font: Font) -> &Arc<OwnedFont> {
        self.index_of(font).map_or(&self.current.font, |index| &self.others[index])
    }

    /// Where a font is among the others, unless it is the current one.
    #[inline]
    fn index_of(&mut self, font: Font) -> Option<usize> {
        let is_same = |copy: &Arc<OwnedFont>| copy.font().id() == font.id();
        (!is_same(&self.current.font))
            .then(|| self.others.iter().position(is_same).unwrap_or_else(|| self.add(font)))
    }

    fn add(&mut self, font: Font) -> usize {
        let (mut idle, mut idle_bytes) = (0, 0);
        for index in (0..self.others.len()).rev() {
            if Arc::strong_count(&self.others[index]) == 1 {
                (idle, idle_bytes) =
                    (idle + 1, idle_bytes + size_of_val(self.others[index].font().words()));
                if idle > IDLE_FONTS || idle_bytes > IDLE_BYTES {
                    self.others.remove(index);
                }
            }
        }
        let known = self.current.fallbacks.iter().find(|copy| copy.font().id() == font.id());
        self.others.push(known.cloned().unwrap_or_else(|| Arc::new(OwnedFont::new(font))));
        self.others.len() - 1
    }
}
