//! Gathering the texts that each camera sees.

use std::any::TypeId;

use bevy::camera::visibility::VisibleEntities;
use bevy::ecs::query::QueryData;
use bevy::math::Affine3A;
use bevy::prelude::*;
use bevy::render::Extract;
use bevy::sprite::Text2dShadow;
use bevy::ui::ComputedStackIndex;
use bevy::ui_render::stack_z_offsets;

use super::frame::{Depth, Frame, Seen};
use crate::shown::{InWorld, screen_from_text};
use crate::state::{Laid, Painted, Resolved};
use crate::text::BitmapText;

#[derive(QueryData)]
pub struct Looks {
    painted: &'static Painted,
    shadow: Option<&'static TextShadow>,
    shadow_2d: Option<&'static Text2dShadow>,
}

impl<'w> LooksItem<'w, '_> {
    fn seen(&self, world_from_text: Affine3A, screen_clip: Option<Rect>) -> Seen<'w> {
        let shadow_2d = self.shadow_2d.map(|it| (it.offset * vec2(1.0, -1.0), it.color));
        let shadow = self.shadow.map(|it| (it.offset, it.color)).or(shadow_2d);
        Seen { painted: self.painted, world_from_text, screen_clip, shadow }
    }
}

/// Each camera's texts go from back to front, so that its phase can draw neighbours at once.
pub fn world(
    mut frame: ResMut<Frame>,
    cameras: Extract<Query<(Entity, &Camera, &GlobalTransform, &VisibleEntities, Has<Camera3d>)>>,
    texts: Extract<Query<(Looks, InWorld), Without<Node>>>,
) {
    frame.clear();
    for (camera, _, eye, visible, is_3d) in cameras.iter().filter(|it| it.1.is_active) {
        let toward_eye = if is_3d { eye.back() } else { Dir3::Z };
        let mut seen =
            Vec::from_iter(visible.iter(TypeId::of::<BitmapText>()).filter_map(|&entity| {
                let (looks, in_world) =
                    texts.get(entity).ok().filter(|it| it.1.scene.is_some() == is_3d)?;
                let text = looks.seen(in_world.world_from_text(), None);
                let middle = if is_3d { text.painted.bounds.center() } else { Vec2::ZERO };
                Some((text.world_from_text.transform_point3(middle.extend(0.0)), entity, text))
            }));
        seen.sort_by(|a, b| a.0.dot(*toward_eye).total_cmp(&b.0.dot(*toward_eye)));
        for (middle, entity, text) in &seen {
            frame.add(
                camera,
                *entity,
                if is_3d { Depth::Scene(*middle) } else { Depth::Flat(middle.z) },
                text,
            );
        }
    }
}

#[derive(QueryData)]
pub struct InUi {
    entity: Entity,
    looks: Looks,
    resolved: &'static Resolved,
    laid: &'static Laid,
    node: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
    visibility: &'static InheritedVisibility,
    index: &'static ComputedStackIndex,
    camera: &'static ComputedUiTargetCamera,
    target: &'static ComputedUiRenderTargetInfo,
}

/// The upright rectangle that holds one which is transformed.
fn hull(Rect { min, max }: Rect, transform: bevy::math::Affine2) -> Rect {
    let corners = [min, max, min.with_x(max.x), max.with_x(min.x)];
    corners.into_iter().fold(Rect::EMPTY, |all, it| all.union_point(transform.transform_point2(it)))
}

impl<'w> InUiItem<'w, '_> {
    fn seen(&self) -> Option<Seen<'w>> {
        let mut clip = Rect::from_corners(Vec2::ZERO, self.target.physical_size().as_vec2());
        if let Some(inherited) = self.clip {
            clip = clip.intersect(inherited.clip);
        }
        if self.laid.window.is_some() {
            clip = clip.intersect(hull(self.node.content_box(), self.transform.affine()));
        }
        let flat = screen_from_text(self.node, self.transform, self.resolved.rules.density);
        let whole = Affine3A::from_mat3_translation(
            Mat3::from_mat2(flat.matrix2),
            flat.translation.extend(0.0),
        );
        let text = self.looks.seen(whole, Some(clip));
        let reach = 1.0 + text.shadow.map_or(0.0, |(offset, _)| offset.abs().max_element());
        let is_within = !hull(text.painted.bounds.inflate(reach), flat).intersect(clip).is_empty();
        is_within.then_some(text)
    }
}

pub fn ui(mut frame: ResMut<Frame>, texts: Extract<Query<InUi, With<Node>>>) {
    let shown = texts.iter().filter(|text| text.visibility.get() && !text.node.is_empty());
    let mut seen = Vec::from_iter(
        shown.filter_map(|it| Some((it.camera.get()?, it.index.0, it.entity, it.seen()?))),
    );
    seen.sort_unstable_by_key(|it| (it.0, it.1));
    for (camera, index, entity, text) in &seen {
        frame.add(*camera, *entity, Depth::Ui(*index as f32 + stack_z_offsets::TEXT), text);
    }
}
