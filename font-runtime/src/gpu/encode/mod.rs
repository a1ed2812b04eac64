//! Turning texts into instances and records.

mod records;
pub(super) mod sign;
mod writer;

use records::LastRecord;
use writer::Writer;

use alloc::{boxed::Box, sync::Arc};
use core::slice;

use super::font_store::FontStore;
use super::instance::{Instance, Record};
use super::place::{Place, Space};
use super::shaders::Shader;
use super::staging::Staging;
use super::view::Camera;
use crate::atlas::{AtlasFont, AtlasFonts};
use crate::layout::{self, Flow, Frame, LONGEST_RUN, Layout, Placed};
use crate::{Style, Text, paint};

/// A layout that has grown beyond this is not kept for the next text.
const LARGEST_KEPT_LAYOUT: usize = 4 << 20;

/// What drawing some quads calls for.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    /// Records, rectangles or smoothing, which the plain shader lacks.
    pub filtering: bool,
    /// Coloured glyphs, or text in a scene.
    pub general_shader: bool,
    /// Sprites that are made on first use.
    pub variants: bool,
    /// The least scale of any text, if that is under 1, for the camera's zoom to multiply. It is 0
    /// for text in a scene that may be shrunk, since no zoom makes up for that.
    pub least_scale: f32,
}

impl Default for Needs {
    fn default() -> Self {
        Self { filtering: false, general_shader: false, variants: false, least_scale: 1.0 }
    }
}

impl Needs {
    /// The cheapest shader that serves.
    #[inline]
    pub fn shader(self, camera: &Camera, must_discard: bool) -> Shader {
        if self.general_shader || must_discard || self.least_scale * camera.zoom() < 1.0 {
            Shader::General
        } else if self.filtering || !camera.keeps_pixel_grid {
            Shader::Enlarging
        } else {
            Shader::Plain
        }
    }
}

/// The quads of some texts.
pub(super) struct Quads {
    pub instances: Staging<Instance>,
    pub records: Staging<Record>,
    pub needs: Needs,
    instance_limit: usize,
    /// Of the text that is being added.
    last_record: Option<LastRecord>,
    is_cut_short: bool,
}

pub(super) struct Encoder {
    pub quads: Quads,
    pub skipped_texts: usize,
    /// Of the last text. Its memory serves the next.
    layout: Layout,
    scratch: Box<[Placed; LONGEST_RUN]>,
}

impl Encoder {
    pub fn new(instance_limit: usize) -> Self {
        let (instances, records, needs) = Default::default();
        let quads = Quads {
            instances,
            records,
            needs,
            instance_limit,
            last_record: None,
            is_cut_short: false,
        };
        Self {
            quads,
            skipped_texts: 0,
            layout: Layout::default(),
            scratch: Box::new([Placed::default(); LONGEST_RUN]),
        }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.quads.instances.clear();
        self.quads.records.clear();
        (self.quads.needs, self.skipped_texts) = (Needs::default(), 0);
    }

    #[inline(never)]
    pub fn add(&mut self, place: &Place, text: &Text, fonts: AtlasFonts, store: &FontStore) {
        self.encode(place, text, fonts, store);
    }

    #[inline(never)]
    pub fn add_styled(
        &mut self,
        position: [f32; 2],
        text: &str,
        style: &Style,
        font: &Arc<AtlasFont>,
        store: &FontStore,
    ) {
        let text = Text::new(font.tables.font(), text, style);
        self.add(&position.into(), &text, AtlasFonts(slice::from_ref(font)), store);
    }

    /// [`add`](Self::add) with the default style as a constant, so that no test of it remains.
    #[inline(never)]
    pub fn add_unstyled(
        &mut self,
        position: [f32; 2],
        text: &str,
        font: &Arc<AtlasFont>,
        store: &FontStore,
    ) {
        let text = Text::new(font.tables.font(), text, &Style::new());
        self.encode(&position.into(), &text, AtlasFonts(slice::from_ref(font)), store);
    }

    #[inline(always)]
    fn encode(&mut self, place: &Place, text: &Text, fonts: AtlasFonts, store: &FontStore) {
        let style = &text.style;
        let position = match place.0 {
            Space::Screen(position) => position,
            _ if place.is_finite() => [0.0; 2],
            _ => return,
        };
        if !Frame::can_show(style, position) {
            return;
        }
        let bottom =
            if style.clip.is_some() { clip_bottom(text, fonts, position) } else { i64::MAX };
        (self.quads.last_record, self.quads.is_cut_short) = (None, false);
        if layout::can_flow(text) {
            let lines = Flow { text, library: fonts, bottom, scratch: &mut *self.scratch };
            let extent = if Frame::needs_extent(style) {
                Flow { scratch: lines.scratch, ..lines }.extent()
            } else {
                [0; 2]
            };
            let frame = Frame::new(style, position, extent);
            let writer = Writer::new(&mut self.quads, style, &frame, &place.0, fonts, store);
            paint::paint(text, lines, &frame, writer);
        } else {
            self.encode_kept(place, position, bottom, text, fonts, store);
        }
        self.skipped_texts += usize::from(self.quads.is_cut_short);
    }

    #[inline(never)]
    fn encode_kept(
        &mut self,
        place: &Place,
        position: [f32; 2],
        bottom: i64,
        text: &Text,
        fonts: AtlasFonts,
        store: &FontStore,
    ) {
        self.layout.fill(text, fonts, bottom);
        let frame = Frame::new(&text.style, position, self.layout.extent);
        let writer = Writer::new(&mut self.quads, &text.style, &frame, &place.0, fonts, store);
        paint::paint(text, &self.layout, &frame, writer);
        if self.layout.capacity() > LARGEST_KEPT_LAYOUT {
            self.layout = Layout::default();
        }
    }
}

/// Where a clipped text's lines stop mattering.
#[inline(never)]
fn clip_bottom(text: &Text, fonts: AtlasFonts, position: [f32; 2]) -> i64 {
    match Frame::clip_of(&text.style) {
        Some(clip) if !Frame::needs_extent(&text.style) => {
            paint::first_hidden_top(text, &fonts, &Frame::new(&text.style, position, [0; 2]), clip)
        }
        _ => i64::MAX,
    }
}
