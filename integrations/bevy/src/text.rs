//! The component that users spawn.

use bevy::camera::visibility::{VisibilityClass, add_visibility_class};
use bevy::prelude::*;
use font_runtime::{Font, RichText, Style};

use crate::BitmapFont;
use crate::build::Built;

/// Text in a bitmap font. It is drawn in 2D; with a [`Node`], in the UI; with `InScene`, in 3D.
///
/// The style's lengths are logical pixels, and its anchor says what lies on the entity's origin. In
/// the UI the node sets the wrap width.
#[derive(Component, Clone, Debug)]
#[require(Built, Transform, Visibility, VisibilityClass)]
#[component(on_add = add_visibility_class::<Sprite>)]
pub struct BitmapText {
    /// What it says: a string's `into()`, or parsed markup.
    pub text: RichText<'static>,
    /// Its font.
    pub font: BitmapFontSource,
    /// Fonts to try, in order, for a character that the font lacks.
    pub fallbacks: Vec<BitmapFontSource>,
    /// How it looks and flows.
    pub style: Style,
}

/// A constant font, or an asset.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum BitmapFontSource {
    /// From `include_bitfont!`.
    Constant(Font<'static>),
    /// Its text shows once it has loaded, and follows when it is reloaded.
    Asset(Handle<BitmapFont>),
}

impl From<Font<'static>> for BitmapFontSource {
    fn from(font: Font<'static>) -> Self {
        Self::Constant(font)
    }
}

impl From<Handle<BitmapFont>> for BitmapFontSource {
    fn from(handle: Handle<BitmapFont>) -> Self {
        Self::Asset(handle)
    }
}

impl BitmapText {
    /// White and unscaled.
    pub fn new(font: impl Into<BitmapFontSource>, text: impl Into<RichText<'static>>) -> Self {
        Self { text: text.into(), font: font.into(), fallbacks: Vec::new(), style: Style::new() }
    }

    /// The same, in a style.
    #[must_use]
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub(crate) fn sources(&self) -> impl Iterator<Item = &BitmapFontSource> {
        [&self.font].into_iter().chain(&self.fallbacks)
    }

    /// Its font if that has loaded, and those of its fallbacks that have.
    pub(crate) fn fonts(
        &self,
        assets: &Assets<BitmapFont>,
    ) -> Option<(Font<'static>, Vec<Font<'static>>)> {
        let loaded = |source: &BitmapFontSource| match source {
            BitmapFontSource::Constant(font) => Some(*font),
            BitmapFontSource::Asset(handle) => assets.get(handle).map(BitmapFont::font),
        };
        Some((loaded(&self.font)?, self.fallbacks.iter().filter_map(loaded).collect()))
    }
}
