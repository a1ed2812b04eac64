//! glyphon, with one long-lived `Buffer` for each text, shaped again only when the text changes.

use super::{Contestant, OUTLINE_OFFSETS};
use crate::scene::{OUTLINE_COLOR, Scene};
use anyhow::{Context, Result};
use font_runtime::Color;
use glyphon::{
    Attrs, Buffer, Cache, FontSystem, Metrics, Resolution, Shaping, SwashCache, TextArea,
    TextAtlas, TextBounds, TextRenderer, Viewport, Wrap, fontdb,
};
use headless::{FORMAT, Gpu};

pub struct Glyphon {
    fonts: FontSystem,
    swash: SwashCache,
    atlas: TextAtlas,
    viewport: Viewport,
    renderer: TextRenderer,
    buffers: Vec<Buffer>,
    /// Uncoloured twins for the outline, since a span's colour overrides its area's.
    outlines: Vec<Buffer>,
}

impl Glyphon {
    pub fn new(gpu: &Gpu, scene: &Scene) -> Result<Self> {
        // With no system fonts there is nothing else to search.
        let mut database = fontdb::Database::new();
        database.load_font_data(scene.face.outlines.to_vec());
        let family =
            database.faces().next().context("glyphon found no face")?.families[0].0.clone();
        database.set_sans_serif_family(family);

        let cache = Cache::new(&gpu.device);
        let mut viewport = Viewport::new(&gpu.device, &cache);
        viewport.update(&gpu.queue, Resolution { width: gpu.size[0], height: gpu.size[1] });
        let mut atlas = TextAtlas::new(&gpu.device, &gpu.queue, &cache, FORMAT);
        let renderer = TextRenderer::new(&mut atlas, &gpu.device, Default::default(), None);

        let line_height = scene.face.bitmap.line_height() as f32;
        let mut buffer = Buffer::new_empty(Metrics::new(scene.face.pixels_per_em, line_height));
        buffer.set_size(scene.wrap.map(|width| width / scene.scale), None);
        buffer.set_wrap(if scene.wrap.is_some() { Wrap::Word } else { Wrap::None });
        let buffers = vec![buffer; scene.items.len()];
        Ok(Self {
            fonts: FontSystem::new_with_locale_and_db("en-US".to_owned(), database),
            swash: SwashCache::new(),
            atlas,
            viewport,
            renderer,
            outlines: if scene.outlined { buffers.clone() } else { Vec::new() },
            buffers,
        })
    }
}

impl Contestant for Glyphon {
    fn prepare(&mut self, gpu: &Gpu, _: &mut wgpu::CommandEncoder, scene: &Scene) {
        self.atlas.trim();
        self.fonts.shape_run_cache.trim(60);
        // Basic shaping is the cheap one, but it does not kern or join.
        let shaping = if scene.face.needs_shaping { Shaping::Advanced } else { Shaping::Basic };
        let plain = Attrs::new();
        for &index in &scene.changed {
            let (item, buffer) = (&scene.items[index], &mut self.buffers[index]);
            if let Some(outline) = self.outlines.get_mut(index) {
                outline.set_text(&item.text, &plain, shaping, None);
                outline.shape_until_scroll(&mut self.fonts, false);
                let runs = item
                    .colored_runs()
                    .map(|(text, color)| (text, Attrs::new().color(convert(color))));
                buffer.set_rich_text(runs, &plain, shaping, None);
            } else {
                buffer.set_text(&item.text, &plain, shaping, None);
            }
            buffer.shape_until_scroll(&mut self.fonts, false);
        }

        let area = |buffer, [left, top]: [f32; 2], color| TextArea {
            buffer,
            left,
            top,
            scale: scene.scale,
            bounds: TextBounds::default(),
            default_color: convert(color),
            custom_glyphs: &[],
        };
        let outlines = self.outlines.iter().zip(&scene.items).flat_map(|(buffer, item)| {
            let [x, y] = item.position;
            OUTLINE_OFFSETS.map(|[dx, dy]| area(buffer, [x + dx, y + dy], OUTLINE_COLOR))
        });
        let texts = self.buffers.iter().zip(&scene.items);
        let areas =
            outlines.chain(texts.map(|(buffer, item)| area(buffer, item.position, Color::WHITE)));
        let Self { fonts, atlas, viewport, swash, .. } = self;
        self.renderer
            .prepare(&gpu.device, &gpu.queue, fonts, atlas, viewport, areas, swash)
            .expect("the glyphs fit the atlas");
    }

    fn render(&self, pass: &mut wgpu::RenderPass<'static>) {
        self.renderer.render(&self.atlas, &self.viewport, pass).expect("the text was prepared");
    }
}

fn convert(color: Color) -> glyphon::Color {
    glyphon::Color::rgb(color.r, color.g, color.b)
}
