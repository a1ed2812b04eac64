//! A text's fonts, held for as long as it needs them.

use std::sync::Arc;

use font_runtime::load::LoadedFont;
use font_runtime::{Font, Paragraph, RichText, Style, Text};

#[derive(Clone, Debug)]
pub enum Held {
    Constant(Font<'static>),
    Asset(Arc<LoadedFont>),
}

impl Held {
    pub fn font(&self) -> Font<'_> {
        match self {
            Self::Constant(font) => *font,
            Self::Asset(loaded) => loaded.font(),
        }
    }
}

/// By address, which is quick for a font of any size.
impl PartialEq for Held {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.font().words(), other.font().words())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fonts {
    pub main: Held,
    pub fallbacks: Vec<Held>,
}

impl Fonts {
    pub fn fallbacks(&self) -> Vec<Font<'_>> {
        self.fallbacks.iter().map(Held::font).collect()
    }

    /// Lends some words in these fonts.
    pub fn with_text<R>(&self, words: &RichText, style: &Style, read: impl FnOnce(Text) -> R) -> R {
        read(Text::rich(self.main.font(), words, style).fallbacks(&self.fallbacks()))
    }
}

self_cell::self_cell! {
    /// A paragraph, with the fonts that it borrows.
    pub struct KeptParagraph {
        owner: Fonts,
        #[covariant]
        dependent: Paragraph,
    }
}

impl KeptParagraph {
    pub fn of(fonts: &Fonts, words: RichText<'static>, style: &Style) -> Self {
        Self::new(fonts.clone(), |fonts| {
            Paragraph::new(fonts.main.font(), words, style).fallbacks(&fonts.fallbacks())
        })
    }

    pub fn get(&self) -> &Paragraph<'_> {
        self.borrow_dependent()
    }

    pub fn edit<R>(&mut self, edit: impl FnOnce(&mut Paragraph) -> R) -> R {
        self.with_dependent_mut(|_, paragraph| edit(paragraph))
    }
}
