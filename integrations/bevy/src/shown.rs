//! A text as it now shows, and where that lies.

use bevy::ecs::query::QueryData;
use bevy::math::{Affine2, Affine3A};
use bevy::prelude::*;
use font_runtime::Text;

use crate::state::{Laid, Resolved};
use crate::text::InScene;
use crate::typing::Typing;

/// Lends the text with its position, unless its font has yet to load.
pub fn with_text<R>(
    (resolved, laid, typing): (&Resolved, &Laid, Option<&Typing>),
    read: impl FnOnce(Text, Vec2) -> R,
) -> Option<R> {
    let fonts = resolved.fonts.as_ref()?;
    Some(match (&laid.paragraph, &laid.window, typing.and_then(Typing::typewriter)) {
        (Some(kept), Some(window), _) => {
            read(kept.get().text().only_lines(window.lines.clone()), window.position)
        }
        (.., Some(typewriter)) => read(typewriter.text(), Vec2::ZERO),
        (Some(kept), ..) => read(kept.get().text(), Vec2::ZERO),
        (None, ..) => fonts.with_text(&resolved.words, &laid.style, |text| read(text, Vec2::ZERO)),
    })
}

/// Where a text in the world lies.
#[derive(QueryData)]
pub struct InWorld {
    pub transform: &'static GlobalTransform,
    pub scene: Option<&'static InScene>,
}

impl InWorldItem<'_, '_> {
    /// From the text's lengths to the entity's.
    pub fn scale(&self) -> Vec3 {
        let unit = self.scene.map_or(1.0, |scene| scene.pixels_per_unit.recip());
        vec3(unit, -unit, 1.0)
    }

    pub fn world_from_text(&self) -> Affine3A {
        self.transform.affine() * Affine3A::from_scale(self.scale())
    }
}

/// From the text's lengths to the physical pixels of a node's camera.
pub fn screen_from_text(
    node: &ComputedNode,
    transform: &UiGlobalTransform,
    density: f32,
) -> Affine2 {
    let corner = node.content_box().min;
    let whole = transform.affine()
        * Affine2::from_scale_angle_translation(Vec2::splat(density), 0.0, corner);
    Affine2 { translation: whole.translation.round(), ..whole }
}
