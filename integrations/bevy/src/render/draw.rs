//! Joining neighbouring items of a phase, and drawing them.

use std::ops::Range;

use bevy::ecs::system::SystemParamItem;
use bevy::ecs::system::lifetimeless::{Read, SRes};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_phase::*;
use bevy::render::sync_world::MainEntity;
use bevy::render::view::{ExtractedView, RetainedViewEntity};
use bevy::sprite_render::SetSpriteViewBindGroup;
use bevy::ui_render::SetUiViewBindGroup;

use super::frame::Frame;
use super::gpu::Gpu;

pub type DrawInWorld = (SetItemPipeline, SetSpriteViewBindGroup<0>, DrawRuns);
pub type DrawInUi = (SetItemPipeline, SetUiViewBindGroup<0>, DrawRuns);

/// The runs that each item of a phase draws.
#[derive(Resource, Default)]
pub struct Batches(pub HashMap<(RetainedViewEntity, MainEntity), Range<usize>>);

/// An item takes over the next where their runs follow on, and its batch range makes the phase skip that.
pub fn join<P: SortedPhaseItem, Draw: 'static>(
    mut phases: ResMut<ViewSortedRenderPhases<P>>,
    mut batches: ResMut<Batches>,
    functions: Res<DrawFunctions<P>>,
) {
    let ours = functions.read().id::<Draw>();
    for (&view, phase) in phases.iter_mut() {
        let mut leader: Option<(&mut P, Range<usize>)> = None;
        for item in phase.items.values_mut() {
            let is_ours = item.draw_function() == ours;
            let runs =
                is_ours.then(|| batches.0.get(&(view, item.main_entity())).cloned()).flatten();
            match (&mut leader, runs) {
                (Some((first, all)), Some(runs)) if all.end == runs.start => {
                    all.end = runs.end;
                    first.batch_range_mut().end += 1;
                    batches.0.insert((view, first.main_entity()), all.clone());
                }
                (_, Some(runs)) => {
                    *item.batch_range_mut() = 0..1;
                    leader = Some((item, runs));
                }
                (_, None) => leader = None,
            }
        }
    }
}

pub struct DrawRuns;

impl<P: PhaseItem> RenderCommand<P> for DrawRuns {
    type Param = (SRes<Frame>, SRes<Gpu>, SRes<Batches>);
    type ViewQuery = Read<ExtractedView>;
    type ItemQuery = ();

    fn render<'w>(
        item: &P,
        view: &'w ExtractedView,
        _: Option<()>,
        (frame, gpu, batches): SystemParamItem<'w, '_, Self::Param>,
        pass: &mut TrackedRenderPass<'w>,
    ) -> RenderCommandResult {
        let (gpu, key) = (gpu.into_inner(), (view.retained_view_entity, item.main_entity()));
        let (Some(runs), Some(instances)) = (batches.0.get(&key), gpu.instances.buffer()) else {
            return RenderCommandResult::Skip;
        };
        pass.set_vertex_buffer(0, instances.slice(..));
        for runs in frame.runs[runs.clone()].chunk_by(|a, b| a.page == b.page) {
            pass.set_bind_group(1, &gpu.bind_groups[runs[0].page], &[]);
            pass.draw(0..4, runs[0].instances.start..runs[runs.len() - 1].instances.end);
        }
        RenderCommandResult::Success
    }
}
