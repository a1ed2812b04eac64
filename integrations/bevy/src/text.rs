//! The components that users spawn.

use bevy::camera::visibility::{VisibilityClass, add_visibility_class};
use bevy::prelude::*;
use font_runtime::{Font, RichText, Style};

use crate::asset::BitmapFont;
use crate::state::{Laid, Painted, Resolved};

/// Text in a bitmap font. It is drawn in 2D; with a [`Node`], in the UI; with [`InScene`], in 3D.
///
/// The style's lengths are logical pixels, and its anchor says what lies on the entity's origin. In
/// the UI the node sets the wrap width, unless the style asks for an infinite one.
///
/// It obeys Bevy's `TextColor`, `TextShadow`, `Text2dShadow` and `TextLayout`, and in the world
/// `Anchor` and `TextBounds`.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque, Component, Default, Clone, Debug)]
#[require(Resolved, Laid, Painted, Transform, Visibility, VisibilityClass)]
#[component(on_add = add_visibility_class::<BitmapText>)]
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

/// Empty, in the built-in `MONO`.
impl Default for BitmapText {
    fn default() -> Self {
        Self::new(font_runtime::fonts::MONO, "")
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
}

/// Puts the entity's [`BitmapText`] in the 3D scene: unlit, in its x-y plane, and read from +z.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[reflect(Component, Clone, Debug)]
pub struct InScene {
    /// So many of the text's pixels make one unit of the world.
    pub pixels_per_unit: f32,
}

/// Shrinks the entity's [`BitmapText`] until it fits its node, or in the world its `TextBounds`.
///
/// A pixel font goes down by whole scales, and any other freely. What still does not fit ends in an ellipsis.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component, Default, Clone, Debug)]
pub struct ShrinkToFit;
