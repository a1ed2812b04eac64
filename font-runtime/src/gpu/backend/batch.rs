//! Text that is added afresh whenever it changes.

use alloc::{string::String, sync::Arc, vec, vec::Vec};
use core::fmt;
use std::collections::HashMap;

use super::context::Context;
use super::pipelines::Pipelines;
use super::renderer::{Contents, Renderer};
use super::{Builder, Error, GridLayer, Labels, Place, Stats, TextSource, wgpu};
use crate::atlas::{AtlasFont, AtlasFonts};
use crate::gpu::encode::Encoder;
use crate::gpu::encode::sign::{Plane, rank};
use crate::gpu::fallbacks::Fallbacks;
use crate::gpu::shaders::Shader;
use crate::gpu::view::Camera;
use crate::text::TextRef;
use crate::{Font, Style, Text};

/// Any amount of text, drawn in one call inside your own render pass.
///
/// Make one, and keep it. Text stays until [`clear`](Self::clear), and later text covers earlier
/// text. Positions are pixels from the top left. Adding the same text as last frame uploads nothing.
///
#[doc = example!("
let mut text = TextBatch::new(device, queue, format, fonts::MONO)?; // once

text.clear();
text.add([8.0, 8.0], \"Hello, world\");
text.add_styled([8.0, 24.0], format_args!(\"{} lives\", 3), &Style::new().scale(2.0));
text.draw(pass, size);")]
pub struct TextBatch {
    renderer: Renderer,
    encoder: Encoder,
    font: Arc<AtlasFont>,
    fallbacks: Fallbacks,
    /// Every font that the text since the last `clear` may use.
    held: Vec<Arc<AtlasFont>>,
    /// The next rank in each plane that has a sign.
    signs: HashMap<Plane, u32>,
    camera: Camera,
    scratch: String,
}

// What each frame calls is `#[inline]`. That puts it beside the caller's code, and after a frame's
// other work, reaching cold pages of code costs a small batch more than its text does.
impl TextBatch {
    /// A batch for passes with one colour target of `format`, one sample and no depth attachment.
    ///
    /// # Errors
    ///
    /// If the device cannot blend into that format, or has no room for the font.
    pub fn new(
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        format: wgpu::TextureFormat,
        font: Font<'_>,
    ) -> Result<Self, Error> {
        Self::builder(format).build(device, queue, font)
    }

    /// Starts to describe a pass with multisampling or a depth attachment.
    pub fn builder(format: wgpu::TextureFormat) -> Builder {
        Builder::new(format)
    }

    pub(super) fn with(pipelines: Arc<Pipelines>, font: Arc<AtlasFont>) -> Self {
        Self {
            encoder: Encoder::new(pipelines.context.instance_limit),
            renderer: Renderer::new(pipelines),
            held: vec![font.clone()],
            font,
            fallbacks: Fallbacks::default(),
            signs: HashMap::new(),
            camera: Camera::new(),
            scratch: String::new(),
        }
    }

    pub(super) fn context(&self) -> &Arc<Context> {
        &self.renderer.pipelines.context
    }

    /// Another, empty batch that shares this one's fonts, pipelines and font textures.
    #[must_use]
    pub fn layer(&self) -> Self {
        let mut layer = Self::with(self.renderer.pipelines.clone(), self.font.clone());
        layer.use_fallbacks(self.fallbacks.clone());
        layer
    }

    /// An empty set of retained labels that shares this batch's fonts, pipelines and font textures.
    #[must_use]
    pub fn labels(&self) -> Labels {
        Labels::with(self.renderer.pipelines.clone(), self.font.clone(), self.fallbacks.clone())
    }

    /// A layer for a console grid that shares this batch's pipelines and font textures.
    #[must_use]
    pub fn grid_layer(&self) -> GridLayer {
        GridLayer::with(self.renderer.pipelines.clone())
    }

    /// Compiles every shader that this batch and its layers may need.
    ///
    /// Otherwise each is compiled by the first frame that needs it, which may then stutter.
    pub fn compile_shaders(&self) {
        for shader in Shader::ALL {
            self.renderer.pipelines.get(shader);
        }
    }

    /// The font that [`add`](Self::add) uses.
    pub fn font(&self) -> Font<'_> {
        self.font.tables.font()
    }

    /// Sets the font for later calls of [`add`](Self::add) and [`add_styled`](Self::add_styled).
    /// A font is expanded only once, so this is cheap to call each frame.
    ///
    /// # Errors
    ///
    /// If the device has no room for the font. The batch keeps the one that it had.
    pub fn set_font(&mut self, font: Font<'_>) -> Result<(), Error> {
        let index = self.hold(font)?;
        self.font = self.held[index].clone();
        Ok(())
    }

    /// Sets the fonts that [`add`](Self::add) and [`add_styled`](Self::add_styled) try, in order, for
    /// a character that the font lacks. A [`Text`] names its own, so that it measures as it draws.
    ///
    /// # Errors
    ///
    /// If there are more than 8, or the device has no room for one. The batch keeps those that it had.
    pub fn set_fallbacks(&mut self, fonts: &[Font<'_>]) -> Result<(), Error> {
        self.use_fallbacks(Fallbacks::hold(fonts, &self.context().fonts)?);
        Ok(())
    }

    fn use_fallbacks(&mut self, fallbacks: Fallbacks) {
        for font in &fallbacks.fonts {
            if !self.held.iter().any(|held| held.id == font.id) {
                self.held.push(font.clone());
            }
        }
        self.fallbacks = fallbacks;
    }

    fn hold(&mut self, font: Font) -> Result<usize, Error> {
        if let Some(index) = self.held.iter().position(|held| held.id == font.id()) {
            return Ok(index);
        }
        self.held.push(self.context().fonts.hold(font)?);
        Ok(self.held.len() - 1)
    }

    /// Removes all text.
    #[inline(always)]
    pub fn clear(&mut self) {
        self.encoder.clear();
        if !self.signs.is_empty() {
            let count = self.signs.len();
            self.signs.clear();
            self.signs.shrink_to(4 * count);
        }
        if self.held.len() > 1 {
            let own = || [&self.font].into_iter().chain(&self.fallbacks.fonts);
            self.held.retain(|held| own().any(|font| font.id == held.id));
        }
    }

    /// Adds white, unscaled text with its top left at `position`.
    #[inline]
    pub fn add(&mut self, position: [f32; 2], text: impl TextSource) {
        let Self { renderer, encoder, font, fallbacks, held, scratch, .. } = self;
        let (text, store) = (text.resolve(scratch), &renderer.pipelines.context.fonts);
        if let Some(add) = fallbacks.way_to_add(font, text) {
            let text = TextRef::plain(font.tables.font(), text, const { &Style::new() });
            return add(encoder, position, text, fallbacks, AtlasFonts(held), store);
        }
        encoder.add_unstyled(position, text, font, store);
    }

    /// Adds text in a style.
    #[inline]
    pub fn add_styled(&mut self, position: [f32; 2], text: impl TextSource, style: &Style) {
        let Self { renderer, encoder, font, fallbacks, held, scratch, .. } = self;
        let (text, store) = (text.resolve(scratch), &renderer.pipelines.context.fonts);
        if let Some(add) = fallbacks.way_to_add(font, text) {
            let text = TextRef::plain(font.tables.font(), text, style);
            return add(encoder, position, text, fallbacks, AtlasFonts(held), store);
        }
        encoder.add_styled(position, text, style, font, store);
    }

    /// Adds a [`Text`], with its own fonts, spans and effect, at `[x, y]` or any other [`Place`].
    pub fn add_text(&mut self, place: impl Into<Place>, text: &Text<'_>) {
        self.add_text_at(place.into(), text);
    }

    fn add_text_at(&mut self, place: Place, whole: &Text) {
        let text = &whole.borrowed();
        let has_own_font_only = text.font.id() == self.font.id && text.is_in_one_face();
        if !has_own_font_only && !text.fonts().all(|font| self.hold(font).is_ok()) {
            self.encoder.skipped_texts += 1;
            return;
        }
        let Self { renderer, encoder, held, .. } = self;
        let (first, store) = (encoder.quads.instances.len, &renderer.pipelines.context.fonts);
        match whole.kept_lines() {
            Some(lines) => encoder.add_kept(&place, text, lines, AtlasFonts(held), store),
            None => encoder.add(&place, text, AtlasFonts(held), store),
        }
        self.rank_sign(&place, first);
    }

    /// Fills `[x, y, width, height]`, which counts from `place`: a panel, a bar, a caret or a selection.
    ///
    /// It covers earlier text, and later text covers it. It has the style's colour, opacity, rotation
    /// and clip. Its edges are rounded to whole pixels, and lie within 32,768 of `place`.
    pub fn fill(&mut self, place: impl Into<Place>, rectangle: [f32; 4], style: &Style) {
        let (place, first) = (place.into(), self.encoder.quads.instances.len);
        self.encoder.fill(&place, rectangle, style, &self.renderer.pipelines.context.fonts);
        self.rank_sign(&place, first);
    }

    /// Puts the quads from `first` on in front of the others in their plane, if they are in one.
    #[inline(always)]
    fn rank_sign(&mut self, place: &Place, first: usize) {
        if let Some(plane) = Plane::of(place) {
            let next = self.signs.entry(plane).or_default();
            *next = rank(&mut self.encoder.quads.instances.as_mut_slice()[first..], *next);
        }
    }

    /// Pans and zooms all screen text, without uploading it again. `corner` is the position that
    /// shows at the target's top left. Text stays on whole pixels at whole zooms.
    pub fn set_camera(&mut self, corner: [f32; 2], zoom: f32) {
        self.camera.look_at(corner, zoom);
    }

    /// Sets the matrix from the world to wgpu's clip space, for text in a scene. It is given by
    /// columns, as from glam's `to_cols_array_2d` or nalgebra's and cgmath's `into`.
    pub fn set_view_projection(&mut self, matrix: [[f32; 4]; 4]) {
        self.camera.set_view_projection(matrix);
    }

    /// Uploads what changed, for a target or viewport of `size` pixels.
    #[inline]
    pub fn prepare(&mut self, size: [u32; 2]) {
        let (renderer, quads) = (&mut self.renderer, &mut self.encoder.quads);
        renderer.invalidate_instances(quads.instances.take_changes());
        renderer.invalidate_records(quads.records.take_changes());
        let contents = Contents {
            instances: quads.instances.as_slice(),
            records: quads.records.as_slice(),
            fonts: &self.held,
            needs: quads.needs,
            skipped_texts: self.encoder.skipped_texts,
        };
        renderer.prepare_text(contents, &self.camera, size);
    }

    /// Records the text as it was last [prepared](Self::prepare). This sets the pass's pipeline,
    /// bind groups 0 to 2 and vertex buffer 0, and obeys its scissor and viewport.
    #[inline]
    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.renderer.render(pass);
    }

    /// [`prepare`](Self::prepare), then [`render`](Self::render). It may be called any number of
    /// times before one submit, with other text or another size each time.
    pub fn draw(&mut self, pass: &mut wgpu::RenderPass<'_>, size: [u32; 2]) {
        self.prepare(size);
        self.render(pass);
    }

    /// What the last [`prepare`](Self::prepare) cost.
    pub fn stats(&self) -> Stats {
        self.renderer.stats
    }
}

impl fmt::Debug for TextBatch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("TextBatch")
            .field("font", &self.font())
            .field("stats", &self.stats())
            .finish_non_exhaustive()
    }
}
