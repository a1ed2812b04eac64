//! The fonts that a batch or its labels try for a character that their own lacks.

use alloc::{format, sync::Arc, vec::Vec};

use super::encode::Encoder;
use super::error::Error;
use super::font_store::FontStore;
use crate::Font;
use crate::atlas::{AtlasFont, AtlasFonts};
use crate::font::Face;
use crate::text::TextRef;

/// So many can be lent to a text with no allocation.
const MOST: usize = 8;

#[derive(Clone, Default)]
pub(super) struct Fallbacks {
    pub fonts: Vec<Arc<AtlasFont>>,
    /// A pointer, so that a program which sets none does not link all of the layout.
    add: Option<Add>,
}

type Add = fn(&mut Encoder, [f32; 2], TextRef, &Fallbacks, AtlasFonts, &FontStore);

impl Fallbacks {
    pub fn hold(fonts: &[Font], store: &FontStore) -> Result<Self, Error> {
        if fonts.len() > MOST {
            return Err(Error(format!(
                "{} fallback fonts are too many; the most is {MOST}",
                fonts.len()
            )));
        }
        let fonts = fonts.iter().map(|&font| store.hold(font)).collect::<Result<_, _>>()?;
        Ok(Self { fonts, add: Some(Encoder::add_with_fallbacks) })
    }

    /// Whether `font` lacks any of a text. If not, that can be laid out in the faster way.
    #[inline]
    pub fn are_needed(&self, font: &AtlasFont, text: &str) -> bool {
        let lacks =
            |character: char| (&font.tables).find(character).is_none() && !character.is_control();
        !self.fonts.is_empty() && text.chars().any(lacks)
    }

    /// The way to add a text, if it [needs](Self::are_needed) these.
    #[inline]
    pub fn way_to_add(&self, font: &AtlasFont, text: &str) -> Option<Add> {
        self.add.filter(|_| self.are_needed(font, text))
    }

    pub fn lend<'a>(&'a self, own: Font<'a>, user: impl FnOnce(&[Font<'a>])) {
        let fonts: [Font; MOST] = core::array::from_fn(|index| {
            self.fonts.get(index).map_or(own, |font| font.tables.font())
        });
        user(&fonts[..self.fonts.len()]);
    }
}
