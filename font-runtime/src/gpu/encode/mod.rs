//! Turning texts into instances and records.

mod sign;
mod writer;

pub(super) use sign::SignStack;
use writer::Writer;

use super::font_store::FontStore;
use super::instance::{Instance, Record};
use super::place::{Place, Space};
use super::staging::Staging;
use crate::atlas::AtlasFonts;
use crate::layout::{Frame, Layout};
use crate::{Text, paint};

/// A layout that has grown beyond this is not kept for the next frame.
const LARGEST_KEPT_LAYOUT: usize = 4 << 20;

/// What drawing some quads calls for.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    /// Anything beyond the plain shader, which draws upright masks at a whole scale.
    pub general_shader: bool,
    /// Sprites that are made on first use.
    pub variants: bool,
    /// The least scale of any text, if that is under 1. A sign's can be anything, and counts as 0.
    pub least_scale: f32,
}

impl Default for Needs {
    fn default() -> Self {
        Self { general_shader: false, variants: false, least_scale: 1.0 }
    }
}

/// The quads of some texts.
pub(super) struct Quads {
    pub instances: Staging<Instance>,
    pub records: Staging<Record>,
    pub needs: Needs,
    instance_limit: usize,
}

pub(super) struct Encoder {
    pub quads: Quads,
    pub skipped_texts: usize,
    /// Of the last text. Its memory serves the next.
    layout: Layout,
}

impl Encoder {
    pub fn new(instance_limit: usize) -> Self {
        let (instances, records, needs) = Default::default();
        let quads = Quads { instances, records, needs, instance_limit };
        Self { quads, skipped_texts: 0, layout: Layout::default() }
    }

    pub fn clear(&mut self) {
        self.quads.instances.clear();
        self.quads.records.clear();
        (self.quads.needs, self.skipped_texts) = (Needs::default(), 0);
        if self.layout.capacity() > LARGEST_KEPT_LAYOUT {
            self.layout = Layout::default();
        }
    }

    #[inline(never)]
    pub fn add(&mut self, place: &Place, text: &Text, fonts: AtlasFonts, store: &FontStore) {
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
        self.layout.fill(text, fonts, bottom);
        let frame = Frame::new(style, position, self.layout.extent);
        let mut writer = Writer::new(&mut self.quads, style, &frame, &place.0, fonts, store);
        paint::paint(text, &self.layout, &frame, &mut writer);
        self.skipped_texts += usize::from(writer.is_cut_short);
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
