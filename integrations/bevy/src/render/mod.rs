//! Drawing the quads, with one shader in Bevy's 2D, 3D and UI phases.

mod draw;
mod extract;
mod frame;
mod gpu;
mod queue;

use bevy::core_pipeline::core_2d::Transparent2d;
use bevy::core_pipeline::core_3d::Transparent3d;
use bevy::prelude::*;
use bevy::render::render_phase::AddRenderCommand;
use bevy::render::{GpuResourceAppExt, Render, RenderApp, RenderSystems};
use bevy::ui_render::TransparentUi;

pub fn add_to(app: &mut App) {
    if app.get_sub_app(RenderApp).is_none() {
        return;
    }
    let shader = Shader::from_wgsl(include_str!("text.wgsl"), "font_bevy/text.wgsl");
    let shader = app.world_mut().resource_mut::<Assets<Shader>>().add(shader);
    let prepare = (
        gpu::upload_frame,
        draw::join::<Transparent2d, draw::DrawInWorld>,
        draw::join::<Transparent3d, draw::DrawInWorld>,
        draw::join::<TransparentUi, draw::DrawInUi>,
    );
    app.sub_app_mut(RenderApp)
        .insert_resource(queue::TextShader(shader))
        .init_resource::<frame::Frame>()
        .init_resource::<draw::Batches>()
        .init_gpu_resource::<queue::Pipelines>()
        .init_gpu_resource::<gpu::Gpu>()
        .add_render_command::<Transparent2d, draw::DrawInWorld>()
        .add_render_command::<Transparent3d, draw::DrawInWorld>()
        .add_render_command::<TransparentUi, draw::DrawInUi>()
        .add_systems(ExtractSchedule, (gpu::upload_pages, (extract::world, extract::ui).chain()))
        .add_systems(Render, queue::queue.in_set(RenderSystems::Queue))
        .add_systems(Render, prepare.in_set(RenderSystems::PrepareBindGroups));
}
