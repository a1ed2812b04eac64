//! Putting the frame's items into each camera's phases, with a pipeline for its target.

use bevy::camera::CompositingSpace;
use bevy::core_pipeline::core_2d::Transparent2d;
use bevy::core_pipeline::core_3d::{Transparent3d, TransparentSortingInfo3d};
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::ecs::system::SystemParam;
use bevy::math::FloatOrd;
use bevy::mesh::VertexBufferLayout;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_phase::*;
use bevy::render::render_resource::*;
use bevy::render::sync_world::MainEntity;
use bevy::render::view::{ExtractedView, RetainedViewEntity};
use bevy::shader::ShaderDefVal;
use bevy::sprite_render::{SpritePipeline, SpritePipelineKey};
use bevy::ui_render::{TransparentUi, UiCameraView, UiPipeline, UiPipelineKey};

use super::draw::{Batches, DrawInUi, DrawInWorld};
use super::frame::{Depth, Frame};
use super::gpu;
use crate::state::Instance;

#[derive(Resource)]
pub struct TextShader(pub Handle<Shader>);

#[derive(Resource, Default)]
pub struct Pipelines(HashMap<Key, CachedRenderPipelineId>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    World(SpritePipelineKey),
    Ui(UiPipelineKey),
}

/// That which a sprite would have, in a 3D camera too.
fn world_key(
    camera: &ExtractedCamera,
    view: &ExtractedView,
    msaa: &Msaa,
    tonemapping: Option<&Tonemapping>,
) -> Key {
    type K = SpritePipelineKey;
    let space = match camera.compositing_space {
        Some(CompositingSpace::Srgb) => K::SRGB_COMPOSITING,
        Some(CompositingSpace::Oklab) => K::OKLAB_COMPOSITING,
        _ => K::NONE,
    };
    let method = tonemapping.filter(|_| !camera.hdr).map(|tonemapping| match tonemapping {
        Tonemapping::None => K::TONEMAP_METHOD_NONE,
        Tonemapping::Reinhard => K::TONEMAP_METHOD_REINHARD,
        Tonemapping::ReinhardLuminance => K::TONEMAP_METHOD_REINHARD_LUMINANCE,
        Tonemapping::AcesFitted => K::TONEMAP_METHOD_ACES_FITTED,
        Tonemapping::AgX => K::TONEMAP_METHOD_AGX,
        Tonemapping::SomewhatBoringDisplayTransform => {
            K::TONEMAP_METHOD_SOMEWHAT_BORING_DISPLAY_TRANSFORM
        }
        Tonemapping::TonyMcMapface => K::TONEMAP_METHOD_TONY_MC_MAPFACE,
        Tonemapping::BlenderFilmic => K::TONEMAP_METHOD_BLENDER_FILMIC,
        Tonemapping::KhronosPbrNeutral => K::TONEMAP_METHOD_PBR_NEUTRAL,
    });
    let target = K::from_target_format(view.target_format) | K::from_msaa_samples(msaa.samples());
    Key::World(target | space | method.map_or(K::NONE, |method| method | K::TONEMAP_IN_SHADER))
}

#[derive(SystemParam)]
pub struct PipelineMaker<'w> {
    made: ResMut<'w, Pipelines>,
    cache: Res<'w, PipelineCache>,
    shader: Res<'w, TextShader>,
    sprites: Res<'w, SpritePipeline>,
    ui: Res<'w, UiPipeline>,
}

impl PipelineMaker<'_> {
    /// It is Bevy's own for that target, with our shader and what that reads.
    fn get(&mut self, key: Key) -> CachedRenderPipelineId {
        *self.made.0.entry(key).or_insert_with(|| {
            let mut pipeline = match key {
                Key::World(key) => self.sprites.specialize(key),
                Key::Ui(key) => self.ui.specialize(key),
            };
            let constants = [
                ("RECORDS_IN_ROW", gpu::RECORDS_IN_ROW as u32),
                ("RECORD_TEXELS", gpu::RECORD_TEXELS as u32),
                ("RECORD_SHIFT", Instance::RECORD_SHIFT),
                ("SMOOTH", Instance::SMOOTH),
            ];
            let vertex = &mut pipeline.vertex;
            vertex
                .shader_defs
                .extend(constants.map(|(name, it)| ShaderDefVal::UInt(name.into(), it)));
            use VertexFormat::*;
            let formats = [Float32x4, Float32x2, Uint16x4, Uint16x4, Unorm8x4, Uint32];
            vertex.buffers =
                vec![VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, formats)];
            vertex.shader = self.shader.0.clone();
            if let Some(fragment) = &mut pipeline.fragment {
                (fragment.shader, fragment.shader_defs) =
                    (vertex.shader.clone(), vertex.shader_defs.clone());
            }
            pipeline.label = Some("bitmap text".into());
            pipeline.layout[1] = gpu::layout();
            pipeline.primitive.topology = PrimitiveTopology::TriangleStrip;
            self.cache.queue_render_pipeline(pipeline)
        })
    }
}

#[derive(SystemParam)]
pub struct Phases<'w, P: SortedPhaseItem> {
    by_view: ResMut<'w, ViewSortedRenderPhases<P>>,
    functions: Res<'w, DrawFunctions<P>>,
}

impl<P: SortedPhaseItem> Phases<'_, P> {
    fn add<Draw: 'static>(
        &mut self,
        view: RetainedViewEntity,
        item: impl FnOnce(DrawFunctionId) -> P,
    ) {
        if let Some(phase) = self.by_view.get_mut(&view) {
            phase.add_transient(item(self.functions.read().id::<Draw>()));
        }
    }
}

pub fn queue(
    (frame, mut batches, mut pipelines): (Res<Frame>, ResMut<Batches>, PipelineMaker),
    (mut flat, mut scene, mut ui): (
        Phases<Transparent2d>,
        Phases<Transparent3d>,
        Phases<TransparentUi>,
    ),
    cameras: Query<(
        &MainEntity,
        &ExtractedCamera,
        &ExtractedView,
        &Msaa,
        Option<&Tonemapping>,
        Option<&UiCameraView>,
    )>,
    views: Query<&ExtractedView>,
    mut own_entity: Local<Option<Entity>>,
    mut commands: Commands,
) {
    // A phase knows an item by two entities. This one tells ours from a sprite or a mesh on the same.
    let own_entity = *own_entity.get_or_insert_with(|| commands.spawn_empty().id());
    batches.0.clear();
    for (main_camera, camera, view, msaa, tonemapping, ui_view) in &cameras {
        let world_key = world_key(camera, view, msaa, tonemapping);
        let ui_view = ui_view.and_then(|it| views.get(it.0).ok());
        for item in
            frame.items.iter().filter(|item| item.camera == *main_camera && !item.runs.is_empty())
        {
            let (view, key) = match (item.depth, ui_view) {
                (Depth::Ui(_), None) => continue,
                (Depth::Ui(_), Some(view)) => (
                    view,
                    Key::Ui(UiPipelineKey { target_format: view.target_format, anti_alias: false }),
                ),
                _ => (view, world_key),
            };
            let (view, pipeline, entity) =
                (view.retained_view_entity, pipelines.get(key), (own_entity, item.entity));
            let (batch_range, extra_index, indexed) = (0..1, PhaseItemExtraIndex::None, false);
            batches.0.insert((view, item.entity), item.runs.clone());
            match item.depth {
                Depth::Flat(z) => flat.add::<DrawInWorld>(view, |draw_function| Transparent2d {
                    sort_key: FloatOrd(z),
                    extracted_index: usize::MAX,
                    entity,
                    pipeline,
                    draw_function,
                    batch_range,
                    extra_index,
                    indexed,
                }),
                Depth::Scene(mesh_center) => {
                    scene.add::<DrawInWorld>(view, |draw_function| Transparent3d {
                        sorting_info: TransparentSortingInfo3d::Sorted {
                            mesh_center,
                            depth_bias: 0.0,
                        },
                        distance: 0.0,
                        entity,
                        pipeline,
                        draw_function,
                        batch_range,
                        extra_index,
                        indexed,
                    })
                }
                Depth::Ui(z) => ui.add::<DrawInUi>(view, |draw_function| TransparentUi {
                    sort_key: FloatOrd(z),
                    index: usize::MAX,
                    entity,
                    pipeline,
                    draw_function,
                    batch_range,
                    extra_index,
                    indexed,
                }),
            }
        }
    }
}
