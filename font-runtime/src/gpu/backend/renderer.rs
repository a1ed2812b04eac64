//! Uploading one list of quads and recording its one draw call.

use alloc::{boxed::Box, sync::Arc};
use core::ops::Range;

use super::atlas_textures::AtlasTextures;
use super::bind_groups::{self, Binding};
use super::list::{Content, List, Memory};
use super::pipelines::Pipelines;
use super::wgpu;
use crate::atlas::Atlas;
use crate::gpu::instance::{Instance, Record};
use crate::gpu::needs::{FILTERING, Filtering, Needs};
use crate::gpu::reduction::Reduction;
use crate::gpu::refinement::Refinement;
use crate::gpu::shaders::Shader;
use crate::gpu::stats::Stats;
use crate::gpu::view::{Camera, Uniform};

/// All that a set of texts draws.
pub(super) struct Contents<'a> {
    pub instances: &'a [Instance],
    pub records: &'a [Record],
    pub needs: Needs,
    pub skipped_texts: usize,
}

pub(super) struct Renderer {
    pub pipelines: Arc<Pipelines>,
    pub stats: Stats,
    instances: List,
    records: List,
    views: List,
    uniform: Uniform,
    /// What `render` draws with, unless there is nothing to draw.
    prepared: Option<&'static Shader>,
    filtering: Option<(&'static Filtering, wgpu::Sampler)>,
    reduction: Reduction,
    /// There while the quads that are uploaded are its copies.
    refinement: Option<Box<Refinement>>,
    textures: Option<Arc<AtlasTextures>>,
    atlas_binding: Binding,
}

impl Renderer {
    pub fn new(pipelines: Arc<Pipelines>) -> Self {
        Self {
            pipelines,
            stats: Stats::default(),
            instances: List::new(Content::Instances),
            records: List::new(Content::Records),
            views: List::new(Content::View),
            uniform: Uniform::default(),
            prepared: None,
            filtering: None,
            reduction: Reduction::default(),
            refinement: None,
            textures: None,
            atlas_binding: Binding::default(),
        }
    }

    /// Each call that can scale, turn or clip a quad makes this one, and so links the shaders for that.
    pub fn allow_filtering(&mut self) {
        self.filtering
            .get_or_insert_with(|| (&FILTERING, self.pipelines.context.bilinear_sampler()));
    }

    pub fn invalidate_instances(&mut self, range: Range<usize>) {
        self.reduction.invalidate(range.clone());
        self.instances.mirror.invalidate(range);
    }

    pub fn invalidate_records(&mut self, range: Range<usize>) {
        self.records.mirror.invalidate(range);
    }

    /// What changed has been invalidated.
    pub fn prepare_text(&mut self, contents: Contents, camera: &Camera, size: [u32; 2]) {
        let Contents { mut instances, records, mut needs, mut skipped_texts } = contents;
        let (filtering, uniform) = (self.filtering.as_ref().map(|it| it.0), camera.uniform(size));
        let mut refinement = self.refinement.take();
        match filtering.zip(uniform).filter(|_| needs.refinement(camera)) {
            Some((Filtering { refine, .. }, view)) => {
                let new = || Box::new(Refinement::new(self.pipelines.context.atlas.clone()));
                let refinement = refinement.get_or_insert_with(new);
                self.invalidate_instances(refine(refinement, instances, records, &view));
                // A finer picture is shrunk by less than half.
                (instances, needs.general_shader) = (refinement.instances.as_slice(), true);
            }
            None if refinement.take().is_some() => self.invalidate_instances(0..instances.len()),
            None => {}
        }
        match filtering.filter(|_| needs.reduction(camera)) {
            Some(Filtering { reduce, .. }) => {
                let atlas: &mut Atlas = &mut self.pipelines.context.atlas.lock();
                skipped_texts += usize::from(!reduce(&mut self.reduction, atlas, instances));
            }
            None => self.reduction.skip(),
        }
        let shader = needs.shader(camera, self.pipelines.must_discard, filtering);
        self.prepare(shader, bytemuck::cast_slice(instances), records, uniform);
        (self.stats.skipped_texts, self.refinement) = (skipped_texts, refinement);
    }

    /// With no uniform, nothing is drawn.
    pub fn prepare(
        &mut self,
        shader: &'static Shader,
        instances: &[u8],
        records: &[Record],
        uniform: Option<Uniform>,
    ) {
        let Self { pipelines, stats, .. } = self;
        let (textures, uploaded_texture_bytes) =
            pipelines.context.textures(&mut pipelines.context.atlas.lock());
        *stats =
            Stats { uploaded_texture_bytes, texture_bytes: textures.bytes, ..Stats::default() };
        if !self.textures.as_ref().is_some_and(|old| Arc::ptr_eq(old, &textures)) {
            (self.textures, self.atlas_binding) = (Some(textures.clone()), Binding::default());
        }
        let uniform = uniform.filter(|_| !instances.is_empty());
        if let Some(uniform) = uniform.filter(|uniform| uniform.differs_from(&self.uniform)) {
            self.uniform = uniform;
            self.views.mirror.invalidate(0..1);
        }
        self.prepared = uniform.map(|_| shader);
        let (device, has_records) =
            (&pipelines.context.device, uniform.is_some() && shader.reads_records());
        stats.uploaded_bytes = self.instances.upload(device, uniform.map(|_| instances))
            + self.views.upload(device, uniform.as_ref().map(bytemuck::bytes_of))
            + self.records.upload(device, has_records.then(|| bytemuck::cast_slice(records)));
        stats.buffer_bytes = self.instances.bytes() + self.views.bytes() + self.records.bytes();
        if uniform.is_none() {
            return;
        }
        (stats.draw_calls, stats.quads) = (1, instances.len() / size_of::<Instance>());

        // This also makes the pipeline, so that `render` never stalls.
        self.views.bind(pipelines, shader);
        if has_records {
            self.records.bind(pipelines, shader);
        }
        if self.atlas_binding.get(shader).is_none() {
            let sampler = self.filtering.as_ref().filter(|_| has_records).map(|it| &it.1);
            textures.with_entries(sampler, |entries| {
                self.atlas_binding.set(pipelines, shader, bind_groups::ATLAS, entries)
            });
        }
    }

    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>) {
        let Some(shader) = self.prepared else { return };
        let (Some((view, view_lease)), Some((instances, instance_lease))) =
            (self.views.mirror.lease(), self.instances.mirror.lease())
        else {
            return;
        };
        let Memory::Buffer(instances) = &instances.memory else { return };
        let records = if shader.reads_records() { self.records.mirror.lease() } else { None };
        pass.set_pipeline(self.pipelines.get(shader));
        pass.set_bind_group(bind_groups::VIEW, view.binding.get(shader), &[]);
        pass.set_bind_group(bind_groups::ATLAS, self.atlas_binding.get(shader), &[]);
        if let Some((records, _)) = &records {
            pass.set_bind_group(bind_groups::RECORDS, records.binding.get(shader), &[]);
        }
        pass.set_vertex_buffer(0, instances.slice(..));
        pass.draw(0..4, 0..self.stats.quads as u32);
        let leases = (view_lease, instance_lease, records.map(|(_, lease)| lease));
        pass.on_submitted_work_done(move || drop(leases));
    }
}
