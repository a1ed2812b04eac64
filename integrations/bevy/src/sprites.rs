//! Text in 2D, as slices of sprites.

use bevy::math::Affine3A;
use bevy::prelude::*;
use bevy::render::Extract;
use bevy::sprite_render::{
    ExtractedSlice, ExtractedSlices, ExtractedSprite, ExtractedSpriteKind, ExtractedSprites,
};
use font_runtime::snap_scale;

use crate::build::Built;
use crate::pages::Pages;

#[cfg(feature = "3d")]
type In2d = (Without<Node>, Without<crate::InScene>);
#[cfg(not(feature = "3d"))]
type In2d = Without<Node>;

/// How a camera's physical pixels lie in the world.
struct PixelGrid {
    corner: Vec2,
    pixel: f32,
    /// What makes a logical pixel a whole number of physical ones.
    correction: f32,
}

impl PixelGrid {
    fn of((camera, transform): (&Camera, &GlobalTransform)) -> Option<Self> {
        let (viewport, density) =
            (camera.logical_viewport_rect()?, camera.target_scaling_factor()?);
        let [corner, far] =
            [viewport.min, viewport.max].map(|at| camera.viewport_to_world_2d(transform, at).ok());
        let pixel = corner?.distance(far?) / (viewport.size().length() * density);
        Some(Self { corner: corner?, pixel, correction: snap_scale(density) / density })
    }

    fn snapped(&self, mut transform: Affine3A) -> Affine3A {
        let pixels = ((transform.translation.truncate() - self.corner) / self.pixel).round();
        transform.translation =
            (self.corner + pixels * self.pixel).extend(transform.translation.z).into();
        transform * Affine3A::from_scale(Vec3::splat(self.correction))
    }
}

pub fn extract(
    mut commands: Commands,
    // Bevy wants an entity for each sprite. Keeping them spares spawning thousands in each frame.
    mut render_entities: Local<Vec<Entity>>,
    mut sprites: ResMut<ExtractedSprites>,
    mut slices: ResMut<ExtractedSlices>,
    texts: Extract<Query<(Entity, &Built, &GlobalTransform, &ViewVisibility), In2d>>,
    cameras: Extract<Query<(&Camera, &GlobalTransform), With<Camera2d>>>,
    pages: Extract<Res<Pages>>,
) {
    let first_camera = cameras.iter().filter(|it| it.0.is_active).min_by_key(|it| it.0.order);
    let (grid, first_sprite) = (first_camera.and_then(PixelGrid::of), sprites.sprites.len());
    for (main_entity, built, transform, _) in texts.iter().filter(|text| text.3.get()) {
        let origin =
            grid.as_ref().map_or(transform.affine(), |grid| grid.snapped(transform.affine()));
        for (brush, pieces) in built.groups() {
            let first = slices.slices.len();
            slices.slices.extend(pieces.iter().map(|piece| ExtractedSlice {
                offset: piece.offset,
                rect: piece.texels,
                size: piece.texels.size(),
            }));
            let y_up = Mat2::from_diagonal(vec2(1.0, -1.0)) * brush.matrix;
            let index = sprites.sprites.len() - first_sprite;
            if index == render_entities.len() {
                render_entities.push(commands.spawn_empty().id());
            }
            sprites.sprites.push(ExtractedSprite {
                main_entity,
                render_entity: render_entities[index],
                transform: (origin * Affine3A::from_mat3(Mat3::from_mat2(y_up))).into(),
                color: brush.color(),
                image_handle_id: pages.images[brush.page].id(),
                flip_x: false,
                flip_y: true,
                kind: ExtractedSpriteKind::Slices { indices: first..slices.slices.len() },
            });
        }
    }
}
