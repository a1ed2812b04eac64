//! Turning texts into instances and records.

mod records;
pub(super) mod sign;
mod writer;

use records::LastRecord;
use writer::Writer;

use alloc::{boxed::Box, sync::Arc};
use core::slice;

use super::fallbacks::Fallbacks;
use super::font_store::FontStore;
use super::instance::{Instance, Record};
use super::place::{Place, Space};
use super::shaders::Shader;
use super::staging::Staging;
use super::view::Camera;
use crate::Style;
use crate::atlas::{AtlasFont, AtlasFonts};
use crate::layout::{self, Flow, Frame, KeptLines, LONGEST_RUN, Layout, Placed};
use crate::math::{self, Bounds};
use crate::paint::{self, Fill, Rectangles};
use crate::text::{Options, TextRef};

/// A layout that has grown beyond this is not kept for the next text.
const LARGEST_KEPT_LAYOUT: usize = 4 << 20;

/// What drawing some quads calls for.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    /// Records, rectangles or smoothing, which the plain shader lacks.
    pub filtering: bool,
    /// Coloured glyphs, a gradient, or text in a scene.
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
    /// Its clip rectangle if it has one, and empty unless that is in whole pixels of the screen.
    screen_clip: Bounds,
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
            screen_clip: [0; 4],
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
    pub fn add(&mut self, place: &Place, text: &TextRef, fonts: AtlasFonts, store: &FontStore) {
        self.encode(place, *text, fonts, store);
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
        let text = TextRef::plain(font.tables.font(), text, style);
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
        let text = TextRef::plain(font.tables.font(), text, const { &Style::new() });
        self.encode(&position.into(), text, AtlasFonts(slice::from_ref(font)), store);
    }

    #[inline(never)]
    pub fn add_with_fallbacks(
        &mut self,
        position: [f32; 2],
        text: TextRef,
        fallbacks: &Fallbacks,
        fonts: AtlasFonts,
        store: &FontStore,
    ) {
        fallbacks.lend(text.font, |fallbacks| {
            let options = &Options { fallbacks, ..Options::NONE };
            self.add(&position.into(), &TextRef { options, ..text }, fonts, store);
        });
    }

    /// [`add`](Self::add) for a text that is laid out already.
    #[inline(never)]
    pub fn add_kept(
        &mut self,
        place: &Place,
        text: &TextRef,
        lines: KeptLines,
        fonts: AtlasFonts,
        store: &FontStore,
    ) {
        if let Some(position) = self.quads.begin(place, text.style) {
            let frame = frame_of(lines, text.style, position);
            let lines = Frame::clip_of(text.style).map_or(lines, |clip| {
                lines.within(paint::visible_tops(text, &fonts, &frame, clip))
            });
            let writer = Writer::new(&mut self.quads, text.style, &place.0, fonts, store);
            paint_kept(text, lines, &frame, writer);
            self.skipped_texts += usize::from(self.quads.is_cut_short);
        }
    }

    pub fn fill(&mut self, place: &Place, rectangle: [f32; 4], style: &Style, store: &FontStore) {
        if let Some(position) = self.quads.begin(place, style)
            && let Some(Fill { transform, area, color }) = Fill::new(position, rectangle, style)
        {
            let mut writer = Writer::new(&mut self.quads, style, &place.0, AtlasFonts(&[]), store);
            writer.rectangle(&transform, area, false, color);
            self.skipped_texts += usize::from(self.quads.is_cut_short);
        }
    }

    #[inline(always)]
    fn encode(&mut self, place: &Place, text: TextRef, fonts: AtlasFonts, store: &FontStore) {
        let style = text.style;
        let Some(position) = self.quads.begin(place, style) else { return };
        let bottom =
            if style.clip.is_some() { clip_bottom(&{ text }, fonts, position) } else { i64::MAX };
        if layout::can_flow(&text) {
            let lines = Flow { text, library: fonts, bottom, scratch: &mut *self.scratch };
            let extent = if Frame::needs_extent(style) {
                Flow { scratch: lines.scratch, ..lines }.extent()
            } else {
                [0; 2]
            };
            let frame = Frame::new(style, position, extent);
            let writer = Writer::new(&mut self.quads, style, &place.0, fonts, store);
            paint::paint(text, lines, &frame, writer);
        } else {
            self.lay_out_and_write(place, position, bottom, &{ text }, fonts, store);
        }
        self.skipped_texts += usize::from(self.quads.is_cut_short);
    }

    #[inline(never)]
    fn lay_out_and_write(
        &mut self,
        place: &Place,
        position: [f32; 2],
        bottom: i64,
        text: &TextRef,
        fonts: AtlasFonts,
        store: &FontStore,
    ) {
        self.layout.fill(*text, fonts, bottom);
        let lines = self.layout.lines([0, usize::MAX]);
        let writer = Writer::new(&mut self.quads, text.style, &place.0, fonts, store);
        paint_kept(text, lines, &frame_of(lines, text.style, position), writer);
        if self.layout.capacity() > LARGEST_KEPT_LAYOUT {
            self.layout = Layout::default();
        }
    }
}

impl Quads {
    /// Starts a text, and gives its position in its own space if it can show there.
    #[inline(always)]
    fn begin(&mut self, place: &Place, style: &Style) -> Option<[f32; 2]> {
        let position = match place.0 {
            Space::Screen(position) => position,
            _ if place.is_finite() => [0.0; 2],
            _ => return None,
        };
        (self.last_record, self.is_cut_short) = (None, false);
        if style.clip.is_some() {
            self.screen_clip = screen_clip(place, style);
        }
        Frame::can_show(style, position).then_some(position)
    }
}

#[inline(never)]
fn screen_clip(place: &Place, style: &Style) -> Bounds {
    let is_whole = matches!(place.0, Space::Screen(_)) && !style.snaps_to_screen;
    Frame::clip_of(style).filter(|_| is_whole).map_or([0; 4], |clip| clip.map(math::nearest))
}

fn frame_of(lines: KeptLines, style: &Style, position: [f32; 2]) -> Frame {
    Frame::new(style, position, if Frame::needs_extent(style) { lines.extent() } else { [0; 2] })
}

#[inline(never)]
fn paint_kept(text: &TextRef, lines: KeptLines, frame: &Frame, writer: Writer) {
    paint::paint(*text, lines, frame, writer);
}

/// Where a clipped text's lines stop mattering.
#[inline(never)]
fn clip_bottom(text: &TextRef, fonts: AtlasFonts, position: [f32; 2]) -> i64 {
    match Frame::clip_of(text.style) {
        Some(clip) if !Frame::needs_extent(text.style) => {
            paint::first_hidden_top(text, &fonts, &Frame::new(text.style, position, [0; 2]), clip)
        }
        _ => i64::MAX,
    }
}
