//! The bounds by which Bevy culls text in the world.

use std::any::TypeId;

use bevy::camera::primitives::Aabb;
use bevy::camera::visibility::VisibilityClass;
use bevy::prelude::*;

use crate::shown::InWorld;
use crate::state::Painted;
use crate::text::{BitmapText, InScene};

pub fn update_bounds(
    mut texts: Query<
        (Entity, &Painted, InWorld, &VisibilityClass, Option<&mut Aabb>),
        Or<(Changed<Painted>, Changed<InScene>)>,
    >,
    mut commands: Commands,
) {
    for (entity, painted, in_world, classes, aabb) in &mut texts {
        // A sprite or a mesh on the same entity keeps its own bounds.
        if classes.iter().any(|&class| class != TypeId::of::<BitmapText>()) {
            continue;
        }
        let [center, half] = [painted.bounds.center(), painted.bounds.half_size()]
            .map(|it| Vec3A::from(it.extend(0.0) * in_world.scale()));
        let new = Aabb { center, half_extents: half.abs() };
        match aabb {
            Some(mut aabb) => *aabb = new,
            None => _ = commands.entity(entity).try_insert(new),
        }
    }
}
