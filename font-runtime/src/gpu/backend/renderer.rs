//! Uploading one list of quads and recording its one draw call.

use alloc::sync::Arc;

use super::bind_groups::{self, BindGroups, texture_entry};
use super::context::FontTextures;
use super::mirror::Mirror;
use super::pipelines::{GENERAL, PLAIN, Pipelines, Shader};
use super::storage::{Content, Memory};
use super::{Stats, wgpu};
use crate::gpu::instance::{Instance, Record};
use crate::gpu::view::{Uniform, View};

pub(super) struct Renderer {
    pub pipelines: Arc<Pipelines>,
    pub instances: Mirror,
    pub records: Mirror,
    pub stats: Stats,
    views: Mirror,
    uniform: Uniform,
    /// What `render` draws with, unless there is nothing to draw.
    prepared: Option<&'static Shader>,
    textures: Option<Arc<FontTextures>>,
    font_groups: BindGroups,
}

impl Renderer {
    pub fn new(pipelines: Arc<Pipelines>) -> Self {
        Self {
            pipelines,
            instances: Mirror::new(Content::Instances),
            records: Mirror::new(Content::Records),
            stats: Stats::default(),
            views: Mirror::new(Content::View),
            uniform: Uniform::default(),
            prepared: None,
            textures: None,
            font_groups: BindGroups::default(),
        }
    }

    #[inline]
    pub fn prepare_text(
        &mut self,
        instances: &[Instance],
        records: &[Record],
        needs_general_shader: bool,
        view: &View,
        size: [u32; 2],
    ) {
        let is_plain =
            !needs_general_shader && !self.pipelines.leaves_traces && view.keeps_pixel_grid();
        let shader = if is_plain { &PLAIN } else { &GENERAL };
        self.prepare(shader, instances, records, view.uniform(size, self.pipelines.pass));
    }

    /// The mirrors have been told what changed. With no uniform, nothing is drawn.
    pub fn prepare(
        &mut self,
        shader: &'static Shader,
        instances: &[Instance],
        records: &[Record],
        uniform: Option<Uniform>,
    ) {
        let context = &*self.pipelines.context;
        if self.textures.as_ref().is_none_or(|held| held.generation != context.fonts.generation()) {
            (self.textures, self.font_groups) = (context.font_textures(), BindGroups::default());
        }
        self.stats = Stats {
            texture_bytes: self.textures.as_ref().map_or(0, |textures| textures.bytes),
            ..Stats::default()
        };
        self.prepared = None;
        let Some(uniform) = uniform.filter(|_| !instances.is_empty()) else { return };
        let mut uploaded_bytes = self.instances.upload(context, bytemuck::cast_slice(instances));
        if uniform != self.uniform {
            self.uniform = uniform;
            self.views.invalidate(0..1);
            uploaded_bytes += self.views.upload(context, bytemuck::bytes_of(&uniform));
        }
        // This also makes the pipeline, so that `render` never stalls.
        self.views.bind(&self.pipelines, shader);
        if shader.reads_records {
            uploaded_bytes += self.records.upload(context, bytemuck::cast_slice(records));
            self.records.bind(&self.pipelines, shader);
        }
        if let (None, Some(textures)) = (self.font_groups.get(shader), &self.textures) {
            let entries = [texture_entry(0, &textures.pixels), texture_entry(1, &textures.glyphs)];
            self.font_groups.add(&self.pipelines, shader, bind_groups::FONTS, &entries);
        }
        self.prepared = Some(shader);
        self.stats = Stats { uploaded_bytes, draw_calls: 1, quads: instances.len(), ..self.stats };
    }

    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>) {
        let Some(shader) = self.prepared else { return };
        let (Some((view, view_lease)), Some((instances, instance_lease))) =
            (self.views.current(), self.instances.current())
        else {
            return;
        };
        let Memory::Buffer(instances) = &instances.memory else { return };
        let records = if shader.reads_records { self.records.current() } else { None };
        pass.set_pipeline(self.pipelines.get(shader));
        pass.set_bind_group(bind_groups::VIEW, view.bind_groups.get(shader), &[]);
        pass.set_bind_group(bind_groups::FONTS, self.font_groups.get(shader), &[]);
        if let Some((records, _)) = &records {
            pass.set_bind_group(bind_groups::RECORDS, records.bind_groups.get(shader), &[]);
        }
        pass.set_vertex_buffer(0, instances.slice(..));
        pass.draw(0..4, 0..self.stats.quads as u32);
        let leases = (view_lease, instance_lease, records.map(|(_, lease)| lease));
        pass.on_submitted_work_done(move || drop(leases));
    }
}
