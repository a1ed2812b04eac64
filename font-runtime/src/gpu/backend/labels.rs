//! Text that mostly stays.

use alloc::{string::String, sync::Arc};
use core::{fmt, mem};

use super::pipelines::Pipelines;
use super::renderer::{Contents, Renderer};
use super::wgpu;
use crate::gpu::fonts::{FontCache, FontSet};
use crate::gpu::labels::{LabelId, LabelStore, LabelText};
use crate::gpu::{error::Error, place::Place, stats::Stats, text_source::TextSource, view::Camera};
use crate::{Font, Style, Text};

/// Labels that stay until removed, drawn in one call. A change costs only as much as its label.
///
/// Make one with [`TextBatch::labels`](super::TextBatch::labels). Later labels cover earlier ones,
/// however they change. The methods that take a [`LabelId`] return whether that label exists here.
///
#[doc = example!("
let mut labels = TextBatch::new(device, queue, format, fonts::MONO)?.labels(); // once
let orc = labels.insert([40.0, 80.0], \"Orc 30/30\", &Style::new());

labels.set_text(orc, format_args!(\"Orc {}/30\", 12));
labels.draw(pass, size);")]
pub struct Labels {
    renderer: Renderer,
    store: LabelStore,
    fonts: FontCache,
    camera: Camera,
    scratch: String,
}

impl Labels {
    pub(super) fn with(pipelines: Arc<Pipelines>, fonts: FontSet) -> Self {
        let store = LabelStore::new(
            pipelines.context.atlas.clone(),
            pipelines.context.device.instance_limit,
        );
        let mut renderer = Renderer::new(pipelines);
        renderer.allow_filtering();
        Self {
            renderer,
            store,
            fonts: FontCache::new(fonts),
            camera: Camera::new(),
            scratch: String::new(),
        }
    }

    /// Sets the font of labels inserted from now on.
    ///
    /// # Errors
    ///
    /// None, as for [`TextBatch::set_font`](super::TextBatch::set_font).
    pub fn set_font(&mut self, font: Font<'_>) -> Result<(), Error> {
        self.fonts.set_font(font);
        Ok(())
    }

    /// As [`TextBatch::set_fallbacks`](super::TextBatch::set_fallbacks), for labels inserted from now on.
    ///
    /// # Errors
    ///
    /// If there are more than 8.
    pub fn set_fallbacks(&mut self, fonts: &[Font<'_>]) -> Result<(), Error> {
        self.fonts.set_fallbacks(fonts)
    }

    /// Adds a label at `[x, y]` or any other [`Place`].
    pub fn insert(
        &mut self,
        place: impl Into<Place>,
        text: impl TextSource,
        style: &Style,
    ) -> LabelId {
        let text = LabelText::plain(text.resolve(&mut self.scratch), &self.fonts.current);
        self.store.insert(place.into(), text, style)
    }

    /// Adds a copy of a [`Text`], with its own fonts and spans. Its effect is asked once, now.
    ///
    /// # Errors
    ///
    /// None, as for [`set_font`](Self::set_font).
    pub fn insert_text(
        &mut self,
        place: impl Into<Place>,
        text: &Text<'_>,
    ) -> Result<LabelId, Error> {
        Ok(self.store.insert(
            place.into(),
            LabelText::copy_of(text, &mut self.fonts),
            &text.data.style,
        ))
    }

    /// Makes a label a copy of a [`Text`], style and all. It keeps its place and its turn.
    ///
    /// # Errors
    ///
    /// None, as for [`set_font`](Self::set_font).
    pub fn replace(&mut self, id: LabelId, text: &Text<'_>) -> Result<bool, Error> {
        Ok(self.store.edit(id, |label| {
            (label.text, label.style) =
                (LabelText::copy_of(text, &mut self.fonts), text.data.style);
            true
        }))
    }

    /// Changes a label's text. It keeps its font, fallbacks and style, but no spans or effect.
    pub fn set_text(&mut self, id: LabelId, text: impl TextSource) -> bool {
        let text = text.resolve(&mut self.scratch);
        self.store.edit(id, |label| label.text.set_string(text))
    }

    /// Moves a label.
    pub fn set_place(&mut self, id: LabelId, place: impl Into<Place>) -> bool {
        let place = place.into();
        self.store.edit(id, |label| mem::replace(&mut label.place, place) != place)
    }

    /// Changes a label's colour, or anything else in its style.
    pub fn set_style(&mut self, id: LabelId, style: &Style) -> bool {
        self.store.edit(id, |label| mem::replace(&mut label.style, *style) != *style)
    }

    /// Removes a label.
    pub fn remove(&mut self, id: LabelId) -> bool {
        self.store.remove(id)
    }

    /// Removes all labels.
    pub fn clear(&mut self) {
        self.store.clear();
    }

    /// The number of labels.
    pub fn len(&self) -> usize {
        self.store.len()
    }

    /// Whether there are no labels.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// As [`TextBatch::set_camera`](super::TextBatch::set_camera).
    pub fn set_camera(&mut self, corner: [f32; 2], zoom: f32) {
        self.camera.look_at(corner, zoom);
    }

    /// As [`TextBatch::set_view_projection`](super::TextBatch::set_view_projection).
    pub fn set_view_projection(&mut self, matrix: [[f32; 4]; 4]) {
        self.camera.set_view_projection(matrix);
    }

    /// Uploads the labels that changed, for a target or viewport of `size` pixels.
    pub fn prepare(&mut self, size: [u32; 2]) {
        let Self { renderer, store, .. } = self;
        store.arrange();
        let (instances, records) = (&mut store.instances, &mut store.records);
        instances.dirty.drain_exactly(|range| renderer.invalidate_instances(range));
        records.dirty.drain_exactly(|range| renderer.invalidate_records(range));
        let contents = Contents {
            instances: &store.instances.items,
            records: &store.records.items,
            needs: store.needs(),
            skipped_texts: store.skipped(),
        };
        renderer.prepare_text(contents, &self.camera, size);
    }

    /// As [`TextBatch::render`](super::TextBatch::render).
    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.renderer.render(pass);
    }

    /// [`prepare`](Self::prepare), then [`render`](Self::render).
    pub fn draw(&mut self, pass: &mut wgpu::RenderPass<'_>, size: [u32; 2]) {
        self.prepare(size);
        self.render(pass);
    }

    /// What the last [`prepare`](Self::prepare) cost.
    pub fn stats(&self) -> Stats {
        self.renderer.stats
    }
}

impl fmt::Debug for Labels {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Labels")
            .field("len", &self.len())
            .field("stats", &self.stats())
            .finish_non_exhaustive()
    }
}
