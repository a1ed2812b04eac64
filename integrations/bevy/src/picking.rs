//! A picking backend for texts in the world. Bevy's own serves the UI.

use std::any::TypeId;

use bevy::camera::visibility::VisibleEntities;
use bevy::picking::backend::ray::RayMap;
use bevy::picking::backend::{HitData, PointerHits};
use bevy::prelude::*;

use crate::shown::{InWorld, with_text};
use crate::state::{Laid, Painted, Resolved};
use crate::text::BitmapText;
use crate::typing::Typing;

/// A text is hit on its links, and anywhere in its lines if it has a `Pickable`. So a damage number
/// is never in a pointer's way.
pub fn pick_in_world(
    rays: Res<RayMap>,
    cameras: Query<(&Camera, &VisibleEntities, Has<Camera3d>)>,
    texts: Query<(InWorld, &Painted, (&Resolved, &Laid, Option<&Typing>), Has<Pickable>)>,
    mut hits: MessageWriter<PointerHits>,
) {
    for (id, ray) in rays.iter() {
        let Ok((camera, visible, is_3d)) = cameras.get(id.camera) else { continue };
        let hit_on = |&entity: &Entity| {
            let (in_world, painted, shown, is_pickable) = texts.get(entity).ok()?;
            let world_from_text = in_world.world_from_text();
            let normal = world_from_text.x_axis.cross(world_from_text.y_axis).try_normalize()?;
            let depth = normal.dot(world_from_text.translation - Vec3A::from(ray.origin))
                / normal.dot((*ray.direction).into());
            let position = ray.get_point(depth);
            let point = world_from_text.inverse().transform_point3(position).xy();
            // Lines reach beyond their ink, but not by as much as they are high.
            let line = shown.0.fonts.as_ref()?.main.font().line_height() as f32
                * shown.1.style.get_scale();
            let is_near = in_world.scene.is_some() == is_3d
                && depth >= 0.0
                && painted.bounds.inflate(line).contains(point)
                && painted.clip.is_none_or(|clip| clip.contains(point));
            let is_hit = is_near
                && with_text(shown, |text, _| {
                    let [x, y, width, height] = text.bounds();
                    is_pickable && Rect::new(x, y, x + width, y + height).contains(point)
                        || text.link_at(point.into()).is_some()
                })?;
            is_hit.then(|| {
                (entity, HitData::new(id.camera, depth, Some(position), Some((-normal).into())))
            })
        };
        let picks = Vec::from_iter(visible.iter(TypeId::of::<BitmapText>()).filter_map(hit_on));
        if !picks.is_empty() {
            hits.write(PointerHits::new(id.pointer, picks, camera.order as f32));
        }
    }
}
