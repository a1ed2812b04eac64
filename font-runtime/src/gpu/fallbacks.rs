//! The fonts that a batch or its labels try for a character that their own lacks.

use alloc::{format, sync::Arc, vec::Vec};

use super::error::Error;
use super::font_store::FontStore;
use crate::Font;
use crate::atlas::AtlasFont;
use crate::font::Face;

/// So many can be lent to a text with no allocation.
const MOST: usize = 8;

#[derive(Clone, Default)]
pub(super) struct Fallbacks(pub Vec<Arc<AtlasFont>>);

impl Fallbacks {
    pub fn hold(fonts: &[Font], store: &FontStore) -> Result<Self, Error> {
        if fonts.len() > MOST {
            return Err(Error(format!(
                "{} fallback fonts are too many; the most is {MOST}",
                fonts.len()
            )));
        }
        fonts.iter().map(|&font| store.hold(font)).collect::<Result<_, _>>().map(Self)
    }

    /// Whether `font` lacks any of a text. If not, that can be laid out in the faster way.
    #[inline]
    pub fn are_needed(&self, font: &AtlasFont, text: &str) -> bool {
        let lacks =
            |character: char| (&font.tables).find(character).is_none() && !character.is_control();
        !self.0.is_empty() && text.chars().any(lacks)
    }

    pub fn lend<'a>(&'a self, own: Font<'a>, user: impl FnOnce(&[Font<'a>])) {
        let fonts: [Font; MOST] =
            core::array::from_fn(|index| self.0.get(index).map_or(own, |font| font.tables.font()));
        user(&fonts[..self.0.len()]);
    }
}
