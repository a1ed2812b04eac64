#![doc = include_str!("../README.md")]
#![allow(clippy::type_complexity, reason = "Bevy's queries are spelt as types")]

mod asset;
mod culling;
mod field;
mod fonts;
mod layout;
mod links;
mod loader;
mod log;
mod measure;
mod paint;
mod picking;
mod placement;
mod render;
mod resolve;
mod shown;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod typing;

use std::path::PathBuf;

pub use asset::BitmapFont;
use bevy::camera::visibility::VisibilitySystems;
use bevy::picking::PickingSystems;
use bevy::picking::hover::HoverMap;
use bevy::prelude::*;
use bevy::text::EditableTextSystems;
use bevy::ui::UiSystems;
pub use field::{FieldSubmit, TextField};
pub use font_runtime;
use font_runtime::load::Options;
pub use links::{LinkClick, LinkOut, LinkOver};
pub use log::TextLog;
pub use text::{BitmapFontSource, BitmapText, InScene, ShrinkToFit};
pub use typing::{Typing, TypingEvent};

/// What most programs need, by names that are not in Bevy's prelude.
pub mod prelude {
    pub use font_runtime::load::Options as FontOptions;
    pub use font_runtime::{
        Align, Color as InkColor, Markup, RichText, Span, Style, fonts, include_bitfont,
    };

    pub use crate::{
        BitmapFont, BitmapText, BitmapTextPlugin, FieldSubmit, InScene, LinkClick, LinkOut,
        LinkOver, ShrinkToFit, TextField, TextLog, Typing, TypingEvent,
    };
}

/// Draws every [`BitmapText`]. Add it after Bevy's own plugins.
#[derive(Clone, Debug, Default)]
pub struct BitmapTextPlugin {
    options: Vec<(PathBuf, Options)>,
}

impl BitmapTextPlugin {
    /// Says how to read the [`BitmapFont`] asset at a path, wherever that is loaded.
    #[must_use]
    pub fn options(mut self, path: impl Into<PathBuf>, options: Options) -> Self {
        self.options.push((path.into(), options));
        self
    }
}

impl Plugin for BitmapTextPlugin {
    fn build(&self, app: &mut App) {
        let (has_logs, has_fields) =
            (any_with_component::<TextLog>, any_with_component::<TextField>);
        let edit_fields = (
            field::take_edits.before(EditableTextSystems),
            field::apply_edits.after(EditableTextSystems),
            field::measure,
        );
        let before_layout = (
            asset::track_reloads,
            resolve::follow_assets,
            resolve::resolve,
            measure::measure_labels,
            log::make_scrollable.run_if(has_logs),
            edit_fields.chain().run_if(has_fields),
        );
        let after_layout = (
            layout::fit,
            typing::type_on.run_if(any_with_component::<Typing>),
            log::scroll.run_if(has_logs),
            field::show.run_if(has_fields),
            paint::paint.after(TransformSystems::Propagate),
            culling::update_bounds,
        );
        app.init_asset::<BitmapFont>()
            .register_asset_loader(loader::BitmapFontLoader::new(self.options.clone()))
            .register_type::<(BitmapText, InScene, ShrinkToFit, Typing, TextLog, TextField)>()
            .init_resource::<asset::Reloads>()
            .init_resource::<paint::Atlas>()
            .init_resource::<links::Pointed>()
            .add_observer(placement::place)
            .add_observer(placement::return_to_world)
            .add_observer(resolve::start_afresh)
            .add_observer(field::on_key)
            .add_observer(field::on_remove)
            .add_observer(links::on_press)
            .add_observer(links::on_click)
            .add_systems(
                PreUpdate,
                (
                    picking::pick_in_world.in_set(PickingSystems::Backend),
                    links::hover.in_set(PickingSystems::PostHover),
                )
                    .run_if(resource_exists::<HoverMap>),
            )
            .add_systems(PostUpdate, before_layout.chain().in_set(UiSystems::Content))
            .add_systems(
                PostUpdate,
                after_layout
                    .chain()
                    .after(UiSystems::PostLayout)
                    // Until then, each text still has the visibility of the last frame.
                    .before(VisibilitySystems::VisibilityPropagate),
            );
        render::add_to(app);
    }
}
