#![doc = include_str!("../README.md")]
#![allow(clippy::type_complexity, reason = "Bevy's queries are spelt as types")]

mod asset;
mod build;
mod pages;
#[cfg(feature = "3d")]
mod scene;
mod sprites;
mod text;
mod typing;
mod ui;

use std::collections::HashMap;
use std::path::PathBuf;

pub use asset::BitmapFont;
use bevy::asset::AssetEventSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::sprite_render::SpriteSystems;
use bevy::ui::UiSystems;
use bevy::ui_render::RenderUiSystems;
pub use font_runtime;
use font_runtime::load::Options;
#[cfg(feature = "3d")]
pub use scene::InScene;
pub use text::{BitmapFontSource, BitmapText};
pub use typing::{Typing, TypingEvent};

/// Draws every [`BitmapText`]. Add it after Bevy's own plugins.
#[derive(Clone, Debug, Default)]
pub struct BitmapTextPlugin {
    options: HashMap<PathBuf, Options>,
}

impl BitmapTextPlugin {
    /// Says how to read the [`BitmapFont`] asset at a path, if it needs any options.
    #[must_use]
    pub fn options(mut self, path: impl Into<PathBuf>, options: Options) -> Self {
        self.options.insert(path.into(), options);
        self
    }
}

impl Plugin for BitmapTextPlugin {
    fn build(&self, app: &mut App) {
        let before_layout = (asset::follow_changes, ui::measure).chain().in_set(UiSystems::Content);
        let after_layout = (typing::type_on, build::rebuild, pages::upload).chain();
        app.init_asset::<BitmapFont>()
            .register_asset_loader(asset::Loader::new(self.options.clone()))
            .init_resource::<pages::Pages>()
            .add_observer(build::clear)
            .add_systems(PostUpdate, before_layout)
            .add_systems(
                PostUpdate,
                after_layout
                    .after(UiSystems::Layout)
                    .before(AssetEventSystems)
                    .before(VisibilitySystems::CheckVisibility),
            );
        #[cfg(feature = "3d")]
        scene::add_systems(app);
        if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
            render_app
                .add_systems(ExtractSchedule, sprites::extract.after(SpriteSystems::ExtractSprites))
                .add_systems(ExtractSchedule, ui::extract.in_set(RenderUiSystems::ExtractText));
        }
    }
}
