//! Uploading one list of quads and recording its one draw call.

use alloc::sync::Arc;
use core::ops::Range;

use super::atlas_textures::AtlasTextures;
use super::bind_groups::{self, BindGroups};
use super::list::{Content, List, Memory};
use super::pipelines::Pipelines;
use super::{Stats, wgpu};
use crate::atlas::AtlasFont;
use crate::gpu::encode::Needs;
use crate::gpu::instance::{Instance, Record};
use crate::gpu::shaders::Shader;
use crate::gpu::sprite_demand::SpriteDemand;
use crate::gpu::view::{Camera, Uniform};

/// All that a set of texts draws.
pub(super) struct Contents<'a> {
    pub instances: &'a [Instance],
    pub records: &'a [Record],
    pub fonts: &'a [Arc<AtlasFont>],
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
    prepared: Option<Shader>,
    /// Each draw holds these, so that no other font takes their place in the atlas before it is done.
    fonts: Arc<[Arc<AtlasFont>]>,
    demand: SpriteDemand,
    textures: Option<Arc<AtlasTextures>>,
    texture_bytes: usize,
    atlas_version: usize,
    atlas_groups: BindGroups,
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
            fonts: Arc::default(),
            demand: SpriteDemand::default(),
            textures: None,
            texture_bytes: 0,
            atlas_version: 0,
            atlas_groups: BindGroups::default(),
        }
    }

    #[inline]
    pub fn invalidate_instances(&mut self, range: Range<usize>) {
        self.demand.invalidate(range.clone());
        self.instances.mirror.invalidate(range);
    }

    #[inline]
    pub fn invalidate_records(&mut self, range: Range<usize>) {
        self.records.mirror.invalidate(range);
    }

    /// What changed has been invalidated.
    #[inline]
    pub fn prepare_text(&mut self, contents: Contents, camera: &Camera, size: [u32; 2]) {
        let Contents { instances, records, fonts, needs, skipped_texts } = contents;
        let mut uploaded_texture_bytes = 0;
        // Another thread can repack the atlas between these, so they repeat until it has not changed.
        let is_complete = loop {
            let is_complete =
                self.demand.meet(&self.pipelines.context.fonts, instances, needs, camera.zoom());
            match self.follow_atlas() {
                Some(bytes) => uploaded_texture_bytes += bytes,
                None => break is_complete,
            }
        };
        let shader = needs.shader(camera, self.pipelines.must_discard);
        self.prepare(shader, bytemuck::cast_slice(instances), records, fonts, camera.uniform(size));
        self.stats.uploaded_texture_bytes = uploaded_texture_bytes;
        self.stats.skipped_texts = skipped_texts + usize::from(!is_complete);
    }

    /// The atlas has been followed. With no uniform, nothing is drawn.
    #[inline]
    pub fn prepare(
        &mut self,
        shader: Shader,
        instances: &[u8],
        records: &[Record],
        fonts: &[Arc<AtlasFont>],
        uniform: Option<Uniform>,
    ) {
        if fonts.len() != self.fonts.len()
            || !fonts.iter().zip(&*self.fonts).all(|(a, b)| Arc::ptr_eq(a, b))
        {
            self.fonts = fonts.into();
        }
        self.stats = Stats::default();
        let uniform = uniform.filter(|_| !instances.is_empty());
        if let Some(uniform) = uniform.filter(|uniform| uniform.differs_from(&self.uniform)) {
            self.uniform = uniform;
            self.views.mirror.invalidate(0..1);
        }
        self.prepared = uniform.map(|_| shader);
        let (context, has_records) =
            (&*self.pipelines.context, self.prepared.is_some_and(Shader::reads_records));
        self.stats.uploaded_bytes = self.instances.upload(context, uniform.map(|_| instances))
            + self.views.upload(context, uniform.as_ref().map(bytemuck::bytes_of))
            + self.records.upload(context, has_records.then(|| bytemuck::cast_slice(records)));
        self.stats.buffer_bytes =
            self.instances.bytes() + self.views.bytes() + self.records.bytes();
        self.stats.texture_bytes = self.texture_bytes;
        if self.prepared.is_none() {
            return;
        }
        (self.stats.draw_calls, self.stats.quads) = (1, instances.len() / size_of::<Instance>());

        // This also makes the pipeline, so that `render` never stalls.
        self.views.bind(&self.pipelines, shader);
        if has_records {
            self.records.bind(&self.pipelines, shader);
        }
        if let (None, Some(textures)) = (self.atlas_groups.get(shader), &self.textures) {
            textures.with_entries(shader, |entries| {
                self.atlas_groups.add(&self.pipelines, shader, bind_groups::ATLAS, entries)
            });
        }
    }

    /// Catches up with the atlas if it has changed, and gives the bytes that this uploaded.
    #[inline]
    pub fn follow_atlas(&mut self) -> Option<usize> {
        (self.atlas_version != self.pipelines.context.fonts.version())
            .then(|| self.renew_textures())
    }

    #[cold]
    fn renew_textures(&mut self) -> usize {
        let context = &self.pipelines.context;
        self.atlas_version = context.fonts.version();
        let (textures, uploaded_bytes) = context.atlas_textures();
        self.texture_bytes = textures.bytes();
        if !self.textures.as_ref().is_some_and(|old| Arc::ptr_eq(old, &textures)) {
            (self.textures, self.atlas_groups) = (Some(textures), BindGroups::default());
        }
        uploaded_bytes
    }

    #[inline]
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
        pass.set_bind_group(bind_groups::VIEW, view.bind_groups.get(shader), &[]);
        pass.set_bind_group(bind_groups::ATLAS, self.atlas_groups.get(shader), &[]);
        if let Some((records, _)) = &records {
            pass.set_bind_group(bind_groups::RECORDS, records.bind_groups.get(shader), &[]);
        }
        pass.set_vertex_buffer(0, instances.slice(..));
        pass.draw(0..4, 0..self.stats.quads as u32);
        let leases =
            (view_lease, instance_lease, records.map(|(_, lease)| lease), self.fonts.clone());
        pass.on_submitted_work_done(move || drop(leases));
    }
}
