//! Uploading one list of quads and recording its one draw call.

use alloc::sync::Arc;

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
            self.textures = context.font_textures();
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
        if shader.reads_records {
            uploaded_bytes += self.records.upload(context, bytemuck::cast_slice(records));
        }
        // Made now, so that `render` never stalls.
        self.pipelines.get(shader);
        self.prepared = Some(shader);
        self.stats = Stats { uploaded_bytes, draw_calls: 1, quads: instances.len(), ..self.stats };
    }

    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>) {
        let (Some(shader), Some(textures)) = (self.prepared, &self.textures) else { return };
        let (Some((view, view_lease)), Some((instances, instance_lease))) =
            (self.views.current(), self.instances.current())
        else {
            return;
        };
        let Memory::Buffer(instances) = &instances.memory else { return };
        let records = if shader.reads_records { self.records.current() } else { None };
        pass.set_pipeline(self.pipelines.get(shader));
        pass.set_bind_group(0, &view.bind_group, &[]);
        pass.set_bind_group(1, &textures.bind_group, &[]);
        if let Some((records, _)) = &records {
            pass.set_bind_group(2, &records.bind_group, &[]);
        }
        pass.set_vertex_buffer(0, instances.slice(..));
        pass.draw(0..4, 0..self.stats.quads as u32);
        let leases = (view_lease, instance_lease, records.map(|(_, lease)| lease));
        pass.on_submitted_work_done(move || drop(leases));
    }
}
