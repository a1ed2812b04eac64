//! Turning texts into instances and records.

mod plain;
mod writer;

use alloc::sync::Arc;

use super::font_store::{GpuFont, Held};
use super::instance::{Instance, Record};
use super::place::{Place, Space};
use super::staging::Staging;
use crate::layout::{self, Frame, Placer};
use crate::{Style, Text};
use writer::{GlyphWriter, Writer};

const UNSTYLED: Style = Style::new();

pub(super) struct Encoder {
    pub instances: Staging<Instance>,
    pub records: Staging<Record>,
    /// Whether anything is beyond the plain shader: upright glyphs of a mask at a whole scale.
    pub needs_general_shader: bool,
    pub skipped_texts: usize,
    instance_limit: usize,
    /// The quads of the layers behind the ink, until their text is done.
    behind: [Staging<Instance>; 3],
}

impl Encoder {
    pub fn new(instance_limit: usize) -> Self {
        Self {
            instances: Staging::default(),
            records: Staging::default(),
            needs_general_shader: false,
            skipped_texts: 0,
            instance_limit,
            behind: Default::default(),
        }
    }

    pub fn clear(&mut self) {
        self.instances.clear();
        self.records.clear();
        (self.needs_general_shader, self.skipped_texts) = (false, 0);
    }

    /// [`add_string`](Self::add_string) with no style to test, and none of the code for one.
    pub fn add_unstyled(&mut self, position: [f32; 2], font: &Arc<GpuFont>, text: &str) {
        if !self.try_plain(position.into(), font, text, &UNSTYLED) {
            self.add_by_pen(position, font, text);
        }
    }

    #[inline(never)]
    fn add_by_pen(&mut self, position: [f32; 2], font: &Arc<GpuFont>, text: &str) {
        let Some(frame) = Frame::new(&UNSTYLED, [0.0; 2]).at(position) else { return };
        let text = Text::new(font.tables.font(), text, &UNSTYLED);
        let fonts = Held(core::slice::from_ref(font));
        let mut writer =
            GlyphWriter(Writer::new(self, &text, fonts, frame, Space::Screen(position)));
        layout::paint_unstyled(&text, fonts, &mut writer);
        self.skipped_texts += usize::from(writer.0.is_cut_short);
    }

    pub fn add_string(&mut self, place: Place, font: &Arc<GpuFont>, text: &str, style: &Style) {
        if !self.try_plain(place, font, text, style) {
            self.add_in_one_font(place, font, text, style);
        }
    }

    #[inline(never)]
    fn add_in_one_font(&mut self, place: Place, font: &Arc<GpuFont>, text: &str, style: &Style) {
        self.add_text(
            place,
            &Text::new(font.tables.font(), text, style),
            Held(core::slice::from_ref(font)),
        );
    }

    pub fn add_text(&mut self, place: Place, text: &Text, fonts: Held) {
        let (position, vectors) = match place.0 {
            Space::Screen(position) => (position, [[0.0; 3]; 3]),
            Space::Billboard(point) => ([0.0; 2], [point; 3]),
            Space::Sign { origin, right, down } => ([0.0; 2], [origin, right, down]),
        };
        let placer = Placer::new(text, fonts);
        let unplaced = placer.frame();
        let is_finite = vectors.as_flattened().iter().all(|value| value.is_finite());
        let Some(frame) = unplaced.at(position).filter(|_| is_finite) else { return };

        let start = self.instances.len;
        let mut writer = Writer::new(self, text, fonts, frame, place.0);
        layout::paint(text, placer, &unplaced, &mut writer);
        self.skipped_texts += usize::from(writer.is_cut_short);
        for layer in self.behind.iter_mut().rev().filter(|layer| layer.len != 0) {
            self.instances.insert(start, layer.as_slice());
            layer.clear();
        }
    }
}
