//! Text in 3D, as meshes.

use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::camera::visibility::{RenderLayers, VisibilitySystems};
use bevy::light::NotShadowCaster;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use crate::build::{Built, Piece};
use crate::pages::{self, Pages};

/// Puts the entity's [`BitmapText`](crate::BitmapText) in the 3D scene: unlit, in its x-y plane, and
/// read from +z.
#[derive(Component, Clone, Copy, Debug)]
#[require(Parts)]
pub struct InScene {
    /// So many of the text's pixels make one unit of the world.
    pub pixels_per_unit: f32,
}

/// The children that show a text: one for each run of pieces on one page.
#[derive(Component, Default)]
struct Parts(Vec<Entity>);

pub fn add_systems(app: &mut App) {
    let systems = (build_meshes, share_layers)
        .chain()
        .after(pages::upload)
        .before(AssetEventSystems)
        .before(TransformSystems::Propagate)
        .before(VisibilitySystems::VisibilityPropagate)
        .run_if(resource_exists::<Assets<StandardMaterial>>);
    app.add_systems(PostUpdate, systems).add_observer(despawn_parts);
}

fn despawn_parts(removed: On<Remove, InScene>, texts: Query<&Parts>, mut commands: Commands) {
    for &part in texts.get(removed.entity).iter().flat_map(|parts| &parts.0) {
        commands.entity(part).try_despawn();
    }
}

/// Children do not inherit layers.
fn share_layers(
    texts: Query<(&Parts, Option<&RenderLayers>)>,
    mut parts: Query<&mut RenderLayers, Without<Parts>>,
) {
    for (Parts(entities), layers) in &texts {
        let mut parts = parts.iter_many_mut(entities);
        while let Some(mut part) = parts.fetch_next() {
            part.set_if_neq(layers.cloned().unwrap_or_default());
        }
    }
}

fn build_meshes(
    mut commands: Commands,
    mut texts: Query<
        (Entity, &Built, &InScene, &mut Parts),
        Or<(Changed<Built>, Changed<InScene>)>,
    >,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<StandardMaterial>>),
    mut page_materials: Local<Vec<Handle<StandardMaterial>>>,
    pages: Res<Pages>,
) {
    for image in &pages.images[page_materials.len()..] {
        page_materials.push(materials.add(StandardMaterial {
            base_color_texture: Some(image.clone()),
            // Blending writes no depth, so outlines and ink in one plane do not fight.
            alpha_mode: AlphaMode::Blend,
            unlit: true,
            cull_mode: None,
            ..default()
        }));
    }
    for (entity, built, scene, mut parts) in &mut texts {
        // The program may have despawned the entity's children.
        parts.0.retain(|&part| commands.get_entity(part).is_ok());
        let mut spare = std::mem::take(&mut parts.0).into_iter();
        for pieces in built.pieces.chunk_by(|a, b| a.brush.page == b.brush.page) {
            let page = pieces[0].brush.page;
            let mesh =
                mesh_of(pieces, UVec2::from(pages.batch.pages()[page].size()).as_vec2(), scene);
            let part = spare.next().unwrap_or_else(|| {
                commands.spawn((ChildOf(entity), NotShadowCaster, RenderLayers::default())).id()
            });
            commands
                .entity(part)
                .insert((Mesh3d(meshes.add(mesh)), MeshMaterial3d(page_materials[page].clone())));
            parts.0.push(part);
        }
        spare.for_each(|part| commands.entity(part).despawn());
    }
}

fn mesh_of(pieces: &[Piece], page_size: Vec2, scene: &InScene) -> Mesh {
    let corners = || {
        let sides = [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)];
        pieces.iter().flat_map(move |piece| sides.map(|side| (piece, side * piece.texels.size())))
    };
    let position = |(piece, corner): (&Piece, Vec2)| {
        (piece.brush.matrix * (piece.offset + corner) * vec2(1.0, -1.0) / scene.pixels_per_unit)
            .extend(0.0)
    };
    let uvs = corners().map(|(piece, corner)| (piece.texels.center() + corner) / page_size);
    let colors = corners().map(|(piece, _)| piece.brush.color().to_f32_array());
    let indices =
        (0..pieces.len() as u32).flat_map(|quad| [0, 2, 1, 0, 3, 2].map(|it| 4 * quad + it));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, Vec::from_iter(corners().map(position)))
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, vec![Vec3::Z; 4 * pieces.len()])
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, Vec::from_iter(uvs))
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, Vec::from_iter(colors))
        .with_inserted_indices(Indices::U32(indices.collect()))
}
