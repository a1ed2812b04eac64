//! Text that is added afresh whenever it changes.

use alloc::{string::String, sync::Arc};
use core::fmt;
use std::collections::HashMap;

use super::context::Context;
use super::grid_layer::GridLayer;
use super::labels::Labels;
use super::pipelines::Pipelines;
use super::renderer::{Contents, Renderer};
use super::wgpu;
use crate::gpu::encode::Encoder;
use crate::gpu::encode::sign::{Plane, rank};
use crate::gpu::fonts::{FontCache, FontSet};
use crate::gpu::{
    error::Error, place::Place, shaders, stats::Stats, text_source::TextSource, view::Camera,
};
use crate::{Font, Style, Text};

type AddPlain = fn(&mut Encoder, [f32; 2], &str, &FontSet);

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
    fonts: FontCache,
    /// How [`add`](Self::add) draws with fallbacks. A program that sets none links no layout for it.
    add_with_fallbacks: Option<AddPlain>,
    /// The next rank in each plane that has a sign.
    signs: HashMap<Plane, u32>,
    camera: Camera,
    scratch: String,
}

impl TextBatch {
    pub(super) fn with(pipelines: Arc<Pipelines>, fonts: FontSet) -> Self {
        Self {
            encoder: Encoder::new(
                pipelines.context.atlas.clone(),
                pipelines.context.device.instance_limit,
            ),
            renderer: Renderer::new(pipelines),
            fonts: FontCache::new(fonts),
            add_with_fallbacks: None,
            signs: HashMap::new(),
            camera: Camera::new(),
            scratch: String::new(),
        }
    }

    /// An empty batch with its fonts, for the pipelines of any pass.
    pub(super) fn sharing_fonts(&self, pipelines: Arc<Pipelines>) -> Self {
        Self {
            add_with_fallbacks: self.add_with_fallbacks,
            ..Self::with(pipelines, self.fonts.current.clone())
        }
    }

    pub(super) fn context(&self) -> &Arc<Context> {
        &self.renderer.pipelines.context
    }

    /// Another, empty batch that shares this one's fonts, pipelines and font textures.
    #[must_use]
    pub fn layer(&self) -> Self {
        self.sharing_fonts(self.renderer.pipelines.clone())
    }

    /// An empty set of retained labels that shares this batch's fonts, pipelines and font textures.
    #[must_use]
    pub fn labels(&self) -> Labels {
        Labels::with(self.renderer.pipelines.clone(), self.fonts.current.clone())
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
        for shader in shaders::ALL {
            self.renderer.pipelines.get(shader);
        }
    }

    /// The font that [`add`](Self::add) uses.
    pub fn font(&self) -> Font<'_> {
        self.fonts.current.font.font()
    }

    /// Sets the font for later calls of [`add`](Self::add) and [`add_styled`](Self::add_styled).
    /// A font is copied only once, so this is cheap to call each frame.
    ///
    /// # Errors
    ///
    /// None: glyphs join the atlas as they are drawn, and [`Stats::skipped_texts`] counts any that find no room.
    pub fn set_font(&mut self, font: Font<'_>) -> Result<(), Error> {
        self.fonts.set_font(font);
        Ok(())
    }

    /// Sets the fonts to try, in order, for a character that a text's own fonts lack.
    ///
    /// To measure a [`Text`] as it is drawn, name the same [`fallbacks`](Text::fallbacks) there. A
    /// `Paragraph` that needs these and does not name them is laid out again each time it is added.
    ///
    /// # Errors
    ///
    /// If there are more than 8. The batch keeps those that it had.
    pub fn set_fallbacks(&mut self, fonts: &[Font<'_>]) -> Result<(), Error> {
        self.add_with_fallbacks =
            Some(|encoder, position, text, fonts| match fonts.needs_fallbacks(text) {
                true => encoder.add_string(position, text, const { &Style::new() }, fonts),
                false => encoder.add_plain(position, text, fonts),
            });
        self.fonts.set_fallbacks(fonts)
    }

    /// Removes all text.
    pub fn clear(&mut self) {
        self.encoder.quads.age();
        self.encoder.quads.clear();
        if !self.signs.is_empty() {
            let count = self.signs.len();
            self.signs.clear();
            self.signs.shrink_to(4 * count);
        }
    }

    /// Adds white, unscaled text with its top left at `position`.
    pub fn add(&mut self, position: [f32; 2], text: impl TextSource) {
        let add = self.add_with_fallbacks.unwrap_or(Encoder::add_plain);
        add(&mut self.encoder, position, text.resolve(&mut self.scratch), &self.fonts.current);
    }

    /// Adds text in a style.
    pub fn add_styled(&mut self, position: [f32; 2], text: impl TextSource, style: &Style) {
        self.renderer.allow_filtering();
        self.encoder.add_string(
            position,
            text.resolve(&mut self.scratch),
            style,
            &self.fonts.current,
        );
    }

    /// Adds a [`Text`], with its own fonts, spans and effect, at `[x, y]` or any other [`Place`].
    pub fn add_text(&mut self, place: impl Into<Place>, text: &Text<'_>) {
        let (place, first) = (place.into(), self.encoder.quads.instances.len);
        let (face, fonts) = self.fonts.face_of(text.data.font);
        fonts.with_fallbacks(text, &mut |text| self.encoder.add(&place, text, face));
        self.finish(&place, first);
    }

    /// Fills `[x, y, width, height]`, which counts from `place`: a panel, a bar, a caret or a selection.
    ///
    /// It covers earlier text, and later text covers it. It has the style's colour, opacity, rotation
    /// and clip. Its edges are rounded to whole pixels, and lie within 32,768 of `place`.
    pub fn fill(&mut self, place: impl Into<Place>, rectangle: [f32; 4], style: &Style) {
        let (place, first) = (place.into(), self.encoder.quads.instances.len);
        self.encoder.fill(&place, rectangle, style);
        self.finish(&place, first);
    }

    /// Ends a text or a fill, whose quads are those from `first` on. A sign's come in front of the
    /// others in its plane.
    fn finish(&mut self, place: &Place, first: usize) {
        self.renderer.allow_filtering();
        if let Some(plane) = Plane::of(place) {
            let next = self.signs.entry(plane).or_default();
            *next = rank(&mut self.encoder.quads.instances.as_mut_slice()[first..], *next);
        }
    }

    /// Pans and zooms all screen text, without uploading it again. `corner` is the position that
    /// shows at the target's top left. Text stays on whole pixels at whole zooms.
    pub fn set_camera(&mut self, corner: [f32; 2], zoom: f32) {
        self.renderer.allow_filtering();
        self.camera.look_at(corner, zoom);
    }

    /// Sets the matrix from the world to wgpu's clip space, for text in a scene. It is given by
    /// columns, as from glam's `to_cols_array_2d` or nalgebra's and cgmath's `into`.
    pub fn set_view_projection(&mut self, matrix: [[f32; 4]; 4]) {
        self.camera.set_view_projection(matrix);
    }

    /// Uploads what changed, for a target or viewport of `size` pixels.
    pub fn prepare(&mut self, size: [u32; 2]) {
        let (renderer, quads) = (&mut self.renderer, &mut self.encoder.quads);
        quads.age();
        renderer.invalidate_instances(quads.instances.take_changes());
        renderer.invalidate_records(quads.records.take_changes());
        let contents = Contents {
            instances: quads.instances.as_slice(),
            records: quads.records.as_slice(),
            needs: quads.needs,
            skipped_texts: quads.skipped_texts,
        };
        renderer.prepare_text(contents, &self.camera, size);
    }

    /// Records the text as it was last [prepared](Self::prepare). This sets the pass's pipeline,
    /// bind groups 0 to 2 and vertex buffer 0, and obeys its scissor and viewport.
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
